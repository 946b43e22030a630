"""The guard's desk and everything on it."""

import math
from random import uniform

import numpy as np

from kit import fixtures, junk, paper, party
from kit.bench import at
from kit.finishes import (
    BEIGE,
    BLACK,
    BRASS,
    PAPER,
    RUBBER,
    STEEL,
    gloss,
    glowing,
    matte,
    satin,
)
from kit.lights import RED
from kit.shapes import ball, block, box, cylinder, hoop, lathe, lettering, sheet, tube

TOP = 0.8
FAN = {"x": 0.33, "y": 2.2, "z": TOP + 0.33, "heading": -22}
BLADES = 3
SCREENS = [(-0.66, 2.3, 0, 0.44, 20), (-0.21, 2.5, 0, 0.38, 4), (-0.6, 2.38, 0.36, 0.33, 12)]
SCREEN_COLOR = (0.45, 0.85, 0.8)


def fan_blades(degrees: float) -> None:
    def blade(u: float, v: float) -> tuple[float, float, float]:
        radius = 0.03 + 0.145 * v
        sweep = (u - 0.5) * 1.35 * math.sin(math.pi * (0.16 + 0.76 * v)) ** 0.6 + 0.35 * v
        return radius * math.sin(sweep), (u - 0.5) * 0.04, radius * math.cos(sweep)

    with at(**FAN):
        for index in range(BLADES):
            with at(roll=degrees + 360 * index / BLADES):
                sheet(blade, 8, 10, satin(BRASS.color, 0.6))


def fan_body() -> None:
    enamel = gloss((0.03, 0.06, 0.055))
    with at(**FAN):
        foot = [(0.125, -0.33), (0.115, -0.305), (0.04, -0.27), (0.024, -0.22), (0.024, -0.04)]
        lathe(foot, enamel, (0, 0.07, 0))
        ball((0.065, 0.1, 0.065), enamel, (0, 0.1, 0))
        ball((0.035, 0.012, 0.035), STEEL, (0, -0.065, 0))
        for radius, y in ((0.195, 0), (0.18, -0.04), (0.1, -0.06)):
            hoop(radius, 0.0035, STEEL, (0, y, 0))
        wire = [
            (0, -0.065, 0.03),
            (0, -0.06, 0.12),
            (0, -0.04, 0.18),
            (0, 0, 0.195),
            (0, 0.06, 0.15),
        ]
        for spoke in range(20):
            with at(roll=18 * spoke):
                tube(wire, 0.0017, STEEL)


