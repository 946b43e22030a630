"""The engine room. The engine was sold, its wheel is wet, and the river is in the firebox."""

import math
import random

import numpy as np

from kit import building, junk
from kit.bench import at, group
from kit.cast import take_scene
from kit.finishes import PAPER, RUST, STEEL, matte
from kit.lights import camera, glow, spot
from kit.shapes import ball, block, box, cylinder, hoop, lathe, lettering, sagging, tube
from sets.showboat import fittings, hull, portholes, rigging
from sets.showboat.palette import (
    BLACK_IRON,
    BRASS,
    CANVAS,
    GREEN_IRON,
    MAHOGANY,
    OIL,
    SEA,
    WHEEL_RED,
    WHITE_IRON,
    plate,
)
from sets.showboat.staging import line_up, shimmer, unmirrored
from studio.studio import Studio

ROOM = building.Room((-5.2, 4.9), (0, 7.6), 4.1)


def floor_plates() -> None:
    for across in hull.split(ROOM.x, 0.9):
        for along in hull.split((2, 7.6), 1.4):
            finish = plate((0.17, 0.19, 0.17)).shaded(random.uniform(0.6, 1.1))
            block((across[0], across[1] - 0.015), (along[0], along[1] - 0.015), (-0.05, 0), finish)
            with at(tilt=-90):
                hull.rivets(
                    (across[0] + 0.06, 0, along[0]), (across[0] + 0.06, 0, along[1]), finish, 0.2
                )


def flywheel(radius: float) -> None:
    with at(tilt=90):
        edge = [(radius - 0.2, -0.12), (radius, -0.14), (radius, 0.14), (radius - 0.2, 0.12)]
        lathe([*edge, edge[0]], GREEN_IRON, sides=64)
        cylinder(0.3, 0.3, BLACK_IRON, (0, 0, -0.1))
        cylinder(0.14, 0.42, BRASS)
    hoop(radius - 0.1, 0.014, BRASS, (0, -0.13, 0))
    for spoke in range(8):
        with at(roll=45 * spoke + 10):
            tube(
                [
                    (0.12 * math.sin(t * math.tau), 0, t * (radius - 0.1))
                    for t in np.linspace(0, 1, 12)
                ],
                0.065,
                WHEEL_RED,
            )
    with at(roll=-50):
        box((0.3, 0.1, 1.1), STEEL, (0, -0.28, 0.4), 0.04)
    pin, end = (-0.62, -0.42, 0.52), (-3.6, -0.1, 1.35)
    tube([pin, end], 0.085, STEEL)
    for point in (pin, end):
        hoop(0.15, 0.07, BRASS, point)
    rigging.chain([(-3.3, -0.13, 1.3), (-3.2, 0, 2.9)], 0.13)
    rigging.weed(pin, end, 0.6, 9)
    rigging.weed((-0.6, -0.16, radius - 0.25), (0.7, -0.16, radius - 0.25), 0.8, 7, -0.1)
    with at(-1.75, -0.44, 0.55, roll=8):
        box((0.46, 0.005, 0.24), PAPER)
        lettering(
            "SOLD", 0.38, matte((0.3, 0.01, 0.01), 0.2), (0, -0.005, 0), "special-elite", 0.02
        )
        tube([(0, 0, 0.1), (0, 0.08, 0.3)], 0.005, CANVAS)


