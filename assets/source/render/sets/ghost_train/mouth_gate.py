"""The gate of the ride, where the track runs into the devil's mouth."""

import random

from kit import building, junk
from kit.bench import at, group
from kit.cast import take_scene
from kit.finishes import BLACK
from kit.lights import RED, camera, glow, spot
from kit.shapes import block, tube
from sets.ghost_train import bones, devil, murals, ride
from sets.ghost_train.dayglo import (
    GREEN,
    ORANGE,
    PINK,
    PURPLE,
    TUNGSTEN,
    YELLOW,
    Blacklight,
    dayglo,
    dim,
    switch_on,
)
from sets.ghost_train.line_up import SPARE, line_up
from studio.studio import Studio

MOUTH, WALL = 0.9, 7.0
PLACES = [
    (SPARE, 4.3, "stare"),
    (SPARE, 5.3, "stare"),
    ("chicken", 4.3, "stare"),
    ("fox", 5.2, "loom"),
    ("rabbit", 4.2, "stare"),
    ("bear", 5.3, "stare"),
    (SPARE, 4.4, "stare"),
]


def gate() -> None:
    """The devil in his wall of flames, about the middle of his mouth."""
    with at(y=0.05):
        building.wall((-9, 7), 6.5, ride.WALLS, [building.Opening(-1.5, 1.5, 2.4)])
    for x in (-1.7, 1.7):
        block((x - 0.02, x + 0.02), (0.2, 6), (0, 2.6), BLACK)
    block((-1.7, 1.7), (0.2, 6), (2.5, 2.6), BLACK)
    devil.devil()
    devil.eyes(-0.05)
    devil.gullet(5)
    for side in (-1, 1):
        with at(y=-0.08):
            murals.flames((side * 2.5, side * 7), (3.0, 2.0), dim(PINK, 0.6), dim(PURPLE, 0.9))
        with at(y=-0.55):
            murals.flames((side * 2.1, side * 6.5), (1.3, 1.7))


def dressing() -> None:
    building.floor((-9, 9), (0, 13), ride.BOARDS)
    ride.track([(-1.6, 1), (-0.9, 3.2), (MOUTH, 4.8), (MOUTH, 8), (MOUTH + 0.8, 12)], GREEN)
    for x, z, size, roll in (
        (-3.3, 4.2, 0.7, -15),
        (-4.9, 3.5, 0.5, 12),
        (-2.4, 5.0, 0.4, 20),
        (5.4, 4.6, 0.5, 10),
    ):
        with at(x, WALL - 0.3, z, roll=roll, size=size):
            murals.bat(GREEN)
    ride.festoon((-5.5, 4.5, 4.2), (-1.2, 6.9, 5.4), 0.6)
    ride.festoon((5.5, 4.5, 4.3), (3.2, 6.9, 5.3), 0.4)
    with at(3.15, 4.7, 3.4, heading=-25):
        bones.hanged(dayglo(dim(GREEN, 0.8), 0.6))
    with at(-3.6, WALL, 3.3):
        ride.uv_tube()
    with at(MOUTH + 0.45, WALL - 0.9, 0.02):
        tube([(0.1, 0.5, 0.04), (0.2, 0.1, 0.04)], 0.02, bones.PLASTER)
        bones.hand((0.2, 0.1, 0.05), (0.1, -1, 0.1))
    ride.floor_arrow(1.4, 3.9, 0, YELLOW)
    ride.floor_arrow(-1.7, 4.0, -50, ORANGE)
    ride.litter((-4, 4), (3, 6.3))
    junk.cables((-6, 6, 0.03), (-2, 6.2, 0.03), 0)


def bake(studio: Studio) -> dict:
    random.seed(41)
    camera((0, 0, 2.0), (0, 7, 2.05), 20)
    with group():
        with at(MOUTH, WALL):
            gate()
        dressing()
    switch_on(
        Blacklight((-1.2, 4.0, 4.4), (0, 6, 0.5), 520, 4.2, 1.1),
        Blacklight((2.4, 4.2, 0.5), (1, 7, 2.5), 0, 3.2, 0.6),
    )
    glow((MOUTH, WALL + 1.6, 1.3), RED, 50)
    spot((MOUTH, WALL + 2.5, 1.5), (0, 3, 0), (1, 0.16, 0.03), 600, 50, haze=1)
    spot((-2.5, 3.0, 4.0), (-1.5, 4.8, 0), TUNGSTEN, 200, 75, haze=0.5)
    return take_scene(studio, "mouth-gate", line_up(studio, PLACES))
