"""Outside the purser's cabin. Wet footprints lead to its doorway, and a face is at the porthole."""

import random

from kit import building, junk
from kit.bench import at, group
from kit.building import Opening
from kit.cast import take_scene
from kit.finishes import gloss
from kit.lights import camera, glow, spot
from kit.shapes import ball, block, tube
from sets.showboat import cargo, fittings, hull, office_furniture, portholes, rigging
from sets.showboat.palette import BRASS, GILT, GREEN, OIL, VELVET, WHITE
from sets.showboat.staging import line_up, shimmer
from studio.studio import Studio

ROOM = building.Room((-3.0, 3.3), (0, 5.6), 3.1)
DOORWAY = Opening(2.05, 3.0, 2.25)


def runner() -> None:
    """The carpet, with the prints of small bare feet."""
    block((-2.4, 2.4), (-0.55, 0.55), (0, 0.006), VELVET, 0.002)
    for y in (-0.48, -0.42, 0.42, 0.48):
        block((-2.4, 2.4), (y - 0.012, y + 0.012), (0, 0.007), GILT, 0.002)
    wet = gloss((0.004, 0.008, 0.006), 0)
    for step in range(12):
        with at(0.36 * step - 2, 0.12 * (-1) ** step, 0.006):
            ball((0.075, 0.045, 0.001), wet, (0.04, 0, 0))
            ball((0.05, 0.035, 0.001), wet, (-0.07, 0, 0))
            for toe in range(4):
                ball((0.018, 0.012, 0.001), wet, (0.14, 0.027 * toe - 0.04, 0))


def back_wall() -> None:
    hull.cabin_wall(ROOM.x, ROOM.height, [DOORWAY])
    hull.casing(DOORWAY)
    with at(y=1.4):
        hull.cabin_wall((1.5, 5), ROOM.height, paint=GREEN)
        with at(2.7, 0, 1.25):
            office_furniture.pigeonholes(6, 5)
    with at(0.72, 0, 1.95):
        portholes.porthole(0.44, portholes.drowned, 0.72, 0.42)
    for x in (-2.3, -0.85):
        with at(x):
            hull.cabin_door()
            with at(0, -0.22, 0.006, heading=180):
                fittings.shoes(1.1)
    with at(-1.57, 0, 2.15):
        fittings.sconce()
    tube([(1.7, 0, 2.55), (1.7, -0.3, 2.6), (1.7, -0.3, 2.5)], 0.014, BRASS)
    with at(1.7, -0.3, 2.5):
        fittings.bell(0.15)
    rigging.trickle((0.72, -0.16, 1.45), 1.4, 16, 0.07)


def bake(studio: Studio) -> dict:
    random.seed(37)
    camera((-0.5, 0.6, 2.2), (0.1, 5.6, 1.35), 20)
    with group():
        hull.deck((-3, 5), (1.5, 7))
        hull.flood(ROOM.x, (2, 5.6), -0.08, [(0.72, 5.3)])
        hull.overhead(ROOM, first=2.75)
        block((1, 5), (5.6, 7.2), (ROOM.height, ROOM.height + 0.1), WHITE)
        hull.walls(ROOM, lambda span: hull.cabin_wall(span, ROOM.height))
        with ROOM.back():
            back_wall()
        with at(0.6, 4.25, heading=24):
            runner()
        with ROOM.left(4.7, 1.9):
            rigging.lifebuoy()
        with ROOM.right(4.3, 2.35):
            rigging.hank(0.9)
        with at(2.75, 3.6, heading=-55):
            top = cargo.luggage(3)
            with at(z=top, size=0.9):
                fittings.life_jacket()
        rigging.weed((-2, 3.85, 2.95), (3, 3.85, 2.95), 0.45, 10)
        junk.debris((-2.5, 2.5), (3, 5.3), 8)
    glow((-1.57, 5.32, 2.15), OIL, 17)
    spot((2.9, 6.4, 2.3), (1.2, 3.6, 0.2), OIL, 240, 110, haze=0.5)
    glow((2.9, 6.2, 1.8), OIL, 12)
    spot((0.4, 1.8, 2.4), (1.9, 4.6, 1.2), OIL, 75, 85)
    shimmer((-0.6, 1.6, 2.5), (-0.2, 5.2, 1.0), 135, 120, cells=7, reach=4)
    looks = ("chicken", "rabbit", "fox", "bear")
    return take_scene(studio, "landing", line_up(studio, looks, 235, 168, "rabbit"))
