"""Where riders board, under the ride's name. Car five is kept for somebody."""

import random

import numpy as np

from kit import building, fixtures, junk, paper
from kit.bench import at, group
from kit.cast import take_scene
from kit.finishes import BLACK, PAPER, STEEL, matte, satin
from kit.lights import camera, spot
from kit.shapes import ball, block, box, cylinder, polygon, tube
from sets.ghost_train import bones, murals, ride
from sets.ghost_train.brush import Brush, arch, both_halves, curve, saw, show_letters, upright
from sets.ghost_train.car import car
from sets.ghost_train.dayglo import (
    GREEN,
    ORANGE,
    PINK,
    PURPLE,
    SOOT,
    TUNGSTEN,
    YELLOW,
    Blacklight,
    dayglo,
    dim,
    switch_on,
)
from sets.ghost_train.line_up import CROWDED, SPARE, line_up
from studio.studio import Studio

ROOM = building.Room((-6.5, 6.5), (0, 7.6), 5.6)
FASCIA, EAVES = 6.6, 3.1
PLACES = [
    (SPARE, 4.2, "stare"),
    (SPARE, 5.0, "stare"),
    ("rabbit", 4.1, "stare"),
    ("bear", 5.0, "stare"),
    ("chicken", 4.1, "stare"),
    ("fox", 5.0, "stare"),
    (SPARE, 4.2, "stare"),
]


def fascia() -> None:
    """The signboard over the platform, from its lower edge."""
    half = [(6.5, 0.7), (4.6, 0.9), (3.6, 0.7), (3.3, 1.2), (2.2, 1.5), (0.6, 1.75)]
    crest = curve(both_halves(half))[::-1]
    board = [(-6.5, 0), *crest, (6.5, 0)]
    saw(board)
    Brush(-0.002).fill(board, dim(PURPLE, 0.35), SOOT)
    with at(z=0.62, y=-0.01):
        show_letters("GHOST TRAIN", 0.62, GREEN, ORANGE, bow=0.3)
    ride.bulbs(upright(crest), 0.27)
    ride.bulbs([(-6.4, -0.02, 0.03), (6.4, -0.02, 0.03)], 0.3, (TUNGSTEN, ORANGE), 0.3)
    for side in (-1, 1):
        with at(side * 3.6, 0, 0.4, size=(side * 1.6, 1, 1.1)):
            murals.scroll()
    for index, x in enumerate(np.arange(-6.4, 6.5, 0.32)):
        if random.random() < 0.93:
            scallop = paper.oval(x, -0.14, 0.16, 0.14, -0.5)
            cloth = dayglo(dim((ORANGE, PURPLE)[index % 2], 0.45))
            polygon(upright([(x - 0.16, 0), (x + 0.16, 0), *scallop], 0.01), cloth)


def crash_doors(words: str, ajar: float) -> None:
    """A skull is painted across the two leaves."""
    frame = arch(0.95, 1.8, 0.7)
    polygon(upright(frame, -0.02), BLACK)
    ride.horn(upright(frame, -0.08), (0.08, 0.08), dayglo(dim(ORANGE, 0.7)))
    with at(0, -0.05, 1.45, size=1.5):
        murals.skull()
    block((-ajar, ajar), (-0.075, -0.07), (0, 2.45), BLACK)
    with at(0, -0.17, 2.55):
        fixtures.sign(words, (0.9, 0.26), satin((0.02, 0.02, 0.02)), dayglo(YELLOW))


def frontage() -> None:
    for x, words, ajar in ((-3.3, "WAY IN", 0.015), (3.6, "NO WAY OUT", 0.05)):
        with at(x):
            crash_doors(words, ajar)
    with at(y=-0.05):
        murals.flames((-2.1, 2.4), (1.3, 1.3), dim(PINK, 0.7), PURPLE)
    for x, size, flip in ((-1.2, 1.3, 1), (1.5, 1.15, -1)):
        with at(x, -0.15, 2.0, size=(size * flip, 1, size), roll=12 * flip):
            murals.ghost()
    with at(0.15, -0.05, 2.35, size=0.55):
        murals.bat()
    for x in (-5.2, 5.4):
        with at(x, -0.03):
            murals.tree(GREEN, 2.8)


def turnstile() -> None:
    cylinder(0.09, 1.0, satin((0.25, 0.03, 0.02)))
    ball(0.1, STEEL, (0, 0, 1.03))
    for arm in range(4):
        with at(heading=90 * arm + 25):
            tube(
                curve([(0, 0, 0.92), (0.5, 0, 0.92), (0.5, 0, 0.55), (0, 0, 0.55)]),
                0.02,
                satin((0.45, 0.45, 0.45)),
            )


def cars() -> None:
    ride.track([(-3.3, 7.6), (-3.3, 6.1), (-1, 6.1), (1.2, 6.1), (3.6, 6.1), (3.6, 7.6)])
    ride.track([(3.6, 7.0), (3.6, 5.8), (3.0, 4.8), (1.0, 3.9), (-1.5, 3.8), (-5, 4.2)])
    with at(-1.2, 6.15, heading=-82):
        car("4", ORANGE)
        with at(0, 0.3, 1.8, heading=75):
            bones.shroud(1.25)
    with at(0.9, 6.15, heading=-86):
        car("3", GREEN, lamps=False)
    with at(3.15, 5.0, heading=-58, size=1.15):
        car("5", GREEN, bar_down=False)
        with at(0, 0.3, 0.47):
            junk.lump((0.25, 0.2, 0.07), satin((0.5, 0.05, 0.12)), 0.1)
        with at(0, 0.42, 1.15, heading=20, roll=5):
            fixtures.sign("RESERVED", (0.6, 0.17), dayglo((0.9, 0.85, 0.8), 0.3))


def bake(studio: Studio) -> dict:
    random.seed(42)
    camera((0, 0, 2.1), (0, 7, 1.95), 20)
    with group():
        ROOM.build(ride.WALLS, ride.BOARDS)
        with ROOM.back():
            frontage()
        with at(0.2, FASCIA, EAVES):
            fascia()
        cars()
        with at(-4.1, 5.7):
            turnstile()
        with at(4.9, FASCIA - 0.1, 2.1, heading=-15, roll=3):
            box((0.08, 0.08, 5.2), ride.TIMBER, (0, 0.05, -1.5))
            fixtures.sign("ONE WAY\nONLY", (0.7, 0.45), PAPER, matte(paper.BLOOD))
        ride.litter((-4, 3), (3, 5.6), 18)
    switch_on(Blacklight((0.5, 3.4, 3.4), (0, 6.5, 0.8), 380, 4.8, 1.15))
    spot((-1.6, FASCIA - 0.6, 3.0), (-1.6, 5.2, 0), TUNGSTEN, 210, 130, haze=0.5)
    spot((2.0, 3.4, 3.2), (3.0, 4.8, 0.5), TUNGSTEN, 230, 65, haze=0.5)
    return take_scene(studio, "platform", line_up(studio, PLACES, CROWDED))
