"""The restrooms: stalls along the back, basins under broken mirrors on the left."""

import math
import random

import numpy as np

from kit import building, fixtures, junk, paper
from kit.bench import at, group
from kit.building import Course, Tiles
from kit.cast import Blocking, Mark, take_scene
from kit.finishes import BLACK, PAPER, RUST, STEEL, gloss, matte, metal, plaster, satin
from kit.lights import RED, SICKLY, camera, glow, spot
from kit.shapes import ball, block, box, cylinder, lathe, lettering, sheet, tube
from studio.studio import Studio

ROOM = building.Room((-2.6, 3.6), (-1, 6.4), 3.1)
STALLS = 5.0
CHINA, PARTITION = gloss((0.5, 0.5, 0.44), 0.85), satin((0.05, 0.17, 0.17), 0.9)
BLOCKING = Blocking(
    {
        "chicken": Mark(0.45, 2.8, pose="loom"),
        "rabbit": Mark(-1.55, 3.2, turn=20),
        "fox": Mark(-1.1, 4.3),
        "bear": Mark(1.05, 4.3, turn=-10),
    },
    [Mark(0.9, 4.4), Mark(-0.5, 3.6)],
    key=(0.9, 1, 0.82),
)


def basin() -> None:
    with at(0, -0.24, 0.68, size=(1.2, 1, 1)):
        lathe([(0.04, 0), (0.17, 0.05), (0.24, 0.18), (0.2, 0.18), (0.14, 0.09), (0, 0.07)], CHINA)
    junk.pipe([(0, -0.24, 0.7), (0, -0.24, 0.42), (0, 0, 0.42)], 0.022, RUST)
    junk.pipe([(0, -0.04, 0.85), (0, -0.04, 1.0), (0, -0.17, 1.0), (0, -0.17, 0.95)], 0.012)
    box((0.64, 0.02, 0.84), STEEL, (0, -0.02, 1.65))
    box((0.58, 0.024, 0.78), metal((0.5, 0.56, 0.54), 0.45), (0, -0.021, 1.65), 0.001)
    x, z = random.uniform(-0.12, 0.12), random.uniform(1.55, 1.8)
    for angle in np.linspace(0, math.tau, 10)[1:]:
        crack = [
            (
                x + r * math.cos(angle + random.uniform(-0.15, 0.15)),
                -0.034,
                z + 1.3 * r * math.sin(angle),
            )
            for r in (0, 0.08, 0.19)
        ]
        tube(crack, 0.003, BLACK)
    with at(z=0.65):
        junk.drips(0.4, 0.6)


def toilet() -> None:
    box((0.45, 0.2, 0.38), CHINA, (0, -0.12, 0.68), 0.03)
    with at(0, -0.45, size=(1, 1.25, 1)):
        lathe([(0.13, 0), (0.1, 0.15), (0.19, 0.38), (0.2, 0.42), (0.14, 0.42), (0, 0.25)], CHINA)


def stalls() -> None:
    swings = (8, 75, 0, 50, 0, 20)
    for index, swing in enumerate(swings):
        x = -2.55 + 1.02 * index
        block((x - 0.02, x + 0.02), (STALLS, 6.4), (0.25, 2.1), PARTITION)
        block((x - 0.09, x + 0.09), (STALLS - 0.02, STALLS + 0.02), (0, 2.15), PARTITION)
        with ROOM.back(x + 0.5):
            toilet()
        with at(x + 0.1, STALLS, heading=swing):
            block(
                (0, 0.81), (-0.015, 0.015), (0.28, 2.05), PARTITION.shaded(random.uniform(0.9, 1.4))
            )
            ball(0.028, STEEL, (0.73, -0.03, 1.1))
            if index == 2:
                with at(0.4, -0.01, 1.55, roll=7):
                    fixtures.sign("OUT OF\nORDER", (0.42, 0.3))
            if index == 4:
                with at(0.4, -0.018, 1.6, roll=-9):
                    lettering("IT CAN\nOPEN\nDOORS", 0.6, matte(paper.BLOOD), font="special-elite")
    tube([(-2.6, STALLS, 2.17), (3.6, STALLS, 2.17)], 0.022, STEEL)


def mess() -> None:
    for x, y, heading in ((-0.2, 4.9, -120), (0.9, 3.3, 160), (-1.9, 2.4, 10)):
        with at(x, y, 0.012, heading):
            sheet(
                lambda u, v: (
                    1.5 * u,
                    0.1 * v + 0.12 * math.sin(u * 6),
                    0.012 * math.sin(u * 23) ** 2,
                ),
                40,
                1,
                PAPER,
            )
            with at(0, 0.1, 0.05, tilt=90):
                cylinder(0.055, 0.1, PAPER)
    with at(-2.3, 4.6, size=(1.2, 1.2, 2)):
        junk.bucket()
    for x, y, radius in ((-0.6, 3.4, 0.6), (0.6, 4.4, 0.45), (-1.7, 2.7, 0.35)):
        junk.puddle(x, y, radius, (0.015, 0.02, 0.01))
    junk.debris((-2.3, 3), (2, 5), 22)


def bake(studio: Studio) -> dict:
    random.seed(6)
    camera((1.2, -0.2, 2.45), (-0.45, 4.5, 1.25), 22)
    with group():
        white = Tiles((0.2, 0.2), [gloss((0.4, 0.44, 0.38), 0.9)], lost=0.045)
        green = Tiles((0.2, 0.1), [gloss((0.02, 0.1, 0.08))], lost=0.03)
        courses = [
            Course(0.2, green),
            Course(1.1, white),
            Course(1.2, green),
            Course(2.2, white),
            Course(4, plaster((0.2, 0.25, 0.2))),
        ]
        ROOM.build(courses, building.checker(0.2, (0.33, 0.37, 0.33), (0.03, 0.08, 0.075)))
        ROOM.drop_ceiling()
        stalls()
        for y in (2.1, 3.0, 3.9):
            with ROOM.left(y):
                basin()
        with ROOM.left(3.0, 2.42):
            fixtures.sign("WASH YOUR PAWS", (1.3, 0.22), satin((0.03, 0.08, 0.2)), PAPER)
        with at(-0.9, 3.3, 2.82, heading=12, roll=7):
            fixtures.strip_light(SICKLY)
        with ROOM.back(2.2, 2.65):
            fixtures.caged_lamp(RED)
        junk.pipe([(-2.5, 1, 2.85), (-2.5, 6.25, 2.85), (3.6, 6.25, 2.85)], 0.05, RUST)
        mess()
    spot((-0.9, 3.3, 2.7), (-1.0, 3.4, 0), SICKLY, 190, 172, haze=0.7)
    spot((1.6, 2.4, 2.9), (1.0, 5, 1.0), (0.4, 0.7, 1), 110, 95)
    glow((2.2, 6.05, 2.6), RED, 34)
    glow((-1.0, 5.8, 2.6), SICKLY, 7)
    return take_scene(studio, "restrooms", BLOCKING)
