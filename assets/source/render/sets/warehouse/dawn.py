"""6 AM: the warehouse from its yard, under a sawtooth roof, with one door a little open."""

import math
import random

import numpy as np
from mathutils import Vector, noise

from kit import fixtures, junk
from kit.bench import add, at, group
from kit.finishes import BLACK, RUST, glowing, matte
from kit.lights import camera, spot
from kit.shapes import block, box, grid_faces, lathe, lettering, polygon, sagging, tube
from sets.warehouse import cloth, floors, goods, machines, steelwork
from sets.warehouse.palette import BLUE, CHALK, CLADDING, IRON, SODIUM, YELLOW
from studio.studio import Film, Studio

SUN = (50, 7)
# (height, color) from the horizon up
SKY = [
    (-2, (1.2, 0.55, 0.1)),
    (9, (0.75, 0.4, 0.13)),
    (20, (0.2, 0.19, 0.17)),
    (36, (0.04, 0.085, 0.14)),
    (70, (0.01, 0.03, 0.07)),
]
TOOTH, EAVES = 5.2, 6


def sky_color(x: float, z: float) -> np.ndarray:
    heights, colors = zip(*SKY)
    distance = math.hypot(x - SUN[0], z - SUN[1])
    color = np.array([np.interp(z, heights, channel) for channel in zip(*colors)])
    color *= 0.35 + 0.8 * math.exp(-distance / 55)
    smog = np.clip(noise.fractal(Vector((x / 45, z / 3.5 + x / 60, 9)), 0.9, 2, 5) * 1.8, 0, 0.8)
    color += (np.array((0.5, 0.22, 0.07)) * math.exp(-distance / 40) + 0.015 - color) * smog
    sun = 1.2 * math.exp(-distance / 7) + 12 * math.exp(-((distance / 2.4) ** 4))
    return color + np.array((1, 0.6, 0.2)) * sun


def skyline() -> None:
    points = [(x, 90, z) for z in np.linspace(-2, 70, 141) for x in np.linspace(-90, 90, 241)]
    shades = [sky_color(x, z) for x, _, z in points]
    add(points, grid_faces(240, 140), glowing((1, 1, 1), 1), shades)
    mist = glowing((1, 0.5, 0.2), 0.07)
    for x in np.arange(10, 70, 2.5):
        block((x, x + random.uniform(2, 4)), (80, 81), (-1, random.uniform(1.5, 4.5)), mist)
    for x, height in ((33, 14), (35.5, 11), (54, 9)):
        block((x, x + 0.7), (80, 81), (0, height), mist)


def water_tower() -> None:
    lathe([(0, 9.6), (2, 10.4), (2, 13), (2.2, 13), (0, 14.3)], RUST.shaded(0.5))
    feet = [(-1, -1), (1, -1), (1, 1), (-1, 1)]
    for (x, y), (u, v) in zip(feet, feet[1:] + feet[:1]):
        tube([(x * 2.2, y * 2.2, 0), (x * 1.3, y * 1.3, 10.4)], 0.1, IRON)
        for z in (0, 3.4, 6.8):
            low, high = 2.2 - z * 0.087, 1.9 - z * 0.087
            tube([(x * low, y * low, z), (u * high, v * high, z + 3.4)], 0.04, IRON)
            tube([(x * high, y * high, z + 3.4), (u * high, v * high, z + 3.4)], 0.05, IRON)


def shed() -> None:
    steelwork.shed_wall((0, 5 * TOOTH), EAVES)
    block((0, 5 * TOOTH), (0.2, 14), (0, EAVES), IRON)
    for bay in range(5):
        with at(bay * TOOTH):
            polygon([(0, 0, EAVES), (TOOTH, 0, EAVES), (TOOTH, 0, EAVES + 2.2)], CLADDING)
            tube([(0, -0.1, EAVES), (TOOTH, -0.1, EAVES + 2.2), (TOOTH, -0.1, 0)], 0.08, RUST)
            with at(TOOTH / 2, -0.1):
                steelwork.roller_door(3, 3.3, 0.8 * (bay == 1))
                lettering(str(bay + 1), 0.085 if bay == 0 else 0.42, CHALK, (0, -0.17, 2.4))
                for x in (-1.9, 1.9):
                    steelwork.bollard(x, -0.7)
                floors.line((-2.6, -0.5), (-2.6, -9), 0.16)
    with at(1.5 * TOOTH, -0.25):
        block((-1.5, 1.5), (0, 0.02), (0, 0.8), glowing(SODIUM, 0.6))
        for x in (0.35, 0.75):
            box((0.1, 0.1, 0.8), BLACK, (x, -0.06, 0.4))
            box((0.2, 0.3, 0.08), BLACK, (x, -0.1, 0.04))
        spot((0, -0.15, 0.7), (0, -4, 0), SODIUM, 260, 130)
    with at(1.2 * TOOTH, -0.2, 5):
        fixtures.sign("PERFORMER STORAGE", (8.6, 1.15), BLUE, YELLOW._replace(dirt=0.4))


def yard() -> None:
    block((-80, 80), (-2, 80), (-0.1, 0), matte((0.09, 0.088, 0.085), 0.5))
    for x, y, radius in ((2.8, 7, 1.2), (-2.2, 8.5, 0.9), (5.5, 11, 1.3)):
        junk.puddle(x, y, radius)
    with at(4.6, 12.5, heading=-8):
        for x in (0, 2.5, 5):
            steelwork.mesh((x, x + 2.5), (0, 2.3), 0.2, 0.006)
            tube([(x, 0, 0), (x, 0, 2.4), (x, -0.25, 2.75)], 0.035, IRON)
        for z in (2.3, 2.55, 2.7):
            tube(sagging((0, -0.1, z), (7.5, -0.1, z), 0.08), 0.01, IRON)
    goods.pallets(-6.2, 10.5, 9, 15)
    goods.drum(-5.1, 10.1)
    with at(2.4, 16, heading=-65):
        machines.forklift(0.1)
    with at(-7.3, 12):
        cloth.sheeted(1, 1, 1.7)
    with at(17.5, 38):
        water_tower()


def bake(studio: Studio) -> dict:
    random.seed(6)
    camera((0, 0, 1.5), (0, 15, 3.6), 26)
    with group():
        skyline()
        yard()
        with at(-13.2, 17.5, heading=42):
            shed()
    spot((26, 44, 6), (0, 8, 0), (1, 0.55, 0.2), 80000, 60)
    spot((-4, -6, 22), (-3, 15, 0), (0.5, 0.62, 1), 12000, 110)
    spot((18, 12, 4), (-6, 22, 4), (1, 0.55, 0.25), 9000, 65)
    dawn = studio.still("warehouse/dawn", Film(8, 80))
    return {"warehouse.json": {"office": {"dawn": dawn}}}
