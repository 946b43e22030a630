"""The cargo hold, between the hull's ribs. Someone has chalked the water's level each night."""

import math
import random

import numpy as np

from kit import junk, spares
from kit.bench import Point, at, group
from kit.cast import Blocking, take_scene
from kit.finishes import glowing
from kit.lights import camera, glow, spot
from kit.shapes import block, box, lettering, sheet, tube
from sets.showboat import cargo, fittings, hull, rigging
from sets.showboat.palette import BLACK_IRON, CHALK, GREEN, MOON, OAK, OIL, SEA, TAR
from sets.showboat.staging import FILM, KEY, mark_at, shimmer
from studio.studio import Studio

MIDDLE, HALF_BEAM, HEIGHT, BULKHEAD = -0.4, 4.7, 3.7, 8.2
HATCH = ((-0.9, 0.7), (5.0, 6.4))


def side_at(side: int, z: float) -> float:
    return MIDDLE + side * HALF_BEAM * (1 - 0.2 * (1 - z / HEIGHT) ** 2.5)


def timbers() -> None:
    for side in (-1, 1):
        for low, high in hull.split((0, HEIGHT), 0.22):

            def strake(
                u: float, v: float, side: int = side, up: tuple = (low, high - 0.015)
            ) -> Point:
                z = up[0] + (up[1] - up[0]) * v
                return side_at(side, z), 1 + (BULKHEAD - 1) * u, z

            sheet(strake, 1, 1, OAK.shaded(random.uniform(0.5, 1)))
        for y in np.arange(3, BULKHEAD, 0.8):
            tube([(side_at(side, z), y, z) for z in np.linspace(0, HEIGHT, 12)], 0.13, OAK)
    for y in (3.2, 4.85, 6.55, 7.6):
        block((-5.2, 4.4), (y - 0.12, y + 0.12), (HEIGHT - 0.28, HEIGHT), OAK, 0.025)
        hull.rivets((-5, y - 0.12, HEIGHT - 0.14), (4.2, y - 0.12, HEIGHT - 0.14), BLACK_IRON, 0.5)
    (left, right), (near, far) = HATCH
    for x, y in (
        ((-5.2, left), (1, 9)),
        ((right, 4.4), (1, 9)),
        (HATCH[0], (1, near)),
        (HATCH[0], (far, 9)),
    ):
        block(x, y, (HEIGHT, HEIGHT + 0.1), OAK.shaded(0.4))
    for x in np.linspace(left, right, 7):
        block((x - 0.035, x + 0.035), HATCH[1], (HEIGHT, HEIGHT + 0.05), TAR)
    for y in np.linspace(near, far, 6):
        block(HATCH[0], (y - 0.035, y + 0.035), (HEIGHT, HEIGHT + 0.05), TAR)
    block((-2, 2), (4.5, 8), (HEIGHT + 0.3, HEIGHT + 0.31), glowing(MOON, 0.8))
    with at(y=BULKHEAD):
        hull.boards((-5.2, 4.4), (0, HEIGHT), GREEN.shaded(0.6))


def sounding_post() -> None:
    block((-0.16, 0.16), (0, 0.3), (0, HEIGHT), OAK, 0.02)
    for night, day in enumerate(("MON", "TUE", "WED", "THU", "FRI")):
        z = 0.5 + 0.28 * night + 0.075 * night**2
        box((0.3, 0.003, 0.018), CHALK, (0, 0, z))
        lettering(day, 0.25, CHALK, (0, -0.003, z + 0.08), weight=0.02)


def sling() -> None:
    """A net of luggage, hanging from z = 0. An arm hangs out of the lowest trunk."""

    def point_at(u: float, v: float) -> Point:
        reach = 0.78 * math.sin(v**1.7 * math.pi) ** 0.6 + 0.02 if v < 1 else 0.02
        return (
            reach * math.cos(u * math.tau),
            reach * math.sin(u * math.tau),
            -1.6 * math.sin(v * math.pi / 2),
        )

    rigging.net(point_at, 36, 20)
    rigging.chain([(0, 0, 0), (0, 0, 0.6)], 0.12)
    with at(0, 0, -1.5, heading=-20, roll=8):
        cargo.trunk((1.0, 0.6, 0.5), 14)
        with at(0.1, -0.4, 0.35):
            spares.steel_arm()
    with at(0.05, 0.1, -0.92, heading=15, roll=-22):
        cargo.trunk((0.6, 0.4, 0.36))
    rigging.trickle((0, 0, -1.6), 1.6, 14, 0.1)


def freight() -> None:
    for x, levels in ((-4.0, 4), (-2.85, 3), (-1.7, 2)):
        for level in range(levels):
            with at(x + random.uniform(-0.1, 0.1), 7.5, 0.66 * level, random.uniform(-7, 7)):
                cargo.bale()
    for x, z in ((-0.6, 0.36), (0.15, 0.36), (0.9, 0.36), (-0.22, 0.98), (0.53, 0.98), (0.15, 1.6)):
        with at(x, 8.0, z, tilt=90):
            cargo.barrel()
    for x, y, z, size in (
        (2.1, 7.4, 0, 1.2),
        (3.4, 7.2, 0, 1.3),
        (2.3, 7.5, 1.2, 0.9),
        (3.4, 7.3, 1.3, 1.0),
    ):
        with at(x, y, z, random.uniform(-12, 12)):
            cargo.crate((size, 1, size))
    with at(2.9, 4.5, heading=-25):
        cargo.luggage(2, 1.1)
    with at(1.75, 3.3, -0.08, heading=60, tilt=78):
        cargo.barrel()


def bake(studio: Studio) -> dict:
    random.seed(35)
    camera((0, 0, 2.05), (0, 5, 1.7), 20)
    with group():
        hull.deck((-5.2, 4.4), (1.5, BULKHEAD), OAK)
        hull.flood((-5, 4.4), (2.2, BULKHEAD), 0.25, [(2.6, 4.9), (-0.6, 3.9)])
        timbers()
        freight()
        with at(2.2, 5.6, heading=-22):
            sounding_post()
        with at(3.15, 4.75, 3.3):
            sling()
        with at(-2.7, 6.3, 2.75):
            fittings.lantern(drop=0.8)
        with at(1.55, 3.9, 2.95):
            fittings.lantern(drop=0.75)
        rigging.weed((-0.9, 4.72, 3.45), (0.7, 4.72, 3.45), 0.6, 9)
        junk.debris((-3, 2), (3, 6.5), 14)
    spot((-0.2, 5.9, 6.5), (0, 5.3, 0), SEA, 2600, 30, haze=1.5)
    glow((-2.7, 6.3, 2.75), OIL, 55)
    glow((1.55, 3.9, 2.95), OIL, 85)
    shimmer((0, 2.2, 0.4), (0.2, 7, 2.2), 260, 125)
    marks = {
        "doll": mark_at(studio, 630, 140),
        "rabbit": mark_at(studio, 135, 180),
        "bear": mark_at(studio, 300, 165, "loom"),
        "chicken": mark_at(studio, 465, 175),
        "fox": mark_at(studio, 800, 180),
    }
    spares = [mark_at(studio, 895, 135), mark_at(studio, 385, 115), mark_at(studio, 722, 115)]
    return take_scene(studio, "hold", Blocking(marks, spares, KEY, MOON, FILM))
