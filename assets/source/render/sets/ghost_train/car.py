"""A two-seat car of the ride. It stands on the rails and runs toward -Y."""

import math

import numpy as np

from kit.bench import Point, add, at
from kit.finishes import BRASS, RUBBER, STEEL, Color, gloss, glowing, satin
from kit.shapes import ball, block, cylinder, grid_faces, lettering, sheet, tube
from sets.ghost_train import bones
from sets.ghost_train.brush import Brush, curve, ellipse
from sets.ghost_train.dayglo import BONE, GREEN, ORANGE, SCARLET, SOOT, YELLOW, dayglo
from sets.ghost_train.ride import GAUGE, IRON

SILL, SEAT = 0.16, 0.46
LACQUER, LEATHER = gloss((0.13, 0.012, 0.03), 0.7), satin((0.26, 0.025, 0.02))
# (share of the way from nose to tail, height of the rim)
RIM = (
    (0, 0.78),
    (0.2, 0.76),
    (0.32, 0.66),
    (0.4, 0.48),
    (0.52, 0.5),
    (0.62, 0.85),
    (0.76, 1.14),
    (0.9, 1.24),
    (1, 1.36),
)


def hull(around: float, z: float, proud: float = 0) -> Point:
    """`around` runs from -1 at the tail, through 0 at the nose, to 1."""
    sine, cosine = math.sin(around * math.pi), math.cos(around * math.pi)
    swell = 0.86 + 0.16 * math.sin(min((z - SILL) * 2.6, 1.9)) + proud
    x, y = (math.copysign(abs(way) ** 0.65, way) * swell for way in (sine, cosine))
    return 0.53 * x, -0.78 * y, z


def rim(around: float) -> float:
    return float(np.mean(np.interp(abs(around) + np.linspace(-0.04, 0.04, 5), *zip(*RIM))))


def painted_flames() -> None:
    points, shades, columns, rows = [], [], 240, 8
    for v in np.linspace(0, 1, rows + 1):
        for around in np.linspace(-0.9, 0.9, columns + 1):
            lick = (1 - abs(math.sin(around * 36))) ** 1.3 * (0.75 + 0.25 * math.sin(around * 23))
            rise = v * (0.2 + 0.65 * lick) * (rim(around) - SILL)
            swept = around + math.copysign(0.22, around) * rise**2 * min(abs(around) * 8, 1)
            points.append(hull(swept, SILL + rise, 0.012))
            shades.append(np.array(YELLOW) * (1 - v) ** 2 * 0.7 + np.array(ORANGE) * v)
    add(points, grid_faces(columns, rows), dayglo((1, 1, 1)), shades)


def upholstery() -> None:
    block((-0.44, 0.44), (-0.6, 0.65), (SILL, SILL + 0.04), RUBBER)
    block((-0.46, 0.46), (0.05, 0.6), (0.2, SEAT), LEATHER, 0.06)
    for x in np.linspace(-0.35, 0.35, 6):
        ball((0.08, 0.08, 0.4 - 0.25 * abs(x)), LEATHER, (x, 0.64 - 0.9 * x * x, 0.8))


def car(number: str = "", trim: Color = GREEN, bar_down: bool = True, lamps: bool = True) -> None:
    sheet(lambda u, v: hull(2 * u - 1, SILL + v * (rim(2 * u - 1) - SILL)), 72, 10, LACQUER)

    def bonnet(u: float, v: float) -> Point:
        x, y, z = hull(0.56 * u - 0.28, rim(0.56 * u - 0.28))
        return x * (1 - v), y + (-0.4 - y) * v, z + (0.84 - z) * math.sin(v * math.pi / 2)

    sheet(bonnet, 20, 5, LACQUER)
    turns = np.linspace(-1, 1, 90)
    tube([hull(around, rim(around)) for around in turns], 0.024, dayglo(trim, 0.7))
    tube([hull(around, SILL, 0.06) for around in turns], 0.04, RUBBER)
    painted_flames()
    upholstery()
    reach = (0.05, 0.78) if bar_down else (-0.25, 1.15)
    half = [(0.4, -0.3, 0.3), (0.4, *reach), (0.4, *reach), (0.3, *reach)]
    tube(curve([*half, *((-x, y, z) for x, y, z in reversed(half))]), 0.018, STEEL.shaded(2))
    with at(0, -0.78, 0.62, size=2.3):
        bones.skull()
    for side in (-1, 1):
        ball(0.065, BRASS, (side * 0.35, -0.69, 0.62))
        ball(0.048, glowing(trim, 3) if lamps else IRON, (side * 0.36, -0.73, 0.62))
        for y in (-0.45, 0.45):
            with at(side * GAUGE / 2 - 0.03, y, 0.17, roll=90):
                cylinder(0.1, 0.06, IRON)
        if number:
            with at(side * 0.55, 0.36, 0.7, heading=side * 96):
                brush = Brush(wear=0.4)
                brush.fill(ellipse(0, 0, 0.14, 0.14), SCARLET)
                brush.fill(ellipse(0, 0, 0.12, 0.12), BONE)
                lettering(number, 0.12, dayglo(SOOT), (0, -0.008, 0), weight=0.03)
