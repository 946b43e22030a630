"""The boiler room: brick, rust and firelight."""

import math
import random

import numpy as np

from kit import building, fixtures, junk, paper, spares
from kit.bench import Point, at, group
from kit.building import Course, Tiles
from kit.cast import Blocking, Mark, take_scene
from kit.finishes import BLACK, BRASS, PAPER, RUST, STEEL, flooring, matte, satin
from kit.lights import COLD, camera, glow, spot
from kit.shapes import ball, block, box, cylinder, hoop, lathe, tube
from studio.studio import Studio

ROOM = building.Room((-3.4, 3.4), (-1, 6.6), 3.6)
FIRE, IRON, LAGGING = (
    (1, 0.3, 0.04),
    satin((0.13, 0.1, 0.085), 0.9),
    matte((0.36, 0.33, 0.26), 0.95),
)
BLOCKING = Blocking(
    {
        "bear": Mark(-1.55, 2.9, pose="loom"),
        "fox": Mark(0.2, 3.9),
        "chicken": Mark(1.1, 3.3, turn=-10),
        "rabbit": Mark(-0.8, 3.9, turn=-15),
    },
    [Mark(1.2, 5.0), Mark(-0.5, 3.0)],
    key=(1, 0.68, 0.4),
)


def valve(middle: Point) -> None:
    red = satin((0.35, 0.025, 0.015))
    with at(*middle):
        hoop(0.14, 0.016, red, (0, -0.2, 0))
        tube([(0, 0, 0), (0, -0.22, 0)], 0.025, BRASS)
        for spoke in range(5):
            with at(roll=72 * spoke):
                tube([(0, -0.2, 0), (0, -0.2, 0.14)], 0.009, red)


def gauge(middle: Point) -> None:
    with at(*middle):
        ball((0.1, 0.02, 0.1), PAPER)
        hoop(0.1, 0.014, BRASS, (0, -0.01, 0))
        with at(roll=random.uniform(40, 120)):
            box((0.01, 0.004, 0.085), matte(paper.BLOOD), (0, -0.024, 0.035))


def furnace() -> None:
    """Its round front is at y = 0."""
    block((-0.9, 0.9), (0.05, 1.8), (0, 0.5), matte((0.12, 0.05, 0.035)))
    with at(z=1.35, tilt=-90):
        lathe(
            [(0, -0.12), (0.6, -0.08), (0.98, 0), (1.04, 0), (1.04, 0.08), (1, 0.08), (1, 1.8)],
            IRON,
            sides=36,
        )
    for angle in np.linspace(0, math.tau, 33):
        ball(0.025, RUST, (0.92 * math.cos(angle), -0.02, 1.35 + 0.92 * math.sin(angle)))
    box((0.86, 0.1, 0.6), IRON.shaded(0.5), (0, -0.13, 0.98), 0.03)
    with at(0, -0.182, 0.98):
        fixtures.screen((0.78, 0.52), FIRE, 5)
    for x in np.linspace(-0.33, 0.33, 8):
        box((0.04, 0.03, 0.52), BLACK, (x, -0.215, 0.98))
    for x, z in ((-0.42, 1.75), (0.42, 1.75)):
        gauge((x, -0.14, z))
    with at(0, -0.12, 1.5):
        fixtures.sign("No. 6", (0.36, 0.16), BRASS)
    junk.pipe([(0, 0.6, 2.3), (0, 0.6, 3.7)], 0.28, RUST)
    junk.pipe([(0.6, 0.25, 2.1), (0.6, 0.25, 2.95), (4.6, 0.25, 2.95)], 0.1, LAGGING)
    junk.pipe(
        [(-0.6, 0.25, 2.1), (-0.6, 0.25, 2.75), (-2.1, 0.25, 2.75), (-2.1, -4, 2.75)], 0.08, LAGGING
    )


def plumbing() -> None:
    for x, radius, finish, z in (
        (0.7, 0.07, RUST, 1.5),
        (1.15, 0.045, STEEL, 1.9),
        (1.6, 0.09, RUST, 1.2),
    ):
        junk.pipe([(x, 6.35, 0), (x, 6.35, 3.3), (x, 0, 3.3)], radius, finish)
        valve((x, 6.35, z))
    with at(2.65, 5.8):
        lathe([(0.5, 0.15), (0.5, 2.0), (0.38, 2.2), (0, 2.3)], satin((0.12, 0.2, 0.2), 0.95))
        for z in (0.5, 1.6):
            cylinder(0.51, 0.05, RUST, (0, 0, z))
        gauge((-0.15, -0.5, 1.85))
        junk.pipe([(0, 0, 2.2), (0, 0, 3.6)], 0.06)
    for z in (0.5, 0.8, 2.3):
        junk.pipe([(3.28, 0, z), (3.28, 5.6, z)], 0.055, RUST)
    with ROOM.left(4.3, 1.6):
        fixtures.fuse_box(2)
    with ROOM.right(4.6, 1.6):
        fixtures.sign("DO NOT LET\nIT GO OUT", (0.8, 0.42), satin((0.55, 0.38, 0.03)))


def bake(studio: Studio) -> dict:
    random.seed(13)
    camera((0.2, -0.2, 2.3), (0.1, 4.5, 1.4), 21)
    with group():
        brick = Tiles(
            (0.25, 0.09),
            [matte((0.22, 0.085, 0.05), 0.9), matte((0.17, 0.08, 0.055), 0.9)],
            True,
            0.01,
            0.007,
        )
        ROOM.build([Course(4, brick)], Tiles((1.4, 1.4), [flooring((0.15, 0.14, 0.125))], lost=0))
        with at(-1.0, 4.75, heading=8):
            furnace()
        plumbing()
        for _ in range(130):
            x, y = random.gauss(0, 0.33), random.gauss(0, 0.33)
            with at(x - 2.6, y + 4.6, max(0.45 - math.hypot(x, y) * 0.8, 0)):
                junk.lump((0.08, 0.08, 0.07), satin((0.015, 0.015, 0.015)), 0.8, 5)
        with at(-0.65, 4.1, 0, heading=10, roll=25):
            spares.mask((0.07, 0.055, 0.04))
        spares.chain((-2.2, 3.3, 3.6), 1.1)
        with ROOM.back(2.05, 2.5):
            fixtures.caged_lamp(COLD)
        junk.puddle(0.4, 3.6, 0.55)
        junk.debris((-2.5, 3), (2.5, 6), 18)
    spot((-0.95, 4.4, 1.0), (-0.5, 2.5, 0.3), FIRE, 150, 160, haze=1.6)
    spot((-0.6, 3.0, 0.25), (-1.2, 4.8, 1.8), FIRE, 120, 130)
    glow((2.05, 6.1, 2.55), COLD, 50)
    spot((1.6, 2.2, 3.2), (0.6, 5.5, 1.2), COLD, 260, 105, haze=0.5)
    return take_scene(studio, "boiler", BLOCKING)
