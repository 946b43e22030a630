"""The skeletons' supper and its organ. One chair is empty, and a watchman's cap hangs on it."""

import math
import random
from random import uniform

import numpy as np

from kit import building, junk
from kit.bench import at, group
from kit.cast import take_scene
from kit.finishes import BLACK, gloss, glowing, matte, satin
from kit.lights import camera, glow, spot
from kit.shapes import ball, block, box, cylinder, lathe, sheet, tube
from sets.ghost_train import bones, murals, ride
from sets.ghost_train.brush import Brush, both_halves, curve, saw
from sets.ghost_train.dayglo import (
    BONE,
    GREEN,
    ORANGE,
    PINK,
    PURPLE,
    SOOT,
    TUNGSTEN,
    YELLOW,
    Blacklight,
    dayglo,
    dim,
    switch_on,
)
from sets.ghost_train.line_up import SPARE, line_up
from studio.studio import Studio

ROOM = building.Room((-5.6, 5.2), (0, 7.7), 4.9)
DAIS, TABLE, TABLE_TOP, TABLE_SPAN = 0.45, 6.1, 0.78, (-3.7, 1.7)
WAX, GILT, MAHOGANY = (
    satin((0.7, 0.6, 0.36), 0.3),
    satin((0.45, 0.27, 0.05)),
    satin((0.13, 0.03, 0.02)),
)
# Eight is a crowd, so the spares give the cast some of their room.
COLUMNS = (112, 218, 326, 444, 562, 680, 798, 900)
PLACES = [
    (SPARE, 4.2, "stare"),
    (SPARE, 5.2, "stare"),
    ("chicken", 4.2, "stare"),
    ("bear", 5.25, "stare"),
    ("rabbit", 4.2, "stare"),
    ("fox", 5.25, "stare"),
    ("doll", 4.45, "stare"),
    (SPARE, 5.2, "stare"),
]


def lancet(half: float, height: float) -> np.ndarray:
    return curve(
        both_halves(
            [(half, 0), (half, 0), (half, height * 0.78), (0.001, height), (0.001, height)]
        ),
        True,
    )


def candle(height: float, lit: bool = True) -> None:
    cylinder(0.02, height, WAX)
    for angle in np.linspace(0, 5, 4):
        x, y = 0.02 * math.cos(angle), 0.02 * math.sin(angle)
        ride.horn(
            [(x, y, height), (x * 1.4, y * 1.4, 0), (x * 1.6, y * 1.6, -uniform(0.03, 0.2))],
            (0.006, 0.012, 0.002),
            WAX,
        )
    if lit:
        lathe([(0, 0), (0.016, 0.025), (0, 0.085)], glowing((1, 0.42, 0.08), 9), (0, 0, height), 6)


def candelabrum() -> None:
    lathe([(0.1, 0), (0.03, 0.04), (0.015, 0.15), (0.035, 0.2), (0.012, 0.25), (0.012, 0.45)], GILT)
    for x in (-0.24, -0.12, 0, 0.12, 0.24):
        top = 0.48 - abs(x) * 0.35
        tube(curve([(0, 0, 0.27), (x, 0, 0.22), (x, 0, top)]), 0.008, GILT)
        with at(x, 0, top):
            candle(uniform(0.06, 0.2), random.random() < 0.8)


def chandelier() -> None:
    tube([(0, 0, -0.1), (0, 0, 2)], 0.015, ride.IRON)
    for arm in range(9):
        with at(heading=40 * arm):
            tube(curve([(0, 0, 0.1), (0.25, 0, -0.3), (0.6, 0, -0.2), (0.6, 0, 0)]), 0.014, GILT)
            junk.cobweb((0, 0, 0.6), (0.6, 0, 0), (0.46, 0.38, 0))
            with at(0.6):
                candle(uniform(0.1, 0.22), arm % 4 > 0)


def chair() -> None:
    back = lancet(0.3, 1.75)
    with at(y=0.22):
        saw(back, MAHOGANY, 0.05)
        Brush().ring(back, 0.03, dim(ORANGE, 0.7))


def place_setting() -> None:
    lathe([(0, 0.005), (0.1, 0.005), (0.15, 0.025)], gloss((0.6, 0.58, 0.5)))
    junk.lump((0.07, 0.06, 0.035), dayglo(dim(random.choice((GREEN, PINK)), 0.6)), 0.6)
    goblet = [(0.04, 0), (0.008, 0.015), (0.008, 0.09), (0.04, 0.12), (0.045, 0.19)]
    lathe(goblet, GILT, (0.24, 0.05, 0))


