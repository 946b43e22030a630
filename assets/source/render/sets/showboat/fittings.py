"""Lamps, rails, dials and furniture that recur aboard."""

import math
from random import uniform

import numpy as np
from mathutils import Vector

from kit.bench import Point, at
from kit.finishes import BLACK, PAPER, RUBBER, Color, Finish, gloss, glowing, matte
from kit.shapes import ball, block, box, cylinder, hoop, lathe, sagging, sheet, tube
from sets.showboat import rigging
from sets.showboat.palette import BRASS, CANVAS, HEMP, MAHOGANY, OIL, VELVET, WHEEL_RED, WHITE

TURNING = [(1, 0), (1, 0.1), (0.55, 0.13), (0.9, 0.17), (1.25, 0.27), (1.1, 0.36), (0.5, 0.62)]
TURNING += [(0.45, 0.78), (0.9, 0.82), (0.5, 0.86), (0.9, 0.9), (0.9, 1)]


def globe(color: Color | None = OIL) -> None:
    """A lantern's glass, brightest around the flame."""
    profile = [
        (0.045, -0.09),
        (0.072, -0.05),
        (0.08, -0.015),
        (0.076, 0.03),
        (0.06, 0.07),
        (0.04, 0.1),
    ]
    for band, strength in enumerate((1.2, 5, 7, 2, 0.7)):
        finish = glowing(color, strength) if color else gloss((0.05, 0.07, 0.06))
        lathe(profile[band : band + 2], finish)


def lantern(color: Color | None = OIL, drop: float = 0) -> None:
    """A hurricane lamp with its flame at the origin, on a chain if it has a `drop`."""
    globe(color)
    lathe([(0, -0.18), (0.085, -0.18), (0.09, -0.13), (0.05, -0.11), (0.045, -0.09)], BRASS)
    lathe([(0.07, 0.1), (0.04, 0.125), (0.035, 0.17), (0.05, 0.175), (0, 0.2)], BRASS)
    for side in (-1, 1):
        frame = [(0.08, -0.14), (0.11, -0.1), (0.11, 0.09), (0.04, 0.15)]
        tube([(side * x, 0, z) for x, z in frame], 0.008, BRASS)
        tube(
            [(side * 0.06, -0.05, -0.08), (0, -0.085, 0), (-side * 0.05, -0.05, 0.08)], 0.003, BLACK
        )
    tube(sagging((-0.1, 0, 0.1), (0.1, 0, 0.1), -0.2, 10), 0.004, BRASS)
    if drop:
        rigging.chain([(0, 0, 0.29), (0, 0, drop)], 0.055)


def sconce(color: Color | None = OIL) -> None:
    """A lantern on a scrolled arm. Its flame is 0.28 from the wall."""
    ball((0.05, 0.02, 0.12), BRASS, (0, -0.01, 0.2))
    tube([(0, 0, 0.15), (0, -0.08, 0.32), (0, -0.2, 0.37), (0, -0.28, 0.3)], 0.011, BRASS)
    with at(y=-0.28):
        lantern(color)


def turned(radius: float, height: float, finish: Finish, base: Point = (0, 0, 0)) -> None:
    lathe([(r * radius, z * height) for r, z in TURNING], finish, base, sides=10)


def balustrade(
    start: Point, end: Point, finish: Finish = WHITE, lost: float = 0.08, pitch: float = 0.17
) -> None:
    """Its ends are on the floor, which may slope."""
    first, last = Vector(start), Vector(end)
    count = round((last - first).length / pitch)
    for index in range(count):
        if uniform(0, 1) > lost:
            turned(
                0.03,
                0.92,
                finish.shaded(uniform(0.75, 1.1)),
                first.lerp(last, (index + 0.5) / count),
            )
    for z, radius, rail in ((0.95, 0.048, MAHOGANY), (0.04, 0.035, finish)):
        tube([point + Vector((0, 0, z)) for point in (first, last)], radius, rail)


def dial(radius: float, needle: float, face: Finish = PAPER) -> None:
    with at(size=radius):
        with at(tilt=90):
            lathe([(1.2, 0), (1.2, 0.3), (1.1, 0.42), (1, 0.4), (0.98, 0.3)], BRASS, sides=28)
            cylinder(1, 0.31, face)
        for tick in range(12):
            with at(roll=30 * tick):
                box((0.06, 0.01, 0.2), BLACK, (0, -0.32, 0.78))
        with at(roll=needle):
            box((0.07, 0.01, 0.9), BLACK, (0, -0.34, 0.28))


def handwheel(radius: float, finish: Finish = WHEEL_RED) -> None:
    with at(roll=uniform(0, 60), size=radius):
        hoop(1, 0.11, finish, (0, -0.9, 0))
        tube([(0, 0, 0), (0, -1.1, 0)], 0.16, BRASS)
        for spoke in range(5):
            with at(roll=72 * spoke):
                tube([(0, -1, 0), (0.15, -1, 0.5), (0, -0.9, 1)], 0.07, finish)


