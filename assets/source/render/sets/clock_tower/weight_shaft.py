"""The head of the weights' shaft, under the roof hatch. One of the weights is sewn into a sheet."""

import math
import random

import numpy as np
from mathutils import noise

from kit.bench import Point, at, group
from kit.cast import Mark, take_scene
from kit.lights import camera, glow
from kit.shapes import block, box, hoop, lathe, sheet, tube
from sets.clock_tower import props, stone
from sets.clock_tower.clockwork import gear
from sets.clock_tower.forms import ring, timber
from sets.clock_tower.palette import (
    CANDLE,
    GILT,
    IRON,
    LEAD,
    LINEN,
    MARSH,
    MOON,
    OAK,
    SILVER,
    VERDIGRIS,
    moonlit,
    shine,
)
from sets.clock_tower.stone import Arch
from studio.studio import Studio

PIT = ((0.7, 4.6), (5.2, 7.4))
BLOCKING = moonlit(
    Mark(-1.75, 3.8),
    Mark(-0.25, 3.6, pose="loom"),
    Mark(1.35, 4.1),
    Mark(-1.3, 4.9),
    Mark(0.55, 4.5),
    Mark(-3.15, 4.7),
)
# (share of its length, half its width) from the feet to the head
SHROUD = [
    (0, 0),
    (0.03, 0.11),
    (0.1, 0.085),
    (0.3, 0.14),
    (0.52, 0.21),
    (0.64, 0.19),
    (0.79, 0.26),
    (0.85, 0.08),
    (0.92, 0.125),
    (0.98, 0.09),
    (1, 0),
]


def tackle(top: Point) -> None:
    """A pulley over a weight's eye, on two falls of cable."""
    with at(*top):
        hoop(0.06, 0.018, IRON, (0, 0, 0.04))
        with at(z=0.36):
            ring((0.24, 0.17), (-0.035, 0.035), GILT)
            for spoke in range(3):
                with at(roll=60 * spoke):
                    box((0.035, 0.03, 0.4), GILT)
            box((0.07, 0.11, 0.34), IRON, (0, 0, -0.12))
        for x in (-0.23, 0.23):
            tube([(x, 0, 0.36), (x, 0, 4.3 - top[2])], 0.011, LEAD)


def weight(x: float, y: float, z: float, slabs: int) -> None:
    for level in range(slabs):
        disc = [(0, 0), (0.33, 0), (0.36, 0.025), (0.36, 0.125), (0.33, 0.15), (0, 0.15)]
        finish = random.choice((LEAD, LEAD, VERDIGRIS)).shaded(random.uniform(0.7, 1.3))
        lathe(disc, finish, (x + random.uniform(-0.02, 0.02), y, z + 0.155 * level))
    tackle((x, y, z + 0.155 * slabs))


def shrouded_weight() -> None:
    shares, widths = zip(*SHROUD)

    def point_at(u: float, v: float, slack: float = 1) -> Point:
        way = math.cos(u * math.tau), math.sin(u * math.tau)
        half = (
            np.interp(v, shares, widths)
            * slack
            * (1 + 0.16 * noise.noise((way[0] * 4, way[1] * 4, v * 7)))
        )
        return way[0] * half + 0.6 * max(v - 0.84, 0), way[1] * half * 0.75, v * 1.8

    sheet(point_at, 36, 60, LINEN.shaded(1.3))
    tube([point_at(t * 8, 0.07 + 0.79 * t, 1.06) for t in np.linspace(0, 1, 170)], 0.012, OAK)
    props.rope([(0, 0.08, 1.5), (0, 0.08, 2.0)])


