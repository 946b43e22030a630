"""An oval flue of riveted iron, awash. Small hands have been along its walls."""

import math
import random

import numpy as np

from kit import junk
from kit.bench import Point, at, group
from kit.cast import take_scene
from kit.finishes import glowing, matte
from kit.lights import camera, glow, spot
from kit.shapes import ball, block, box, hoop, sheet, tube
from sets.showboat import fittings, hull, rigging
from sets.showboat.palette import BLACK_IRON, BRASS, CANVAS, GREEN_IRON, MOON, OIL, plate
from sets.showboat.staging import line_up, shimmer, unmirrored
from studio.studio import Studio

AXIS, HALF_WIDTH, HALF_HEIGHT, AXIS_HEIGHT = -0.45, 2.45, 1.15, 0.55
LENGTH, SECTION = 6.4, 0.8
IRON = plate((0.26, 0.33, 0.29))
FIRE = (1, 0.36, 0.08)


def around(turn: float, y: float, inset: float = 0) -> Point:
    x = AXIS + (HALF_WIDTH - inset) * math.cos(turn)
    return x, y, AXIS_HEIGHT + (HALF_HEIGHT - inset) * math.sin(turn)


def section(y: float) -> None:
    for start, end in hull.split((-0.55, math.pi + 0.55), 0.7):
        finish = IRON.shaded(random.uniform(0.6, 1.15))
        sheet(lambda u, v, a=start, b=end: around(a + (b - a) * u, y + SECTION * v), 8, 1, finish)
        tube([around(start, y), around(start, y + SECTION)], 0.012, IRON.shaded(0.4))
    turns = np.linspace(-0.55, math.pi + 0.55, 56)
    sheet(lambda u, v: around(-0.55 + (math.pi + 1.1) * u, y, 0.11 * v), 56, 1, GREEN_IRON)
    tube([around(turn, y, 0.11) for turn in turns], 0.018, GREEN_IRON)
    for turn in turns:
        ball(0.02, BRASS, around(turn, y, 0.05))


def handprint() -> None:
    soot = matte((0.008, 0.008, 0.006), 0)
    with at(roll=random.uniform(-35, 35), size=1.25):
        ball((0.04, 0.002, 0.045), soot)
        for lean, length in ((-65, 0.026), (-22, 0.034), (-4, 0.04), (13, 0.036), (32, 0.028)):
            with at(roll=lean):
                ball((0.009, 0.002, length), soot, (0, 0, 0.045 + length))


def damper() -> None:
    block((-3, 3), (0.1, 0.2), (-0.7, 1.3), IRON.shaded(0.6))
    ball((0.55, 0.01, 0.55), glowing(FIRE, 1.1), (0, 0.08, 0))
    for radius, thickness in ((0.6, 0.07), (0.36, 0.025), (0.12, 0.05)):
        hoop(radius, thickness, BLACK_IRON)
    for spoke in range(8):
        with at(roll=22.5 * spoke):
            box((0.035, 0.03, 1.15), BLACK_IRON)


def plumbing() -> None:
    for turn, radius, finish in ((0.55, 0.085, CANVAS), (0.85, 0.04, BRASS), (2.45, 0.06, BRASS)):
        junk.pipe([around(turn, y, 0.24) for y in (0.3, LENGTH)], radius, finish)
    junk.pipe([(1.45, 2.3, 0), (1.45, 2.3, 1.25)], 0.055, BRASS)
    with at(1.45, 2.3, 0.72, heading=-25):
        fittings.handwheel(0.2)
    with at(1.42, 2.22, 1.08, heading=-25):
        fittings.dial(0.085, 135)


def bake(studio: Studio) -> dict:
    random.seed(38)
    camera((0, 0, 0.8), (0, 4, 0.42), 20)
    with group():
        for y in np.arange(0, LENGTH - 0.1, SECTION):
            section(y)
            block((-3, 2.2), (y, y + SECTION - 0.015), (-0.05, 0), IRON.shaded(0.6))
            if y > 2:
                rigging.weed(around(1.1, y, 0.12), around(2.1, y, 0.12), 0.35, 4, -0.1)
        hull.flood((-2.8, 2), (0.7, LENGTH), 0.05, [(0.1, 1.7)], 0.035)
        with at(AXIS, LENGTH, 0.75):
            damper()
        plumbing()
        for y in np.arange(2.55, 5, 0.27):
            for side, turn in ((1, 0), (-1, math.pi)):
                with at(*around(turn + random.uniform(-0.12, 0.12), y, 0.03), heading=-90 * side):
                    handprint()
        with at(-0.15, 1.45, 0, heading=30, roll=12):
            fittings.cap()
        with at(0.75, 3.0, 1.15, size=0.8):
            fittings.lantern(drop=0.5)
    unmirrored(spot((AXIS, LENGTH - 0.2, 0.8), (0, 0, 0.4), FIRE, 130, 120, haze=1.6))
    shimmer((-0.2, 0.1, 0.25), (-0.4, 3, 1.1), 85, 135, cells=7, reach=3.8)
    unmirrored(glow((0.75, 3.0, 1.15), OIL, 22))
    spot((0.2, 0.3, 1.1), (0, 3, 0.6), MOON, 34, 130, haze=0.6)
    looks = ("rabbit", "bear", "chicken", "fox")
    return take_scene(studio, "steam-duct", line_up(studio, looks, 285, 185, pose="crawl"))