def telephone() -> None:
    red = gloss((0.25, 0.015, 0.012))
    with at(z=0.04, tilt=14):
        box((0.19, 0.2, 0.06), red, bevel=0.02)
        for key in range(12):
            box(
                (0.018, 0.016, 0.012),
                PAPER,
                (0.026 * (key % 3 - 1), -0.08 + 0.022 * (key // 3), 0.032),
            )
    tube(
        [(-0.09, 0.05, 0.1), (-0.05, 0.05, 0.125), (0.05, 0.05, 0.125), (0.09, 0.05, 0.1)],
        0.017,
        red,
    )
    for x in (-0.095, 0.095):
        ball((0.036, 0.036, 0.026), red, (x, 0.05, 0.092))
    ball(0.007, glowing(RED, 14), (0.07, -0.085, 0.052))
    coil = [
        (
            -0.12 + 0.009 * math.cos(t * 150),
            0.04 - 0.26 * t,
            0.012 + 0.07 * (1 - t) ** 4 + 0.009 * math.sin(t * 150),
        )
        for t in np.linspace(0, 1, 150)
    ]
    tube(coil, 0.0025, red)


def plush_bear() -> None:
    fur = matte((0.2, 0.1, 0.04), 0.85)
    ball((0.055, 0.05, 0.065), fur, (0, 0, 0.06))
    with at(0, -0.01, 0.155, roll=18):
        ball((0.058, 0.05, 0.05), fur)
        ball((0.026, 0.024, 0.019), PAPER.shaded(0.7), (0, -0.043, -0.014))
        ball(0.008, RUBBER, (0, -0.066, -0.007))
        ball(0.011, gloss((0.003, 0.003, 0.003)), (-0.023, -0.04, 0.014))
        ball(0.012, PAPER, (0.023, -0.038, 0.014))
        cylinder(0.022, 0.035, matte(paper.BLOOD), (0, 0, 0.044))
        for side in (-1, 1):
            ball((0.022, 0.01, 0.022), fur, (side * 0.047, 0, 0.042))
    for side in (-1, 1):
        ball((0.019, 0.022, 0.042), fur, (side * 0.06, -0.015, 0.07))
        ball((0.024, 0.05, 0.023), fur, (side * 0.04, -0.055, 0.022))


def keyboard() -> None:
    with at(z=0.018, tilt=7):
        box((0.42, 0.16, 0.025), BEIGE)
        for key in range(64):
            x, y = -0.187 + 0.025 * (key % 16), -0.05 + 0.031 * (key // 16)
            if key % 23 != 5:
                box((0.02, 0.024, 0.016), BEIGE.shaded(uniform(0.6, 1.3)), (x, y, 0.017), 0.004)


def mug() -> None:
    china = gloss((0.5, 0.48, 0.4), 0.8)
    lathe([(0, 0), (0.04, 0), (0.042, 0.1), (0.036, 0.1), (0.036, 0.07)], china)
    cylinder(0.036, 0.075, gloss((0.01, 0.005, 0.002)))
    hoop(0.027, 0.0075, china, (0.052, 0, 0.05))


def furniture() -> None:
    paint = satin((0.09, 0.1, 0.09))
    block((-0.95, 0.95), (1.85, 2.85), (TOP - 0.045, TOP), satin((0.17, 0.1, 0.05), 0.9), 0.012)
    for side in (-1, 1):
        block((side * 0.42, side * 0.92), (1.9, 2.8), (0, TOP - 0.045), paint)
        for drawer, z in enumerate((0.64, 0.42)):
            y = 1.89 - 0.09 * (side > 0 and drawer == 0)
            box((0.44, 0.2, 0.19), paint.shaded(1.3), (side * 0.67, y + 0.09, z))
            box((0.14, 0.025, 0.018), STEEL, (side * 0.67, y - 0.025, z + 0.02))
    block((-0.42, 0.42), (1.89, 2.8), (0.66, TOP - 0.045), paint.shaded(1.2))
    block((-0.42, 0.42), (2.7, 2.8), (0, 0.7), BLACK)


def clutter() -> None:
    for index, (x, y, z, width, heading) in enumerate(SCREENS):
        with at(x, y, z, heading):
            fixtures.television(width, BEIGE if index != 1 else satin((0.06, 0.06, 0.06)))
    with at(-0.55, 2.33, 0.63):
        junk.cables((-0.1, 0.3, -0.05), (-0.7, 1.0, 0.3), 0.3, 3)
    with at(-0.2, 2.58, 0.312, -8):
        plush_bear()
    for x, y, heading, prop in (
        (-0.3, 2.04, 8, keyboard),
        (0.72, 2.03, -24, telephone),
        (0.06, 2.22, 0, mug),
        (0.7, 2.55, 10, lambda: junk.pizza_boxes(4)),
        (-0.84, 1.98, 0, lambda: junk.tin(0.033, 0.12)),
    ):
        with at(x, y, heading=heading):
            prop()
    party.party_hat(0.78, 2.55, 0.18)
    with at(0.6, 2.48, 0.18, size=1.5):
        party.cup(0, 0)
        tube([(0, 0, 0.02), (0.012, 0, 0.14), (0.035, 0, 0.155)], 0.003, PAPER)
    party.plate(0.42, 1.97)
    party.pizza_slice(0.34, 1.96, 0.004, 10)
    for x, y, heading in ((0.1, 2.0, 20), (-0.64, 2.02, -25), (0.2, 2.45, 50)):
        with at(x, y, -0.009, heading, tilt=-90):
            paper.notice("NIGHT LOG")
    for x, y in ((-0.02, 1.93), (-0.7, 1.92), (0.56, 2.24), (0.12, 2.55)):
        with at(x, y):
            junk.lump((0.035, 0.035, 0.035), PAPER, 0.7, 8)


def live_screens() -> None:
    for index, (x, y, z, width, heading) in enumerate(SCREENS):
        with at(x, y, TOP + z, heading), at(0, -0.008, width * 0.467):
            strength = (0.55, 0.03, 0.2)[index]
            fixtures.screen((width * 0.8, width * 0.55), SCREEN_COLOR, strength)
            if index == 1:
                lettering(
                    "NO SIGNAL", width * 0.6, glowing((0.3, 1, 0.4), 1.2), (0, -0.02, 0), "vt323"
                )


def desk() -> None:
    furniture()
    fan_body()
    with at(z=TOP):
        clutter()
    junk.cartons(1.2, 3.1, "", "", heading=-15)
    with at(-1.2, 3.0):
        junk.bucket()
    junk.trash_bag(-1.15, 3.2)