def shaft() -> None:
    (left, right), (near, far) = PIT
    stone.floorboards((-6, left), (2, far))
    stone.floorboards((left, 6), (2, near))
    timber((left, near, -0.03), (right + 1, near, -0.03), (0.24, 0.26))
    timber((left, near, -0.03), (left, far, -0.03), (0.24, 0.26))
    for x, y, lean in ((left, near, 0), (left, far - 0.2, 0), (3.7, near, 0.15)):
        timber((x, y, 0), (x + lean, y, 1.05), (0.11, 0.11))
    timber((left, near, 0.95), (left, far, 0.95), (0.07, 0.1))
    timber((left, near, 0.95), (1.7, near + 0.2, 0.45), (0.07, 0.1))
    for y in (5.6, 6.7):
        timber((-6, y, 4.35), (6, y, 4.35), (0.26, 0.3))
    weight(1.45, 6.6, 1.7, 6)
    weight(3.75, 5.9, 0.5, 9)
    weight(2.3, 6.9, -1.0, 7)
    with at(2.5, 5.6, 1.05):
        shrouded_weight()
    tackle((2.5, 5.68, 3.0))
    for x in (1.45, 3.75):
        with at(x, 5.4, 4.15):
            gear(0.42, VERDIGRIS, 5, 0.11)


def ladder() -> None:
    for x in (-2.1, -1.6):
        timber((x, 6.2, 0), (x, 6.9, 4.9), (0.08, 0.09), OAK.shaded(2.6))
    for t in np.arange(0.06, 1, 0.062):
        tube(
            [
                (-2.1, 6.2 + 0.7 * t, 4.9 * t),
                (-1.6, 6.2 + 0.7 * t, 4.9 * t + random.uniform(-0.02, 0.02)),
            ],
            0.024,
            OAK.shaded(2.8),
        )


def roof() -> None:
    """It slopes down to the back wall, with the hatch open in it."""
    with at(0, 7.4, 3.0, tilt=38):
        for x in np.arange(-6, 0.6, 0.25):
            for up in [(0, 0.25), (1.45, 3)] if -2.6 < x < -1.1 else [(0, 3)]:
                timber((x, 0, up[0]), (x, 0, up[1]), (0.24, 0.04))
        for x in (-5.2, -3.9, -2.68, -1.08, 0.4):
            timber((x, -0.1, 0), (x, -0.1, 3), (0.14, 0.18), OAK.shaded(1.4))
        for z in (0.22, 1.48):
            block((-2.7, -1.05), (-0.14, 0.03), (z - 0.04, z + 0.04), VERDIGRIS)
        with at(y=-0.25):
            stone.night_beyond(Arch(-1.9, 1.8, 0.1), 0.5)


def bake(studio: Studio) -> dict:
    random.seed(35)
    camera((0, 0, 2.2), (0, 6, 1.75), 21)
    with group():
        with at(y=7.4):
            stone.wall((-5.5, 0.6), (0, 3.1))
            stone.wall((0.6, 5), (-2.9, 5.2))
            timber((-5.5, -0.1, 3), (0.6, -0.1, 3), (0.24, 0.22))
        for side in (-1, 1):
            with at(side * 4.7, 5.2, heading=-90 * side):
                stone.wall((-2.3, 2.3), (-2.9 * (side > 0), 5.2))
        shaft()
        roof()
        ladder()
        props.barrel(-3.9, 6.7)
        props.barrel(-3.2, 6.9)
        with at(-3.85, 6.6, 0.84):
            props.lantern()
        with at(-0.5, 6.5):
            props.coil(0.33, 8)
        props.chain((-0.2, 6.7, 4.2), 2.4, 0.09)
        props.crow((0.7, 5.2, 1.05), 50)
        stone.rubble((-4, 0.4), (3, 7), 70)
    shine((-2.6, 9.2, 7.6), (-1.3, 5.0, 0), MOON, 1.2, 24, haze=2.6)
    shine((2.6, 6.0, -2.4), (2.7, 6.5, 2), MARSH, 0.5, 85, haze=0.9)
    shine((-0.6, 2.6, 4), (2.5, 5.8, 1.9), SILVER, 0.5, 58)
    shine((1, 1.5, 3.6), (-2.2, 6, 1.4), MOON, 0.2, 100)
    glow((-3.85, 6.6, 1.02), CANDLE, 30)
    return take_scene(studio, "weight-shaft", BLOCKING)