def supper() -> None:
    left, right = TABLE_SPAN

    def cloth(u: float, v: float) -> tuple[float, float, float]:
        x = left + u * (right - left)
        return (
            x,
            -0.03 * v * (1 + math.sin(x * 17 + math.sin(x * 5))),
            TABLE_TOP - v * (0.62 + 0.1 * math.sin(x * 9) * math.sin(x * 23)),
        )

    linen = matte((0.33, 0.3, 0.3), 0.9)
    sheet(cloth, 160, 4, linen)
    block(TABLE_SPAN, (0, 0.7), (TABLE_TOP - 0.04, TABLE_TOP), linen)
    for _ in range(60):
        x = random.choice((-2.75, -0.75, 1.2)) + random.gauss(0, 0.2)
        ride.horn(
            [
                (x, 0.1, TABLE_TOP),
                (x, -0.04, TABLE_TOP),
                (x, -0.07, TABLE_TOP - uniform(0.1, 0.75)),
            ],
            (0.02, 0.025, 0.004),
            WAX,
        )
    resting = [((s * 0.3, -0.1, 0.3), (s * 0.2, -0.36, 0.3)) for s in (-1, 1)]
    toasting = [resting[0], ((0.4, -0.1, 0.5), (0.45, -0.2, 0.82))]
    for seat, x in enumerate(np.linspace(left + 0.45, right - 1.0, 5)):
        with at(x, 0.25, TABLE_TOP):
            place_setting()
        with at(x, 0.85):
            chair()
            if seat == 3:
                with at(0.03, 0.2, 1.6, roll=18, tilt=15):
                    lathe(
                        [(0.11, 0), (0.11, 0.06), (0.16, 0.11), (0, 0.14)], satin((0.06, 0.09, 0.3))
                    )
                    ball((0.11, 0.1, 0.012), gloss((0.01, 0.01, 0.01)), (0, -0.11, 0))
                    ball(0.025, dayglo(YELLOW), (0, -0.13, 0.07))
                continue
            with at(z=0.52, roll=uniform(-7, 7), size=1.12):
                paint = dayglo(dim((GREEN, BONE)[seat % 2], 1.2), 0.6)
                bones.torso(toasting if seat % 2 == 0 else resting, paint, uniform(-18, 18), -8 * x)
    for x in (-2.75, -0.77, 1.2):
        with at(x, 0.3, TABLE_TOP):
            candelabrum()


def window() -> None:
    shape, brush = lancet(0.5, 2.0), Brush()
    brush.fill(shape, dim(ORANGE, 0.8), dim(PURPLE, 0.7))
    for x in (-0.17, 0.17):
        brush.line([(x, 0), (x, 1.75)], 0.04, SOOT)
    for z in np.arange(0.3, 1.7, 0.33):
        brush.line([(-0.5, z), (0.5, z)], 0.025, SOOT)
    brush.ring(shape, 0.07, dim(GREEN, 0.55))


def painted_stones() -> None:
    brush = Brush(-0.02)
    for row, z in enumerate(np.arange(0.6, 4.8, 0.36)):
        for x in np.arange(-5.5 + 0.35 * (row % 2), 5, 0.7):
            if random.random() < 0.55:
                brush.stroke(
                    [(x, z + 0.28), (x, z), (x, z), (x + 0.6, z)],
                    0.03,
                    dim(PURPLE, uniform(0.3, 0.9)),
                )


def organ() -> None:
    block((-1.0, 1.0), (0, 0.6), (0, 1.5), MAHOGANY, 0.03)
    for z, y in ((0.9, -0.3), (1.03, -0.16)):
        block((-0.85, 0.85), (y, 0), (z - 0.08, z - 0.01), MAHOGANY)
        for key, x in enumerate(np.arange(-0.8, 0.8, 0.055)):
            if random.random() < 0.92:
                box((0.048, 0.17, 0.03), dayglo(BONE, 0.5), (x, y + 0.07, z), 0.003)
            if key % 7 not in (2, 6):
                box((0.03, 0.1, 0.03), BLACK, (x + 0.027, y + 0.1, z + 0.02), 0.003)
    for x in np.linspace(-0.95, 0.95, 13):
        tall = 2.25 - 1.35 * abs(x) + uniform(-0.05, 0.05)
        with at(x, 0.15, 1.5, roll=x * 4):
            lathe(
                [(0.02, 0), (0.068, 0.3), (0.068, tall), (0.055, tall)], dayglo(dim(ORANGE, 0.75))
            )
            ball((0.04, 0.02, 0.08), BLACK, (0, -0.06, 0.42))
            for eye in (-0.027, 0.027):
                ball((0.017, 0.015, 0.025), BLACK, (eye, -0.058, 0.58))
    for way in (-1, 1):
        with at(way * 0.2, -0.005, 1.3, size=(way * 0.7, 1, 0.6)):
            murals.scroll(GREEN)
        with at(way * 0.95, -0.1, 1.5):
            candle(0.25)
    with at(0, -0.08, 1.38, size=1.6):
        bones.skull()


def bake(studio: Studio) -> dict:
    random.seed(44)
    camera((0, 0, 2.25), (0, 7, 1.75), 21)
    with group():
        ride.shell(ROOM)
        block((-5.6, 2.2), (TABLE - 0.25, 7.6), (0, DAIS), ride.TIMBER.shaded(0.4))
        ride.bulbs(
            [(-5.4, TABLE - 0.25, 0.3), (2.1, TABLE - 0.25, 0.3)],
            0.36,
            (GREEN, TUNGSTEN),
            0.3,
            0.024,
        )
        with at(0.1, TABLE, DAIS, size=1.2):
            supper()
        with ROOM.back():
            painted_stones()
            for x in (-4.6, -2.6, 1.4):
                with at(x, -0.04, 2.6):
                    window()
        with at(3.35, 5.7, heading=-30):
            organ()
        with at(-0.5, 5.6, 3.55, roll=5, size=1.3):
            chandelier()
        ride.track([(-6, 5.4), (-2.5, 5.0), (0.5, 4.2), (2.5, 3.0), (3, 1)], GREEN)
        ride.litter((-4, 3.5), (3, 5.6), 10)
    switch_on(Blacklight((0.4, 3.4, 3.6), (0, 6, 0.6), 380, 4.8, 1.05))
    glow((-0.55, TABLE - 0.2, 2.2), TUNGSTEN, 42)
    glow((-3.2, TABLE - 0.2, 2.1), TUNGSTEN, 28)
    spot((1.6, 3.6, 4.3), (2.3, 5.0, 0), (0.5, 1, 0.18), 300, 62, haze=0.7)
    return take_scene(studio, "wax-banquet", line_up(studio, PLACES, columns=COLUMNS))
