"""The low brick run under the ride. Somebody small has been drawing on the walls."""

import math
import random
from random import uniform

import numpy as np

from kit import building, junk
from kit.bench import at, group
from kit.cast import take_scene
from kit.finishes import BLACK, RUST, flooring, gloss, glowing
from kit.lights import camera, spot
from kit.shapes import box, cylinder, lathe, tube
from sets.ghost_train import bones, murals, ride
from sets.ghost_train.brush import Brush, arch, saw, upright
from sets.ghost_train.dayglo import GREEN, ORANGE, PINK, TUNGSTEN, Blacklight, dim, switch_on
from sets.ghost_train.line_up import SPARE, line_up
from studio.studio import Studio

HALF_WIDTH, SPRING, RISE, LENGTH = 2.7, 0.8, 1.15, 6.2
BRICK = building.masonry((0.2, 0.1, 0.075), (0.26, 0.105))
COAL = gloss((0.022, 0.022, 0.028), 0.2)
PLACES = [
    (SPARE, 2.9, "crawl"),
    (SPARE, 3.9, "crawl"),
    ("rabbit", 2.9, "crawl"),
    ("bear", 3.9, "crawl"),
    ("fox", 2.8, "crawl"),
    ("chicken", 3.8, "crawl"),
    (SPARE, 2.8, "crawl"),
]


def vault() -> None:
    profile = np.array(arch(HALF_WIDTH, SPRING, RISE))
    for start, end in zip(profile, profile[1:]):
        run = end - start
        with at(start[0], 0, start[1], roll=math.degrees(math.atan2(*run))), at(heading=90):
            building.face((uniform(0, 0.2), LENGTH), (0, float(np.linalg.norm(run))), BRICK)
    for y in (2.3, 3.6, 4.9):
        rib = arch(HALF_WIDTH - 0.05, SPRING, RISE - 0.05)
        tube(upright(rib, y), 0.055, RUST)
        ride.bulbs(upright(rib[1:-1], y - 0.05), 0.42, (TUNGSTEN, ORANGE), 0.55, 0.02)
    building.floor(
        (-3, 3),
        (0, LENGTH + 1),
        building.Tiles((0.6, 0.45), [flooring((0.11, 0.1, 0.1))], True, 0, 0.01),
    )


def furnace() -> None:
    """The end wall, where the firebox has been given a face."""
    building.face((-3, 3), (0, 2.1), BRICK)
    with at(y=-0.06):
        saw(arch(0.85, 1.0, 0.75), ride.IRON)
        tube(upright(arch(0.85, 1.0, 0.75)), 0.04, RUST)
        with at(y=-0.005, z=1.25, size=1.15):
            murals.eyes(dim(GREEN, 2))
        box((1.1, 0.01, 0.6), glowing((1, 0.16, 0.01), 2.6), (0, -0.01, 0.55))
        for x in np.linspace(-0.48, 0.48, 7):
            for z, way in ((0.87, -1), (0.23, 1)):
                ride.horn(
                    [
                        (x + 0.04 * way, -0.04, z),
                        (x + 0.04 * way, -0.04, z + way * uniform(0.2, 0.3)),
                    ],
                    (0.085, 0.004),
                    BLACK,
                )


def heap(x: float, y: float, radius: float, height: float) -> None:
    lathe([(radius, 0), (0, height)], BLACK, (x, y, 0))
    for _ in range(round(radius * 260)):
        out, angle = math.sqrt(random.random()) * 1.1, uniform(0, math.tau)
        with at(
            x + out * radius * math.cos(angle),
            y + out * radius * math.sin(angle),
            max(height * (1 - out) - 0.03, 0),
            uniform(0, 360),
        ):
            junk.lump((uniform(0.04, 0.1), 0.06, 0.05), COAL, 0.9, 4)


def tub() -> None:
    with at(heading=45):
        lathe(
            [(0, 0.2), (0.42, 0.2), (0.56, 0.75), (0.6, 0.75), (0.6, 0.8), (0.52, 0.8)],
            RUST.shaded(1.3),
            sides=4,
        )
    for x in (-0.34, 0.28):
        for y in (-0.2, 0.2):
            with at(x, y, 0.13, roll=90):
                cylinder(0.13, 0.06, ride.IRON)
    with at(0, -0.36, 0.52, tilt=10, size=0.36):
        murals.skull(ORANGE, GREEN)
    with at(z=0.74):
        heap(0, 0, 0.33, 0.2)
    with at(0.05, -0.15, 1.02, roll=20, heading=-15, size=1.2):
        bones.skull()
    bones.hand((-0.2, -0.38, 0.86), (0, -0.4, -1))


def scrawls() -> None:
    for side in (-1, 1):
        with at(side * (HALF_WIDTH - 0.02), heading=-side * 90):
            for y in np.arange(2.6, 6, 0.3):
                with at(-side * y, 0, uniform(0.35, 0.7), roll=uniform(-30, 30), size=1.4):
                    murals.handprint(random.choice((GREEN, GREEN, PINK)))
    with at(-2.2, LENGTH - 0.02, 0.75):
        brush = Brush()
        for row in range(3):
            for tally in range(4):
                x, z = 0.3 * tally, 0.24 * row
                for stroke in np.linspace(0, 0.18, 4):
                    brush.stroke(
                        [(x + stroke, z), (x + stroke + uniform(-0.02, 0.02), z + 0.17)],
                        0.022,
                        GREEN,
                    )
                brush.stroke([(x - 0.03, z + 0.03), (x + 0.22, z + 0.14)], 0.022, GREEN)
    for step, y in enumerate(np.arange(1.5, 5.4, 0.32)):
        with at(-0.75 + 0.14 * (-1) ** step, y, 0.003, heading=180 + uniform(-15, 15), tilt=-90):
            murals.handprint(GREEN)


def bake(studio: Studio) -> dict:
    random.seed(48)
    camera((0, 0, 1.25), (0, 4, 0.4), 20)
    with group():
        vault()
        with at(0.3, LENGTH):
            furnace()
        ride.track([(0.15, 0.4), (0.3, 3), (0.3, LENGTH - 0.2)])
        heap(-2.0, 5.4, 0.9, 0.65)
        heap(2.0, 5.3, 1.0, 1.0)
        heap(2.2, 2.4, 0.6, 0.35)
        with at(1.95, 3.5, heading=-20):
            tub()
        scrawls()
        for _ in range(110):
            with at(uniform(-2.5, 2.5), uniform(1.2, 5.5), 0, uniform(0, 360)):
                junk.lump((uniform(0.015, 0.04), 0.025, 0.018), COAL, 0.9, 4)
        ride.tickets((-2, 2), (1.3, 4), 14)
        junk.puddle(-1.2, 2.2, 0.3)
        junk.cobweb((-2.55, 2.3, 1.1), (-1.6, 2.3, 1.7), (-2.6, 2.3, 0.4))
    switch_on(Blacklight((-0.2, 1.2, 1.5), (0, 3.5, 0.3), 200, 4.6, 1.1, 150, 0.2))
    spot((0.3, LENGTH - 0.3, 0.65), (0, 0, 0.6), (1, 0.24, 0.04), 260, 140, haze=0.7)
    spot((-0.9, 2.6, 1.6), (-2.0, 4.8, 0.4), TUNGSTEN, 60, 100)
    spot((1.0, 2.2, 1.6), (2.0, 3.8, 0.6), (0.5, 1, 0.2), 55, 100)
    return take_scene(studio, "coal-chute", line_up(studio, PLACES))
