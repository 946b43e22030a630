"""The arcade, lit by the machines that nobody unplugged."""

import random

import numpy as np

from kit import building, fixtures, junk, paper, party
from kit.bench import add, at, group
from kit.building import Course
from kit.cast import Blocking, Mark, take_scene
from kit.finishes import (
    BLACK,
    PARTY_COLORS,
    RUBBER,
    STEEL,
    Color,
    gloss,
    glowing,
    matte,
    plaster,
    satin,
)
from kit.lights import VIOLET, camera, glow, spot
from kit.shapes import ball, block, box, lettering, polygon, tube
from studio.studio import Studio

ROOM = building.Room((-3.4, 3.4), (-1, 6.2), 3.2)
CYAN, PINK, LIME, AMBER = (0.1, 0.8, 1), (1, 0.1, 0.5), (0.3, 1, 0.2), (1, 0.55, 0.08)
# A cabinet's side, as (depth, height), from the wall outwards.
PROFILE = [
    (0, 0),
    (-0.68, 0),
    (-0.68, 0.85),
    (-0.86, 0.92),
    (-0.86, 1.0),
    (-0.6, 1.08),
    (-0.48, 1.58),
    (-0.7, 1.64),
    (-0.7, 1.88),
    (0, 1.88),
]
BLOCKING = Blocking(
    {
        "fox": Mark(-1.3, 2.8, turn=10),
        "chicken": Mark(-0.75, 4.5),
        "rabbit": Mark(0.3, 3.3, pose="loom"),
        "bear": Mark(1.4, 4.2, turn=-10),
    },
    [Mark(-1.5, 4.6), Mark(1.3, 4.8)],
    key=(1, 0.85, 0.8),
    rim=PINK,
)


def invaders(color: Color) -> None:
    """Rows of a random sprite, mirrored down its middle."""
    for row in range(3):
        half = np.array([[random.random() < 0.55 for _ in range(3)] for _ in range(5)])
        for column in range(4):
            for z, x in np.argwhere(np.hstack([half, half[:, ::-1]])):
                middle = (-0.2 + 0.115 * column + 0.012 * x, -0.02, 0.13 - 0.1 * row - 0.012 * z)
                box((0.012, 0.001, 0.012), glowing(color, 3), middle, 0)


def cabinet(title: str, color: Color | None) -> None:
    """It is dead without a color."""
    paint = party.party_paper().shaded(0.6)
    for x in (-0.35, 0.35):
        polygon([(x, y, z) for y, z in PROFILE], paint)
        tube([(x, y, z) for y, z in PROFILE[1:]], 0.012, party.party_paper())
    for (y0, z0), (y1, z1) in zip(PROFILE[1:], PROFILE[2:]):
        add(
            [(x, y, z) for x in (-0.35, 0.35) for y, z in ((y0, z0), (y1, z1))],
            [(0, 1, 3, 2)],
            RUBBER,
        )
    box((0.64, 0.01, 0.2), glowing(color, 0.7) if color else paint.shaded(2), (0, -0.705, 1.76))
    lettering(title, 0.56, BLACK, (0, -0.714, 1.76), "vt323")
    with at(0, -0.55, 1.33, tilt=-13.5):
        if color:
            fixtures.screen((0.58, 0.44), color, 0.16)
            invaders(color)
        else:
            box((0.56, 0.01, 0.42), fixtures.DEAD_GLASS)
            with at(roll=8):
                fixtures.sign("BROKEN", (0.32, 0.18))
    tube([(-0.18, -0.75, 1.02), (-0.18, -0.76, 1.12)], 0.008, STEEL)
    ball(0.026, gloss(PARTY_COLORS[0]), (-0.18, -0.76, 1.13))
    for button in range(3):
        ball(
            (0.022, 0.022, 0.012), gloss(PARTY_COLORS[button]), (0.03 + 0.08 * button, -0.75, 1.04)
        )
    box((0.26, 0.02, 0.36), STEEL.shaded(0.4), (0, -0.685, 0.5))
    for x in (-0.06, 0.06):
        box((0.035, 0.01, 0.05), glowing((1, 0.1, 0.02), 2 if color else 0.02), (x, -0.7, 0.58))


