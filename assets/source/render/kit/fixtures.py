"""Lamps, signs and machines that more than one room has."""

import math
from random import Random, uniform

import numpy as np

from kit.bench import Point, add, at
from kit.finishes import (
    BEIGE,
    BLACK,
    PAPER,
    RUBBER,
    STEEL,
    Color,
    Finish,
    gloss,
    glowing,
    satin,
)
from kit.lights import RED
from kit.shapes import Span, ball, block, box, cylinder, grid_faces, hoop, lathe, lettering, tube

DEAD_GLASS = gloss((0.012, 0.016, 0.015), 0.3)


def bulb(color: Color | None, drop: float) -> None:
    """Hangs `drop` below the ceiling; it is dead without a color."""
    ball((0.04, 0.04, 0.05), glowing(color, 14) if color else DEAD_GLASS)
    cylinder(0.022, 0.08, RUBBER, (0, 0, 0.07))
    tube([(0, 0, 0.1), (0, 0, drop + 0.2)], 0.006, BLACK)


def pendant(color: Color | None, drop: float) -> None:
    enamel = (0.05, 0.1, 0.075)
    shade = [(0.24, 0.01), (0.2, 0.09), (0.05, 0.18), (0.03, 0.25)]
    lathe(shade, satin(enamel))
    if color:
        # No light falls on the outside of a lit shade, so it glows enough to show its shape.
        for band, strength in enumerate((0.16, 0.1, 0.06)):
            lathe(shade[band : band + 2], glowing(enamel, strength), (0, 0, 0.004))
        lathe([(0.235, 0.01), (0.195, 0.085), (0.04, 0.17)], glowing(color, 0.13))
    bulb(color, drop)


def strip_light(color: Color | None) -> None:
    """Along X, with one of its two tubes dead."""
    box((1.25, 0.2, 0.05), satin((0.3, 0.3, 0.27)), (0, 0, 0.05))
    for y, finish in ((-0.05, glowing(color, 9) if color else PAPER), (0.05, PAPER)):
        tube([(-0.58, y, 0), (0.58, y, 0)], 0.017, finish)
    for x in (-0.5, 0.5):
        tube([(x, 0, 0.05), (x, 0, 0.9)], 0.005, STEEL)


def caged_lamp(color: Color) -> None:
    box((0.17, 0.04, 0.22), RUBBER, (0, -0.02, 0))
    ball((0.05, 0.05, 0.075), glowing(color, 9), (0, -0.07, 0))
    for z in (-0.05, 0, 0.05):
        arc = [(0.07 * math.cos(a), -0.04 - 0.1 * math.sin(a), z) for a in np.linspace(0, 3.14, 8)]
        tube(arc, 0.005, BLACK)


def exit_sign(color: Color = RED) -> None:
    box((0.5, 0.08, 0.22), RUBBER, (0, -0.04, 0))
    lettering("EXIT", 0.38, glowing(color, 8), (0, -0.085, 0))


def sign(words: str, size: Span, board: Finish = PAPER, ink: Finish = BLACK) -> None:
    box((size[0], 0.012, size[1]), board, (0, -0.014, 0))
    lettering(words, size[0] * 0.82, ink, (0, -0.022, 0))


def screen(size: Span, color: Color, strength: float) -> None:
    """A bulging tube full of static."""
    columns, rows, snow = 44, 44, Random(round(strength * 1000))
    points, shades = [], []
    for v in np.linspace(-1, 1, rows + 1):
        line = snow.uniform(0.55, 1) * (1 + 0.9 * math.exp(-((v - 0.3) ** 2) * 60))
        for u in np.linspace(-1, 1, columns + 1):
            dome = (1 - u**4) * (1 - v**4)
            points.append((u * size[0] / 2, -0.015 * dome, v * size[1] / 2))
            shades.append(dome * line * snow.uniform(0.3, 1.2))
    add(points, grid_faces(columns, rows), glowing(color, strength), shades)


