"""A painted graveyard beside the booth. One grave has real earth on it."""

import random
from random import uniform

import numpy as np

from kit import building, junk
from kit.bench import at, group
from kit.cast import take_scene
from kit.finishes import STEEL, glowing, matte, satin
from kit.lights import RED, camera, glow, spot
from kit.shapes import ball, box, hoop, lathe, tube
from sets.ghost_train import bones, murals, ride
from sets.ghost_train.brush import Brush, both_halves, ellipse, saw, upright
from sets.ghost_train.dayglo import (
    BONE,
    GREEN,
    ORANGE,
    PINK,
    PURPLE,
    SCARLET,
    SOOT,
    TUNGSTEN,
    Blacklight,
    dayglo,
    dim,
    switch_on,
)
from sets.ghost_train.line_up import SPARE, line_up
from studio.studio import Studio

ROOM = building.Room((-5.6, 3.7), (0, 7.4), 4.8)
BOOTH_DOOR = building.Opening(4.7, 5.7)
PLACES = [
    (SPARE, 3.9, "stare"),
    (SPARE, 4.9, "stare"),
    ("chicken", 3.8, "loom"),
    ("bear", 4.9, "loom"),
    ("rabbit", 3.8, "stare"),
    ("fox", 4.8, "loom"),
    (SPARE, 3.9, "stare"),
]


def backcloth() -> None:
    brush = Brush(-0.02)
    brush.fill([(-5.6, 1), (3.7, 1), (3.7, 4.6), (-5.6, 4.6)], dim(PURPLE, 0.9), dim(PURPLE, 0.03))
    brush.fill([(-5.6, 1), (3.7, 1), (3.7, 2.3), (-5.6, 2.3)], dim(PINK, 0.7), dim(PURPLE, 0.6))
    for _ in range(40):
        brush.fill(ellipse(uniform(-5.5, 3.6), uniform(2.6, 4.6), 0.018, 0.018), BONE)
    hills = [
        (x, 1.55 + 0.25 * np.sin(x * 0.9 + 2) + 0.08 * np.sin(x * 2.7))
        for x in np.linspace(-5.6, 3.7, 60)
    ]
    brush.fill([(-5.6, 0), *hills, (3.7, 0)], SOOT)
    brush.line(hills, 0.03, dim(GREEN, 0.7))
    chapel = [
        (-0.5, 0),
        (-0.5, 0.6),
        (-0.1, 0.9),
        (0.2, 0.7),
        (0.2, 1.2),
        (0.38, 1.9),
        (0.56, 1.2),
        (0.56, 0),
    ]
    brush.fill(np.add(chapel, (-1.3, 1.6)), SOOT)
    brush.fill(ellipse(-0.92, 2.55, 0.06, 0.14), ORANGE)
    with at(1.3, -0.2, 3.25, size=1.7, roll=-10):
        murals.moon()
    with at(-3.2, -0.3, 0.3):
        murals.tree(GREEN, 4.2)
    for x, z, size in ((-0.2, 3.7, 0.4), (-0.9, 4.0, 0.28), (2.6, 3.9, 0.3)):
        with at(x, -0.35, z, roll=uniform(-25, 25), size=size):
            murals.bat()


def railings(span: tuple[float, float]) -> None:
    paint = dayglo(dim(ORANGE, 0.4))
    for z in (0.3, 1.05):
        tube([(span[0], 0, z), (span[1], 0, z)], 0.014, paint)
    for x in np.arange(*span, 0.2):
        with at(x, roll=uniform(-4, 4)):
            lathe([(0.011, 0), (0.011, 1.25), (0.035, 1.28), (0, 1.42)], paint, sides=6)


def coffin() -> None:
    shape = both_halves([(0.2, 2.0), (0.38, 1.5), (0.22, 0)])
    with at(y=0.2):
        saw(shape, satin((0.25, 0.02, 0.05)))
    for y in (0, 0.07, 0.14):
        tube(upright([*shape, shape[0]], y), 0.035, ride.TIMBER if y else dayglo(ORANGE))
    with at(0, 0.08, 0.9):
        bones.torso(
            [((s * 0.24, -0.05, 0.28), (-s * 0.02, -0.15, 0.42)) for s in (-1, 1)], cock=-14
        )
    for side in (-1, 1):
        bones.bone((side * 0.1, 0.08, 0.9), (side * 0.07, 0.03, 0.48), bones.PLASTER, 0.02)
        bones.bone((side * 0.07, 0.03, 0.48), (side * 0.06, 0.08, 0.06), bones.PLASTER)


