"""The workshop, where the band is taken apart."""

import random

from kit import building, fixtures, junk, paper, spares
from kit.bench import at, group
from kit.building import Course, Opening
from kit.cast import Blocking, Mark, take_scene
from kit.finishes import BLACK, CARDBOARD, PAPER, RUST, STEEL, WOOD, flooring, gloss, satin
from kit.lights import COLD, RED, WARM, camera, glow, spot
from kit.shapes import block, box, hoop, tube
from studio.studio import Studio

ROOM = building.Room((-2.9, 3.0), (-1, 5.6), 3.2)
DOOR = Opening(1.5, 2.5)
SHELLS = [(0.2, 0.15, 0.1), (0.2, 0.2, 0.22), (0.3, 0.26, 0.15), (0.22, 0.13, 0.1)]
BLOCKING = Blocking(
    {
        "rabbit": Mark(0.35, 2.9, pose="loom"),
        "bear": Mark(-0.75, 4.2, turn=10),
        "chicken": Mark(1.4, 4.2, turn=-15),
        "fox": Mark(-1.75, 3.7, turn=15, screened=True),
    },
    [Mark(1.3, 4.8), Mark(0.3, 4.7)],
)


def shell(x: float, y: float, z: float, heading: float) -> None:
    with at(x, y, z, heading, roll=random.uniform(-12, 12)):
        spares.mask(random.choice(SHELLS), random.choice((0.055, 0.055, 0.12)))


def workbench() -> None:
    block((-0.9, 0.9), (-0.45, 0.45), (0.84, 0.91), satin((0.2, 0.12, 0.055), 0.95))
    for x in (-0.82, 0.82):
        for y in (-0.38, 0.38):
            box((0.08, 0.08, 0.85), WOOD, (x, y, 0.42))
    with at(z=0.91):
        shell(0.5, 0.05, 0, 20)
        with at(0.25, -0.25, 0.05, heading=-80, tilt=-90):
            spares.steel_arm()
        box((0.42, 0.2, 0.18), gloss((0.28, 0.02, 0.015), 0.9), (-0.2, 0.26, 0.09))
        tube(
            [(-0.3, 0.26, 0.18), (-0.28, 0.26, 0.22), (-0.12, 0.26, 0.22), (-0.1, 0.26, 0.18)],
            0.008,
            STEEL,
        )
        for x, y in ((-0.6, 0.2), (0.12, 0.3), (-0.7, -0.1)):
            with at(x, y):
                junk.tin(0.05, 0.13)
        junk.puddle(0.45, -0.15, 0.13)


def tool_board() -> None:
    box((1.5, 0.02, 0.9), CARDBOARD, (0, -0.02, 0))
    for index in range(16):
        length = random.uniform(0.14, 0.3)
        with at(
            -0.62 + 0.18 * (index % 8),
            -0.04,
            0.36 - 0.42 * (index // 8),
            roll=random.uniform(-6, 6),
        ):
            box((0.022, 0.012, length), STEEL if index % 3 else RUST, (0, 0, -length / 2))
            if index % 2:
                hoop(0.025, 0.009, STEEL)
            else:
                box((0.1, 0.03, 0.035), BLACK)


def stores() -> None:
    with ROOM.back(-1.0):
        junk.shelves(3.2, (0.2, 0.75, 1.3, 1.9, 2.5), bare=(1.9, 2.5, 1.3))
        for z in (1.3, 1.9, 2.5):
            for x in (-1.3, -0.8, -0.25, 0.3, 0.8, 1.3):
                if random.random() < 0.85:
                    shell(x, -0.22, z, random.uniform(-25, 35))
    with ROOM.left(3.7, 1.8):
        tool_board()
    with ROOM.right(4.5, 1.7):
        fixtures.fuse_box(1.6)
    with ROOM.right(3.6, 1.8):
        paper.notice("DO NOT WIND")
    with ROOM.back(1.05, 1.8):
        fixtures.sign("PARTS\nAND\nREPAIR", (0.5, 0.55), PAPER, satin(paper.BLOOD))
    for x, y, drop, part in (
        (2.55, 2.9, 0.7, spares.ribcage),
        (2.7, 3.3, 0.9, spares.steel_arm),
        (-2.4, 2.9, 0.5, spares.steel_arm),
    ):
        spares.chain((x, y, 3.2), drop)
        with at(x, y, 3.2 - drop):
            part()
    junk.cartons(2.6, 5.0, "EYES", "TEETH", heading=-25)
    shell(1.3, 3.4, 0, -20)


def bake(studio: Studio) -> dict:
    random.seed(4)
    camera((0.3, -0.1, 2.4), (0, 4.5, 1.35), 21)
    with group():
        courses = [
            Course(1.2, building.masonry((0.1, 0.05, 0.035))),
            Course(4, building.masonry((0.25, 0.23, 0.19))),
        ]
        ROOM.build(
            courses, building.Tiles((1.2, 1.2), [flooring((0.16, 0.15, 0.13))], lost=0), back=[DOOR]
        )
        with at(1.55, 5.6, heading=50):
            building.door_leaf(0.95, WOOD)
        with at(-1.45, 2.1, heading=18):
            workbench()
        stores()
        with at(-1.1, 2.3, 2.45):
            fixtures.bulb(WARM, 0.8)
        for y in (3.4, 4.6):
            junk.cables((-2.9, y, 3.1), (3, y + 0.5, 3.2), 0.35)
        junk.debris((-2, 2.8), (2.5, 5.2), 22)
        junk.puddle(1.2, 3.7, 0.4)
    spot((-1.1, 2.3, 2.4), (-1.1, 2.5, 0), WARM, 120, 175, haze=0.8)
    spot((-0.4, 3.2, 3.0), (-1.0, 5.6, 1.9), WARM, 150, 110)
    spot((2.5, 6.9, 2.3), (1.3, 3, 0.3), COLD, 420, 50, haze=0.6)
    spot((0.6, 2.0, 2.9), (3, 3.6, 1.6), COLD, 120, 95)
    glow((2.3, 6.6, 2.4), RED, 60)
    return take_scene(studio, "backstage", BLOCKING)
