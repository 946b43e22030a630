"""Headless suits on rails, two tiers high. One of them is a foreman's overalls."""

import random

import numpy as np

from kit import fixtures, junk
from kit.bench import at, group
from kit.cast import Blocking, take_scene
from kit.finishes import STEEL, matte
from kit.lights import spot
from kit.shapes import block, box, tube
from sets.warehouse import cloth, floors, goods, heads, machines, steelwork
from sets.warehouse.palette import BLUE, CANVAS, CHALK, MERCURY, ORANGE, WORK_LIGHT, YELLOW
from sets.warehouse.staging import FILM, mark, security_camera
from studio.studio import Studio

BLOCKING = Blocking(
    {
        "bear": mark(155, 4.3, turn=14),
        "rabbit": mark(400, 4.2, turn=-6),
        "chicken": mark(650, 3.9, "loom"),
        "endoskeleton": mark(875, 5.0, turn=-14),
    },
    [mark(525, 6.3), mark(280, 6.2), mark(775, 6.5)],
    key=WORK_LIGHT,
    rim=MERCURY,
    film=FILM,
)


def rail(length: float, heights: tuple[float, ...]) -> None:
    for x in np.linspace(0, length, round(length / 3.2) + 1):
        with at(x, 0.3):
            goods.upright(max(heights) + 1)
            for z in heights:
                box((0.07, 0.5, 0.1), ORANGE, (0, -0.15, z + 0.02))
    for z in heights:
        tube([(0, 0, z), (length, 0, z)], 0.022, STEEL)
        block((0, length), (0.22, 0.29), (z + 0.08, z + 0.21), ORANGE)


def suits(start: float, end: float, z: float, turn: float, step: float = 0.5) -> None:
    for x in np.arange(start, end, step):
        if random.random() < 0.9:
            with at(x, 0, z, turn + random.uniform(-18, 18), size=random.uniform(0.9, 1.05)):
                cloth.suit(random.choice(cloth.FURS), legs=random.random() < 0.85)


def overalls() -> None:
    """They still hold their shape, and their boots."""
    drill = matte((0.04, 0.08, 0.17))
    tube([(0, 0, 0.02), (0, 0, -0.25)], 0.008, STEEL)
    body = [(-0.2, 0.06, 0.05, 0, 0), (-0.27, 0.23, 0.11, 0, 0), (-0.6, 0.2, 0.13, 0, 0)]
    cloth.loft([*body, (-0.95, 0.19, 0.12, 0, 0)], drill, 0.1)
    vest = [(-0.23, 0.14, 0.1, 0, 0), (-0.3, 0.22, 0.135, 0, 0), (-0.8, 0.22, 0.15, 0, 0)]
    cloth.loft(vest, matte((0.6, 0.16, 0.01), 0.85), 0.08)
    for z in (-0.56, -0.68):
        cloth.loft([(z, 0.235, 0.16, 0, 0), (z - 0.045, 0.235, 0.16, 0, 0)], CHALK, 0)
    for side in (-1, 1):
        box((0.04, 0.02, 0.28), CHALK, (side * 0.1, -0.14, -0.42))
        arm = [(-0.26, 0.04, 0.05, side * 0.21, 0), (-0.36, 0.06, 0.06, side * 0.27, 0)]
        cloth.loft([*arm, (-0.9, 0.04, 0.045, side * 0.3, -0.03)], drill, 0.4, sides=24)
        leg = [(-0.88, 0.1, 0.1, side * 0.09, 0), (-1.65, 0.06, 0.06, side * 0.09, 0)]
        cloth.loft(leg, drill, 0.35, sides=30)
        with at(side * 0.09, -0.04, -1.72, tilt=50):
            box((0.1, 0.27, 0.1), matte((0.08, 0.04, 0.02)), bevel=0.035)
    with at(0, -0.02, -0.2, tilt=22):
        goods.hard_hat()
    with at(0.1, -0.17, -0.3):
        cloth.tag()


def laundry_cart() -> None:
    bag = [(0.8, 0.5, 0.35, 0, 0), (0.5, 0.48, 0.34, 0, 0), (0.15, 0.44, 0.3, 0, 0)]
    cloth.loft(bag, CANVAS, 0.12, 6)
    rim = [(-0.5, -0.35), (0.5, -0.35), (0.5, 0.35), (-0.5, 0.35)]
    for (x, y), after in zip(rim, rim[1:] + rim[:1]):
        tube([(x, y, 0.8), (*after, 0.8)], 0.025, YELLOW)
        tube([(x, y, 0.8), (x, y, 0.05)], 0.02, YELLOW)
    for x, y, roll in ((-0.25, 0, -25), (0.2, -0.08, 20), (0, 0.2, 5)):
        with at(x, y, 0.62 + y / 2, -30, tilt=-25, roll=roll):
            heads.head("long" if y > 0 else "round")


def bake(studio: Studio) -> dict:
    random.seed(11)
    security_camera(2.2, 290)
    with group():
        floors.ground()
        with at(-8, 8.0, heading=4):
            rail(9.6, (2.15, 4.3))
            suits(0.5, 9.4, 4.3, 25)
            suits(0.5, 9.4, 2.15, 68, 0.36)
        with at(2.15, 7.2, heading=-68):
            rail(3.9, (3.15,))
            suits(0.4, 1.9, 3.15, 28, 0.62)
            suits(3.0, 3.8, 3.15, 25, 0.62)
            with at(2.3, -0.03, 3.15, 35):
                overalls()
        with at(y=10.5):
            steelwork.shed_wall((-11, 10))
            steelwork.windows((1, 9), (3.9, 6))
        with at(-0.6, 6.9, 3.75, roll=-3):
            fixtures.sign("CHECK SUITS ARE\nEMPTY", (1.6, 0.6), CHALK, matte((0.25, 0.01, 0.01)))
            for x in (-0.55, 0.55):
                machines.chain((x, 0, 1.5), 1.3)
        with at(2.1, 3.6, heading=-15):
            laundry_cart()
        goods.drum(2.6, 9, BLUE)
        for x, y in ((-0.9, 5.3), (-3.4, 7.1), (1.2, 7.2)):
            with at(x, y):
                junk.lump((0.4, 0.25, 0.03), matte(random.choice(cloth.FURS)), 0.9, 24)
        floors.line((-8, 7.1), (1.4, 7.7))
        floors.line((1.4, 7.7), (2.9, 3))
        floors.litter((-4, 2.5), (3.5, 7.5), 22)
        junk.puddle(2.7, 5.0, 0.4)
        steelwork.sodium_lamp((-3.1, 6.3, 4.35), 620, 165, 0.6)
    spot((1.0, 2.4, 4.0), (2.8, 4.8, 1.8), WORK_LIGHT, 420, 66, haze=0.2)
    spot((3.5, 10, 5.5), (0, 5, 0), MERCURY, 1500, 42, haze=0.55)
    spot((-0.5, 2.5, 3.2), (-0.6, 8, 3.6), MERCURY, 320, 70)
    return take_scene(studio, "costume-rail", BLOCKING)