def signal() -> None:
    """A semaphore at danger."""
    box((0.09, 0.09, 3.1), matte((0.4, 0.4, 0.4)), (0, 0, 1.55))
    lathe([(0.07, 3.1), (0.03, 3.16), (0.06, 3.22), (0, 3.42)], STEEL)
    with at(0, -0.07, 2.8, roll=-4):
        arm = [(-0.85, -0.09), (0.05, -0.09), (0.05, 0.09), (-0.85, 0.09)]
        saw(arm)
        brush = Brush()
        brush.fill(arm, dim(SCARLET, 1.6))
        brush.line([(-0.65, -0.09), (-0.65, 0.09)], 0.1, BONE)
        for z, lens in ((0, glowing(RED, 5)), (-0.2, satin((0.02, 0.1, 0.03)))):
            hoop(0.085, 0.016, ride.IRON, (0.17, 0, z))
            ball((0.08, 0.02, 0.08), lens, (0.17, 0, z))


def fresh_grave() -> None:
    junk.lump((0.75, 0.4, 0.17), matte((0.12, 0.07, 0.035)), 0.5, 30)
    bones.bone((-0.1, -0.1, 0.2), (-0.14, -0.14, 0.55), dayglo(GREEN), 0.02)
    with at(-0.14, -0.14, 0.55, size=1.5):
        bones.hand((0, 0, 0), (-0.1, 0, 1), dayglo(GREEN))
    with at(0.45, 0, 0.15, roll=14):
        box((0.2, 0.015, 0.3), STEEL, (0, 0, 0.12))
        tube([(0, 0, 0.2), (0, 0, 1.1)], 0.018, ride.TIMBER.shaded(2))
        hoop(0.06, 0.014, ride.TIMBER.shaded(2), (0, 0, 1.16))


def graveyard() -> None:
    with at(y=6.8):
        railings((-5.4, -1.4))
        railings((0.2, 3.6))
    for kind, (x, y) in enumerate(
        ((-4.3, 5.9), (-3.3, 6.3), (-2.3, 5.8), (-1.2, 6.3), (-0.4, 5.9), (0.5, 6.3), (1.3, 5.8))
    ):
        with at(x, y, heading=uniform(-15, 15), roll=uniform(-11, 11), size=uniform(1.05, 1.3)):
            murals.gravestone(kind, (BONE, GREEN)[kind % 2])
    for y, span in ((5.6, (-5.2, -1.6)), (5.65, (0.2, 2.2))):
        with at(y=y):
            murals.grass(span, 0.35)
    with at(-1.45, 5.45):
        fresh_grave()
    with at(2.35, 6.2, heading=-22, tilt=-8):
        coffin()


def bake(studio: Studio) -> dict:
    random.seed(46)
    camera((0, 0, 2.2), (0, 7, 1.6), 20)
    with group():
        ride.shell(ROOM, right=[BOOTH_DOOR])
        with ROOM.back():
            backcloth()
        graveyard()
        with at(2.85, 4.9, heading=-20):
            signal()
        with ROOM.right(5.2):
            ride.bulbs(
                [(-0.6, -0.06, 0.3), (-0.6, -0.06, 2.42), (0.6, -0.06, 2.42), (0.6, -0.06, 0.3)],
                0.22,
                radius=0.024,
            )
        ride.track([(-5.6, 5.0), (-2.5, 4.6), (0, 3.6), (2, 3.2), (3.6, 2.2)])
        ride.litter((-3.5, 3), (2.6, 5.2), 10)
    switch_on(Blacklight((-0.4, 3.6, 3.7), (-0.5, 5.4, 0), 400, 4.6, 1.1))
    spot((4.9, 5.4, 2.0), (0.5, 4.2, 0), TUNGSTEN, 520, 60, haze=0.3)
    glow((4.5, 6.3, 2.0), TUNGSTEN, 60)
    spot((-4.6, 5.2, 0.5), (0, 5.3, 0.3), (0.3, 1, 0.1), 190, 45, haze=2)
    return take_scene(studio, "halt", line_up(studio, PLACES))
