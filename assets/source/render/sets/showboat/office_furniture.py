"""What the purser works with. The guard sits at the origin and looks along +Y."""

import math
from random import choice, random, uniform

import numpy as np

from kit import spares
from kit.bench import add, at
from kit.finishes import BLACK, PAPER, RUBBER, gloss, glowing, matte, satin
from kit.shapes import (
    ball,
    block,
    box,
    cylinder,
    grid_faces,
    hoop,
    lathe,
    lettering,
    polygon,
    sheet,
    tube,
)
from sets.showboat import fittings, hull, rigging
from sets.showboat.palette import BRASS, GILT, MAHOGANY, OIL, TAR, VELVET, WATER, plate

DESK_TOP = 0.74
FLAME = (-0.72, 2.4, 1.13)
INK = matte((0.02, 0.02, 0.04), 0.1)


def key() -> None:
    """Hangs from z = 0, with its tag."""
    with at(roll=uniform(-10, 10)):
        hoop(0.014, 0.004, BRASS, (0, 0, -0.014))
        tube([(0, 0, -0.028), (0, 0, -0.09), (0.016, 0, -0.09)], 0.005, BRASS)
        ball((0.015, 0.003, 0.024), PAPER, (-0.022, 0, -0.05))


def pigeonholes(columns: int, rows: int) -> None:
    """From the lower left corner. Every cabin's key is back but one, and that hole is leaking."""
    wide, high, deep = 0.155, 0.185, 0.2
    width, height = columns * wide, rows * high
    block((0, width), (-0.03, 0), (0, height), TAR)
    for column in range(columns + 1):
        box(
            (0.018, deep, height),
            MAHOGANY.shaded(1.5),
            (column * wide, -deep / 2, height / 2),
            0.004,
        )
    for row in range(rows + 1):
        box(
            (width, deep + 0.01, 0.034),
            MAHOGANY.shaded(1.5),
            (width / 2, -deep / 2, row * high),
            0.004,
        )
    block((-0.04, width + 0.04), (-deep - 0.05, 0), (height + 0.02, height + 0.08), MAHOGANY, 0.02)
    for column, row in np.ndindex(columns, rows):
        with at((column + 0.5) * wide, -deep, row * high):
            box((0.06, 0.004, 0.02), GILT, (0, -0.007, 0))
            if (column, row) == (4, 3):
                rigging.weed((-0.05, -0.02, 0.04), (0.05, -0.02, 0.04), 0.6, 5)
                continue
            for letter in range(choice((0, 1, 2, 3))):
                with at(0.03 * letter - 0.045, 0.06, 0.075, roll=uniform(5, 28)):
                    box(
                        (0.012, 0.17, uniform(0.09, 0.125)),
                        PAPER.shaded(uniform(0.7, 1.2)),
                        bevel=0.001,
                    )
            with at(0.035, -0.012, high - 0.03):
                key()


def safe() -> None:
    """Its door is at y = 0."""
    paint = plate((0.025, 0.11, 0.085), 0.5)
    block((-0.33, 0.33), (0, 0.55), (0.1, 1.08), paint, 0.04)
    block((-0.27, 0.27), (-0.025, 0.02), (0.17, 1.02), paint.shaded(1.3), 0.012)
    line = [(-0.235, 0.21), (0.235, 0.21), (0.235, 0.985), (-0.235, 0.985)]
    for (x0, z0), (x1, z1) in zip(line, [*line[1:], line[0]]):
        tube([(x0, -0.026, z0), (x1, -0.026, z1)], 0.005, GILT)
    lettering("VALUABLES", 0.38, GILT.shaded(1.3), (0, -0.028, 0.92), "special-elite")
    with at(0, -0.025, 0.77):
        fittings.dial(0.055, 130)
    with at(0, -0.02, 0.54):
        fittings.handwheel(0.1, BRASS)
    for z in (0.33, 0.82):
        cylinder(0.02, 0.12, BRASS, (0.29, -0.02, z))
    rigging.weed((-0.28, -0.03, 0.86), (-0.27, -0.03, 0.5), 0.3, 4)
    with at(-0.1, 0.18, 1.08, heading=-25, size=1.15):
        fittings.cap()


def passenger_list() -> None:
    """Open on a stand, with every name struck out but the last."""
    box((0.7, 0.02, 0.42), satin((0.1, 0.015, 0.012)), (0, 0.025, 0.2))
    for side in (-1, 1):
        sheet(
            lambda u, v, side=side: (side * u * 0.33, 0.012 * (1 - u) ** 8, 0.01 + v * 0.38),
            12,
            1,
            PAPER,
        )
        lettering(
            "ABOARD" if side < 0 else "ASHORE",
            0.17,
            INK,
            (side * 0.17, -0.003, 0.355),
            "special-elite",
        )
        for z in np.arange(0.31, 0.12, -0.03):
            hand = np.arange(0, uniform(0.14, 0.24), 0.006)
            tube(
                [(side * 0.17 - 0.12 + x, -0.003, z + uniform(-0.007, 0.007)) for x in hand],
                0.0015,
                INK,
            )
        total, ink = ("212", INK) if side < 0 else ("211", matte((0.4, 0.01, 0.01), 0))
        lettering(total, 0.13, ink, (side * 0.19, -0.003, 0.07), weight=0.02)
    box((0.016, 0.003, 0.44), VELVET, (0, -0.004, 0.17))


