"""What is seen from outside the tower: skies, the town and gargoyles."""

import math
from collections.abc import Callable
from random import random, uniform

import numpy as np
from mathutils import Vector, noise

from kit.bench import add, at
from kit.finishes import BLACK, Color, glowing
from kit.shapes import Span, ball, grid_faces, polygon, tube
from sets.clock_tower.forms import taper
from sets.clock_tower.palette import CANDLE, DRESSED

SKY_METERS = 90


def sky(color_at: Callable[[float, float], np.ndarray], up: Span) -> None:
    points = [(x, SKY_METERS, z) for z in np.linspace(*up, 161) for x in np.linspace(-95, 95, 281)]
    add(points, grid_faces(280, 160), glowing((1, 1, 1), 1), [color_at(x, z) for x, _, z in points])


def cloud(x: float, z: float) -> float:
    """From 0 in clear sky to 1."""
    return float(
        np.clip(noise.fractal(Vector((x / 26, z / 7 + x / 90, 7)), 0.8, 2, 6) * 1.7 + 0.3, 0, 1)
    )


def moon(x: float, z: float, radius: float) -> None:
    points, shades = [], []
    for reach in np.linspace(0, 1, 25):
        for turn in np.linspace(0, math.tau, 65):
            u, v = reach * math.cos(turn), reach * math.sin(turn)
            seas = np.clip(
                noise.fractal(Vector((u * 1.6, v * 1.6, 2)), 0.7, 2, 5) * 2.5, -0.2, 0.75
            )
            points.append((x + u * radius, SKY_METERS - 1, z + v * radius))
            shades.append(1 - seas)
    add(points, grid_faces(64, 24), glowing((0.62, 0.8, 1), 0.75), shades)


def skyline(y: float, z: float, color: Color, windows: float) -> None:
    """A row of gables and spires, flat in the mist. `windows` is the share that are lit."""
    x, mist = -y * 1.1, glowing(color, 1)
    while x < y * 1.1:
        spire = random() < 0.07
        wide, eaves = uniform(1.4, 3), z + uniform(0, 1.2) + 1.5 * spire
        ridge = eaves + (5 if spire else uniform(0.6, 1.4))
        house = [
            (x, z - 30),
            (x, eaves),
            (x + wide / 2, ridge),
            (x + wide, eaves),
            (x + wide, z - 30),
        ]
        add([(u, y, v) for u, v in house], [range(5)], mist, (3, 1, 0.9, 1, 3))
        tube([(x + wide * 0.25, y, eaves), (x + wide * 0.25, y, eaves + 1.2)], 0.12, mist)
        if random() < windows:
            ball((0.1, 0.1, 0.16), glowing(CANDLE, 2), (x + wide / 2, y - 0.2, eaves - 0.4))
        x += wide


def gargoyle() -> None:
    """It crouches on z = 0 and cranes towards -Y, with its wings half spread."""
    spine = [
        (0, 0.42, 0.12),
        (0, 0.28, 0.25),
        (0, 0.05, 0.47),
        (0, -0.14, 0.6),
        (0, -0.3, 0.62),
        (0, -0.42, 0.68),
    ]
    taper(spine, (0.05, 0.17, 0.16, 0.19, 0.09, 0.08), DRESSED)
    taper(
        [(0, 0.4, 0.15), (0.1, 0.62, 0.02), (0.2, 0.6, -0.3), (0.1, 0.66, -0.5)],
        (0.05, 0.04, 0.03, 0),
        DRESSED,
    )
    ball((0.125, 0.14, 0.115), DRESSED, (0, -0.48, 0.72))
    taper([(0, -0.52, 0.72), (0, -0.68, 0.72), (0, -0.75, 0.7)], (0.09, 0.06, 0.01), DRESSED)
    taper([(0, -0.46, 0.64), (0, -0.62, 0.55), (0, -0.69, 0.54)], (0.07, 0.045, 0.01), DRESSED)
    for t in np.linspace(0, 1, 6):
        taper(
            [(0, 0.3 - 0.5 * t, 0.38 + 0.36 * t), (0, 0.38 - 0.5 * t, 0.5 + 0.36 * t)],
            (0.035, 0),
            DRESSED,
        )
    for side in (-1, 1):
        with at(size=(side, 1, 1)):
            ball((0.034, 0.03, 0.024), BLACK, (0.068, -0.58, 0.77))
            taper(
                [(0.07, -0.48, 0.8), (0.13, -0.42, 0.93), (0.12, -0.47, 1.05)],
                (0.04, 0.026, 0),
                DRESSED,
            )
            taper([(0.1, -0.44, 0.74), (0.25, -0.33, 0.8)], (0.04, 0), DRESSED)
            for y in (-0.6, -0.65, -0.7):
                taper([(0.035, y, 0.68), (0.035, y, 0.6)], (0.012, 0), DRESSED)
            taper(
                [(0.15, -0.14, 0.6), (0.24, -0.1, 0.33), (0.15, -0.27, 0.04)],
                (0.08, 0.05, 0.04),
                DRESSED,
            )
            taper(
                [(0.1, 0.3, 0.2), (0.25, 0.0, 0.36), (0.21, 0.22, 0.06), (0.22, 0, 0.03)],
                (0.13, 0.075, 0.045, 0.04),
                DRESSED,
            )
            for x in (0.1, 0.15, 0.2):
                taper(
                    [(0.15, -0.26, 0.05), (x, -0.36, 0.04), (x, -0.39, -0.07)],
                    (0.025, 0.02, 0),
                    DRESSED,
                )
            wing()


def wing() -> None:
    root, wrist = Vector((0.1, 0, 0.66)), Vector((0.34, 0.08, 1.28))
    tips = [
        Vector(tip)
        for tip in ((0.62, 0.8, 1.2), (0.56, 0.78, 0.8), (0.4, 0.55, 0.5), (0.1, 0.22, 0.45))
    ]
    taper([root, wrist, wrist + Vector((0, -0.08, 0.13))], (0.05, 0.035, 0), DRESSED)
    polygon([root, wrist, tips[-1]], DRESSED.shaded(0.7))
    for tip, following in zip(tips, tips[1:]):
        taper([wrist, tip], (0.028, 0.008), DRESSED)
        edge = [tip.lerp(following, t).lerp(wrist, 0.9 * t * (1 - t)) for t in np.linspace(0, 1, 7)]
        polygon([wrist, *edge], DRESSED.shaded(0.7))
