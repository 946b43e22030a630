"""6 AM: the ride in the snow, with the rest of the fair shut up behind it."""

import math
import random
from random import uniform

import numpy as np
from mathutils import noise

from kit.bench import at, group
from kit.finishes import BLACK, matte, satin
from kit.lights import camera, spot
from kit.shapes import block, hoop, lathe, sheet, tube
from sets.dawn import sky
from sets.ghost_train import devil, murals, ride
from sets.ghost_train.brush import Brush, curve, saw, show_letters, upright
from sets.ghost_train.car import car
from sets.ghost_train.dayglo import GREEN, ORANGE, PINK, PURPLE, SOOT, Blacklight, charge, dim
from studio.studio import Film, Studio

SNOW, GIRDER = matte((0.5, 0.52, 0.6), 0.35), satin((0.06, 0.04, 0.05))


def frontage() -> None:
    crest = curve([(-4.6, 4.4), (-3.6, 4.8), (-3, 6.4), (0, 7.1), (3, 6.4), (3.6, 4.8), (4.6, 4.4)])
    board = [(-4.6, 0), *crest, (4.6, 0)]
    with at(y=0.1):
        saw(board)
        Brush().fill([(-4.6, 2.5), *crest, (4.6, 2.5)], SOOT, dim(PURPLE, 0.5))
        ride.bulbs(upright(crest), 0.35, dead=0.8, radius=0.05)
        tube(upright(crest + (0, 0.08), 0.05), 0.08, SNOW)
    block((-4.5, 4.5), (0.2, 9), (0, 4.2), ride.IRON)
    block((-1.5, 1.5), (0.05, 0.07), (0, 2.4), BLACK)
    with at(z=5.5):
        show_letters("GHOST TRAIN", 0.56, GREEN, ORANGE, bow=0.45)
    devil.devil(dead_bulbs=0.85)
    devil.eyes(0.14)
    for side in (-1, 1):
        murals.flames((side * 2.6, side * 4.3), (3.0, 3.4), dim(PINK, 0.6), PURPLE)
        with at(y=-0.5):
            murals.flames((side * 2.1, side * 4.4), (1.3, 1.9))
    ride.track([(0, 0), (0, -3), (2, -5), (6, -7), (9, -12)])
    with at(0.3, -3.1, heading=20):
        car("5", bar_down=False)


def big_wheel(radius: float) -> None:
    hub = radius + 1.2
    for size in (1, 0.93, 0.5):
        hoop(radius * size, 0.08, GIRDER, (0, 0, hub))
    for angle in np.linspace(0, math.tau, 15)[:-1]:
        x, z = radius * math.cos(angle), hub + radius * math.sin(angle)
        tube([(0, 0, hub), (x, 0, z)], 0.055, GIRDER)
        if random.random() < 0.85:
            lathe(
                [
                    (0, -1.3),
                    (0.55, -1.2),
                    (0.65, -0.75),
                    (0.04, -0.75),
                    (0.04, -0.35),
                    (0.65, -0.35),
                    (0, 0),
                ],
                GIRDER,
                (x, 0, z),
            )
    for x in (-4, 4):
        tube([(x, 0, 0), (0, 0, hub)], 0.18, GIRDER)


def fair() -> None:
    with at(21, 44, heading=-20):
        big_wheel(9)
    with at(8, 46):
        lathe([(2.2, 0), (1.2, 10), (1.7, 10), (1.7, 11), (0, 13), (0.03, 14.5)], GIRDER, sides=8)
        tube(
            [
                ((2.6 - t / 22) * math.cos(t), (2.6 - t / 22) * math.sin(t), t / 2)
                for t in np.arange(0, 20, 0.3)
            ],
            0.35,
            GIRDER,
        )
    for x, y in ((4, 33), (19.5, 30)):
        lathe([(2.6, 0), (2.6, 2)], satin((0.12, 0.03, 0.03)), (x, y, 0), 12)
        lathe([(2.9, 2), (1, 3), (0, 4.2)], SNOW, (x, y, 0), 12)
    tube([(7.5, 13, 0), (7.6, 13, 5.2)], 0.06, GIRDER)
    ride.festoon((-0.8, 15.5, 4.5), (7.6, 13, 5.1), 0.9, (dim(ORANGE, 0.3),))
    ride.festoon((7.6, 13, 5.1), (12, 8, 5), 0.7, (dim(ORANGE, 0.3),))


def snowfield() -> None:
    def point_at(u: float, v: float) -> tuple[float, float, float]:
        y = 2 + 68 * v**3
        x = (2 * u - 1) * (y + 3)
        return x, y, 0.035 * noise.fractal((x * 0.9, y * 0.9, 0), 0.9, 2, 4) + 0.005

    sheet(point_at, 160, 140, SNOW)
    for _ in range(50):
        with at(uniform(-8, 10), uniform(5, 20)):
            for _ in range(7):
                tube([(0, 0, 0), (uniform(-0.12, 0.12), 0, uniform(0.1, 0.3))], 0.005, GIRDER)


def bake(studio: Studio) -> dict:
    random.seed(50)
    camera((0, 0, 1.5), (0, 15, 3.4), 26)
    with group():
        sky()
        snowfield()
        fair()
        with at(-5.2, 14, heading=20):
            frontage()
    charge(Blacklight((0, 6, 4), (0, 0, 0), 0, 14, 0.42))
    spot((24, 58, 7), (0, 6, 0), (1, 0.45, 0.2), 130000, 60)
    spot((-4, -6, 22), (-1, 11, 0), (0.42, 0.45, 1), 5000, 110)
    spot((14, 4, 3), (-3, 15, 3), (1, 0.5, 0.3), 2200, 70)
    return {"ghost-train.json": {"office": {"dawn": studio.still("ghost-train/dawn", Film(8, 78))}}}
