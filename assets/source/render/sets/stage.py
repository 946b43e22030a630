"""The show stage, under a cardboard night sky."""

import math
import random

import numpy as np

from kit import building, fixtures, junk, party
from kit.bench import at, group
from kit.cast import Blocking, Mark, take_scene
from kit.finishes import BLACK, BRASS, PAPER, RUBBER, STEEL, gloss, glowing, matte, plaster
from kit.lights import COLD, WARM, camera, spot
from kit.shapes import ball, block, cylinder, hoop, lathe, lettering, polygon, tube
from studio.studio import Studio

ROOM = building.Room((-4.4, 4.4), (-1, 6.6), 4.3)
DECK, FRONT = 0.6, 3.7
VELVET, PINK = (0.2, 0.012, 0.02), (1, 0.12, 0.4)
BLOCKING = Blocking(
    {
        "rabbit": Mark(-2.3, 4.5, DECK, turn=12),
        "bear": Mark(-0.3, 4.3, DECK),
        "chicken": Mark(1.15, 4.8, DECK, turn=-12),
        "fox": Mark(-1.55, 5.2, DECK, turn=10),
    },
    [Mark(0.45, 4.2, DECK), Mark(1.75, 5.7, DECK)],
)


def cloud(x: float, z: float) -> None:
    for puff in range(6):
        radius = random.uniform(0.16, 0.25)
        middle = (x + 0.19 * puff, -0.12 - 0.004 * puff, z + 0.15 * math.sin(puff * 0.63))
        ball((radius, 0.03, radius * 0.8), matte((0.36, 0.38, 0.42)), middle)


def moon() -> None:
    ball((0.55, 0.06, 0.55), matte((0.62, 0.52, 0.24)), (0, -0.08, 0))
    for x in (-0.19, 0.19):
        ball((0.075, 0.02, 0.11), BLACK, (x, -0.135, 0.13))
    grin = [(0.33 * math.sin(a), -0.14, -0.3 * math.cos(a)) for a in np.linspace(-1.2, 1.2, 13)]
    polygon(grin, BLACK)
    with at(-0.19, -0.135, 0.05):
        junk.drips(0.12, 0.7)


def backdrop() -> None:
    block((-4, 4), (-0.04, 0), (DECK, 4.3), plaster((0.04, 0.07, 0.22)))
    for _ in range(60):
        with at(
            random.uniform(-3.6, 3.6), -0.05, random.uniform(1.2, 3.9), roll=random.random() * 72
        ):
            party.star(random.uniform(0.04, 0.1), matte((0.6, 0.5, 0.2)))
    with at(-2.6, 0, 3.0, roll=-14):
        moon()
    for x, z in ((-3.5, 2.25), (1.9, 2.8), (-1.3, 1.7), (2.4, 1.6)):
        cloud(x, z)
    lettering("The Midnight Band", 3.0, glowing(PINK, 4), (0.1, -0.2, 3.4), weight=0)


def drum_kit() -> None:
    shell = gloss((0.22, 0.02, 0.02))
    with at(z=0.4, tilt=90):
        lathe([(0.37, 0.17), (0.37, 0.2), (0.4, 0.2), (0.4, -0.2), (0, -0.2)], shell)
        lathe([(0, 0.17), (0.37, 0.17)], PAPER)
    lettering("THE\nMIDNIGHT\nBAND", 0.58, matte((0.1, 0.01, 0.01)), (0, -0.174, 0.4))
    for side in (-1, 1):
        with at(side * 0.22, 0, 0.82, tilt=20):
            cylinder(0.16, 0.18, shell)
            cylinder(0.15, 0.185, PAPER)
        tube([(side * 0.6, 0, 0), (side * 0.6, 0, 1.25)], 0.01, STEEL)
        with at(side * 0.6, 0, 1.25, tilt=18, roll=side * 12):
            lathe([(0.24, 0), (0.05, 0.02), (0, 0.05)], BRASS)


def platform() -> None:
    building.floor((-4.4, 4.4), (FRONT, 6.6), building.planks((0.17, 0.09, 0.04)), DECK)
    with at(y=FRONT + 0.02):
        building.wall(
            (-4.4, 4.4), DECK - 0.02, [building.Course(1, building.checker(0.145, PAPER.color))]
        )
    tube([(-4.4, FRONT, DECK), (4.4, FRONT, DECK)], 0.025, BRASS)
    for index, x in enumerate(np.arange(-3.6, 3.8, 0.6)):
        ball(0.04, glowing(WARM, 9) if index % 3 else RUBBER, (x, FRONT - 0.02, DECK + 0.05))
    for x, heading in ((-3.2, 25), (3.5, -25)):
        with at(x, 4.2, DECK, heading):
            fixtures.speaker(0.6, 1.0)
    with at(0.2, 5.9, DECK):
        drum_kit()
    with at(0.5, 3.9, DECK):
        cylinder(0.12, 0.02, STEEL)
        tube([(0, 0, 0), (0, 0, 1.25), (-0.03, 0.06, 1.36)], 0.009, STEEL)
        ball((0.03, 0.03, 0.045), STEEL, (-0.035, 0.07, 1.39))
        with at(0.1, 0.1, 0.012, tilt=90):
            hoop(0.2, 0.007, RUBBER)
    with at(z=DECK):
        junk.party_litter((-3, 3), (3.9, 6), 4)


def bake(studio: Studio) -> dict:
    random.seed(1)
    camera((0.7, 0, 2.35), (0.15, 5, 1.85), 23)
    with group():
        ROOM.build(
            building.party_wall((0.2, 0.2, 0.2), (0.05, 0.05, 0.08)),
            building.checker(0.4, (0.3, 0.3, 0.26)),
        )
        with ROOM.back():
            backdrop()
        platform()
        with at(y=4.5, z=4.3):
            party.curtain((-4.4, -2.5), 3.7, VELVET, gather=0.45)
            party.curtain((4.4, 2.8), 3.7, VELVET, gather=0.45)
        with at(y=4.35, z=4.3):
            party.curtain((-4.4, 4.4), 0.55, VELVET)
        for x, z in ((-2.4, 3.4), (-1.1, 3.55), (1.7, 3.45), (2.5, 3.25)):
            party.hanging_star(x, 5.2, z, 4.3)
        party.balloons((-2.6, 3.5, 0), 1.3, 1.65, 1.0)
    spot((-2.6, 2.6, 4.0), (-0.3, 4.7, 0.6), WARM, 480, 40, haze=1.6)
    spot((3.0, 3.2, 4.0), (1.3, 5.4, 0.9), COLD, 420, 44, haze=1.8)
    spot((-0.9, 4.0, 0.75), (-2.2, 6.6, 2.9), (0.6, 0.65, 1), 110, 80)
    spot((0.1, 5.7, 3.7), (0.1, 6.6, 3.3), PINK, 40, 170)
    spot((0.3, 0.8, 1.0), (0, 4.4, 1.6), (1, 0.4, 0.25), 120, 130)
    return take_scene(studio, "stage", BLOCKING)
