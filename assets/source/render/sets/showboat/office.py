"""The purser's cabin: mahogany, an oil lamp, and the river halfway up the porthole."""

import math
import random

import numpy as np

from kit import junk
from kit.bench import Things, add, at, group
from kit.finishes import BLACK, gloss, glowing, matte, satin
from kit.lights import glow, spot
from kit.office import (
    BACK,
    BUTTON_COLORS,
    CEILING,
    DOOR,
    SIDES,
    VENT,
    VENT_MIDDLE,
    Office,
    button_place,
    door_wall,
    take_office,
)
from kit.shapes import Span, ball, block, box, cylinder, grid_faces, hoop, lettering, tube
from sets.showboat import fittings, hull, portholes, rigging
from sets.showboat import office_furniture as furniture
from sets.showboat.palette import (
    BLACK_IRON,
    BRASS,
    CHALK,
    GILT,
    GREEN,
    GREEN_IRON,
    MAHOGANY,
    MOON,
    OIL,
    WHITE,
    WHITE_IRON,
)
from sets.showboat.staging import shimmer
from studio.studio import Film, Studio

# Plain and dark, so that a visitor stands out from it.
HALL_PAINT = matte((0.11, 0.15, 0.13), 0.6)


def button_face(button: str, lit: bool = True) -> None:
    color = BUTTON_COLORS[button]
    finish = glowing(color, 2.6) if lit else gloss(tuple(0.22 * channel for channel in color))
    ball((0.06 + 0.003 * lit, 0.034 + 0.003 * lit, 0.06 + 0.003 * lit), finish)


def panel(door: str) -> None:
    """Bull's-eye lenses in brass, on a mahogany pad."""
    for button in BUTTON_COLORS:
        with button_place(door, button):
            box((0.24, 0.08, 0.285), MAHOGANY, (0, 0.05, -0.035), 0.025)
            with at(y=0.012, tilt=90):
                cylinder(0.095, 0.012, BRASS)
            hoop(0.068, 0.013, BRASS, (0, -0.008, 0))
            button_face(button, lit=False)
            box((0.215, 0.012, 0.066), satin((0.7, 0.66, 0.5), 0.3), (0, 0.004, -0.13))
            label = "VENT" if (door, button) == ("vent", "door") else button.upper()
            lettering(label, 0.175, BLACK, (0, -0.004, -0.13), weight=0.02)


def pierced_plate(across: Span, up: Span, middle: Span, radii: Span) -> None:
    """Iron with an oval light in it."""
    corners = [
        math.atan2((z - middle[1]) / radii[1], (x - middle[0]) / radii[0])
        for x in across
        for z in up
    ]
    turns = sorted([*np.linspace(-math.pi, math.pi, 49), *corners])
    ways = [np.array([math.cos(a) * radii[0], math.sin(a) * radii[1]]) for a in turns]

    def reach(way: np.ndarray) -> float:
        edges = zip((across, up), middle, way)
        return min(
            (span[int(step > 0)] - start) / step for span, start, step in edges if abs(step) > 1e-6
        )

    flat = [middle + way for way in ways] + [middle + way * reach(way) for way in ways]
    points = [(x, -0.16, z) for x, z in flat]
    add(points, grid_faces(len(ways) - 1, 1), WHITE_IRON)
    tube(points[: len(ways)], 0.032, BRASS)
    for way in ways[::3]:
        x, z = middle + way * (1 + 0.065 / np.linalg.norm(way))
        ball(0.015, BRASS, (x, -0.165, z))


def slab(door: str) -> None:
    """A watertight door, which drops from the deck above."""
    if door == "vent":
        across, up = (VENT.start - 0.04, VENT.end + 0.04), (VENT.bottom - 0.07, VENT.top + 0.05)
        pierced_plate(across, up, (VENT_MIDDLE, 2.35), (0.35, 0.26))
        return
    pierced_plate((-0.56, 0.56), (1.05, CEILING), (0, 1.68), (0.39, 0.42))
    block((-0.56, 0.56), (-0.16, -0.12), (0, 1.05), GREEN_IRON)
    for x in (-0.52, 0.52):
        block((x - 0.045, x + 0.045), (-0.18, -0.1), (0, CEILING), GREEN_IRON)
        hull.rivets((x, -0.18, 0.1), (x, -0.18, CEILING), GREEN_IRON, 0.2)
    for z in (1.08, 2.3):
        box((1.0, 0.04, 0.08), GREEN_IRON, (0, -0.165, z), 0.012)
    with at(0, -0.12, 0.72):
        fittings.handwheel(0.2)


def vent_mouth() -> None:
    for x in (VENT.start - 0.04, VENT.end + 0.04):
        block(
            (x - 0.05, x + 0.05), (-0.09, 0.02), (VENT.bottom - 0.08, VENT.top + 0.08), WHITE_IRON
        )
        hull.rivets((x, -0.09, VENT.bottom), (x, -0.09, VENT.top), BRASS)
    for z in (VENT.bottom - 0.04, VENT.top + 0.04):
        block(VENT[:2], (-0.088, 0.02), (z - 0.04, z + 0.04), WHITE_IRON)
        hull.rivets((VENT.start + 0.08, -0.088, z), (VENT.end - 0.08, -0.088, z), BRASS)
    for x in np.linspace(VENT.start + 0.08, VENT.end - 0.08, 8):
        stub = (x + random.uniform(-0.03, 0.03), -0.08, VENT.top - random.uniform(0.04, 0.1))
        tube([(x, -0.03, VENT.top), stub], 0.009, BRASS)


