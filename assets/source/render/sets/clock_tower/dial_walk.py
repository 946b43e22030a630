"""The gallery behind a side dial, whose pattern lies across the floor. Hands mark it outside."""

import random

import numpy as np

from kit.bench import at, group
from kit.cast import Mark, take_scene
from kit.finishes import glowing
from kit.lights import camera, glow
from kit.shapes import ball, block, tube
from sets.clock_tower import clockwork, props, stone
from sets.clock_tower.forms import band, timber
from sets.clock_tower.palette import (
    CANDLE,
    GILT,
    IRON,
    MOON,
    OAK,
    SILVER,
    VERDIGRIS,
    moonlit,
    shine,
)
from sets.clock_tower.stone import Arch, Round
from studio.studio import Studio

DIAL = Round(0, 2.5, 2.05)
DIAL_WALL = {"x": 2.35, "y": 6.0, "heading": -44}
END_WALL = {"x": -2.6, "y": 7.3, "heading": 22}
BLOCKING = moonlit(
    Mark(-0.9, 3.3, pose="loom"),
    Mark(0.35, 3.7),
    Mark(-2.5, 3.9),
    Mark(-0.5, 4.9),
    Mark(-2.3, 4.8),
    Mark(1.35, 4.3),
)


def great_dial() -> None:
    stone.wall((-3.6, 4), (0, 6), [DIAL])
    with at(z=DIAL.z):
        clockwork.dial(DIAL.radius, 10.12, 0.3, (-0.25, 0.3))
        for x, z in (
            (0.75, -0.55),
            (0.3, -0.8),
            (0.95, 0.1),
            (0.25, 0.85),
            (-0.3, 0.8),
            (0.8, 0.62),
        ):
            with at(x, 0.17, z, roll=random.uniform(-35, 35), size=1.5):
                clockwork.handprint(glowing(MOON, 0.012), 0.15)
        with at(y=-0.1):
            clockwork.gear(0.3, GILT, 5, 0.07)
            with at(0.3, 0, -0.34):
                clockwork.gear(0.16, GILT, 4, 0.07)
    tube([(-2.4, -0.5, 0.95), (2.6, -0.5, 0.95)], 0.028, VERDIGRIS)
    for x in np.linspace(-2.4, 2.6, 11):
        tube([(x, -0.5, 0), (x, -0.5, 0.95)], 0.018, IRON)
        ball(0.04, GILT, (x, -0.5, 1.0))
        tube([(u, -0.5, z) for u, z in Arch(x + 0.25, 0.5, 0.48).curve()], 0.012, IRON)


def end_wall() -> None:
    door = Arch(0.2, 1.25, 1.85)
    stone.wall((-3.8, 3.4), (0, 6), [door])
    stone.dress(door)
    for step in range(8):
        block((-1.2, 1.6), (0.35 + 0.28 * step, 3), (0, 0.18 * (step + 1)), stone.DRESSED, 0.02)
    with at(y=2.6):
        stone.wall((-2, 2.5), (0, 4.5))
    for x in (-1.5, 1.9):
        with at(x, -0.15):
            stone.column(3.0, 0.1)
    rib = Arch(0.2, 3.4, 3.0, point=0.7)
    band(rib.curve(0.1), rib.curve(-0.1), (-0.28, 0), stone.DRESSED)
    with at(2.55, -0.05, 1.1):
        timber((-0.4, -0.1, 0), (0.4, -0.1, 0), (0.25, 0.05))
        props.candles((0, -0.12, 0.03), 6, 0.11)
        with at(0, -0.02, 0.7, size=1.5):
            props.face(gape=0.12)
    props.barrel(-2.2, -0.5)
    with at(1.3, -0.6):
        props.coil(0.28)


def bake(studio: Studio) -> dict:
    random.seed(36)
    camera((0, 0, 2.05), (0, 6, 1.75), 21)
    with group():
        with at(0, 5, heading=-44):
            stone.floorboards((-7, 5), (-5.5, 2.5))
        block((-7, 2), (0, 9), (6, 6.1), OAK)
        with at(**DIAL_WALL):
            great_dial()
        with at(**END_WALL):
            end_wall()
        timber((-6, 4.6, 4.1), (1, 7.6, 4.6), (0.24, 0.28))
        props.chain((-3.6, 5.6, 4.2), 1.5, 0.09)
        stone.rubble((-4, 3), (3, 6), 50)
    with at(**DIAL_WALL):
        shine((0.2, 4.5, 6.3), (0, -2.6, 0), MOON, 1.5, 44, haze=0.55)
        shine((-0.5, -0.7, 2.8), (-3, -5, 1.8), MOON, 0.2, 130)
    shine((-2.5, 1.5, 3), (2, 6, 2), SILVER, 0.12, 90)
    with at(**END_WALL):
        glow((2.55, -0.4, 1.42), CANDLE, 16)
        glow((0.9, 1.3, 1.7), CANDLE, 30)
    return take_scene(studio, "dial-walk", BLOCKING)
