"""The dining saloon, with its scallop-shell stage. The life jackets have kept their seats."""

import math
import random

import numpy as np

from kit import building, junk, party
from kit.bench import Point, add, at, group
from kit.cast import Blocking, take_scene
from kit.finishes import gloss, glowing, satin
from kit.lights import camera, glow, spot
from kit.shapes import ball, block, cylinder, grid_faces, hoop, lathe, sagging, sheet, tube
from sets.showboat import fittings, hull, portholes, rigging
from sets.showboat.palette import BRASS, GILT, MAHOGANY, MOON, OIL, SEA, TEAK, VELVET, WHITE
from sets.showboat.staging import FILM, KEY, mark_at, shimmer, unmirrored
from studio.studio import Studio

ROOM = building.Room((-5.6, 4.6), (0, 7.4), 3.9)
STAGE_MIDDLE, STAGE_FRONT, STAGE_HEIGHT, STAGE_HALF = 1.15, 4.9, 0.5, 1.6


def scallop(radius: float) -> None:
    """Its hinge is at the origin."""
    points, shades = [], []
    for v in np.linspace(0.02, 1, 15):
        for u in np.linspace(-1, 1, 105):
            rib = abs(math.cos(u * math.pi * 6.5))
            reach = v * radius * (0.92 + 0.08 * rib) * (1 - 0.28 * u * u)
            depth = radius * (0.05 * rib * v - 0.18 * v**3)
            points.append((reach * math.sin(u * 1.45), depth, reach * math.cos(u * 1.45)))
            shades.append((0.25 + 0.85 * rib) * (1.2 - 0.4 * v))
    add(points, grid_faces(104, 14), satin((0.12, 0.24, 0.2), 0.85), shades)
    tube(points[-105:], radius * 0.014, GILT)


def stage() -> None:
    """From the middle of its front."""
    across = (-STAGE_HALF, STAGE_HALF)
    block(across, (0.03, 2.5), (0, STAGE_HEIGHT - 0.04), MAHOGANY.shaded(0.6))
    for left, right in hull.split(across, 0.55):
        hull.panel((left + 0.05, right - 0.05), (0.1, 0.38), y=0.03)
    with at(z=STAGE_HEIGHT):
        hull.deck(across, (0, 2.5), TEAK)
        tube([(-STAGE_HALF, 0, -0.03), (STAGE_HALF, 0, -0.03)], 0.03, GILT)
        with at(y=2.1):
            scallop(2.45)
        for x in (-1.35, -1.0, 0.75, 1.05, 1.35):
            ball(0.04, glowing(OIL, 9), (x, 0.13, 0.09))
            ball((0.08, 0.03, 0.08), BRASS, (x, 0.07, 0.02))
    with at(y=2.4, z=3.9):
        party.curtain((-1.9, 1.9), 3.4, (0.01, 0.04, 0.04))
    for side in (-1, 1):
        with at(side * (STAGE_HALF + 0.05), 1.2):
            fittings.turned(0.13, 1.5, WHITE)
            cylinder(0.085, 2.0, WHITE, (0, 0, 1.5))
            lathe([(0.09, 3.1), (0.13, 3.15), (0.1, 3.2), (0.2, 3.4)], GILT)
            with at(y=0.15, z=3.6):
                party.curtain((0, -side * 1.1), 3.1, VELVET.color, gather=0.72)
            with at(z=3.4, heading=90 + 90 * side):
                hull.fretwork(0.75, GILT)
    block((-1.9, 1.9), (1.05, 1.35), (3.4, 3.9), WHITE, 0.03)
    for left, right in hull.split(across, 0.8):

        def swag(u: float, v: float, left: float = left, right: float = right) -> Point:
            drop = v * (0.1 + 0.32 * math.sin(u * math.pi))
            return left + (right - left) * u, 1.0 + 0.03 * math.sin(v * 20), 3.6 - drop

        sheet(swag, 12, 16, VELVET)
        tube([swag(u, 1) for u in np.linspace(0, 1, 12)], 0.018, GILT)


