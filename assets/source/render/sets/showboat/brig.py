"""The brig, below the waterline. Its bars are bent from inside, and the irons still locked."""

import random

import numpy as np

from kit import building, junk, paper
from kit.bench import Point, at, group
from kit.cast import take_scene
from kit.finishes import matte
from kit.lights import camera, glow, spot
from kit.shapes import Span, ball, block, box, hoop, lettering, sagging, sheet, tube
from sets.showboat import cargo, fittings, hull, portholes, rigging
from sets.showboat.palette import BRASS, CANVAS, CHALK, OAK, OIL, SEA, TAR, WHITE_IRON, plate
from sets.showboat.staging import line_up, shimmer, unmirrored
from studio.studio import Studio

ROOM = building.Room((-4.6, 4.2), (0, 7.8), 3.3)
CAGE = plate((0.05, 0.055, 0.05))
OXBLOOD = plate((0.17, 0.04, 0.025))


def bars(span: Span, forced: float | None = None) -> None:
    """`forced` is where they have been pulled apart."""
    for x in np.arange(span[0], span[1], 0.24):
        offset = 9 if forced is None else x - forced
        spread = 0.42 * np.sign(offset) * np.exp(-((offset / 0.55) ** 2))
        heights = np.linspace(0, ROOM.height, 20)
        bows = np.exp(-(((heights - 1.4) / 0.6) ** 2))
        tube(
            [(x + spread * bow, -abs(spread) * bow, z) for z, bow in zip(heights, bows)], 0.03, CAGE
        )
    for z in (0.25, 2.5, 3.1):
        block(span, (-0.03, 0.03), (z - 0.045, z + 0.045), CAGE)
        hull.rivets((span[0], -0.03, z), (span[1], -0.03, z), CAGE, 0.24)
    for x in span:
        block((x - 0.05, x + 0.05), (-0.05, 0.05), (0, ROOM.height), CAGE)


def irons() -> None:
    for x in (-0.35, 0.35):
        hoop(0.06, 0.014, CAGE, (x, -0.04, 0))
        rigging.chain([(x, -0.06, -0.04), (x * 0.8, -0.08, -0.7)], 0.09, CAGE)
        hoop(0.075, 0.022, CAGE, (x * 0.8, -0.08, -0.78))


def tallies(rows: int, columns: int) -> None:
    for row, column in np.ndindex(rows, columns):
        with at(column * 0.22, -0.02, -row * 0.2, roll=random.uniform(-8, 8)):
            for stroke in range(4):
                box((0.018, 0.002, random.uniform(0.11, 0.15)), TAR, (stroke * 0.035, 0, 0))
            tube([(-0.02, 0, -0.04), (0.13, 0, 0.04)], 0.008, TAR)


def hammock() -> None:
    """It hangs as low as if it were slept in, and drips."""

    def point_at(u: float, v: float) -> Point:
        belly = np.sin(u * np.pi) ** 0.7
        return 2 * u - 1, 0.3 * belly * np.cos(v * np.pi), -belly * (0.3 + 0.38 * np.sin(v * np.pi))

    sheet(point_at, 24, 10, CANVAS)
    for side in (-1, 1):
        rigging.rope([(side, 0, 0), (side * 1.3, 0, 1.2)])
    rigging.trickle((0, 0, -0.68), 1.2, 10)
    rigging.weed((-0.5, -0.27, -0.26), (0.5, -0.27, -0.26), 0.6, 5)


def black_flag() -> None:
    page = paper.Page(1.15, 0.85, (0.012, 0.012, 0.012))
    for side in (-1, 1):
        page.line([(-0.38, side * 0.26 - 0.05), (0.38, -side * 0.26 - 0.05)], paper.CREAM, 0.06)
    paper.mascot(page, "fox", 0, -0.04, 0.2, eyeless=True)


def bake(studio: Studio) -> dict:
    random.seed(34)
    camera((0, 0, 2.2), (0, 5, 1.55), 20)
    with group():
        hull.deck(ROOM.x, (1.5, 7.8), OAK)
        hull.flood(ROOM.x, (2.2, 7.8), -0.12, [(2.9, 5.6)])
        block(ROOM.x, ROOM.y, (ROOM.height, ROOM.height + 0.1), WHITE_IRON.shaded(0.4))
        for y in np.arange(3, 7.5, 1.1):
            block(ROOM.x, (y, y + 0.1), (3.1, ROOM.height), WHITE_IRON)
        hull.walls(ROOM, lambda span: hull.plated_wall(span, ROOM.height, OXBLOOD, WHITE_IRON))
        with ROOM.back():
            hull.plated_wall(ROOM.x, ROOM.height, OXBLOOD, WHITE_IRON)
            with at(-2.3, 0, 2.1):
                portholes.porthole(0.33, level=2, strength=1.2)
            with at(-4.2, -0.1, 2.6):
                tallies(7, 6)
            with at(0.7, -0.1, 2.3):
                irons()
        with at(y=6.5):
            bars((-4.6, 1.5), forced=-0.55)
            box((1.3, 0.04, 0.34), OAK, (-0.55, -0.06, 2.8))
            lettering("THE BRIG", 1.1, CHALK, (-0.55, -0.085, 2.8), "special-elite")
        with at(1.5, 6.5, heading=-64):
            bars((0, 3.6))
            with at(1.2, -0.05, 1.3):
                box((0.2, 0.07, 0.2), BRASS, bevel=0.03)
                rigging.chain(sagging((-0.4, 0, 0.4), (0.4, 0, 0.4), 0.3), 0.08, CAGE)
        with at(3.2, 5.9, 2.05, heading=-42):
            hammock()
        with ROOM.left(5.7, 2.1), at(y=-0.11):
            black_flag()
        with at(2.45, 6.3, 2.5):
            fittings.lantern(drop=0.8)
        with at(2.2, 3.3):
            cargo.barrel(0.8)
            with at(z=0.79):
                rigging.coil(0.15, 2)
        ball(0.15, CAGE, (-0.85, 3.3, 0.13))
        rigging.chain(
            [(-0.85, 3.3, 0.03), (-0.5, 3.6, 0.03), (-0.9, 4.3, 0.03), (-0.5, 6.4, 0.03)], 0.1, CAGE
        )
        for _ in range(400):
            with at(random.gauss(0, 1.8), random.gauss(5.5, 1.1), 0.008, random.uniform(0, 180)):
                box((0.2, 0.008, 0.004), matte((0.4, 0.3, 0.1)), bevel=0.001)
        junk.debris((-3, 2), (3, 6), 6)
    glow((2.45, 6.3, 2.5), OIL, 85)
    unmirrored(spot((-2.3, 7.6, 2.3), (-1, 3.5, 0.2), SEA, 330, 95, haze=0.8))
    unmirrored(glow((-1.2, 6.85, 1.7), SEA, 60))
    shimmer((0.3, 2.4, 0.4), (-1.6, 7, 2.2), 120, 120)
    spot((0.2, 1.8, 2.6), (0.3, 5, 0.7), OIL, 130, 120)
    looks = ("chicken", "bear", "fox", "rabbit")
    return take_scene(studio, "brig", line_up(studio, looks, 185, 128, "fox"))
