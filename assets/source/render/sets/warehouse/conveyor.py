"""The belt that carries performers back, under a rail of hooks. It has no lettering."""

import random

import numpy as np

from kit import fixtures, junk, spares
from kit.bench import at, group
from kit.cast import Blocking, take_scene
from kit.finishes import BLACK, RUBBER, RUST, STEEL, glowing
from kit.lights import RED, glow, spot
from kit.shapes import ball, block, box, tube
from sets.warehouse import cloth, floors, goods, heads, machines, steelwork
from sets.warehouse.palette import BLUE, CHALK, IRON, MERCURY, WORK_LIGHT, YELLOW, ZINC
from sets.warehouse.staging import FILM, mark, security_camera
from studio.studio import Studio

BELT = 0.5
BLOCKING = Blocking(
    {
        "bear": mark(520, 5.75, turn=-15, z=BELT),
        "rabbit": mark(275, 5.55, turn=-10, z=BELT),
        "chicken": mark(770, 5.95, turn=-20, z=BELT),
        "endoskeleton": mark(650, 3.9, "loom"),
    },
    [mark(400, 4.3), mark(140, 4.2), mark(880, 4.4)],
    key=WORK_LIGHT,
    rim=MERCURY,
    film=FILM,
)


def belt(start: float, end: float, z: float) -> None:
    """Steel slats, 1.3 m wide, running along X."""
    for x in np.arange(start, end, 0.17):
        slat = ZINC._replace(kind="satin").shaded(random.uniform(0.15, 0.4))
        box((0.15, 1.2, 0.04), slat, (x, 0, z - 0.02), 0.012)
    block((start, end), (-0.6, 0.6), (z - 0.2, z - 0.05), BLACK)
    for y in (-0.65, 0.65):
        block((start, end), (y - 0.03, y + 0.03), (z - 0.26, z - 0.01), BLUE)
        for x in np.arange(start + 0.3, end, 1.3):
            box((0.1, 0.08, z), YELLOW, (x, y, z / 2 - 0.1))
    for x in np.arange(start, end, 0.34):
        ball((0.05, 0.025, 0.05), STEEL, (x, -0.68, z - 0.13))


def tunnel() -> None:
    """The hood that the belt runs into. Its mouth faces -Y."""
    for x in (-1, 1):
        block((x - 0.2, x + 0.2), (0, 3), (0, 3.1), BLUE, 0.03)
        with at(x, 0, 0, roll=-90):
            steelwork.stripes((0, 2.75), (-0.16, 0.16))
        with at(x * 1.2, 1.5, heading=90 * x):
            steelwork.corrugated((-1.5, 1.5), (0.2, 3), BLUE, 0.3)
    block((-1.25, 1.25), (-0.05, 3), (2.75, 3.3), YELLOW, 0.04)
    fixtures.rivets((-1.1, -0.05, 2.85), (1.1, -0.05, 2.85), 12)
    block((-0.8, 0.8), (2.0, 2.1), (0, 2.8), glowing((1, 0.08, 0.01), 0.5))
    with at(y=0.1):
        cloth.strip_curtain((-0.8, 0.8), (BELT, 2.75), 0.35)
    with at(-0.7, 0.2, 3.3):
        steelwork.beacon()
    with at(0.2, -0.05, 3.05):
        fixtures.grille(1.1, 0.3)
    junk.pipe([(0.4, 1, 3.3), (0.4, 1, 4.2), (0.4, 5, 4.2)], 0.25, ZINC)
    with at(-1, -0.06, 1.5):
        box((0.24, 0.12, 0.4), IRON)
        ball(0.05, glowing(RED, 5), (0, -0.06, 0.08))
        ball(0.04, CHALK, (0, -0.06, -0.08))
    glow((0, 1.0, 1.9), (1, 0.1, 0.02), 130)


def hook_rail() -> None:
    block((-9, 7), (-0.06, 0.06), (4.3, 4.5), YELLOW)
    for index, x in enumerate(np.arange(-7, 3.5, 0.85)):
        machines.hook((x, 0, 4.3), 0.3)
        with at(x, 0, 3.7, random.uniform(-25, 25)):
            if index % 3 == 0:
                cloth.suit(random.choice(cloth.FURS))
            elif index % 3 == 1:
                with at(z=0.05, roll=180):
                    heads.head("long")
            else:
                random.choice((spares.ribcage, spares.steel_arm))()


def bake(studio: Studio) -> dict:
    random.seed(14)
    security_camera(2.5, 262)
    with group():
        floors.ground()
        with at(0, 5.85, heading=6):
            belt(-8, 6, BELT)
            with at(2.75, 0, heading=-62):
                tunnel()
            with at(y=1.5):
                hook_rail()
            with at(-2, 2.7, 1.0, roll=-13):
                belt(-7, 8, 0.6)
                for x in np.arange(-5, 6, 1.25):
                    with at(x, -0.2, 0.6, random.uniform(-15, 15)):
                        goods.crated_head() if x % 2.5 else junk.carton((0.6, 0.5, 0.45))
            for x in (-5.5, -1.2, 3):
                steelwork.column(x, 3.55)
            with at(y=4):
                steelwork.shed_wall((-11, 11))
                steelwork.windows((-10, 9), (4.3, 5.6))
            for z in (0.95, 1.4):
                tube([(-8, 0.8, z), (1.9, 0.8, z)], 0.025, YELLOW)
            for x in np.arange(-7.1, 2, 1.5):
                tube([(x, 0.8, 0), (x, 0.8, 1.4)], 0.025, YELLOW)
            floors.keep_clear((-6, 2.4), (-1.5, -0.85))
            junk.cables((-8, 1, 5), (3, 1, 4.8), 0.7)
        goods.drum(2.6, 3.7, RUST)
        goods.drum(3.2, 4.1, RUBBER)
        with at(2.6, 3.7, 0.88, -35, roll=10):
            heads.head("none")
        floors.litter((-4, 3), (3, 5), 20)
        steelwork.sodium_lamp((-1.9, 5.2, 4.1), 520, 160, 0.6)
    spot((0.6, 2.2, 4.2), (3, 5.8, 2), WORK_LIGHT, 320, 66)
    spot((-5, 9, 5.5), (-0.5, 5, 0), MERCURY, 1000, 45, haze=0.5)
    spot((0, 2.5, 3), (-1.5, 8.5, 3), MERCURY, 380, 85)
    return take_scene(studio, "conveyor", BLOCKING)