def calliope() -> None:
    block((-0.7, 0.7), (-0.55, 0), (0, 1.15), MAHOGANY, 0.03)
    for key in range(24):
        x = -0.6 + key * 0.05
        block((x, x + 0.044), (-0.72, -0.5), (0.86, 0.89 - 0.015 * (key % 7 == 2)), WHITE)
    for whistle in range(11):
        height, radius = 1.7 - 0.22 * abs(whistle - 5), 0.062 - 0.004 * abs(whistle - 5)
        profile = [
            (0.015, 0),
            (0.015, 0.2),
            (radius, 0.3),
            (0.01, 0.31),
            (0.01, 0.36),
            (radius, 0.36),
        ]
        top = [(radius, height), (0.015, height + 0.04), (0.03, height + 0.08), (0, height + 0.13)]
        lathe([*profile, *top], BRASS, (0.125 * (whistle - 5), -0.25, 1.15), 12)


def chandelier(drop: float) -> None:
    rigging.chain([(0, 0, 0.4), (0, 0, drop)])
    fittings.turned(0.06, 0.6, BRASS, (0, 0, -0.2))
    with at(tilt=90):
        hoop(0.5, 0.016, BRASS)
    for arm in range(7):
        with at(heading=arm * 360 / 7):
            tube(sagging((0, 0, 0), (0.5, 0, 0), 0.14, 8), 0.013, BRASS)
            with at(0.5, 0, 0.1, size=0.7):
                fittings.globe(OIL if arm % 3 == 0 else None)
            for bead in sagging((0.5, 0, 0), (0.31, 0.39, 0), 0.16, 8):
                ball(0.016, gloss((0.5, 0.6, 0.55)), bead)
            rigging.weed((0.3, 0, -0.1), (0.5, 0, 0), 0.4, 2)


def sitting(x: float, y: float, *headings: float) -> None:
    with at(x, y):
        fittings.laid_table()
        for heading in headings:
            with at(heading=heading), at(y=0.72):
                fittings.chair()
                with at(0, 0.03, 0.5, tilt=random.uniform(-4, 8)):
                    fittings.life_jacket()


def bake(studio: Studio) -> dict:
    random.seed(31)
    camera((0, 0, 2.15), (0, 5, 1.7), 20)
    with group():
        hull.deck(ROOM.x, (1.5, 7.4))
        hull.flood(ROOM.x, (2.2, 7.4), -0.02, [(-1.2, 3.6)])
        hull.overhead(ROOM, first=3.2)
        hull.walls(ROOM, lambda span: hull.cabin_wall(span, ROOM.height))
        with ROOM.back():
            hull.cabin_wall(ROOM.x, ROOM.height)
        for x in (-4.7, -3.3, -1.9):
            with ROOM.back(x, 1.2):
                portholes.arched_window(0.85, 1.9, 0.13)
            with ROOM.back(x + 0.7, 2.2):
                fittings.sconce(None)
        with at(STAGE_MIDDLE, STAGE_FRONT):
            stage()
        with at(3.85, 6.2, heading=-28):
            calliope()
        with at(-1.6, 4.7, 3.15, roll=7):
            chandelier(0.8)
        sitting(2.7, 3.7, 55, -20, -110)
        sitting(-3.9, 6.85, 90, -90)
        sitting(-1.7, 6.85, 90, -90)
        junk.debris((-3.5, 1.5), (2.8, 4.8), 12)
    spot((0.2, 2.2, 3.6), (1.1, 6.4, 1.5), (1, 0.78, 0.5), 430, 54, haze=0.6)
    glow((-1.6, 4.7, 2.75), OIL, 36)
    unmirrored(spot((-3.2, 7.1, 2.6), (-1.5, 3, 0), SEA, 170, 110, haze=0.9))
    shimmer((0.3, 2.0, 0.4), (0, 7, 2.6), 135, 125)
    spot((2.4, 2.6, 3.3), (3.2, 4.8, 1.0), OIL, 130, 85)
    marks = {
        "doll": mark_at(studio, 760, 128, z=STAGE_HEIGHT),
        "fox": mark_at(studio, 135, 175),
        "chicken": mark_at(studio, 305, 160),
        "bear": mark_at(studio, 465, 170),
        "rabbit": mark_at(studio, 615, 160, "loom"),
    }
    spares = [
        mark_at(studio, 895, 120, z=STAGE_HEIGHT),
        mark_at(studio, 385, 112),
        mark_at(studio, 220, 114),
    ]
    return take_scene(studio, "saloon", Blocking(marks, spares, KEY, MOON, FILM))
