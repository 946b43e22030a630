"""Freight, and the luggage that nobody came back for."""

import math
from random import choice, uniform

import numpy as np

from kit.bench import Point, at
from kit.finishes import PAPER, Finish, matte, satin
from kit.shapes import ball, block, box, cylinder, lathe, sagging, tube
from sets.showboat.hull import split
from sets.showboat.palette import BLACK_IRON, BRASS, HEMP, OAK, TAR

LEATHERS = [(0.3, 0.13, 0.05), (0.07, 0.2, 0.15), (0.28, 0.05, 0.03), (0.34, 0.26, 0.14)]


def barrel(height: float = 0.9) -> None:
    def bulge(z: float) -> float:
        return 0.29 + 0.08 * math.sin(z * math.pi)

    with at(size=height):
        for stave in range(16):
            with at(heading=22.5 * stave):
                finish = OAK.shaded(uniform(0.55, 1.15))
                for low, high in split((0, 1), 0.2):
                    lean = math.degrees(math.atan2(bulge(high) - bulge(low), 0.2))
                    with at(0, -(bulge(low) + bulge(high)) / 2 + 0.012, low + 0.1, tilt=lean):
                        box((0.385 * bulge(low + 0.1), 0.024, 0.215), finish, bevel=0.002)
        for z in (0.03, 0.24, 0.7, 0.91):
            lathe([(bulge(h) + 0.011, h) for h in (z, z + 0.06)], BLACK_IRON)
        cylinder(0.28, 0.96, OAK.shaded(0.7))


def crate(size: Point) -> None:
    (x, y), height = (side / 2 for side in size[:2]), size[2]
    for low, high in split((0, height), 0.17):
        block((-x, x), (-y, y), (low + 0.004, high - 0.004), OAK.shaded(uniform(0.7, 1.4)))
    for side in (-1, 1):
        for end in (-1, 1):
            box((0.09, 0.09, height), OAK, (side * (x - 0.025), end * (y - 0.025), height / 2))
    with at(0, -y, height / 2, roll=math.degrees(math.atan2(2 * x, height))):
        box((0.09, 0.03, math.hypot(2 * x, height) - 0.12), OAK.shaded(1.3))


def trunk(size: Point, ajar: float = 0, finish: Finish | None = None) -> None:
    """Slatted and brass-bound, with its lid raised by `ajar` degrees."""
    finish = finish or satin(choice(LEATHERS))
    width, depth, height = size

    def half(low: float, high: float) -> None:
        block((-width / 2, width / 2), (-depth, 0), (low, high), finish, 0.025)
        for x in (-0.28 * width, 0.28 * width):
            block((x - 0.025, x + 0.025), (-depth - 0.01, 0.01), (low, high + 0.008), OAK)
        for x in (-width / 2 + 0.022, width / 2 - 0.022):
            for y in (0.022 - depth, -0.022):
                for z in (low + 0.03, high - 0.026):
                    box((0.062, 0.062, 0.062), BRASS, (x, y, z), 0.018)

    with at(y=depth / 2):
        half(0, height * 0.7)
        box((width - 0.06, depth - 0.06, 0.004), TAR, (0, -depth / 2, height * 0.7))
        box((0.08, 0.02, 0.1), BRASS, (0, -depth, height * 0.62))
        with at(uniform(-0.15, 0.15) * width, -depth, height * 0.3, roll=uniform(-25, 25)):
            ball((0.08, 0.004, 0.055), PAPER)
        with at(z=height * 0.705, tilt=-ajar):
            half(0, height * 0.3)


def luggage(count: int, width: float = 0.95) -> float:
    """A pile of trunks. Returns its height."""
    z = 0.0
    for level in range(count):
        size = (width - 0.1 * level, 0.55 - 0.04 * level, uniform(0.42, 0.52) - 0.055 * level)
        with at(uniform(-0.05, 0.05), 0, z, uniform(-12, 12)):
            trunk(size)
        z += size[2]
    return z


def bale() -> None:
    """Cotton in sacking."""
    box(
        (1.1, 0.7, 0.66),
        matte((0.4, 0.34, 0.22), 0.45).shaded(uniform(0.7, 1.1)),
        (0, 0, 0.33),
        0.1,
    )
    for x in np.linspace(-0.36, 0.36, 4):
        box((0.03, 0.712, 0.672), BLACK_IRON, (x, 0, 0.33), 0.01)
    for _ in range(3):
        ball(
            uniform(0.04, 0.08),
            matte((0.6, 0.6, 0.52)),
            (uniform(-0.5, 0.5), -0.32, uniform(0.1, 0.6)),
        )
    tube(sagging((-0.5, -0.36, 0.55), (0.5, -0.36, 0.5), 0.12, 8), 0.008, HEMP)