def claw_machine() -> None:
    paint = satin((0.35, 0.03, 0.1))
    block((-0.5, 0.5), (-0.9, 0), (0, 0.9), paint)
    block((-0.5, 0.5), (-0.9, 0), (1.85, 2.15), paint)
    lettering("TAKE ONE HOME", 0.88, glowing(AMBER, 3), (0, -0.91, 2.0))
    for x in (-0.48, 0.48):
        tube([(x, -0.88, 0.9), (x, -0.88, 1.85)], 0.02, STEEL)
    for _ in range(26):
        with at(
            random.uniform(-0.38, 0.38),
            random.uniform(-0.78, -0.15),
            random.uniform(0.95, 1.12),
            roll=random.uniform(-50, 50),
        ):
            fur = matte(random.choice(list(paper.FUR.values())))
            ball(0.08, fur)
            for side in (-1, 1):
                ball(0.03, fur, (side * 0.06, 0, 0.07))
                ball(0.014, BLACK, (side * 0.03, -0.07, 0.015))
    for finger in range(3):
        with at(0.1, -0.5, 1.5, heading=120 * finger):
            tube([(0, 0, 0.35), (0, 0, 0), (0.09, 0, -0.07), (0.05, 0, -0.18)], 0.008, STEEL)


def carpet_pattern() -> None:
    for _ in range(700):
        color = tuple(0.45 * channel for channel in random.choice((CYAN, PINK, AMBER, VIOLET)))
        with at(
            random.uniform(-3.2, 3.2),
            random.uniform(1.5, 6),
            0,
            random.uniform(0, 360),
            size=(1, 1, 0.2),
        ):
            zigzag = [(0.045 * n, 0.035 * (n % 2), 0) for n in range(5)]
            triangle = [(0, 0, 0), (0.11, 0, 0), (0.05, 0.1, 0), (0, 0, 0)]
            tube(random.choice((zigzag, triangle)), 0.007, matte(color, 0.95))


def machines() -> None:
    for x, title, color in (
        (-2.1, "MOON RATS", CYAN),
        (-1.3, "GRAVE DIG", None),
        (-0.5, "PIZZA PANIC", AMBER),
        (0.3, "NITE RIDER", PINK),
        (2.4, "DEEP END", LIME),
    ):
        with ROOM.back(x):
            cabinet(title, color)
    with ROOM.back(1.35):
        claw_machine()
    for side, y, title, color in (
        (-1, 3.0, "STAR CHEF", PINK),
        (-1, 3.8, "LAST LIFE", LIME),
        (-1, 4.6, "BIG TOP", None),
        (1, 3.5, "TOOTH FAIRY", CYAN),
        (1, 4.4, "HIDE + SEEK", AMBER),
    ):
        with ROOM.side(side, y):
            cabinet(title, color)


def bake(studio: Studio) -> dict:
    random.seed(12)
    camera((0.2, -0.1, 2.4), (0, 4.5, 1.3), 21)
    with group():
        ROOM.build([Course(4, plaster((0.13, 0.1, 0.22)))], matte((0.07, 0.06, 0.11), 0.9))
        ROOM.drop_ceiling()
        carpet_pattern()
        machines()
        with ROOM.back(-0.7, 2.6):
            lettering("PLAY FOREVER", 2.6, glowing(PINK, 4), (0, -0.06, 0), weight=0)
        tube([(-3.35, 1, 2.85), (-3.35, 6.15, 2.85), (-2.3, 6.15, 2.85)], 0.012, glowing(CYAN, 4))
        tube([(3.35, 1, 2.85), (3.35, 6.15, 2.85), (1.0, 6.15, 2.85)], 0.012, glowing(CYAN, 4))
        party.fallen_chair(-0.3, 2.9, 120)
        junk.debris((-2.4, 2.4), (2.5, 5.2), 16)
    glow((-0.7, 5.6, 2.55), PINK, 45)
    spot((-2.9, 3.4, 2.8), (0, 4, 0), CYAN, 190, 130, haze=0.7)
    spot((2.6, 3.0, 2.9), (-1, 4.8, 0.8), (0.7, 0.45, 1), 300, 120, haze=0.5)
    glow((1.35, 5.55, 1.75), AMBER, 9)
    return take_scene(studio, "arcade", BLOCKING)
