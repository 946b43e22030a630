"""The stairs to the saloon. Water comes down them, and the portrait's face has run."""

import math
import random

from kit import building, junk, paper
from kit.bench import Point, at, group
from kit.building import Opening
from kit.cast import Blocking, take_scene
from kit.lights import camera, glow, spot
from kit.shapes import ball, block, box, cylinder, sheet, tube
from sets.showboat import cargo, fittings, hull, portholes, rigging
from sets.showboat.palette import BRASS, GILT, MAHOGANY, MOON, OIL, SEA, VELVET, WATER, WHITE
from sets.showboat.staging import FILM, KEY, mark_at, shimmer
from studio.studio import Studio

ROOM = building.Room((-4.2, 3.4), (0, 8.6), 4.8)
STEPS, RISE, GOING = 10, 0.18, 0.28
FOOT, FLIGHT = 5.0, (0.35, 2.75)
BULKHEAD = 6.3


def stairs() -> None:
    middle = sum(FLIGHT) / 2
    for step in range(STEPS):
        y, z = FOOT + GOING * step, RISE * (step + 1)
        block(FLIGHT, (y, 8.6), (z - RISE, z - 0.04), WHITE.shaded(0.6))
        block((FLIGHT[0] - 0.05, FLIGHT[1] + 0.05), (y - 0.04, 8.6), (z - 0.04, z), MAHOGANY, 0.015)
        runner = (middle - 0.7, middle + 0.7)
        block(
            runner,
            (y - 0.046, y + GOING),
            (z - RISE, z + 0.006),
            VELVET.shaded(random.uniform(0.7, 1.2)),
            0.02,
        )
        tube([(middle + side * 0.78, y - 0.06, z - RISE + 0.02) for side in (-1, 1)], 0.012, BRASS)
        stream = middle + 0.25 * math.sin(step * 0.7)

        def spill(u: float, v: float, x: float = stream, y: float = y, z: float = z) -> Point:
            over = max(v - 0.5, 0) * 2
            across = x + (u - 0.5) * (0.4 + 0.12 * math.sin(v * 6 + y * 9))
            ripple = 0.004 * math.sin(u * 40 + z * 30)
            forward = GOING * max(1 - 2 * v, 0) - 0.05 - 0.04 * over + ripple * over
            return across, y + forward, z + 0.012 - RISE * over**2

        sheet(spill, 24, 10, WATER)
        rigging.trickle((stream, y - 0.11, z), RISE, 9, 0.16)
    for x in FLIGHT:
        top = (x, FOOT + GOING * STEPS, RISE * (STEPS + 1))
        fittings.balustrade((x, FOOT, RISE), top, pitch=0.2)
        with at(x, FOOT - 0.1):
            box((0.24, 0.24, 1.25), MAHOGANY, (0, 0, 0.625), 0.02)
            box((0.32, 0.32, 0.07), MAHOGANY, (0, 0, 1.27), 0.02)
            hull.panel((-0.08, 0.08), (0.3, 1.1), y=-0.12)
            if x > 1:
                fittings.turned(0.05, 0.5, BRASS, (0, 0, 1.3))
                with at(z=1.98, size=1.3):
                    fittings.lantern()
            else:
                ball(0.1, BRASS, (0, 0, 1.4))
        rigging.weed((x, FOOT + 0.3, 1.3), (x, top[1], top[2] + 0.9), 0.6, 6)


def portrait() -> None:
    fittings.frame(1.1, 1.4, GILT, 0.12)
    page = paper.Page(1.0, 1.3, (0.1, 0.16, 0.13), 0.7)
    page.fill(paper.oval(0, -0.64, 0.44, 0.55, 0.5), (0.015, 0.02, 0.06))
    paper.mascot(page, "bear", 0, 0.08, 0.27, eyeless=True)
    for side in (-1, 1):
        page.disc(side * 0.3, -0.28, 0.11, 0.04, paper.GOLD)
        for z in (-0.38, -0.5):
            page.disc(side * 0.1, z, 0.025, 0.025, paper.GOLD)


def bulkhead() -> None:
    way_aft = Opening(-2.75, -1.75, 2.3)
    hull.cabin_wall((-4.2, 0.25), 3.1, [way_aft])
    hull.casing(way_aft)
    with at(y=2):
        hull.cabin_wall((-4.2, 0), 3.1)
        with at(-3.0, 0, 1.7):
            portholes.porthole(0.26, portholes.drowned, 2, 0.4)
    block((-4.2, 0.3), (-0.25, 2.3), (3.1, 3.22), MAHOGANY, 0.02)
    fittings.balustrade((-4.2, -0.18, 3.22), (0.25, -0.18, 3.22))
    rigging.weed((-4, -0.27, 3.15), (0.2, -0.27, 3.15), 0.6, 12)
    with at(-0.75, -0.02, 1.95):
        rigging.lifebuoy(0.32)
    with at(-3.45, 0, 2.1):
        fittings.sconce()
    with at(0.25, heading=90):
        hull.boards((0, 2.3), (0, 3.1))
    cylinder(0.09, 3.1, MAHOGANY, (0.25, -0.03, 0))


def bake(studio: Studio) -> dict:
    random.seed(36)
    camera((0, 0, 1.9), (0, 5, 1.85), 20)
    with group():
        hull.deck(ROOM.x, (1.5, 8.6))
        hull.flood(ROOM.x, (2.4, 8.2), -0.08, [(1.5, 4.7)])
        block(ROOM.x, ROOM.y, (ROOM.height, ROOM.height + 0.1), WHITE.shaded(0.3))
        hull.walls(ROOM, lambda span: hull.cabin_wall(span, ROOM.height))
        with ROOM.back():
            hull.cabin_wall(ROOM.x, ROOM.height)
        with ROOM.back(1.8, 3.45):
            portrait()
        for y, z in ((4.3, 2.2), (5.9, 2.9), (7.3, 3.6)):
            with ROOM.right(y, z):
                portholes.porthole(0.25, strength=0.3)
        with ROOM.left(5.2):
            hull.cabin_door()
        with at(y=BULKHEAD):
            bulkhead()
        stairs()
        with at(2.7, 3.7, heading=-30):
            cargo.luggage(2)
        junk.debris((-3, 2), (3, 5), 10)
    glow((FLIGHT[1], FOOT - 0.1, 1.98), OIL, 24)
    glow((-3.45, BULKHEAD - 0.28, 2.1), OIL, 20)
    spot((1.5, 7.2, 4.7), (1.3, 5, 0), SEA, 240, 75, haze=1.2)
    spot((0.3, 1.8, 3.4), (1.2, 6, 1.0), OIL, 300, 85)
    shimmer((-0.4, 2.0, 2.6), (-1.8, 6.0, 1.2), 170, 105)
    marks = {
        "bear": mark_at(studio, 150, 190),
        "rabbit": mark_at(studio, 400, 200, "loom"),
        "fox": mark_at(studio, 640, 175),
        "chicken": mark_at(studio, 870, 122, "loom", z=RISE * 3),
    }
    spares = [mark_at(studio, 765, 160), mark_at(studio, 525, 130), mark_at(studio, 275, 132)]
    return take_scene(studio, "companionway", Blocking(marks, spares, KEY, MOON, FILM))