def vent_plug() -> None:
    with at(y=BACK):
        hull.boards(VENT[:2], (VENT.bottom, VENT.top), GREEN)
        block(VENT[:2], (-0.06, 0), (CEILING - 0.3, VENT.top), MAHOGANY)
        box((0.86, 0.04, 0.28), MAHOGANY, (VENT_MIDDLE, -0.03, 2.3), 0.02)
        lettering("PURSER", 0.7, GILT, (VENT_MIDDLE, -0.053, 2.3), "special-elite")


def duct() -> None:
    """Wider and deeper than its mouth, to hold a whole crawling body."""
    x, z = (VENT.start - 0.35, VENT.end + 0.35), (VENT.bottom - 0.5, VENT.top + 0.25)
    for edge in x:
        block((edge - 0.01, edge + 0.01), (0.16, 2.7), z, WHITE_IRON)
    for edge in z:
        block(x, (0.16, 2.7), (edge - 0.01, edge + 0.01), WHITE_IRON)
    for y in (0.7, 1.3, 1.9):
        block(x, (y, y + 0.08), (z[1] - 0.07, z[1]), BLACK_IRON)


def hinges(side: int) -> None:
    """All that the scrap men left of a door."""
    for z in (0.45, 1.15, 1.9):
        with at(side * 0.5, -0.08, z, heading=side * random.uniform(-20, 30)):
            cylinder(0.014, 0.14, BRASS)
            block((0, -side * 0.07), (-0.004, 0.004), (0, 0.14), BRASS)


def doorway(side: int) -> None:
    hull.cabin_wall((-1.15, 1.15), CEILING, [DOOR], GREEN)
    hull.casing(DOOR, WHITE)
    hinges(-side)
    for x, heading in ((-0.5, 0), (0.5, 180)):
        with at(x, 0.02, DOOR.top, heading):
            hull.fretwork(0.3)
    with at(-side * 0.87, 0, 2.12):
        if side < 0:
            fittings.dial(0.1, -115)
        else:
            with at(z=0.25):
                rigging.hank(0.55)
    rigging.weed((-side * 0.6, -0.1, 2.42), (-side * 0.3, -0.1, 2.42), 0.5, 4)
    with at(y=1.6):
        hull.cabin_wall((-1.0, 1.8) if side > 0 else (-1.8, 1.0), CEILING, paint=HALL_PAINT)
        with at(side * 0.2, 0, 1.75):
            portholes.porthole(0.17, strength=0.022)
        with at(-side * 0.55, 0, 1.7):
            rigging.lifebuoy(0.24)
    with at(-side * 1.0, heading=side * 90):
        hull.cabin_wall((0.15, 1.6) if side > 0 else (-1.6, -0.15), CEILING, paint=HALL_PAINT)


def room() -> None:
    hull.deck((-5, 5), (1.5, 6))
    hull.flood((-3.5, 3.5), (2.4, 5.4), 0.3)
    block((-5, 5), (-0.5, 6.5), (CEILING, CEILING + 0.1), WHITE.shaded(0.4))
    with at(y=BACK):
        hull.cabin_wall((-1.45, 1.45), CEILING, [VENT], GREEN)
        duct()
        with at(-1.29, 0, 1.27):
            furniture.pigeonholes(6, 6)
        with at(0.19, -0.03, 1.5):
            portholes.porthole(0.29, portholes.hand, 0.42, 0.45)
        with at(0.93, 0, 1.6):
            furniture.mask_on_hook()
        junk.pipe([(1.27, -0.1, 0), (1.27, -0.1, CEILING)], 0.022, BRASS)
    for side in SIDES.values():
        with door_wall(side):
            doorway(side)
    furniture.desk()
    with at(0.8, 2.65, heading=-10):
        furniture.safe()
    rigging.weed((-1.3, 3.24, 2.46), (-0.9, 3.24, 2.46), 0.3, 4)
    for tally in range(11):
        x = -0.29 + 0.012 * (tally % 2)
        box((0.05, 0.002, 0.005), CHALK, (x, BACK - 0.006, 1.12 + tally * 0.07))


def power() -> Things:
    with group() as flame:
        furniture.flame()
    return [
        *flame,
        glow(furniture.FLAME, OIL, 15),
        spot((-0.2, 1.0, 1.9), (0.15, 3.2, 1.35), OIL, 80, 82),
        spot((-0.5, 1.2, 1.9), (-1.9, 2.9, 1.4), (1, 0.75, 0.48), 48, 88),
        shimmer((0.5, 1.3, 0.5), (1.6, 3.1, 1.7), 60, 100, cells=7, reach=0),
        spot((0.21, 3.35, 1.6), (0.1, 2.0, 0.7), MOON, 14, 100, haze=4),
    ]


def bake(studio: Studio) -> dict:
    random.seed(212)
    office = Office(
        room=room,
        power=power,
        slab=slab,
        lit_button=button_face,
        vent_plug=vent_plug,
        vent_mouth=vent_mouth,
        fan=furniture.moths,
        fan_at=furniture.FLAME,
        fan_reach=0.15,
        looks=("bear", "rabbit", "chicken", "fox", "doll"),
        panel=panel,
        hall_light=(0.55, 0.9, 0.85),
        film=Film(samples=10, quality=74),
        slab_film=Film(samples=10, quality=64),
    )
    return take_office(studio, office)
