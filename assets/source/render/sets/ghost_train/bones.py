"""Plaster skeletons and cheesecloth ghosts. Without fur or pupils, none passes for a visitor."""

import math
from collections.abc import Sequence
from random import random, uniform

import numpy as np
from mathutils import Vector

from kit.bench import Point, add, at
from kit.finishes import BLACK, Finish
from kit.shapes import ball, box, grid_faces, tube
from sets.ghost_train.brush import curve, spaced
from sets.ghost_train.dayglo import BONE, dayglo
from sets.ghost_train.ride import horn

PLASTER = dayglo(BONE, 0.6)


def globe(columns: int, rows: int) -> np.ndarray:
    polar, turn = np.meshgrid(
        np.linspace(0, math.pi, rows + 1), np.linspace(0, math.tau, columns + 1), indexing="ij"
    )
    return np.dstack(
        [np.sin(polar) * np.sin(turn), np.sin(polar) * np.cos(turn), np.cos(polar)]
    ).reshape(-1, 3)


def skull(finish: Finish = PLASTER, gape: float = 0.02) -> None:
    """Life size, about its middle, facing -Y."""
    ways = globe(64, 44)
    x, y, z = ways.T

    def patch(u: float, v: float, across: float, up: float, edge: float = 3) -> np.ndarray:
        return np.exp(-((((abs(x) - u) / across) ** 2 + ((z - v) / up) ** 2) ** edge)) * (y < 0)

    hollow = np.maximum(patch(0.4, -0.06, 0.3, 0.26), patch(0.05, -0.47, 0.11, 0.17))
    sunken = patch(0.7, -0.66, 0.3, 0.16, 1) + 0.6 * patch(0.92, 0.2, 0.15, 0.25, 1)
    proud = patch(0.35, 0.26, 0.4, 0.1, 1) + 1.4 * patch(0.7, -0.38, 0.22, 0.12, 1)
    points = ways * (1 - 0.3 * hollow - 0.14 * sunken + 0.08 * proud)[:, None] * (0.085, 0.1, 0.1)
    points[:, 1] -= 0.035 * patch(0, -0.85, 0.5, 0.25, 1)
    add(points, grid_faces(64, 44), finish, (1 - hollow) ** 3 * (1 - 0.7 * sunken).clip(0, 1))
    for angle in np.linspace(-1.2, 1.2, 9):
        for height in (-0.098, -0.116 - gape):
            if random() < 0.92:
                place = (0.04 * math.sin(angle), -0.045 - 0.042 * math.cos(angle), height)
                box((0.0095, 0.009, uniform(0.016, 0.024)), finish, place, 0.003)
    chin = -0.138 - gape
    half = [(0.066, 0.01, -0.04), (0.062, 0, chin + 0.02), (0.03, -0.085, chin)]
    horn(
        curve([*half, *((-u, v, w) for u, v, w in reversed(half))], rounds=2),
        (0.009, 0.013, 0.016, 0.013, 0.009),
        finish,
    )


def bone(start: Point, end: Point, finish: Finish, radius: float = 0.016) -> None:
    horn(
        np.linspace(start, end, 9),
        np.array((0.8, 1.9, 1, 0.9, 0.85, 0.9, 1, 1.8, 0.8)) * radius,
        finish,
    )


def hand(wrist: Point, way: Point, finish: Finish = PLASTER) -> None:
    along = Vector(way).normalized()
    across = (Vector((1, 0, 0)) - along * along.x * 0.99).normalized()
    for spread, length in ((-1.6, 0.6), (-0.7, 0.95), (0, 1), (0.6, 0.95), (1.2, 0.8)):
        knuckle = Vector(wrist) + along * 0.09 * length + across * 0.035 * spread
        joint = knuckle + along * 0.06 * length + across * 0.018 * spread
        tip = joint + along * 0.04 + Vector((0, -0.035, -0.01))
        for start, end in ((wrist, knuckle), (knuckle, joint), (joint, tip)):
            bone(start, end, finish, 0.006)


