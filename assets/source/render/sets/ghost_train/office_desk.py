"""The operator's lever frame and counter, and what was left on it at the end of the season."""

import math
from random import uniform

import numpy as np

from kit import junk, paper
from kit.bench import at
from kit.finishes import BLACK, BRASS, PAPER, RUBBER, STEEL, Finish, gloss, matte, satin
from kit.office import FAN_FRAMES
from kit.shapes import ball, block, box, cylinder, hoop, lathe, lettering, polygon, sheet, tube
from sets.ghost_train import bones, murals
from sets.ghost_train.brush import curve, ellipse, upright
from sets.ghost_train.dayglo import GREEN, ORANGE, YELLOW, dayglo, dim
from sets.ghost_train.office_room import GILT, OXBLOOD
from sets.ghost_train.ride import IRON, TIMBER, horn

TOP, FRONT = 0.8, 2.1
WHEEL, WHEEL_RADIUS, WHEEL_ARMS = (0.72, 2.5, 1.12), 0.125, 3
LAMP = (0.36, 2.45, 1.12)
BRIGHT_STEEL = satin((0.45, 0.45, 0.47), 0.5)
# (paint, degrees pulled toward the guard)
LEVERS = [
    ((0.5, 0.03, 0.015), -3),
    ((0.55, 0.36, 0.02), -3),
    ((0.06, 0.3, 0.03), 9),
    ((0.5, 0.03, 0.015), -3),
    ((0.45, 0.42, 0.36), -3),
]


def lever(number: int, paint: Finish) -> None:
    box((0.042, 0.028, 1.0), paint, (0, 0, 0.5), 0.005)
    lathe([(0.02, 1.0), (0.012, 1.03), (0.019, 1.14), (0.016, 1.19), (0, 1.2)], BRIGHT_STEEL)
    horn(
        curve([(0.01, 0, 0.99), (0.05, 0, 1.01), (0.035, 0, 1.08), (0.055, 0, 1.16)]),
        (0.008, 0.006, 0.009),
        BRIGHT_STEEL,
    )
    tube([(0.036, 0, 1.0), (0.036, 0, 0.4)], 0.005, STEEL)
    box((0.075, 0.04, 0.03), IRON, (0.01, 0, 0.76))
    polygon(upright(ellipse(0, 0.9, 0.042, 0.055), -0.018), GILT.shaded(1.3))
    lettering(str(number), 0.016 if number == 1 else 0.04, BLACK, (0, -0.02, 0.9), weight=0.03)


def lever_frame() -> None:
    for index, (paint, pulled) in enumerate(LEVERS):
        with at(0.145 * index):
            with at(tilt=pulled):
                lever(index + 1, satin(paint, 0.8))
            for x in (-0.05, 0.05):
                tube(
                    [
                        (x, 0.3 * math.sin(a), 0.45 + 0.25 * math.cos(a))
                        for a in np.linspace(-1.4, 1.4, 12)
                    ],
                    0.017,
                    IRON.shaded(2),
                )
    block((-0.1, 0.68), (-0.3, 0.3), (0, 0.56), IRON, 0.03)


def ticket_roll(finish: Finish, tail: float) -> None:
    """On edge, with its end hanging over the counter `tail` meters in front."""
    with at(z=0.075, tilt=90, heading=8):
        lathe([(0.018, 0.02), (0.075, 0.02), (0.075, -0.02), (0.018, -0.02), (0.018, 0.02)], finish)
        for radius in (0.035, 0.05, 0.063):
            lathe([(radius, 0.0205), (radius + 0.002, 0.0205)], finish.shaded(0.3))
    path = curve(
        [
            (0, 0, 0.004),
            (0.03, -0.04, 0.03),
            (0, -tail + 0.05, 0.01),
            (0.02, -tail - 0.03, 0.02),
            (0.03, -tail - 0.03, -uniform(0.1, 0.2)),
        ],
        rounds=2,
    )
    for index, (start, end) in enumerate(zip(path, path[1:])):
        half = (0.021, 0, 0)
        polygon(
            [start - half, start + half, end + half, end - half],
            finish.shaded(0.75 + 0.25 * (index % 2)),
        )


def telephone() -> None:
    bakelite = gloss((0.02, 0.018, 0.018), 0.3)
    with at(heading=45):
        lathe([(0.13, 0), (0.125, 0.03), (0.07, 0.11), (0, 0.11)], bakelite, sides=4)
    with at(0, -0.078, 0.06, tilt=-28):
        polygon(upright(ellipse(0, 0, 0.042, 0.042)), PAPER)
        for angle in np.linspace(0.5, 5.3, 9):
            ball(0.007, BLACK, (0.029 * math.cos(angle), 0, 0.029 * math.sin(angle)))
    horn(
        curve([(-0.11, 0, 0.1), (-0.1, 0, 0.15), (0.1, 0, 0.15), (0.11, 0, 0.1)]),
        (0.04, 0.018, 0.015, 0.018, 0.04),
        bakelite,
    )


