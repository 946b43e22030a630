"""The corner outside the left door, where the trash is left."""

import random

from kit import building, drawings, fixtures, junk, paper, party
from kit.bench import at, group
from kit.cast import Blocking, take_scene
from kit.lights import COLD, WARM, glow, spot
from sets import corner
from sets.corner import on_wall
from studio.studio import Studio

AMBER = (1, 0.55, 0.2)


def dressing() -> None:
    with on_wall(-1, 1.15, 1.95), at(size=1.45):
        paper.poster("bear", "SMILE!", "HE NEVER BLINKS", (0.2, 0.03, 0.02), eyeless=True)
    with on_wall(-1, 2.6, 1.8):
        drawings.gallery(1, 4)
    with on_wall(1, 0.95, 1.75):
        fixtures.fuse_box(1.2)
    with on_wall(1, 0.95, 1.4):
        junk.drips(0.5, 1.2)
    with on_wall(-1, 2.0, 2.6):
        fixtures.caged_lamp(AMBER)
    for x, y in ((0, 4.4), (0.42, 4.1)):
        junk.trash_bag(x, y)
    with at(-0.02, 4.4, 0.45):
        party.party_hat(0, 0)
    with at(-1.35, 3.2, heading=40):
        junk.pizza_boxes(9)
    junk.cartons(-1.95, 2.55, "MASKS", heading=45)
    party.bunting((-2.2, 2.65, 3.1), (1.2, 3.65, 3.15), 0.25)
    junk.party_litter((-1.5, 1.5), (2, 3.4), 4)
    junk.puddle(0, 3.2, 0.3)


def bake(studio: Studio) -> dict:
    random.seed(10)
    with group():
        courses = building.party_wall((0.3, 0.27, 0.2), (0.09, 0.035, 0.025))
        corner.build(1, courses, building.checker(0.41, (0.34, 0.31, 0.25)))
        dressing()
    glow((-1.2, 3.25, 2.6), AMBER, 26)
    spot((0.5, 2.2, 3.2), (-0.5, 3.9, 1.0), WARM, 150, 100, haze=0.6)
    spot((2.3, 4.1, 2.2), (0.4, 2.3, 0), COLD, 200, 80)
    glow((2.4, 3.8, 2.3), COLD, 22)
    blocking = Blocking(
        dict(zip(("rabbit", "fox", "chicken", "bear"), corner.MARKS)), corner.SPARES
    )
    return take_scene(studio, "corner-left", blocking)
