"""The gear loft: wheels taller than a man, against a window, with an arm caught in their teeth."""

import random
from dataclasses import replace

from kit.bench import at, group
from kit.cast import Mark, take_scene
from kit.junk import drips, puddle
from kit.lights import camera, glow
from kit.shapes import ball, block, tube
from sets.clock_tower import props, stone
from sets.clock_tower.clockwork import gear, gear_train
from sets.clock_tower.forms import band, timber
from sets.clock_tower.palette import (
    BUSY_FILM,
    CANDLE,
    CRIMSON,
    GILT,
    IRON,
    MOON,
    OAK,
    SILVER,
    VERDIGRIS,
    moonlit,
    shine,
)
from sets.clock_tower.stone import Arch
from studio.studio import Studio

WINDOWS = [Arch(-3.3, 1.3, 3.3, 1.74), Arch(0.6, 2.0, 3.3, 1.45)]
BLOCKING = moonlit(
    Mark(-0.2, 3.6, pose="loom"),
    Mark(-1.75, 3.8),
    Mark(1.55, 4.7),
    Mark(-1.25, 4.9),
    Mark(0.7, 4.6),
    Mark(-3.05, 4.7),
)


def trestle(x: float, height: float) -> None:
    """A cast frame that holds a wheel's arbor."""
    frame = Arch(x, 1.0, height - 0.95)
    band(frame.outline(0.07), frame.outline(-0.05), (-0.06, 0.06), VERDIGRIS)
    block((x - 0.75, x + 0.75), (-0.2, 0.2), (0, 0.14), VERDIGRIS, 0.03)
    block((x - 0.5, x + 0.5), (-0.04, 0.04), (0.7, 0.8), VERDIGRIS)
    block((x - 0.16, x + 0.16), (-0.1, 0.1), (height - 0.14, height + 0.14), VERDIGRIS, 0.03)
    ball(0.08, GILT, (x, -0.1, height))


def machine() -> None:
    with at(1.9, 6.3, 2.45):
        gear(1.75, GILT._replace(kind="satin").shaded(0.6), 8, 0.2)
        with at(y=-0.16):
            gear(0.5, IRON.shaded(3), 4)
    gear_train(
        (1.9, 6.3, 2.45),
        1.75,
        [
            (-100, 0.62, VERDIGRIS),
            (-48, 1.05, GILT.shaded(0.5)),
            (-140, 0.55, IRON.shaded(4)),
            (-105, 0.9, GILT),
        ],
    )
    gear_train((1.9, 6.3, 2.45), 1.75, [(55, 0.9, VERDIGRIS)])
    gear_train((-0.4, 6.7, 2.0), 0.3, [(-150, 0.8, IRON.shaded(4))])
    with at(y=5.95):
        trestle(1.9, 2.45)
    with at(y=6.05):
        trestle(-3.67, 1.85)
    with at(3.5, 4.3, 1.15, heading=-52):
        gear(1.25, VERDIGRIS, 6, 0.2)
        gear_train((0, 0, 0), 1.25, [(-8, 0.55, GILT.shaded(0.3))])
    with at(0.13, 6.12, 2.15, roll=18, size=1.45):
        props.hand(curl=0.08)
    with at(0.0, 6.15, 2.25):
        props.drape(0.4, 0.5, CRIMSON, 0.3)
    tube([(-6, 5.4, 4.0), (6, 5.4, 4.0)], 0.05, IRON)
    for x in (-2.6, 0.4):
        with at(x, 5.4, 4.0, heading=90):
            gear(0.42, GILT, 4, 0.1)
    for x, y, length in ((-4.0, 5.6, 2.6), (-3.85, 5.7, 2.0), (2.9, 4.9, 1.3)):
        props.chain((x, y, 4.6), length, 0.09)


def bake(studio: Studio) -> dict:
    random.seed(31)
    camera((0, 0, 1.95), (0, 6, 1.75), 21)
    with group():
        stone.floorboards((-6, 6), (2, 7.4))
        block((-7, 7), (0, 7.6), (5.2, 5.3), OAK)
        with at(y=7.3):
            stone.wall((-5.4, 5.4), (0, 5.2), WINDOWS)
            for window in WINDOWS:
                stone.lancet(window)
            with at(-1.6, -0.02, 3):
                drips(1.2, 2.4)
        for side in (-1, 1):
            with at(side * 5, 5, heading=-90 * side):
                stone.wall((-2.4, 2.4), (0, 5.2))
            timber((side * 4.6, 5.6, 0), (side * 4.6, 5.6, 5.2), (0.3, 0.3))
            timber((side * 4.6, 5.6, 3.1), (side * 3.2, 5.6, 4.5), (0.2, 0.2))
        timber((-5, 5.6, 4.5), (5, 5.6, 4.5), (0.3, 0.34))
        machine()
        props.barrel(-4.2, 6.3)
        with at(-1.9, 5.75):
            props.lantern()
        for x, y, radius in ((-2.6, 5.7, 0.3), (2.1, 3.5, 0.36)):
            with at(x, y, 0.05, tilt=-84):
                gear(radius, GILT, 4, 0.09)
        props.candles((2.5, 5.8, 0), 5)
        puddle(0.3, 5.3, 0.4)
        stone.rubble((-4, 3), (3, 6.5), 45)
    shine((1.6, 12, 6.2), (-0.1, 4.2, 0.6), MOON, 1.6, 26, haze=1.9)
    shine((-0.6, 2.0, 3.8), (1.7, 6.0, 2.2), SILVER, 0.5, 72)
    shine((1.5, 2.0, 4.6), (-2.6, 5.8, 1), MOON, 0.17, 90)
    glow((-1.9, 5.75, 0.2), CANDLE, 45)
    glow((2.5, 5.6, 0.4), CANDLE, 32)
    return take_scene(studio, "gears", replace(BLOCKING, film=BUSY_FILM))
