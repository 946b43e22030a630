"""Outside, on the leads: battlements, a flying buttress, and a gargoyle that faces inwards."""

import math
import random

import numpy as np

from kit.bench import at, group
from kit.cast import Mark, take_scene
from kit.junk import pipe, puddle
from kit.lights import camera, glow
from kit.shapes import block, tube
from sets.clock_tower import outdoors, props, stone
from sets.clock_tower.forms import band, prism
from sets.clock_tower.palette import CANDLE, DRESSED, LEAD, MOON, SILVER, VERDIGRIS, moonlit, shine
from sets.clock_tower.stone import Arch
from studio.studio import Studio

MOON_AT = (24, 22)
BLOCKING = moonlit(
    Mark(-1.75, 3.8),
    Mark(-0.25, 3.6),
    Mark(1.35, 4.2, pose="loom"),
    Mark(-1.3, 4.9),
    Mark(0.6, 4.7),
    Mark(-3.0, 4.6),
)


def night(x: float, z: float) -> np.ndarray:
    distance, cover = math.dist((x, z), MOON_AT), outdoors.cloud(x, z)
    clear = 0.009 + 0.26 * math.exp(-distance / 14) + 0.045 * math.exp(-abs(z + 3) / 9)
    lining = 4 * cover * (1 - cover) * 0.2 * math.exp(-distance / 15)
    return np.array(MOON) * clear * (1 - 0.75 * cover) + np.array(SILVER) * lining


def battlements(span: tuple[float, float]) -> None:
    stone.wall(span, (0, 0.8))
    block(span, (-0.07, 0.36), (0.85, 0.93), DRESSED, 0.025)
    for x in np.arange(span[0] + 0.2, span[1] - 0.6, 1.25):
        stone.wall((x, x + 0.7), (0.93, 1.4))
        block((x - 0.04, x + 0.74), (-0.07, 0.36), (1.5, 1.6), stone.weathered(DRESSED), 0.035)
    with at(0, -0.22, 0.02):
        block(span, (-0.16, -0.13), (0, 0.12), VERDIGRIS)
        block(span, (-0.14, 0.2), (0, 0.02), VERDIGRIS.shaded(0.4))


def buttress() -> None:
    """Half an arch, from a pinnacle to the tower."""
    under = Arch(-4.0, 6.4, 1.5, point=0.55).curve(count=12)[11:]
    over = [(x + 0.15, 5.5 - 0.72 * (x + 4)) for x, _ in under]
    for n in range(len(under) - 1):
        prism(
            [under[n], over[n], over[n + 1], under[n + 1]],
            (0, 0.35),
            stone.weathered(DRESSED),
            0.012,
        )
    band([(x, z + 0.1) for x, z in over], over, (-0.07, 0.42), DRESSED)
    with at(-0.55, 0.15):
        stone.pinnacle(0.55, 2.9, 1.7)


def tower_wall() -> None:
    window = Arch(0.55, 0.6, 2.3, 1.45)
    stone.wall((-2.5, 2.6), (0, 6.4), [window])
    stone.dress(window)
    stone.night_beyond(window, 0.002)
    props.candles((0.55, 0.02, 1.45), 3, 0.08)
    pipe([(1.7, -0.12, 6), (1.7, -0.12, 0.25), (1.7, -0.45, 0.12)], 0.07, VERDIGRIS)
    block((1.52, 1.88), (-0.3, 0), (3.0, 3.3), VERDIGRIS, 0.05)
    with at(1.0, -0.5, 3.3, size=0.8):
        outdoors.gargoyle()
        block((-0.25, 0.25), (-0.35, 0.7), (-0.25, 0), DRESSED, 0.05)


def bake(studio: Studio) -> dict:
    random.seed(38)
    camera((0, 0, 2.05), (0, 6, 1.8), 21)
    with group():
        outdoors.sky(night, (-20, 50))
        outdoors.moon(*MOON_AT, 9.5)
        outdoors.skyline(80, -3.5, (0.006, 0.013, 0.028), 0.15)
        outdoors.skyline(55, -4.5, (0.002, 0.005, 0.011), 0.3)
        with at(0, 6.7, heading=-10):
            for x in np.arange(-6, 4, 0.7):
                tube([(x, -5, 0), (x, -0.4, 0)], 0.028, LEAD)
                for y in (-5, -3.4, -1.7):
                    block(
                        (x, x + 0.7),
                        (y, y + 1.72),
                        (-0.1, random.uniform(-0.008, 0.004)),
                        LEAD.shaded(random.uniform(0.6, 1.1)),
                    )
            battlements((-5, 4))
            with at(y=0.2):
                buttress()
            with at(3.7, 0, heading=-90):
                battlements((0, 4.5))
            with at(4.1, 0.1):
                stone.pinnacle(0.6, 2.3, 2.0)
            props.crow((0.55, 0.1, 1.6), 70)
            props.crow((-1.9, 0.1, 1.6), -60)
        with at(2.3, 5.3):
            with at(heading=-10):
                stone.wall((-0.42, 0.42), (0, 1.4))
                block((-0.4, 0.4), (0.05, 1.0), (0, 1.45), DRESSED)
                block((-0.5, 0.5), (-0.12, 1.05), (1.42, 1.58), DRESSED, 0.04)
            with at(0, 0.35, 1.58, heading=-68, size=1.3):
                outdoors.gargoyle()
        with at(-4.15, 5.7, heading=68):
            tower_wall()
            glow((0.55, -0.15, 1.8), CANDLE, 22)
        for x, y, radius in ((0.9, 5.0, 0.5), (-2.2, 5.4, 0.4), (1.6, 3.7, 0.3)):
            puddle(x, y, radius)
        stone.rubble((-3.5, 3), (3, 6), 60)
    shine((6, 15, 9), (0, 4.5, 0), (0.42, 0.62, 1), 0.6, 50)
    shine((3, -1, 7), (-1.2, 6.2, 1.8), MOON, 0.24, 75)
    shine((-0.5, 3, 4), (2.2, 5.6, 2.2), SILVER, 0.3, 40)
    return take_scene(studio, "parapet", BLOCKING)
