"""The bell chamber: moonlight through louvers, crows, and feet where the clapper should be."""

import random

from kit.bench import at, group
from kit.cast import Mark, take_scene
from kit.junk import drips
from kit.lights import camera, glow
from kit.shapes import ball, block, box
from sets.clock_tower import props, stone
from sets.clock_tower.clockwork import bell, hung_bell
from sets.clock_tower.forms import timber
from sets.clock_tower.palette import CANDLE, IRON, LINEN, MOON, OAK, SILVER, moonlit, shine
from sets.clock_tower.stone import Arch
from studio.studio import Studio

OPENINGS = [Arch(x, 1.5, 3.4, 1.16) for x in (-3.7, -1.2, 1.3, 3.8)]
BLOCKING = moonlit(
    Mark(-1.0, 3.6),
    Mark(0.45, 3.8, pose="loom"),
    Mark(-2.5, 3.9),
    Mark(-0.4, 4.9),
    Mark(-2.3, 4.9),
    Mark(1.4, 4.4),
)


def bell_frame() -> None:
    for x in (-4.3, 0.4, 4.4):
        timber((x, 6.1, 0), (x, 6.1, 6), (0.3, 0.3))
        box((0.34, 0.34, 0.1), IRON, (x, 6.1, 1.0))
        for side in (-1, 1):
            timber((x, 6.1, 3.5), (x + side * 0.9, 6.1, 4.5), (0.16, 0.18))
            timber((x, 6.1, 1.0), (x + side * 0.8, 6.1, 0.1), (0.16, 0.18))
            ball(0.03, IRON, (x + side * 0.08, 5.93, 1.0))
    for z in (0.1, 4.55):
        timber((-5.5, 6.1, z), (5.5, 6.1, z), (0.32, 0.3))
    timber((-4.3, 6.2, 2.35), (0.4, 6.2, 2.35), (0.16, 0.16))
    for x, heading in ((-3.6, 60), (-3.2, -70), (-1.75, 80), (-0.3, -50)):
        props.crow((x, 6.15, 2.43), heading)
        with at(x, 6.12, 2.42):
            drips(0.25, 0.2, LINEN.color)


def bells() -> None:
    with at(2.35, 5.7, 2.15, heading=-14):
        hung_bell(1.2)
        for x, z, heading in ((-0.11, 0.02, -25), (0.13, -0.04, 15)):
            with at(x, -0.2, z, heading, size=1.35):
                props.leg()
        with at(-0.28, -0.3, 0.5):
            props.drape(0.56, 0.78, LINEN)
    for x, radius, swing in ((-0.95, 0.68, 0), (-2.95, 0.55, -16)):
        with at(x, 6.0, 4.2, heading=12, roll=swing), at(z=-1.8 * radius):
            hung_bell(radius)
            ball(radius * 0.13, IRON, (0, 0, -0.03))
            props.rope([(-1.2 * radius, 0.5, radius), (-1.2 * radius, 0.5, -3.2)])
    with at(2.9, 4.1, 0.42, heading=-60, tilt=-76):
        bell(0.45)


def bake(studio: Studio) -> dict:
    random.seed(33)
    camera((0, 0, 1.65), (0, 6, 1.85), 21)
    with group():
        stone.floorboards((-6, 6), (2.5, 7.6))
        block((-7, 7), (0, 7.8), (6, 6.1), OAK)
        with at(y=7.5):
            stone.wall((-6.8, 6.8), (0, 6), OPENINGS)
            for opening in OPENINGS:
                stone.louvers(opening, 0.36)
        bell_frame()
        bells()
        props.candles((2.2, 5.4, 0), 9, 0.12)
        with at(-3.7, 5.5):
            props.coil(0.3)
        props.web((0.25, 5.95, 3.4), (0.25, 5.95, 2.5), (-0.5, 5.95, 4.2))
        stone.rubble((-4, 4), (3.2, 6), 90)
    shine((-2.2, 13, 5.6), (-0.9, 4.6, 0.3), MOON, 1.9, 42, haze=0.5)
    shine((-1.6, 2.6, 4.8), (2.2, 5.6, 2.8), SILVER, 0.6, 55)
    shine((0.5, 2, 3.6), (-2.2, 6, 2.2), MOON, 0.3, 85)
    glow((2.15, 5.05, 0.5), CANDLE, 48)
    return take_scene(studio, "belfry", BLOCKING)