def boiler() -> None:
    """Its front is at y = 0."""
    with at(z=1.65, tilt=-90):
        lathe([(0, -0.05), (1.4, -0.05), (1.5, 0.05), (1.5, 1)], BLACK_IRON.shaded(2.5), sides=48)
    for turn in range(48):
        with at(z=1.65, roll=7.5 * turn):
            ball(0.03, RUST, (0, -0.05, 1.32))
    for x in (-0.55, 0.55):
        with at(x, -0.08, 1.0):
            portholes.glass(0.33, 0.9 if x > 0 else 0.25, 2)
            hoop(0.37, 0.06, BLACK_IRON)
            for bar in (-0.18, -0.06, 0.06, 0.18):
                box((0.035, 0.03, 0.6), BLACK_IRON, (bar, -0.06, 0))
            rigging.trickle((0, -0.15, -0.3), 0.7, 30, 0.09)
            rigging.weed((-0.25, -0.1, -0.2), (0.25, -0.1, -0.2), 0.6, 5, 0.12)
    for x, radius, needle in ((-0.6, 0.15, 100), (0, 0.22, 125), (0.6, 0.15, 140)):
        with at(x, -0.06, 2.5 - abs(x) * 0.25):
            fittings.dial(radius, needle)
        tube([(x, -0.08, 2.3), (x, -0.08, 1.8), (0, -0.08, 1.6)], 0.015, BRASS)
    junk.pipe([(0.3, 0.2, 3), (0.3, 0.2, 3.6), (7.5, 0.2, 3.6)], 0.17, CANVAS)
    junk.pipe([(-0.6, 0.1, 2.9), (-0.6, 0.1, 3.45), (-0.6, -5, 3.45)], 0.12, CANVAS)


def telegraph() -> None:
    fittings.turned(0.12, 1.1, BRASS)
    with at(z=1.3):
        with at(y=0.16, tilt=90):
            cylinder(0.28, 0.16, BRASS)
        fittings.dial(0.24, 65)
        with at(roll=65):
            tube([(0, -0.11, 0), (0, -0.11, 0.42)], 0.016, BRASS)
            ball((0.03, 0.06, 0.04), MAHOGANY, (0, -0.11, 0.45))


def manifold() -> None:
    for x, radius, z in ((-0.5, 0.06, 1.5), (0, 0.09, 1.9), (0.5, 0.05, 1.3), (0.85, 0.035, 2.1)):
        junk.pipe([(x, -0.25, 0), (x, -0.25, 3.8), (x, -7, 3.8)], radius, BRASS.shaded(0.6))
        with at(x, -0.25, z):
            fittings.handwheel(0.1 + radius)


def bake(studio: Studio) -> dict:
    random.seed(33)
    camera((0, 0, 2.0), (0, 5, 1.7), 20)
    with group():
        floor_plates()
        hull.flood(ROOM.x, (2.2, 7.6), 0.08, [(-2.2, 6.2), (0.4, 3.6)])
        block(ROOM.x, ROOM.y, (ROOM.height, ROOM.height + 0.1), BLACK_IRON)
        for y in (3.8, 5.2, 6.6):
            block(ROOM.x, (y, y + 0.12), (3.85, ROOM.height), GREEN_IRON)
            hull.rivets((-5, y, 3.93), (5, y, 3.93), GREEN_IRON, 0.2)
        hull.walls(ROOM, lambda span: hull.plated_wall(span, ROOM.height, GREEN_IRON, WHITE_IRON))
        with ROOM.back():
            hull.plated_wall(ROOM.x, ROOM.height, GREEN_IRON, WHITE_IRON.shaded(0.55))
            with at(-0.6):
                manifold()
        with at(-3.1, 6.7, heading=14):
            boiler()
        with at(2.9, 5.6, 1.45, heading=-18):
            flywheel(1.8)
        with at(2.15, 3.2, -0.25, heading=-30):
            telegraph()
        with at(-0.75, 5.2, 3.0):
            fittings.lantern(drop=1.1)
        rigging.chain(sagging((-2.6, 3.8, 3.85), (-0.9, 3.8, 3.85), 0.7), 0.1)
        junk.debris((-3.5, 2), (3, 6.5), 10)
    glow((-0.75, 5.2, 3.0), OIL, 75)
    spot((0.9, 1.4, 3.3), (2.2, 5.4, 1.0), OIL, 400, 84, haze=0.3)
    unmirrored(spot((-2.5, 6.5, 1.0), (-1.2, 3, 0.2), SEA, 110, 120, haze=1.6))
    shimmer((-0.8, 3.0, 0.3), (-2.5, 7, 2.6), 190, 120)
    looks = ("fox", "rabbit", "chicken", "bear")
    return take_scene(studio, "engine-room", line_up(studio, looks, 185, 125, "chicken"))