def desk_lamp() -> None:
    x, y, z = LAMP
    cylinder(0.07, 0.02, BRASS, (x + 0.17, y + 0.1, TOP))
    tube(
        curve(
            [
                (x + 0.17, y + 0.1, TOP),
                (x + 0.2, y + 0.1, z + 0.1),
                (x + 0.08, y, z + 0.12),
                (x + 0.02, y, z + 0.06),
            ]
        ),
        0.008,
        GILT,
    )
    with at(x, y, z, roll=20):
        lathe([(0.095, -0.03), (0.07, 0.03), (0.025, 0.06), (0, 0.08)], gloss((0.03, 0.2, 0.05)))


def turnstile_counter() -> None:
    box((0.3, 0.12, 0.19), OXBLOOD, (0, 0.06, 0.095), 0.015)
    for z, words in ((0.135, "IN  4108"), (0.058, "OUT 4107")):
        box((0.26, 0.004, 0.062), BLACK, (0, -0.001, z))
        lettering(words, 0.23, dayglo((1, 0.9, 0.6), 0.1), (0, -0.005, z), "vt323")


def counter() -> None:
    for y in np.arange(FRONT, 2.9, 0.2):
        block((-1.02, 1.06), (y, y + 0.195), (TOP - 0.04, TOP), TIMBER.shaded(uniform(0.9, 1.4)))
    block((-0.98, 1.02), (FRONT + 0.05, 2.9), (0, TOP - 0.04), satin((0.04, 0.02, 0.06)))
    tube([(-1.02, FRONT, TOP - 0.03), (1.06, FRONT, TOP - 0.03)], 0.014, GILT)
    with at(-0.78, 1.8, -0.07):
        lever_frame()
    desk_lamp()
    for x, y, color in (
        (0.49, 2.25, (0.7, 0.08, 0.2)),
        (0.63, 2.2, (0.7, 0.45, 0.04)),
        (0.36, 2.33, (0.2, 0.5, 0.06)),
    ):
        with at(x, y, TOP):
            ticket_roll(matte(color, 0.4), y - FRONT)
    with at(0.89, 2.3, TOP, heading=-22):
        telephone()
    with at(0.14, 2.62, TOP, heading=-2):
        turnstile_counter()
    with at(0.06, 2.28, TOP + 0.002, heading=14, tilt=-90):
        paper.notice("LOST PROPERTY")
    with at(-0.13, 2.6, TOP + 0.16, heading=4, size=1.15):
        bones.skull(satin((0.55, 0.5, 0.38)))
    with at(-0.51, 2.35, TOP):
        lathe(
            [(0, 0), (0.04, 0), (0.043, 0.09), (0.038, 0.09), (0.036, 0.07), (0, 0.07)],
            gloss((0.55, 0.53, 0.45)),
        )
        hoop(0.025, 0.006, PAPER, (0.05, 0, 0.047))
    with at(-0.95, 2.7, TOP):
        junk.bottle(0.24)
    for _ in range(14):
        cylinder(
            0.013,
            0.003 * round(uniform(1, 2.6) ** 2),
            GILT,
            (uniform(0.15, 0.35), uniform(2.13, 2.45), TOP),
        )
    x, y, z = WHEEL
    lathe(
        [(0.08, 0), (0.07, 0.025), (0.015, 0.05), (0.012, z - TOP)],
        IRON.shaded(2),
        (x, y + 0.03, TOP),
    )
    hoop(WHEEL_RADIUS, 0.008, GILT, WHEEL)


def counter_paint() -> None:
    with at(0, FRONT + 0.045, TOP - 0.06):
        murals.slime((-0.95, 0.95), 0.16, dim(GREEN, 0.8))
    with at(0.42, FRONT + 0.04, 0.49):
        lettering("PAY HERE", 0.62, dayglo(YELLOW), font="special-elite", weight=0.02)
        for way in (-1, 1):
            with at(way * 0.33, size=(way * 0.22, 1, 0.3)):
                murals.scroll()


def wheel(frame: int) -> None:
    """A hypnotist's spiral, left turning."""
    with at(*WHEEL, roll=360 / WHEEL_ARMS * frame / FAN_FRAMES):
        polygon(upright(ellipse(0, 0, WHEEL_RADIUS, WHEEL_RADIUS)), RUBBER)
        for arm in range(WHEEL_ARMS):

            def point_at(u: float, v: float, arm: int = arm) -> tuple[float, float, float]:
                angle = (arm + v / 2) * math.tau / WHEEL_ARMS + u * 6
                return (
                    u * WHEEL_RADIUS * math.cos(angle),
                    -0.002,
                    u * WHEEL_RADIUS * math.sin(angle),
                )

            sheet(point_at, 40, 6, dayglo(ORANGE, 0))