def life_jacket() -> None:
    """Blocks of cork in canvas, tied as if around someone. Its hem is at z = 0."""
    cloth = matte((0.6, 0.2, 0.05), 0.85)
    for index in range(10):
        with at(size=(1, 0.72, 1)), at(heading=36 * index + 18):
            for z, height in ((0.1, 0.19), (0.3, 0.2)):
                box((0.115, 0.07, height), cloth.shaded(uniform(0.7, 1.1)), (0, -0.17, z), 0.022)
    for side in (-1, 1):
        tube(sagging((side * 0.11, -0.11, 0.38), (side * 0.11, 0.11, 0.38), -0.13, 8), 0.025, cloth)
        tube(
            [(0, -0.16, 0.2), (side * 0.04, -0.18, 0.1), (side * 0.03, -0.18, -0.1)], 0.006, CANVAS
        )
    with at(z=0.2, tilt=90, size=(1, 1, 0.74)):
        hoop(0.205, 0.012, CANVAS)


def chair() -> None:
    """Bentwood, facing -Y."""
    cylinder(0.21, 0.04, MAHOGANY, (0, 0, 0.42))
    ball((0.19, 0.19, 0.04), VELVET, (0, 0, 0.46))
    for x in (-1, 1):
        for y in (-1, 1):
            tube([(x * 0.14, y * 0.14, 0.43), (x * 0.18, y * 0.19, 0)], 0.016, MAHOGANY)
    for half, rise in ((0.2, 0.2), (0.1, 0.12)):
        arch = [
            (half * math.cos(a), 0.23, 0.75 + rise * math.sin(a))
            for a in np.linspace(0, math.pi, 9)
        ]
        tube([(half * 0.75, 0.16, 0.44), *arch, (-half * 0.75, 0.16, 0.44)], 0.016, MAHOGANY)


def laid_table(radius: float = 0.55) -> None:
    def cloth(u: float, v: float) -> Point:
        reach = radius + v * (0.05 + 0.04 * math.sin(u * math.tau * 13))
        drop = v * (0.48 + 0.1 * math.sin(u * math.tau * 4))
        return reach * math.cos(u * math.tau), reach * math.sin(u * math.tau), 0.75 - drop

    sheet(cloth, 104, 4, CANVAS)
    cylinder(radius, 0.012, CANVAS, (0, 0, 0.74))
    turned(0.07, 0.74, MAHOGANY)
    china = gloss((0.6, 0.6, 0.52))
    for place in range(3):
        with at(z=0.753, heading=120 * place + 30), at(y=-radius * 0.62):
            lathe([(0, 0.005), (0.08, 0.005), (0.13, 0.03)], china)
            cylinder(0.085, 0.016, gloss((0.01, 0.04, 0.02), 0))
            box((0.015, 0.18, 0.005), BRASS, (0.17, 0, 0.004))
            stem = [(0.03, 0), (0.005, 0.01), (0.005, 0.08), (0.035, 0.11), (0.032, 0.17)]
            lathe(stem, gloss((0.15, 0.25, 0.2)), (-0.17, 0.1, 0), 10)


def shoes(size: float = 1, finish: Finish = RUBBER) -> None:
    """A pair, side by side, with their toes to -Y."""
    for side in (-1, 1):
        with at(side * 0.065 * size, heading=side * 7, size=size):
            ball((0.05, 0.11, 0.04), finish, (0, -0.04, 0.035))
            lathe(
                [(0.046, 0), (0.05, 0.05), (0.042, 0.13), (0.036, 0.13), (0, 0.04)],
                finish,
                (0, 0.06, 0),
            )


def bell(radius: float) -> None:
    """Hangs from z = 0."""
    with at(size=radius):
        lathe(
            [(0, 0), (0.4, -0.1), (0.55, -0.4), (0.62, -1), (0.8, -1.4), (1, -1.6), (0.9, -1.6)],
            BRASS,
        )
    rigging.rope([(0, 0, -radius), (0, 0, -radius * 3.6)], 0.013)
    ball(0.03, HEMP, (0, 0, -radius * 3.6))


def frame(width: float, height: float, finish: Finish, bar: float = 0.06) -> None:
    for side in (-1, 1):
        box((bar, 0.06, height + bar), finish, (side * width / 2, -0.03, 0), 0.018)
        box((width, 0.058, bar), finish, (0, -0.03, side * height / 2), 0.018)
    block((-width / 2, width / 2), (-0.01, 0), (-height / 2, height / 2), BLACK)


def cap() -> None:
    """An officer's, resting on z = 0 with its peak to -Y."""
    lathe([(0.095, 0), (0.097, 0.05)], RUBBER)
    lathe([(0.097, 0.05), (0.135, 0.085), (0.125, 0.1), (0, 0.115)], CANVAS.shaded(1.3))
    ball((0.095, 0.085, 0.008), gloss((0.01, 0.01, 0.012)), (0, -0.075, 0.008))
    ball((0.024, 0.01, 0.022), BRASS, (0, -0.108, 0.055))
    lathe([(0.099, 0.015), (0.099, 0.024)], BRASS)
