"""The ringers' floor, where the carver works. One of the ropes has been tied differently."""

import random

import numpy as np

from kit.bench import at, group
from kit.cast import Mark, take_scene
from kit.finishes import BLACK, STEEL, matte
from kit.lights import camera, glow
from kit.shapes import block, box, cylinder, polygon, tube
from sets.clock_tower import props, stone
from sets.clock_tower.forms import prism, taper, timber
from sets.clock_tower.palette import (
    CANDLE,
    GILT,
    LIMEWOOD,
    LINEN,
    MOON,
    OAK,
    SILVER,
    moonlit,
    shine,
)
from sets.clock_tower.stone import Arch
from studio.studio import Studio

WINDOW = Arch(-1.2, 1.4, 2.75, 1.45)
ROPES = ((-3.7, 5.5), (-2.95, 6.1), (-2.1, 5.6), (-0.3, 6.2), (0.35, 5.6), (1.0, 6.2))
BENCH_WALL = {"x": 3.15, "y": 5.4, "heading": -52}
BLOCKING = moonlit(
    Mark(-0.2, 3.6),
    Mark(-1.75, 3.8),
    Mark(1.25, 3.9, pose="loom"),
    Mark(-1.25, 4.8),
    Mark(0.65, 4.7),
    Mark(-3.15, 4.7),
)


def peal_board() -> None:
    """Its gilt record is only dashes, so that the room can be mirrored."""
    outline = Arch(0, 0.95, 1.0, point=0.7).outline()
    prism(outline, (-0.06, 0), BLACK.shaded(3))
    tube([(x, -0.06, z) for x, z in [*outline, outline[0]]], 0.025, GILT)
    for z in np.arange(0.15, 1.3, 0.11):
        x = -(reach := random.uniform(0.2, 0.37))
        while x < reach:
            word = random.uniform(0.04, 0.13)
            block((x, x + word), (-0.064, -0.06), (z, z + 0.035), matte(GILT.color))
            x += word + 0.03


def bench() -> None:
    for y in (-0.2, -0.48, -0.76):
        timber((-1.4, y, 0.88), (1.5, y, 0.88), (0.275, 0.1), OAK.shaded(1.6))
    for x in (-1.2, 1.3):
        for y in (-0.15, -0.78):
            timber((x, y, 0), (x, y, 0.85), (0.11, 0.11))
    timber((-1.2, -0.78, 0.25), (1.3, -0.78, 0.25), (0.05, 0.12))
    with at(0.1, -0.5, 0.93, heading=12):
        box((0.34, 0.26, 0.5), LIMEWOOD.shaded(0.7), (0, 0.06, 0.25), 0.03)
        with at(0, -0.07, 0.3, size=1.5):
            props.face(gape=0.15)
    with at(-0.35, -0.7, 0.98, heading=-70, tilt=-90):
        props.hand()
    with at(0.75, -0.7, 0.99, heading=30, roll=90):
        cylinder(0.06, 0.15, OAK.shaded(2))
        tube([(0, 0, 0), (0, 0, 0.38)], 0.016, LIMEWOOD)
    props.candles((-0.65, -0.4, 0.93), 6, 0.08)
    props.candles((0.75, -0.35, 0.93), 3, 0.07)
    props.shavings((0.1, -0.65, 0.93), 0.14, 30)
    props.shavings((0, -1.2, 0), 0.55, 220)


def carvings() -> None:
    for x in np.arange(-1.3, 1.5, 0.25):
        timber((x, -0.04, 0.9), (x, -0.04, 3.3), (0.24, 0.04), OAK.shaded(0.7))
    for row, z in enumerate((2.0, 2.48, 2.96)):
        for column in range(6):
            with at(
                -1.1 + 0.43 * column + 0.1 * (row % 2),
                -0.08,
                z,
                roll=random.uniform(-14, 14),
                size=1.35,
            ):
                if (row, column) != (1, 3):
                    props.face(
                        LIMEWOOD.shaded(random.uniform(0.55, 1.15)),
                        random.choice((0.03, 0.05, 0.08, 0.16)),
                    )
    for x in np.arange(-1.25, -0.3, 0.11):
        taper([(x, -0.09, 1.68), (x, -0.09, 1.6), (x, -0.09, 1.53)], (0.013, 0.02, 0.012), LIMEWOOD)
        box((0.018, 0.005, random.uniform(0.3, 0.42)), STEEL, (x, -0.08, 1.47))
    polygon(
        [(0.55, -0.08, 1.65), (1.3, -0.08, 1.62), (1.3, -0.08, 1.52), (0.55, -0.08, 1.44)], STEEL
    )
    for x, limb in ((-1.75, props.hand), (-1.55, props.leg), (-2.0, props.hand)):
        z = random.uniform(2.5, 3.0)
        props.rope([(x, -0.4, 4.2), (x, -0.4, z)], 0.007)
        with at(x, -0.4, z, size=1.25):
            limb()


def bake(studio: Studio) -> dict:
    random.seed(37)
    camera((0, 0, 2.0), (0, 6, 1.7), 21)
    with group():
        stone.floorboards((-6, 6), (2, 7.3))
        block((-7, 7), (0, 7.5), (4.3, 4.4), OAK)
        for y in (5.2, 6.5):
            timber((-6, y, 4.15), (6, y, 4.15), (0.26, 0.3))
        with at(y=7.2):
            stone.wall((-5.2, 2.2), (0, 4.4), [WINDOW])
            stone.lancet(WINDOW)
            for x in np.arange(-5, 2, 0.3):
                timber((x, -0.05, 0), (x, -0.05, 1.1), (0.29, 0.04))
            timber((-5.2, -0.08, 1.12), (2, -0.08, 1.12), (0.1, 0.07))
            for x, roll in ((-3.3, -4), (0.75, 2)):
                with at(x, -0.03, 1.7, roll=roll):
                    peal_board()
            with at(-4.7, -0.15, 2.4):
                props.drape(0.5, 1.5, LINEN, -0.3)
        with at(-5, 5, heading=90):
            stone.wall((-2.3, 2.3), (0, 4.4))
        with at(**BENCH_WALL):
            stone.wall((-2.5, 3), (0, 4.4))
            bench()
            carvings()
        for x, y in ROPES:
            props.bell_rope(x, y, 4.3, random.uniform(1.85, 2.25))
        props.bell_rope(-0.93, 5.6, 4.3, 2.95, noose=True)
        with at(-0.9, 5.9, 0.19, heading=30, roll=100):
            cylinder(0.19, 0.05, OAK.shaded(2))
            for x, y in ((0.12, 0), (-0.07, 0.11), (-0.07, -0.11)):
                tube([(x, y, 0), (x * 1.5, y * 1.5, -0.45)], 0.02, OAK.shaded(2))
        stone.rubble((-4, 2), (3, 6.8), 25)
    shine((-1.9, 11.5, 5.8), (-0.8, 4.6, 0.3), MOON, 1.5, 24, haze=2.2)
    shine((0.8, 2.8, 3.4), (-1.8, 5.8, 2.2), SILVER, 0.45, 85)
    with at(**BENCH_WALL):
        glow((-0.55, -0.75, 1.4), CANDLE, 36)
        shine((0.6, -1.5, 1.1), (0.1, 0, 2.4), CANDLE, 0.28, 100)
    return take_scene(studio, "ringing-room", BLOCKING)
