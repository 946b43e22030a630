"""The right hall: staff lockers, a leaking ceiling and one cold tube."""

import random

from kit import building, fixtures, junk, paper
from kit.bench import at, group
from kit.cast import Blocking, take_scene
from kit.finishes import BLACK, CARDBOARD, STEEL, WOOD, satin
from kit.lights import COLD, PALE, RED, WARM, glow, spot
from kit.shapes import block, box
from sets import hall
from sets.hall import ROOM
from studio.studio import Studio


def lockers(count: int) -> None:
    paint = satin((0.08, 0.14, 0.2), 0.9)
    block((0, 0.4 * count), (-0.3, 0), (0, 1.9), paint.shaded(0.4))
    for index in range(count):
        with at(0.4 * index, -0.3, heading=-40 * (index == 3)):
            block((0.015, 0.385), (-0.02, 0), (0.1, 1.87), paint.shaded(random.uniform(0.8, 1.4)))
            box((0.03, 0.03, 0.12), STEEL, (0.33, -0.03, 1.05))
            for slot in range(5):
                box((0.22, 0.006, 0.014), BLACK, (0.2, -0.021, 1.55 + 0.045 * slot))


def notice_board() -> None:
    box((1.4, 0.012, 0.95), WOOD)
    box((1.3, 0.016, 0.85), CARDBOARD)
    for index, heading in enumerate(
        ("GUARD MISSING", "SHIFTS", "CLOSING", "BADGE 41 MISSING", "NO REFUNDS", "STILL MISSING")
    ):
        with at(0.4 * (index % 3 - 1), 0, 0.2 - 0.4 * (index // 3)):
            paper.notice(heading, photo="MISSING" in heading)


def dressing() -> None:
    with ROOM.left(6.8):
        lockers(7)
    with ROOM.left(4.6, 1.85):
        notice_board()
    for side, y, look, top, bottom, color in (
        (1, 3.0, "chicken", "SECONDS?", "THERE IS ALWAYS MORE", (0.25, 0.1, 0.02)),
        (1, 4.1, "rabbit", "ALL EARS", "TELL HIM ANYTHING", (0.03, 0.12, 0.14)),
        (1, 5.2, "bear", "STAY LATE", "ONE MORE SONG", (0.12, 0.02, 0.14)),
        (-1, 2.9, "fox", "AHOY!", "SEE YE SOON", (0.2, 0.03, 0.02)),
    ):
        with ROOM.side(side, y, 1.85):
            paper.poster(look, top, bottom, color, eyeless=look == "bear")
    with ROOM.right(5.85, 0.75):
        fixtures.extinguisher()
    with ROOM.back(0, 2.6):
        fixtures.caged_lamp(RED)
    for y, color, roll in ((4.3, PALE, 0), (7.6, None, 24)):
        with at(0, y, 2.8 - roll / 90, roll=roll):
            fixtures.strip_light(color)
    junk.cables((-1.5, 5.4, 2.9), (1.6, 6.2, 3.05), 0.4, 4)
    for x, y in ((1.3, 8.2), (1.0, 8.7), (1.35, 9.1)):
        junk.trash_bag(x, y)
    with at(-1.35, 5.7):
        junk.bucket()
    for x, y, radius in ((0, 4.4, 0.55), (0.2, 7, 0.6), (-0.7, 3.6, 0.25)):
        junk.puddle(x, y, radius)


def bake(studio: Studio) -> dict:
    random.seed(9)
    with group():
        courses = building.party_wall((0.22, 0.26, 0.28), (0.03, 0.06, 0.1), (0.012, 0.012, 0.015))
        hall.build(1, courses, building.checker(0.41, (0.3, 0.32, 0.32)))
        dressing()
    spot((0, 4.3, 2.74), (0, 4.3, 0), (0.6, 0.8, 1), 170, 172, haze=0.7)
    spot((2.9, 6.9, 2.2), (-1, 7, 0.6), WARM, 260, 70)
    glow((0, 10.5, 2.5), RED, 60)
    spot((0, 0.6, 2.8), (0, 3.2, 1.2), (0.55, 0.8, 0.9), 55, 125)
    spot((0.6, 7.4, 3.0), (0, 9, 0), COLD, 35, 120)
    blocking = Blocking(
        dict(zip(("chicken", "bear", "fox", "rabbit"), hall.MARKS)), hall.SPARES, (1, 0.9, 0.8)
    )
    return take_scene(studio, "hall-right", blocking)
