"""Five empty niches. Four show where a figure stood, and the fifth is kept ready."""

import random

from kit.bench import at, group
from kit.cast import Mark, take_scene
from kit.finishes import matte
from kit.lights import camera, glow
from kit.shapes import block, hoop, tube
from sets.clock_tower import niche, props, stone
from sets.clock_tower.forms import timber
from sets.clock_tower.palette import CANDLE, CRIMSON, GILT, IRON, MOON, SILVER, moonlit, shine
from sets.clock_tower.stone import Arch
from studio.studio import Studio

PLACES = (-3.3, -1.65, 0, 1.65, 3.3)
SHAPES = ((1.05, 1.02), (1.2, 0.92), (0.75, 1.1), (0.9, 0.8))
WALL = {"x": -0.55, "y": 6.6, "heading": -17}
BLOCKING = moonlit(
    Mark(-0.3, 3.7),
    Mark(-1.85, 3.9, turn=10),
    Mark(1.3, 4.2, pose="loom"),
    Mark(-1.35, 5.0),
    Mark(0.6, 4.8),
    Mark(-3.15, 4.8),
)


def fifth_niche(x: float) -> None:
    niche.niche(x, matte((0.13, 0.015, 0.012), 0.4))
    for side in (-1, 1):
        props.candles((x + side * 0.36, -0.04, niche.SILL + 0.02), 4, 0.06)
        props.chain((x + side * 0.28, 0.45, 2.35), 0.5)
        hoop(0.06, 0.014, GILT, (x + side * 0.28, 0.43, 1.8))
    hoop(0.1, 0.016, GILT, (x, 0.43, 2.42))
    props.candles((x - 0.2, -0.6, 0), 12, 0.12)


def pew(length: float) -> None:
    timber((0, 0, 0.45), (length, 0, 0.45), (0.4, 0.05))
    timber((0, -0.2, 0.75), (length, -0.2, 0.75), (0.04, 0.36))
    for x in (0, length):
        timber((x, 0, 0), (x, 0, 0.95), (0.06, 0.46))


def bake(studio: Studio) -> dict:
    random.seed(34)
    camera((0, 0, 1.9), (0, 6, 1.8), 21)
    with group():
        stone.flagstones((-7, 6), (2.5, 9))
        with at(**WALL):
            door = Arch(-5.2, 1.3, 1.9)
            stone.wall((-7.6, 5.6), (0, 5.8), [door, *map(niche.opening, PLACES)])
            stone.dress(door)
            block((-7.6, 5.6), (-0.12, 0), (4.4, 4.55), stone.DRESSED, 0.04)
            for x, shape in zip(PLACES, SHAPES):
                niche.niche(x)
                niche.clean_shape(x, *shape)
            fifth_niche(PLACES[-1])
            for x in (-4.125, *(place + 0.825 for place in PLACES)):
                niche.pier(x)
            tube([(-6.1, -0.25, 3.3), (-4.3, -0.25, 3.3)], 0.02, IRON)
            with at(-4.4, -0.25, 3.3, size=(-1, 1, 1)):
                props.drape(1.3, 3.3, CRIMSON, 0.5)
            with at(4.3, -0.4, 4.4):
                props.drape(1.2, 4.4, CRIMSON, 0.3)
            for x, end in ((-3.3, (-4.5, -2.5, 0)), (0, (-0.4, -3.6, 0))):
                props.footprints((x, -0.6, 0), end, 5)
        with at(2.3, 3.6, heading=-17):
            pew(1.8)
        stone.rubble((-5, 3), (3.2, 6.2), 70)
    shine((-5, 2.2, 5.6), (-1.0, 6.4, 1.6), SILVER, 0.42, 50, haze=0.6)
    shine((2, 1, 4), (-2.8, 6.5, 1.4), MOON, 0.22, 100)
    shine((-4, 5.5, 6), (-0.4, 4.3, 0), MOON, 0.4, 32, haze=1)
    with at(**WALL):
        glow((3.3, -0.05, 1.25), CANDLE, 20)
        glow((3.1, -0.85, 0.45), CANDLE, 22)
    return take_scene(studio, "niches", BLOCKING)
