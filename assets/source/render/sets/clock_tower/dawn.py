"""6 AM: the tower from its churchyard, with the sun coming up behind the graves."""

import math
import random

import numpy as np
from mathutils import Vector, noise

from kit.bench import at, group
from kit.finishes import BLACK, matte
from kit.junk import lump
from kit.lights import camera
from kit.shapes import ball, block, box, lathe, polygon, sheet, tube
from sets.clock_tower import clockwork, outdoors, stone
from sets.clock_tower.forms import prism, ring, taper
from sets.clock_tower.palette import ASHLAR, DRESSED, IRON, VERDIGRIS, shine
from sets.clock_tower.stone import Arch, Round
from studio.studio import Film, Studio

SUN, HALF, HEIGHT = (42, 5.5), 2.3, 13.3
# (height, color) from the horizon up
SKY = [
    (-2, (1.1, 0.5, 0.14)),
    (8, (0.6, 0.3, 0.16)),
    (20, (0.12, 0.13, 0.2)),
    (38, (0.025, 0.06, 0.14)),
    (70, (0.008, 0.02, 0.06)),
]
TURF = matte((0.09, 0.11, 0.07))


def morning(x: float, z: float) -> np.ndarray:
    heights, colors = zip(*SKY)
    distance = math.dist((x, z), SUN)
    color = np.array([np.interp(z, heights, channel) for channel in zip(*colors)])
    color *= 0.3 + 0.75 * math.exp(-distance / 55)
    lit_cloud = np.array((0.6, 0.24, 0.12)) * math.exp(-distance / 30) + 0.012
    sun = 1.2 * math.exp(-distance / 6) + 12 * math.exp(-((distance / 2.4) ** 4))
    return (
        color + (lit_cloud - color) * outdoors.cloud(x, z) * 0.65 + np.array((1, 0.66, 0.3)) * sun
    )


def tower_side() -> None:
    door, louvers, dial = Arch(0, 1.3, 1.7), Arch(0, 1.2, 6.6, 4.93), Round(0, 10.9, 1.45)
    stone.wall((-HALF, HALF), (0, HEIGHT), [door, louvers, dial], ASHLAR)
    stone.dress(door)
    stone.louvers(louvers, 0)
    with at(z=dial.z):
        clockwork.dial(dial.radius, 6, 0.9, (0, 0), inside=False)
    for z in (3.9, 8.7, HEIGHT - 0.2):
        block((-HALF - 0.15, HALF + 0.15), (-0.18, 0), (z, z + 0.2), DRESSED, 0.05)
    for x in np.linspace(-1.4, 1.4, 4):
        box((0.5, 0.3, 0.6), DRESSED, (x, 0, HEIGHT + 0.3), 0.04)
    with at(HALF, 0, heading=45):
        for top, reach in ((3.9, 1.1), (8.7, 0.75), (HEIGHT, 0.4)):
            block((-0.3, 0.3), (-reach, 0.2), (0, top), ASHLAR, 0.08)
        with at(z=HEIGHT):
            stone.pinnacle(0.55, 0.9, 1.6)
        with at(0, -0.6, HEIGHT - 1.0):
            outdoors.gargoyle()


def tower() -> None:
    for side in range(4):
        with at(heading=90 * side), at(y=-HALF):
            tower_side()
    block((-1.9, 1.9), (-1.9, 1.9), (0, HEIGHT), BLACK)
    lathe([(2.1, HEIGHT), (1.3, HEIGHT + 1), (0, HEIGHT + 5)], VERDIGRIS, sides=8)
    tube([(0, 0, HEIGHT + 4.8), (0, 0, HEIGHT + 6)], 0.04, IRON)
    tube([(-0.5, 0, HEIGHT + 5.4), (0.5, 0, HEIGHT + 5.4)], 0.03, IRON)


def bough(start: Vector, way: Vector, length: float, radius: float) -> None:
    bend = way + noise.random_unit_vector() * 0.4
    middle, end = start + bend * length / 2, start + (bend + way) * length / 2
    taper([start, middle, end], (radius, radius * 0.8, radius * 0.65), BLACK)
    for _ in range(random.choice((2, 2, 3)) if radius > 0.014 else 0):
        fork = (way + noise.random_unit_vector() * 0.85 + Vector((0, 0, 0.1))).normalized()
        bough(end, fork, length * random.uniform(0.62, 0.85), radius * 0.6)


def grave() -> None:
    finish = stone.weathered(ASHLAR)
    if random.random() < 0.3:
        box((0.16, 0.12, 1.5), finish, (0, 0, 0.7), 0.02)
        box((0.7, 0.11, 0.16), finish, (0, 0, 1.1), 0.02)
        with at(z=1.1):
            ring((0.27, 0.2), (-0.04, 0.04), finish)
    else:
        prism(Arch(0, 0.55, random.uniform(0.4, 0.7), -0.1, 0.7).outline(), (0, 0.1), finish, 0.02)


def churchyard() -> None:
    sheet(
        lambda u, v: (u * 120 - 60, v * 50, 0.15 * noise.noise((u * 40, v * 20, 0))), 90, 50, TURF
    )
    for _ in range(46):
        x, y = random.uniform(-11, 17), random.uniform(8, 25)
        with at(x, y, 0, *(random.uniform(-spread, spread) for spread in (25, 9, 9))):
            grave()
    for _ in range(40):
        with at(random.uniform(-40, 45), random.uniform(36, 48)):
            lump((2, 1.5, random.uniform(0.5, 1.1)), TURF, 0.8, 14)
    for _ in range(2500):
        x, y = random.uniform(-11, 13), random.uniform(7, 16)
        polygon(
            [
                (x, y, -0.1),
                (x + 0.04, y, -0.1),
                (x + random.uniform(-0.1, 0.1), y, random.uniform(0.1, 0.3)),
            ],
            TURF.shaded(2),
        )
    bough(Vector((12.2, 17, -0.2)), Vector((-0.1, 0, 1)), 3.2, 0.38)
    for _ in range(16):
        with at(random.gauss(-4, 3), 28, random.gauss(17, 1.6), roll=random.uniform(-30, 30)):
            ball((0.07, 0.1, 0.06), BLACK)
            for side in (-1, 1):
                polygon(
                    [(0, 0, 0.05), (side * 0.2, 0, 0.16), (side * 0.42, 0, 0.06), (0, 0, -0.04)],
                    BLACK,
                )


def bake(studio: Studio) -> dict:
    random.seed(41)
    noise.seed_set(41)
    camera((0, 0, 1.4), (0, 26, 8.0), 23)
    with group():
        outdoors.sky(morning, (-4, 85))
        outdoors.skyline(75, 0.5, (0.09, 0.06, 0.06), 0)
        churchyard()
        with at(-11.5, 25, heading=-14):
            tower()
    shine((30, 50, 7), (2, 13, 0), (1, 0.55, 0.22), 1.6, 60)
    shine((30, 20, 8), (-11, 25, 9), (1, 0.52, 0.24), 0.9, 45)
    shine((-8, -8, 22), (-5, 20, 3), (0.35, 0.52, 1), 0.24, 100)
    dawn = studio.still("clock-tower/dawn", Film(8, 78))
    return {"clock-tower.json": {"office": {"dawn": dawn}}}
