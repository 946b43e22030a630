"""The ending: car four with its bar up, and wet footprints that lead out through the turnstile."""

import math
import random

from kit import building, junk
from kit.bench import at, group
from kit.finishes import matte
from kit.lights import camera, spot
from sets.ghost_train import platform, ride
from sets.ghost_train.brush import Brush, curve, ellipse, sideways, spaced
from sets.ghost_train.car import car
from sets.ghost_train.dayglo import GREEN, ORANGE, Blacklight, dim, switch_on
from studio.studio import Film, Studio

WALK = [(1.5, 3.7), (0.6, 2.9), (-0.6, 2.8), (-1.3, 2.5), (-1.2, 1.4)]


def footprints() -> None:
    """A child's, barefoot."""
    path = spaced(curve(WALK), 0.3)
    for step, (point, left) in enumerate(zip(path, sideways(path))):
        side = (-1) ** step
        heading = math.degrees(math.atan2(left[1], left[0])) + 180
        with at(*(point + 0.07 * side * left), 0.002, heading, tilt=-90, size=(side * 1.2, 1, 1.2)):
            brush, paint = Brush(wear=0.5), dim(GREEN, 1.6)
            for x, z, across, up in (
                (0, -0.06, 0.025, 0.03),
                (-0.014, -0.015, 0.014, 0.04),
                (0, 0.03, 0.035, 0.03),
            ):
                brush.fill(ellipse(x, z, across, up), paint)
            for toe in range(5):
                brush.fill(
                    ellipse(0.028 - 0.016 * toe, 0.082 - 0.0015 * toe**2, 0.007, 0.011), paint
                )


def bake(studio: Studio) -> dict:
    random.seed(51)
    camera((0, 0, 1.6), (0, 4, 0.7), 24)
    with group():
        building.floor((-7, 7), (0, 8), ride.BOARDS)
        with at(y=7.6):
            building.wall((-8, 8), 4, ride.WALLS)
            platform.frontage()
        ride.track([(3.4, 7.5), (3.3, 5.4), (2.1, 3.9), (-0.5, 4.3), (-6, 5.5)])
        with at(2.0, 4.0, heading=-62):
            car("4", ORANGE, bar_down=False, lamps=False)
        with at(1.6, 3.2):
            junk.lump((0.45, 0.25, 0.06), matte((0.6, 0.6, 0.65)), 0.9, 30)
        with at(-1.9, 3.3):
            platform.turnstile()
        footprints()
        ride.litter((-3, 3), (2, 6), 14)
    switch_on(Blacklight((0.8, 2.2, 2.2), (1, 4, 0), 60, 2.7, 0.9, haze=0))
    spot((-7, 0.6, 2.6), (2, 3.9, 0.3), (1, 0.55, 0.28), 7000, 36, haze=0.3)
    return {"ghost-train.json": {"ending": studio.still("ghost-train/ending", Film(8, 78))}}