def torso(
    arms: Sequence[tuple[Point, Point]], finish: Finish = PLASTER, cock: float = 0, turn: float = 0
) -> None:
    """From the hips at z = 0. `arms` are the (elbow, wrist) on the -X side and on the +X side."""
    for point in spaced(
        curve([(0, 0.04, 0), (0, 0, 0.2), (0, 0.09, 0.45), (0, 0.02, 0.66)]), 0.035
    ):
        ball((0.024, 0.024, 0.014), finish, point)
    tube([(0, -0.1, 0.33), (0, -0.06, 0.53)], 0.014, finish)
    for side, (elbow, wrist) in zip((-1, 1), arms):
        for rib, width in enumerate((0.09, 0.13, 0.155, 0.165, 0.165, 0.15)):
            z = 0.54 - 0.047 * rib
            bow = [
                (0, 0.07, z),
                (side * width, 0.07, z),
                (side * width, -0.1, z - 0.06),
                (side * 0.012 * rib, -0.1, z - 0.02),
            ]
            tube(curve(bow, rounds=2), 0.009, finish)
        with at(side * 0.085, 0.02, 0.03, roll=side * 30):
            ball((0.06, 0.03, 0.085), finish)
        shoulder = (side * 0.19, 0.02, 0.55)
        bone((0, -0.05, 0.54), shoulder, finish, 0.01)
        bone(shoulder, elbow, finish)
        bone(elbow, wrist, finish, 0.013)
        hand(wrist, np.subtract(wrist, elbow), finish)
    with at(0, -0.02, 0.77, heading=turn, roll=cock, size=1.25):
        skull(finish, uniform(0.005, 0.04))


def hanged(finish: Finish = PLASTER) -> None:
    """A whole skeleton, whose cord rises from z = 0."""
    tube([(0, 0.03, -0.1), (0, 0.03, 2)], 0.008, BLACK)
    with at(z=-0.9):
        torso([((s * 0.25, 0, 0.25), (s * 0.23, -0.06, 0)) for s in (-1, 1)], finish, cock=22)
        for side in (-1, 1):
            knee, ankle = (side * 0.09, -0.07, -0.44), (side * uniform(0.03, 0.12), 0.02, -0.84)
            bone((side * 0.1, 0, -0.02), knee, finish, 0.02)
            bone(knee, ankle, finish)
            hand(ankle, (0, -0.6, -1), finish)


def shroud(height: float, finish: Finish = PLASTER) -> None:
    """A sheet over something with a head and shoulders. Its crown is at z = 0."""
    columns, rows, seed = 72, 70, uniform(0, 9)
    turn, share = np.meshgrid(
        np.linspace(0, math.tau, columns + 1), np.linspace(0, 1, rows + 1) ** 1.7
    )
    down = share * height * (1 - 0.1 * share**3 * (1 + np.sin(turn * 11 + seed) * np.sin(turn * 4)))
    radius = np.interp(
        down, (0, 0.015, 0.06, 0.14, 0.3, 0.45, 2), (0, 0.055, 0.105, 0.13, 0.125, 0.23, 0.38)
    )
    pleat = np.sin(turn * 9 + seed + 1.5 * np.sin(turn * 3 + down * 2)) * (down - 0.15).clip(0, 0.5)
    x, y = (radius * (1 + 0.3 * pleat) * way for way in (np.sin(turn), 0.8 * np.cos(turn)))
    holes = np.minimum(
        np.hypot((abs(x) - 0.052) / 0.034, (down - 0.15) / 0.045),
        np.hypot(x / 0.03, (down - 0.29) / 0.065),
    )
    shades = (
        np.where(y < 0, ((holes - 0.85) * 4).clip(0, 1), 1)
        * (0.75 + 0.5 * pleat)
        * (1 - 0.8 * share)
    )
    add(np.dstack([x, y, -down]).reshape(-1, 3), grid_faces(columns, rows), finish, shades.ravel())
