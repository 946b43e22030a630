"""6 AM: the pizzeria from its parking lot, with the sun coming up behind it."""

import math
import random

import numpy as np
from mathutils import Vector, noise

from kit import building, fixtures, junk, paper, party
from kit.bench import add, at, group
from kit.building import Course, Opening, Tiles
from kit.finishes import BLACK, PAPER, RUBBER, STEEL, gloss, glowing, matte, satin
from kit.lights import WARM, camera, glow, spot
from kit.shapes import ball, block, box, grid_faces, lettering, polygon, sagging, tube
from studio.studio import Film, Studio

FRONT, SKY_DISTANCE = 15, 90
SUN = (36, 4.5)
# (height, color) from the horizon up
SKY = [
    (-2, (1.3, 0.42, 0.08)),
    (7, (0.85, 0.3, 0.11)),
    (17, (0.28, 0.14, 0.15)),
    (32, (0.055, 0.07, 0.15)),
    (70, (0.01, 0.025, 0.07)),
]


def sky_color(x: float, z: float) -> np.ndarray:
    heights, colors = zip(*SKY)
    color = np.array([np.interp(z, heights, channel) for channel in zip(*colors)])
    distance = math.hypot(x - SUN[0], z - SUN[1])
    color *= 0.35 + 0.75 * math.exp(-distance / 60)
    cloud = np.clip(noise.fractal(Vector((x / 30, z / 4.5, 3)), 0.9, 2, 5) * 2.2 - 0.1, 0, 1)
    lit_cloud = np.array((0.55, 0.2, 0.13)) * math.exp(-distance / 38) + 0.012
    sun = 1.3 * math.exp(-distance / 6) + 14 * math.exp(-((distance / 2.3) ** 4))
    return color + (lit_cloud - color) * cloud * 0.8 + np.array((1, 0.62, 0.25)) * sun


def sky() -> None:
    points = [
        (x, SKY_DISTANCE, z) for z in np.linspace(-2, 70, 141) for x in np.linspace(-90, 90, 241)
    ]
    add(
        points, grid_faces(240, 140), glowing((1, 1, 1), 1), [sky_color(x, z) for x, _, z in points]
    )
    trees = [
        (x, 70, 1.6 + 1.8 * noise.fractal(Vector((x / 3, 0, 0)), 0.6, 2, 5))
        for x in np.linspace(-70, 70, 500)
    ]
    polygon([(-70, 70, -3), *trees, (70, 70, -3)], BLACK)


def pizzeria() -> None:
    brick = Tiles((0.4, 0.16), [matte((0.25, 0.12, 0.08))], True, 0, 0.01)
    band = building.checker(0.25, (0.5, 0.47, 0.4), (0.25, 0.02, 0.02))
    courses = [
        Course(0.9, brick),
        Course(3.25, building.masonry((0.4, 0.36, 0.28))),
        Course(3.75, band),
        Course(4.2, brick),
    ]
    windows = [Opening(x, x + 2.2, 2.6, 1.0) for x in (-5.2, 2.2)]
    building.wall((-6, 5.2), 4.2, courses, [*windows, Opening(-1.3, 0.5, 2.4)])
    block((-6, 5.2), (0.2, 8), (0, 4.15), gloss((0.01, 0.012, 0.015), 0.2))
    block((-6.1, 5.3), (-0.12, 8), (4.2, 4.32), STEEL)
    block((-6.5, 5.7), (-1.6, 0), (0, 0.12), matte((0.25, 0.24, 0.22)))
    for x in (-4.1, 3.3, -0.4, -1.3, 0.5):
        box((0.07, 0.1, 2.6), STEEL, (x, 0.1, 1.3))
    for stripe in range(12):
        x, cloth = -1.9 + 0.25 * stripe, matte(paper.BLOOD) if stripe % 2 else PAPER
        edge = [(0, 3.1), (-1.1, 2.6), (-1.1, 2.4)]
        for (y0, z0), (y1, z1) in zip(edge, edge[1:]):
            polygon([(x, y0, z0), (x + 0.25, y0, z0), (x + 0.25, y1, z1), (x, y1, z1)], cloth)
    box((6.6, 0.25, 1.5), satin(paper.NIGHT), (-0.4, -0.1, 5.05), 0.05)
    lettering("MIDNIGHT BAND", 5.0, glowing((1, 0.55, 0.12), 1.6), (0.25, -0.24, 5.3))
    lettering("P I Z Z E R I A", 3.4, glowing((1, 0.08, 0.1), 2), (0.25, -0.24, 4.68))
    with at(-3.0, -0.23, 5.0):
        paper.mascot(paper.Page(1.2, 1.3, paper.NIGHT), "bear", 0, -0.08, 0.45)
    with at(0.05, 0.12, 1.5, roll=6):
        fixtures.sign("CLOSED", (0.6, 0.26), PAPER, matte(paper.BLOOD))
    with at(-2.15, 0, 1.7, size=1.3):
        paper.poster("rabbit", "HELP WANTED", "NIGHTS ONLY", (0.03, 0.12, 0.14))
    for x in (2.72, 2.88):
        ball(0.025, glowing((1, 0.95, 0.8), 9), (x, 0.17, 2.0))
    party.balloons((1.1, -0.6, 0.1), 1.0, 1.35)
    for x in (5.6, 6.1):
        junk.trash_bag(x, -0.4)


def lot() -> None:
    block((-80, 80), (-2, 70), (-0.1, 0), matte((0.11, 0.105, 0.105)))
    for _ in range(60):
        with at(random.uniform(4, 30), random.uniform(20, 40)):
            junk.lump((1.2, 1, random.uniform(0.2, 0.55)), matte((0.03, 0.035, 0.015)), 0.9, 16)
    for x in np.arange(-11, 12, 2.7):
        block((x, x + 0.11), (6.5, 11.5), (0, 0.004), matte((0.5, 0.42, 0.15), 0.95))
        block((x + 0.6, x + 2.1), (11.5, 11.7), (0, 0.12), matte((0.25, 0.24, 0.22)), 0.03)
    for x, y, radius in ((2.4, 6.6, 1.1), (-1.5, 8, 0.8), (4.6, 10, 1.2)):
        junk.puddle(x, y, radius)
    junk.debris((-6, 6), (5, 13), 25)
    poles = [(9.5, 17), (17, 34), (24, 52)]
    for x, y in poles:
        tube([(x, y, 0), (x + 0.1, y, 8)], 0.12, RUBBER)
        box((2, 0.1, 0.12), RUBBER, (x + 0.1, y, 7.4))
    for start, end in zip([(2, 0), *poles], poles):
        for offset in (-0.8, 0.1, 1):
            tube(
                sagging((start[0] + offset, start[1], 7.5), (end[0] + offset, end[1], 7.5), 0.7),
                0.014,
                BLACK,
            )


def bake(studio: Studio) -> dict:
    random.seed(15)
    camera((0, 0, 1.5), (0, 15, 3.3), 26)
    with group():
        sky()
        lot()
        with at(-2.8, FRONT, heading=14):
            pizzeria()
    spot((20, 48, 6), (0, 6, 0), (1, 0.5, 0.2), 90000, 60)
    spot((-4, -6, 22), (-1, 11, 0), (0.42, 0.52, 1), 9000, 110)
    spot((14, 4, 3), (-3, 15, 3), (1, 0.5, 0.3), 3200, 70)
    glow((-3.1, FRONT - 0.6, 2.3), WARM, 14)
    return {"office.json": {"dawn": studio.still("office/dawn", Film(8, 82))}}