def table_lamp() -> None:
    """Its flame is at the origin."""
    foot = DESK_TOP - FLAME[2]
    stem = [(0.1, foot), (0.09, foot + 0.025), (0.025, foot + 0.06), (0.04, foot + 0.11)]
    font = [(0.018, -0.23), (0.085, -0.19), (0.09, -0.15), (0.035, -0.11), (0.048, -0.09)]
    lathe([*stem, *font], BRASS)


def flame() -> None:
    with at(*FLAME):
        points, shades = [], []
        for z in np.linspace(-0.09, 0.2, 40):
            radius = 0.027 + 0.052 * math.exp(-(((z + 0.015) / 0.085) ** 2))
            for turn in np.linspace(0, math.tau, 41):
                x = radius * math.cos(turn)
                points.append((x, radius * math.sin(turn), z))
                tongue = 14 * math.exp(-((x / 0.017) ** 2) - (z / 0.035) ** 2)
                shades.append(0.12 + tongue + 1.5 * math.exp(-((x / 0.06) ** 2) - (z / 0.08) ** 2))
        add(points, grid_faces(40, 39), glowing(OIL, 1), shades)


def moths(frame: int) -> None:
    for radius, start, z in ((0.11, 0.4, 0.07), (0.06, 2.6, -0.02)):
        turn = start + frame * math.tau / 4
        with (
            at(*FLAME),
            at(radius * math.cos(turn), -0.1, z + 0.04 * math.sin(turn), roll=frame * 40 - 50),
        ):
            for side in (-1, 1):
                reach = side * (0.012 if frame % 2 else 0.022)
                wing = [(0, 0, 0.006), (reach, 0, 0.016), (reach * 0.8, 0, -0.01), (0, 0, -0.008)]
                polygon(wing, glowing(OIL, 0.16))


def desk() -> None:
    x, y = (-1.08, 0.42), (2.12, 2.85)
    block(x, y, (DESK_TOP - 0.05, DESK_TOP), MAHOGANY, 0.018)
    block((-0.98, 0.32), (2.17, 2.78), (DESK_TOP, DESK_TOP + 0.003), matte((0.02, 0.11, 0.07)))
    block((x[0] + 0.04, x[1] - 0.04), (2.17, 2.8), (0, DESK_TOP - 0.05), MAHOGANY.shaded(0.7))
    for left, right in hull.split((x[0] + 0.06, x[1] - 0.06), 0.45):
        hull.panel((left + 0.03, right - 0.03), (0.47, 0.66), y=2.17)
        hoop(0.028, 0.006, BRASS, ((left + right) / 2, 2.14, 0.55))
    with at(-0.2, 2.3, DESK_TOP + 0.01, heading=-4, tilt=-42, size=0.92):
        passenger_list()
    with at(0.26, 2.24, DESK_TOP):
        cylinder(0.06, 0.015, RUBBER)
        lathe([(0.055, 0.018), (0.05, 0.045), (0.025, 0.068), (0.005, 0.07), (0.009, 0.095)], BRASS)
    with at(0.3, 2.6, DESK_TOP):
        cylinder(0.05, 0.015, BRASS)
        tube([(0, 0, 0), (0, 0, 0.26)], 0.004, BRASS)
        for ticket in range(12):
            with at(z=0.03 + ticket * 0.013, heading=uniform(0, 180), tilt=uniform(-18, 18)):
                box((0.13, 0.07, 0.002), PAPER if random() < 0.7 else VELVET.shaded(2))
    with at(-0.93, 2.27, DESK_TOP):
        box((0.07, 0.07, 0.06), gloss((0.01, 0.02, 0.03)), (0, 0, 0.03), 0.015)
        tube([(0, 0, 0.05), (-0.06, 0.02, 0.22)], 0.004, BLACK)
    with at(-0.62, 2.22, DESK_TOP + 0.004):
        ball((0.2, 0.07, 0.003), WATER)
    with at(*FLAME):
        table_lamp()


def mask_on_hook() -> None:
    ball((0.04, 0.02, 0.06), BRASS, (0, -0.01, 0.32))
    tube([(0, 0, 0.31), (0, -0.1, 0.27), (0, -0.13, 0.34)], 0.01, BRASS)
    tube([(-0.1, -0.1, 0.08), (0, -0.09, 0.29), (0.1, -0.1, 0.08)], 0.008, RUBBER)
    with at(0, -0.11, -0.24, heading=-14, roll=-7, size=(1.22, 0.85, 1.22)):
        spares.mask((0.5, 0.3, 0.14))
