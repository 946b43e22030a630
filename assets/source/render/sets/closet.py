"""The supply closet, seen from above its door."""

import random

from kit import building, fixtures, junk, paper
from kit.bench import at, group
from kit.building import Course
from kit.cast import Blocking, Mark, take_scene
from kit.finishes import BLACK, PAPER, RUST, STEEL, WOOD, gloss, plaster, satin
from kit.lights import COLD, camera, glow, spot
from kit.shapes import block, box, lathe, lettering, polygon, tube
from studio.studio import Studio

ROOM = building.Room((-2.15, 2.15), (-0.6, 4.2), 3.3)
BULB = (1, 0.82, 0.42)
YELLOW = satin((0.55, 0.38, 0.03))
BLOCKING = Blocking(
    {
        "rabbit": Mark(-1.12, 2.0, turn=10),
        "chicken": Mark(-0.6, 3.2),
        "bear": Mark(1.03, 3.05),
        "fox": Mark(0.22, 2.35, pose="loom"),
    },
    [Mark(0.2, 3.35), Mark(-0.5, 2.1)],
    key=BULB,
)


def slop_sink() -> None:
    china = gloss((0.4, 0.39, 0.32), 0.95)
    with at(0, -0.3, 0.5, heading=45):
        lathe([(0, 0), (0.36, 0), (0.42, 0.35), (0.37, 0.35), (0.34, 0.2)], china, sides=4)
        lathe([(0, 0.22), (0.35, 0.22)], gloss((0.02, 0.018, 0.005)), sides=4)
    junk.pipe([(0, -0.3, 0), (0, -0.3, 0.5)], 0.04, RUST)
    junk.pipe([(0.1, -0.05, 3.3), (0.1, -0.05, 1.1), (0.1, -0.25, 1.1), (0.1, -0.25, 1.0)], 0.018)
    with at(z=1.6):
        junk.drips(0.6, 0.9)


def wet_floor_sign() -> None:
    for heading in (0, 180):
        with at(heading=heading), at(y=-0.15, tilt=-13):
            box((0.3, 0.015, 0.64), YELLOW, (0, 0, 0.32))
            lettering("WET\nFLOOR", 0.23, BLACK, (0, -0.01, 0.46))
            polygon([(-0.08, -0.01, 0.14), (0.08, -0.01, 0.14), (0, -0.01, 0.29)], BLACK)


def ladder() -> None:
    with at(y=-0.5, tilt=-11):
        for x in (-0.2, 0.2):
            block((x - 0.02, x + 0.02), (-0.03, 0.03), (0, 2.4), STEEL)
        for rung in range(1, 8):
            tube([(-0.2, 0, 0.3 * rung), (0.2, 0, 0.3 * rung)], 0.015, STEEL)


def supplies() -> None:
    for side in (-1, 1):
        for y in (1.5, 3.1):
            with ROOM.side(side, y):
                junk.shelves(1.5, (0.15, 0.65, 1.15, 1.65, 2.15))
    with ROOM.back(0.15):
        slop_sink()
    with ROOM.back(1.2):
        ladder()
    with ROOM.back(-0.75, 1.9):
        paper.notice("MOP TWICE")
    with ROOM.back(-0.4, 2.45):
        fixtures.grille(0.6, 0.35)
    with ROOM.back(0.62, 1.75):
        fixtures.sign("DO NOT MIX\nTHE BLEACH", (0.5, 0.28), PAPER, satin(paper.BLOOD))
    for x, top in ((-0.75, (-0.1, 0.3, 1.5)), (-0.95, (0.15, 0.3, 1.6))):
        with at(x, 3.88):
            junk.mop(top)
    junk.cartons(-1.4, 3.9, "BLEACH", "RAGS", "", "HATS")
    with at(0.0, 1.65):
        junk.bucket(YELLOW)
    with at(-0.3, 1.35, heading=25):
        wet_floor_sign()
    junk.trash_bag(0.65, 3.85)
    junk.puddle(0.1, 2.2, 0.4)
    junk.debris((-1.6, 1.6), (1.2, 3.9), 14)
    junk.cobweb((-2.1, 4.1, 3.0), (-1.2, 4.15, 3.1), (-2.0, 4.0, 2.2))


def bake(studio: Studio) -> dict:
    random.seed(5)
    camera((0, -0.4, 2.95), (0, 3.0, 1.2), 19)
    with group():
        courses = [
            Course(0.12, WOOD, 0.02),
            Course(1.3, plaster((0.09, 0.12, 0.06))),
            Course(4, plaster((0.33, 0.3, 0.17))),
        ]
        ROOM.build(courses, building.checker(0.25, (0.24, 0.22, 0.14), (0.05, 0.06, 0.04)))
        supplies()
        with at(0.05, 2.0, 2.72):
            fixtures.bulb(BULB, 0.6)
            tube([(0.03, 0, 0.08), (0.035, 0, -0.35)], 0.002, PAPER)
    spot((0.05, 2.0, 2.68), (0, 2.2, 0), BULB, 170, 178, haze=0.7)
    glow((0.05, 2.0, 2.72), BULB, 14)
    spot((0.9, -0.4, 1.2), (-0.8, 3, 0.9), COLD, 110, 70)
    return take_scene(studio, "closet", BLOCKING)
