"""The kitchen, with the oven left on."""

import random

from kit import building, fixtures, junk, paper, party
from kit.bench import at, group
from kit.building import Course, Tiles
from kit.cast import Blocking, Mark, take_scene
from kit.finishes import (
    BLACK,
    PAPER,
    RUBBER,
    RUST,
    flooring,
    gloss,
    glowing,
    matte,
    metal,
    plaster,
    satin,
)
from kit.lights import PALE, camera, spot
from kit.shapes import Span, ball, block, box, cylinder, hoop, lathe, polygon, tube
from studio.studio import Studio

ROOM = building.Room((-3.3, 3.2), (-1, 5.8), 3.2)
COUNTER = 0.92
STAINLESS, EMBERS = metal((0.42, 0.43, 0.44), 0.75), (1, 0.25, 0.03)
BLOCKING = Blocking(
    {
        "chicken": Mark(-0.3, 3.2, pose="loom"),
        "bear": Mark(-1.35, 3.9, turn=15),
        "rabbit": Mark(0.7, 4.3),
        "fox": Mark(1.5, 4.05, turn=-15),
    },
    [Mark(-0.95, 4.5), Mark(0.7, 2.9)],
    key=(1, 0.92, 0.8),
    rim=(1, 0.35, 0.1),
)


def counter(across: Span) -> None:
    block(across, (-0.7, 0), (COUNTER - 0.05, COUNTER), satin((0.3, 0.31, 0.31), 0.9))
    block(across, (-0.64, 0), (0.12, COUNTER - 0.05), BLACK)
    doors = round((across[1] - across[0]) / 0.55)
    width = (across[1] - across[0]) / doors
    for door in range(doors):
        with at(across[0] + door * width, -0.65, heading=-28 * (random.random() < 0.2)):
            block((0.01, width - 0.01), (-0.02, 0), (0.14, COUNTER - 0.07), STAINLESS)
            box((0.2, 0.03, 0.02), RUBBER, (width / 2, -0.035, 0.74))


def pot(x: float, y: float, z: float, radius: float) -> None:
    height = radius * random.uniform(0.9, 1.6)
    lathe(
        [(0, 0), (radius, 0), (radius, height), (radius * 0.93, height), (radius * 0.9, 0.02)],
        STAINLESS,
        (x, y, z),
    )
    cylinder(radius * 0.92, height * 0.8, gloss((0.12, 0.012, 0.006)), (x, y, z))


def pan_rail(length: float) -> None:
    tube([(0, -0.08, 0), (length, -0.08, 0)], 0.012, STAINLESS)
    for index in range(round(length / 0.3)):
        radius, handle = random.uniform(0.06, 0.15), random.uniform(0.18, 0.3)
        with at(0.15 + 0.3 * index, -0.08, 0, heading=random.uniform(-20, 20)):
            box((0.025, 0.012, handle), RUBBER, (0, 0, -handle / 2))
            if index % 3 == 2:
                polygon(
                    [
                        (-0.01, 0, -handle),
                        (0.1, 0, -handle),
                        (0.1, 0, -handle - 0.24),
                        (-0.01, 0, -handle - 0.24),
                    ],
                    STAINLESS,
                )
                continue
            with at(0, 0, -handle - radius, tilt=90):
                finish = random.choice((STAINLESS, metal((0.5, 0.2, 0.09)), RUBBER))
                lathe([(0, 0.05), (radius * 0.85, 0.05), (radius, 0)], finish)


def oven() -> None:
    block((-0.9, 0.9), (-0.85, 0), (0.15, 1.85), STAINLESS.shaded(0.5), 0.02)
    for z, heat in ((0.62, 0.25), (1.35, 2.2)):
        box((1.4, 0.04, 0.52), STAINLESS, (-0.1, -0.86, z))
        box((1.1, 0.044, 0.24), glowing(EMBERS, heat), (-0.1, -0.862, z - 0.04))
        tube([(-0.7, -0.93, z + 0.19), (0.5, -0.93, z + 0.19)], 0.018, RUBBER)
        for bar in range(12):
            box((0.018, 0.01, 0.25), BLACK, (-0.62 + 0.095 * bar, -0.89, z - 0.04))
        for dial in (-0.1, 0.1):
            ball((0.045, 0.03, 0.045), RUBBER, (0.75, -0.86, z + dial))
    with at(0, -0.45, 2.15, size=(1.45, 0.72, 1)), at(heading=45):
        lathe([(1, 0), (1, 0.12), (0.35, 0.55), (0.35, 1.1)], STAINLESS, sides=4)


