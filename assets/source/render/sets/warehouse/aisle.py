"""A long way between racks, with a lamp every few bays. It has no lettering."""

import random

from kit import junk, spares
from kit.bench import at, group
from kit.cast import Blocking, take_scene
from kit.lights import RED, glow, spot
from kit.shapes import block
from sets.warehouse import cloth, floors, goods, heads, machines, steelwork
from sets.warehouse.palette import MERCURY, ORANGE, WORK_LIGHT
from sets.warehouse.staging import FILM, mark, security_camera
from studio.studio import Studio

BLOCKING = Blocking(
    {
        "bear": mark(410, 4.6, turn=6),
        "rabbit": mark(650, 4.4, turn=-8),
        "chicken": mark(875, 3.9, turn=-16),
        "endoskeleton": mark(170, 3.5, "loom"),
    },
    [mark(530, 6.5), mark(760, 6.2), mark(305, 6.0)],
    key=WORK_LIGHT,
    rim=MERCURY,
    film=FILM,
)
LEFT, RIGHT, END = -2.7, 2.65, 25
LEVELS = (0, 1.5, 2.95, 4.4, 5.85)


def right_load(slot: int, level: int) -> None:
    if slot > 10 and level in (1, 2) and (slot + level) % 3 == 0:
        goods.head_load(50)
    elif (slot, level) == (15, 1):
        opened_crate()
    else:
        goods.mixed_load()


def opened_crate() -> None:
    """An arm has got out."""
    goods.crate((1, 0.85, 0.8))
    with at(0, 0, 0.93, tilt=-16):
        block((-0.5, 0.5), (-0.45, 0.43), (0, 0.03), goods.board())
    with at(0, -0.55, 0.85, 40, size=1.4):
        spares.steel_arm()


def racking() -> None:
    with at(LEFT, 2.6, heading=90):
        goods.rack(8, LEVELS)
    with at(RIGHT, 23, heading=-90):
        goods.rack(8, LEVELS, right_load)
    for y in (10.2, 15.2, 20.2):
        with at(y=y):
            steelwork.truss((LEFT, RIGHT + 0.9), 5.3, finish=ORANGE)
    with at(y=END):
        steelwork.shed_wall((-5, 5), 11)
        steelwork.roller_door(2.6, 3, 0.5)
        steelwork.windows((-2.5, 2.5), (5, 8), strength=0.22)
        glow((0, -1.2, 3.2), RED, 150)


def bake(studio: Studio) -> dict:
    random.seed(21)
    security_camera(2.1, 310)
    with group(), at(heading=6):
        floors.ground(y=(-1, END))
        racking()
        for x in (LEFT + 0.4, RIGHT - 0.4):
            floors.line((x, 1), (x, END))
        for y in range(3, END, 2):
            floors.line((0, y), (0, y + 0.9), 0.09)
        with at(1.95, 8.2, heading=4):
            machines.rolling_ladder(2.5)
            with at(0, 1.4, 2.52):
                cloth.shrouded(1.15, -0.12)
        with at(-1.2, 14, heading=25):
            machines.forklift(1.6)
        machines.hook((-0.7, 5.6, 6), 2.25)
        with at(-0.7, 5.6, 3.1, roll=14):
            heads.head("round", gape=26)
        with at(-1.9, 8.6, heading=20):
            goods.crate((0.8, 0.7, 0.7))
        floors.drag_marks((0.4, 2.5), (0.3, 16), -0.8)
        floors.litter((-2.3, 2.4), (3, 13), 40)
        junk.puddle(0.5, 7.2, 0.6)
        steelwork.sodium_lamp((0.5, 6.1, 4.3), 600, 155, 0.6)
        steelwork.sodium_lamp((0.3, 12.4, 4.6), 850, 130, 0.6)
        steelwork.sodium_lamp((0.3, 18.5, 4.6), 600, 115, 0)
        spot((-1.2, 1.2, 3.8), (2.6, 4.2, 2.0), (0.7, 0.8, 1), 400, 62)
        spot((1.5, 1.2, 3.8), (-2.8, 6, 2.4), MERCURY, 220, 80)
    return take_scene(studio, "aisle", BLOCKING)
