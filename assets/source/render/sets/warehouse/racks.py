"""Pallet racks of crated heads, which all face the camera. It has no lettering."""

import random

from kit import junk
from kit.bench import at, group
from kit.cast import Blocking, take_scene
from kit.lights import spot
from sets.warehouse import cloth, floors, goods, heads, machines, steelwork
from sets.warehouse.palette import MERCURY, WORK_LIGHT
from sets.warehouse.staging import FILM, mark, security_camera
from studio.studio import Studio

BLOCKING = Blocking(
    {
        "bear": mark(610, 3.9, "loom"),
        "rabbit": mark(150, 4.6, turn=12),
        "chicken": mark(385, 4.9, turn=-8),
        "endoskeleton": mark(860, 4.4, turn=-12),
    },
    [mark(270, 6.3), mark(745, 6.2), mark(492, 6.6)],
    key=WORK_LIGHT,
    rim=MERCURY,
    film=FILM,
)


def heads_above(slot: int, level: int) -> None:
    """Where figures stand in front, the low shelves have no faces to be taken for theirs."""
    if level > 1 and slot != 1:
        goods.head_load(18)
    else:
        goods.mixed_load()


def stores() -> None:
    with at(-8.3, 7.3, heading=7):
        goods.rack(3, (0, 1.5, 2.95, 4.4), heads_above)
    with at(2.0, 7.7, heading=-57):
        goods.rack(2, (0, 1.5, 2.95, 4.4), lambda *_: goods.head_load(22))
    with at(-1.0, 10, heading=84):
        goods.rack(4, (0, 1.5, 2.95, 4.4, 5.85))
    with at(3.0, 19.5, heading=-93):
        goods.rack(4, (0, 1.5, 2.95, 4.4, 5.85))
    with at(y=22):
        steelwork.shed_wall((-4, 8), 10)
        steelwork.windows((-2, 4), (4.6, 8), strength=0.25)
    for y in (9.5, 13.5, 17.5):
        with at(y=y):
            steelwork.truss((-3, 6), 5.4 + y / 9)
    with at(0.8, 12.5):
        cloth.shrouded(2)


def spill() -> None:
    with at(2.1, 4.6, 0, 25):
        goods.crate((0.53, 0.5, 0.56), shut=False)
    for x, y, heading, roll in ((1.45, 3.9, -20, 60), (1.9, 6.3, -25, -15)):
        with at(x, y, 0.16 * (roll > 30), heading, roll=roll):
            heads.head("long")
    with at(1.8, 4.2):
        goods.straw(0.5, 120)
    with at(-2.2, 7.3, heading=-60):
        machines.pallet_jack()


def bake(studio: Studio) -> dict:
    random.seed(3)
    security_camera(2.15, 300)
    with group():
        floors.ground()
        stores()
        spill()
        floors.line((-8, 6.7), (-0.4, 7.65))
        floors.line((-0.4, 7.65), (-0.1, 20))
        floors.line((1.5, 7.4), (3.7, 3.8))
        floors.line((1.5, 7.4), (2.2, 20))
        floors.drag_marks((-1.6, 3), (0.8, 12), 0.7)
        floors.litter((-4, 2.5), (3.5, 9), 30)
        junk.puddle(0.4, 6.2, 0.55)
        steelwork.sodium_lamp((-2.3, 5.9, 4.2), 430, 150, 0.6)
        steelwork.sodium_lamp((0.8, 12.2, 4.9), 800, 80, 0.8)
    spot((0.9, 3.6, 3.7), (3.2, 5.6, 2.1), WORK_LIGHT, 330, 72)
    spot((1.2, 11, 6.5), (0.2, 5.5, 0), MERCURY, 1100, 34, haze=0.7)
    spot((-1.5, 1.5, 4.5), (-3.5, 8, 3.6), MERCURY, 380, 60)
    spot((0.8, 15, 3), (0.8, 22, 2), MERCURY, 160, 110)
    return take_scene(studio, "racks", BLOCKING)