def television(width: float, case: Finish = BEIGE) -> Point:
    """Stands on z = 0 with a dead screen. Returns where a live one goes."""
    height = width * 0.82
    block((-width / 2, width / 2), (0, width * 0.85), (0.01, height), case, bevel=0.02)
    middle = (0, -0.006, height * 0.57)
    box((width * 0.86, 0.012, height * 0.72), RUBBER, (0, 0.002, middle[2]))
    ball((width * 0.39, 0.004, height * 0.33), DEAD_GLASS, (0, -0.003, middle[2]))
    for knob in range(3):
        ball(0.011, RUBBER, (width * (0.18 + 0.1 * knob), 0, height * 0.12))
    for slot in range(7):
        box((0.006, 0.004, height * 0.09), BLACK, (width * (-0.4 + 0.045 * slot), 0, height * 0.12))
    return middle


def clock(hour: float) -> None:
    with at(tilt=90):
        cylinder(0.16, 0.04, PAPER)
    hoop(0.165, 0.017, RUBBER, (0, -0.04, 0))
    for mark in range(12):
        with at(roll=30 * mark):
            box((0.008, 0.002, 0.028), BLACK, (0, -0.042, 0.125))
    for turn, length in ((hour * 30, 0.08), (hour * 360, 0.12)):
        with at(roll=turn):
            box((0.01, 0.002, length), BLACK, (0, -0.045, length / 2))


def grille(width: float, height: float) -> None:
    box((width, 0.03, height), STEEL, (0, -0.01, 0))
    box((width - 0.06, 0.032, height - 0.06), BLACK, (0, -0.011, 0))
    for z in np.arange(-height / 2 + 0.05, height / 2 - 0.03, 0.04):
        with at(0, -0.035, z, tilt=-35, roll=uniform(-1, 1)):
            box((width - 0.05, 0.004, 0.026), STEEL)


def fuse_box(rise: float) -> None:
    """With conduits that run `rise` up the wall."""
    gray = satin((0.15, 0.17, 0.17))
    box((0.4, 0.12, 0.55), gray, (0, -0.06, 0))
    box((0.34, 0.02, 0.49), gray.shaded(1.25), (0, -0.125, 0))
    with at(0, -0.125, 0.1):
        sign("DANGER\n240 V", (0.22, 0.14), satin((0.55, 0.38, 0.03)))
    ball(0.012, glowing(RED, 12), (0.11, -0.14, -0.15))
    for x in (-0.12, -0.02, 0.1):
        tube([(x, -0.04, 0.25), (x, -0.04, rise)], 0.014, STEEL)


def extinguisher() -> None:
    red = gloss((0.35, 0.015, 0.012))
    lathe([(0, 0), (0.07, 0), (0.07, 0.36), (0.05, 0.41), (0.018, 0.44)], red, (0, -0.09, 0))
    lathe([(0.072, 0.13), (0.072, 0.27)], PAPER, (0, -0.09, 0))
    box((0.12, 0.025, 0.06), STEEL, (0.02, -0.09, 0.47))
    tube([(0, -0.09, 0.45), (-0.09, -0.1, 0.42), (-0.1, -0.11, 0.12)], 0.01, RUBBER)


def rivets(start: Point, end: Point, count: int) -> None:
    for point in np.linspace(start, end, count):
        with at(*point, tilt=90):
            lathe([(0.013, 0), (0.009, 0.007), (0, 0.009)], STEEL, sides=8)


def speaker(width: float, height: float) -> None:
    box((width, 0.4, height), satin((0.02, 0.02, 0.02)), (0, 0, height / 2), bevel=0.02)
    for radius, z in ((width * 0.38, height * 0.33), (width * 0.2, height * 0.78)):
        hoop(radius, 0.012, STEEL, (0, -0.2, z))
        ball((radius * 0.3, 0.03, radius * 0.3), STEEL.shaded(0.4), (0, -0.2, z))