def island() -> None:
    counter((-0.9, 0.9))
    with at(z=COUNTER):
        cylinder(0.25, 0.008, STAINLESS, (0.5, -0.35, 0))
        for heading in (0, 43, 86, 129, 215, 258):
            with at(0.5, -0.35, size=1.3):
                party.pizza_slice(0, 0, 0, heading)
        box((0.42, 0.3, 0.025), satin((0.3, 0.18, 0.08)), (-0.05, -0.42, 0.012))
        with at(-0.05, -0.42, 0.02):
            junk.lump((0.12, 0.09, 0.05), gloss((0.25, 0.04, 0.035)), 0.5, 18)
            junk.puddle(0.1, -0.05, 0.12, (0.1, 0.006, 0.004))
        pot(-0.5, -0.25, 0, 0.16)
        with at(0.1, -0.12):
            junk.stock(0.6)


def fittings() -> None:
    with ROOM.back(-0.3):
        oven()
    with ROOM.back():
        counter((-3.3, -1.3))
        counter((0.7, 2.0))
        with at(-3.1, 0, 2.15):
            pan_rail(1.8)
        with at(-2.3, -0.3, COUNTER):
            junk.stock(1.8)
        with at(1.05, -0.35, COUNTER):
            junk.pizza_boxes(13)
        pot(1.6, -0.35, COUNTER, 0.2)
        block((2.1, 3.1), (-0.1, 0), (0.05, 2.2), STAINLESS, 0.03)
        box((0.05, 0.08, 0.4), RUBBER, (2.22, -0.13, 1.1))
        with at(2.6, -0.1, 1.7):
            fixtures.sign("FREEZER\nKEEP SHUT", (0.55, 0.28), PAPER, matte(paper.BLOOD))
    with ROOM.back(1.35, 2.3):
        fixtures.clock(4.1)
    with ROOM.left(4.0):
        junk.shelves(1.8, (0.2, 0.7, 1.2, 1.7, 2.2))
    with ROOM.right(3.9):
        counter((-1.0, 1.2))
        with at(-0.9, 0, 2.1):
            pan_rail(2.1)
        for x in (-0.6, 0, 0.5):
            pot(x, -0.35, COUNTER, random.uniform(0.12, 0.2))
    with at(0.6, 3.7, 0.012, tilt=90):
        hoop(0.1, 0.012, RUST)


def bake(studio: Studio) -> dict:
    random.seed(7)
    camera((-0.2, -0.2, 2.45), (0.1, 4.5, 1.25), 21)
    with group():
        subway = Tiles((0.24, 0.12), [gloss((0.45, 0.43, 0.36), 0.95)], True, 0.03)
        ground = Tiles((0.3, 0.3), [flooring((0.2, 0.065, 0.035))], gap=0.008)
        ROOM.build([Course(2.4, subway), Course(4, plaster((0.22, 0.19, 0.13)))], ground)
        ROOM.drop_ceiling()
        fittings()
        with at(-2.25, 2.5, heading=12):
            island()
        for x, y, color in ((-1.5, 2.9, PALE), (1.6, 4.0, None)):
            with at(x, y, 2.85, heading=8):
                fixtures.strip_light(color)
        junk.trash_bag(0.85, 4.95)
        junk.puddle(0.5, 3.6, 0.38, (0.07, 0.005, 0.003))
        junk.debris((-2, 2.4), (2.4, 4.9), 18)
    spot((-1.5, 2.9, 2.78), (-1.5, 3.0, 0), PALE, 170, 172, haze=0.6)
    spot((-0.4, 4.8, 1.3), (-0.2, 3, 0.2), EMBERS, 90, 150, haze=1.5)
    spot((0.6, 2.6, 3.0), (2.2, 5.4, 1.2), (0.4, 0.65, 1), 170, 95)
    return take_scene(studio, "kitchen", BLOCKING)
