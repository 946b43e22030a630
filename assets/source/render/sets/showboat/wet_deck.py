"""The open deck in fog. Shoes wait in a row at the gap in the rail, beside the wheel."""

import random

import numpy as np
from mathutils import Vector, noise

from kit.bench import add, at, group
from kit.cast import take_scene
from kit.finishes import glowing, satin
from kit.lights import camera, glow, spot
from kit.shapes import block, box, cylinder, grid_faces, lathe, polygon, sagging
from sets.showboat import fittings, hull, portholes, rigging
from sets.showboat.paddle_wheel import paddle_wheel
from sets.showboat.palette import BLACK_IRON, MOON, OIL, WATER, WHITE
from sets.showboat.staging import line_up
from studio.studio import Studio

RAIL, AWNING = 6.5, 3.3


def fog_bank() -> None:
    points = [(x, 22, z) for z in np.linspace(-3, 14, 40) for x in np.linspace(-26, 26, 90)]
    shades = [
        (0.25 + np.exp(-(((x - 8) / 9) ** 2) - ((z - 4) / 6) ** 2))
        * np.clip((z + 1) / 4, 0, 1)
        * (1 + 0.8 * noise.fractal(Vector((x / 7, z / 1.8, 0)), 1, 2, 3))
        for x, _, z in points
    ]
    add(points, grid_faces(89, 39), glowing((0.35, 0.85, 0.72), 0.058), shades)
    block((-30, 30), (RAIL, 22), (-1.1, -1), WATER)


def deckhouse() -> None:
    hull.cabin_wall((-3, 2.2), AWNING)
    with at(-0.2):
        hull.cabin_door()
    with at(1.2, 0, 1.8):
        portholes.porthole(0.24, portholes.hand, strength=0.3)
    with at(0.55, 0, 2.2):
        fittings.sconce()
    block((2.15, 2.3), (-0.1, 3), (0, AWNING), WHITE, 0.02)


def awning() -> None:
    block((-6, 1.3), (RAIL - 0.08, RAIL + 0.08), (AWNING - 0.15, AWNING + 0.1), WHITE, 0.02)
    for left, right in hull.split((-6, 1.3), 0.16):
        if random.random() > 0.12:
            tip = ((left + right) / 2, RAIL - 0.09, AWNING - 0.36)
            edge = [(left, 0), (left, 0.27)], [(right - 0.02, 0.27), (right - 0.02, 0)]
            first, last = ([(x, RAIL - 0.09, AWNING - z) for x, z in side] for side in edge)
            polygon([*first, tip, *last], WHITE)
    for x in np.arange(-5.6, 1.4, 0.75):
        block((x - 0.05, x + 0.05), (2.5, RAIL), (AWNING - 0.05, AWNING + 0.1), WHITE, 0.015)
    for x in (-2.6, -0.7, 1.2):
        fittings.turned(0.085, 1.3, WHITE, (x, RAIL, 0))
        cylinder(0.055, AWNING - 1.3, WHITE, (x, RAIL, 1.3))
        for heading in (0, 180)[x > 1 :]:
            with at(x, RAIL, AWNING - 0.15, heading):
                hull.fretwork(0.8)
    rigging.weed((-2.5, RAIL - 0.1, AWNING - 0.2), (1.2, RAIL - 0.1, AWNING - 0.2), 0.8, 12)


def bake(studio: Studio) -> dict:
    random.seed(32)
    camera((0, 0, 2.1), (0, 5, 1.65), 20)
    with group():
        fog_bank()
        hull.deck((-6, 6), (1.5, RAIL + 0.15))
        hull.flood((-5, 5), (2.2, RAIL), -0.1, [(-0.7, 3.4)])
        with at(-4.55, 5.3, heading=52):
            deckhouse()
        awning()
        fittings.balustrade((-3.5, RAIL, 0), (-0.7, RAIL, 0))
        fittings.balustrade((0.25, RAIL, 0), (2.4, RAIL, 0))
        fittings.balustrade((2.4, RAIL, 0), (3.6, 3.2, 0), lost=0.2)
        box((0.13, 0.13, 1.15), WHITE, (0.25, RAIL, 0.57), 0.02)
        rigging.chain(sagging((-0.7, RAIL, 0.9), (-0.55, RAIL - 0.1, 0), 0))
        with at(-1.65, RAIL - 0.06, 0.62):
            rigging.lifebuoy()
        with at(3.75, 7.6, 1.35, heading=14):
            paddle_wheel(2.9, 2.6, 4)
        for place in range(8):
            with at(-0.2 + 0.04 * place, 6.2 - 0.42 * place, 0.004, heading=205):
                fittings.shoes(
                    random.uniform(1.1, 1.5),
                    satin((0.4, 0.3, 0.2)).shaded(random.uniform(0.4, 1.2)),
                )
        with at(2.35, 3.9):
            lathe(
                [(0.3, 0), (0.2, 0.1), (0.15, 0.5), (0.26, 0.7), (0.26, 0.78), (0, 0.85)],
                BLACK_IRON,
            )
            rigging.coil(0.33, 6)
        with at(0.9, RAIL - 0.5, 2.6):
            fittings.lantern(drop=0.7)
    spot((7, 16, 13), (0, 5, 0), MOON, 3800, 75, haze=1.6)
    spot((-1, -3, 9), (0, 6, 1), MOON, 620, 75)
    glow((0.9, RAIL - 0.5, 2.6), OIL, 22)
    glow((-3.99, 5.56, 2.2), OIL, 11)
    spot((1.6, 4.2, 1.6), (3.6, 7.7, 2.2), OIL, 170, 85)
    looks = ("rabbit", "fox", "bear", "chicken")
    return take_scene(studio, "wet-deck", line_up(studio, looks, 180, 125, "rabbit"))
