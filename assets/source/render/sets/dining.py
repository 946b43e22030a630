"""The dining room, laid for a party that nobody cleared away."""

import random

from kit import building, drawings, fixtures, junk, paper, party
from kit.bench import at, group
from kit.building import Opening
from kit.cast import Blocking, Mark, take_scene
from kit.finishes import PAPER, STEEL, glowing, satin
from kit.lights import COLD, RED, WARM, camera, glow, spot
from kit.shapes import ball, tube
from studio.studio import Studio

ROOM = building.Room((-4.6, 3.6), (-1, 7.2), 3.3)
DOOR = Opening(1.5, 2.55)
BLOCKING = Blocking(
    {
        "bear": Mark(0.8, 3.3),
        "rabbit": Mark(-0.35, 4.5, turn=10),
        "chicken": Mark(1.7, 5.5),
        "fox": Mark(-2.35, 5.1, turn=15, screened=True),
    },
    [Mark(0.4, 6.2), Mark(-1.5, 6.3)],
)


def tables() -> None:
    with at(-1.25, 2.9, heading=-16):
        party.party_table()
        with at(0, -0.1, party.TABLE_HEIGHT):
            party.cake()
            tube([(0, 0, 0.1), (0, 0, 0.24)], 0.008, PAPER)
            ball((0.011, 0.011, 0.028), glowing((1, 0.55, 0.15), 40), (0, 0, 0.27))
        with at(0.05, -0.62, party.TABLE_HEIGHT + 0.2, heading=45):
            tube([(0, 0, -0.2), (0, 0, 0)], 0.005, STEEL)
            fixtures.sign("TABLE\n9", (0.2, 0.18))
        with at(0, 0.75, party.TABLE_HEIGHT, 25):
            party.present(0.24)
    with at(-3.6, 4.2, heading=3):
        party.party_table()
    with at(3.0, 2.6, heading=4):
        party.party_table(2.0)
    party.fallen_chair(1.0, 5.3, 50)
    for x, y, z, size in ((-3.9, 6.7, 0, 0.6), (-3.2, 6.8, 0, 0.45), (-3.8, 6.7, 0.42, 0.36)):
        with at(x, y, z, random.uniform(-30, 30)):
            party.present(size)


def walls() -> None:
    with ROOM.back(-0.2, 1.85):
        drawings.gallery(0, 5)
    with ROOM.back(-0.6, 2.7):
        fixtures.sign("HAPPY BIRTHDAY", (2.4, 0.36), PAPER, satin(paper.BLOOD))
    with ROOM.back(-2.9, 2.0), at(size=1.6):
        paper.band_poster()
    with ROOM.back(2.02, 2.55):
        fixtures.exit_sign()
    with ROOM.left(5.2, 1.9):
        paper.poster("chicken", "DIG IN!", "CLEAN YOUR PLATE", (0.2, 0.03, 0.02))
    with ROOM.right(5.8, 1.9):
        drawings.gallery(9, 3)


def bake(studio: Studio) -> dict:
    random.seed(2)
    camera((1.0, -0.3, 2.3), (0.1, 4.5, 1.3), 22)
    with group():
        courses = building.party_wall((0.27, 0.27, 0.22), (0.05, 0.085, 0.085))
        ROOM.build(courses, building.checker(0.38, (0.34, 0.32, 0.27)), back=[DOOR])
        ROOM.drop_ceiling()
        tables()
        walls()
        junk.party_litter((-2, 3.2), (2, 6.8), 11)
        junk.puddle(1.3, 4.3, 0.35)
        party.balloons((-2.1, 2.9, 0.75), 0.75, 0.5, 0.3)
        party.balloons((3.3, 6.5, 0), 1.3, 1.6)
        party.bunting((-4.6, 3.2, 3.1), (1.0, 7.2, 3.2), 0.3)
        party.bunting((-1.6, 4.6, 3.25), (3.6, 4.2, 3.15), 0.35)
        for x, y, color in ((-1.2, 2.8, WARM), (-3.5, 4.3, None)):
            with at(x, y, 2.55):
                fixtures.pendant(color, 0.75)
    spot((-1.2, 2.8, 2.5), (-1.0, 2.9, 0), WARM, 150, 150, haze=0.8)
    spot((-1.0, 4.8, 3.0), (-1.2, 7.2, 1.7), WARM, 130, 105)
    spot((2.3, 8.5, 2.3), (1.2, 3.5, 0.4), COLD, 650, 42, haze=0.5)
    glow((2.0, 8.1, 2.7), COLD, 70)
    spot((-1.6, 4.2, 3.1), (-4.6, 4.8, 1.0), COLD, 90, 85)
    spot((2.6, 3.2, 3.1), (3.2, 4.2, 0.6), (1, 0.6, 0.4), 60, 115)
    glow((2.02, 6.85, 2.6), RED, 12)
    return take_scene(studio, "dining", BLOCKING)
