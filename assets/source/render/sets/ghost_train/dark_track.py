"""The track in the dark, under a spider. Most of the eyes on the walls are painted."""

import math
import random
from random import choice, uniform

import numpy as np

from kit import building, junk
from kit.bench import at, group
from kit.cast import take_scene
from kit.finishes import Color, gloss, glowing
from kit.lights import RED, camera, glow, spot
from kit.shapes import ball, tube
from sets.ghost_train import bones, murals, ride
from sets.ghost_train.brush import Brush, curve, saw
from sets.ghost_train.dayglo import (
    BONE,
    GREEN,
    ORANGE,
    PINK,
    PURPLE,
    YELLOW,
    Blacklight,
    dayglo,
    dim,
    switch_on,
)
from sets.ghost_train.line_up import SPARE, line_up
from studio.studio import Studio

ROOM = building.Room((-5.2, 5.2), (0, 17), 4.8)
PLACES = [
    (SPARE, 4.0, "stare"),
    (SPARE, 5.1, "stare"),
    ("rabbit", 4.0, "loom"),
    ("fox", 5.2, "loom"),
    ("bear", 4.3, "stare"),
    ("chicken", 5.3, "stare"),
    (SPARE, 4.2, "stare"),
]


def cave_flat(middle: float, half: float, height: float, color: Color) -> None:
    """A wall across the shed, with a fanged hole sawn in it."""
    angles = np.linspace(math.pi, 0, 31)
    bites = [uniform(0.8, 0.92) if step % 2 else uniform(1, 1.05) for step in range(len(angles))]
    ways = np.column_stack([half * np.cos(angles), height * np.sin(angles).clip(0) ** 0.7])
    edge = ways * np.array(bites)[:, None] + (middle, 0)
    saw([(-5.2, 0), *edge, (5.2, 0), (5.2, 4.8), (-5.2, 4.8)])
    brush = Brush()
    for index in range(1, len(edge) - 1, 2):
        root = ways[index] * uniform(1.12, 1.3) + (middle, 0)
        brush.spray([edge[index - 1], root, edge[index + 1]], color, dim(color, 0.03), edge[index])
    brush.line(edge, 0.025, color)


def spider() -> None:
    """It hangs head down, with its belly to the wall."""
    shell = gloss((0.03, 0.02, 0.04), 0.4)
    ball((0.36, 0.28, 0.46), shell, (0, -0.15, 0.5))
    ball((0.25, 0.22, 0.25), shell, (0, -0.2, -0.1))
    with at(0, -0.44, 0.55, size=0.5):
        murals.skull(ORANGE, GREEN)
    for side in (-1, 1):
        for knee, foot in (
            ((0.6, 0.85), (0.95, 1.35)),
            ((0.85, 0.45), (1.45, 0.3)),
            ((0.8, 0), (1.25, -0.75)),
            ((0.5, -0.35), (0.5, -1.25)),
        ):
            joints = [
                (side * 0.15, -0.2, 0),
                (side * knee[0], -0.55, knee[1]),
                (side * foot[0], -0.05, foot[1] + uniform(-0.1, 0.1)),
            ]
            for start, end, radii in zip(
                joints, joints[1:], ((0.04, 0.055, 0.04), (0.05, 0.035, 0.006))
            ):
                ride.horn(
                    np.linspace(start, end, 12), radii, dayglo(ORANGE), (0.05, 1, 0.03, 1, 0.03, 1)
                )
        for x, z, size in ((0.06, -0.17, 0.045), (0.15, -0.1, 0.03), (0.08, -0.05, 0.022)):
            ball(size, glowing(RED, 4), (side * x, -0.41, z))
        ride.horn(
            curve(
                [
                    (side * 0.09, -0.35, -0.25),
                    (side * 0.16, -0.42, -0.42),
                    (side * 0.04, -0.4, -0.55),
                ]
            ),
            (0.045, 0.003),
            dayglo(BONE),
        )


def cocoon() -> None:
    """Child-sized, and hung by the heels."""
    tube([(0, 0, 0), (0, 0, 2)], 0.006, dayglo(BONE))
    spine = [(0.03 * math.sin(z * 4), 0, -z) for z in np.linspace(0, 1.15, 40)]
    ride.horn(
        spine,
        (0.04, 0.09, 0.1, 0.16, 0.15, 0.2, 0.08, 0.13, 0.01),
        dayglo(dim(BONE, 0.7)),
        [uniform(0.25, 1) for _ in spine],
    )
    for x in (-0.05, 0.06):
        ball((0.04, 0.1, 0.04), gloss((0.5, 0.02, 0.02)), (x, -0.05, 0.02))


def dressing() -> None:
    for index, y in enumerate((6.2, 7.8, 9.5, 11.3, 13.2, 15.2)):
        with at(y=y):
            cave_flat(
                -0.5 + 0.07 * index**2,
                2.7 - 0.27 * index,
                3.7 - 0.22 * index,
                (GREEN, ORANGE, dim(PURPLE, 1.8))[index % 3],
            )
    for x, z, size in (
        (-3.9, 3.1, 0.75),
        (-4.3, 2.2, 0.55),
        (-4.3, 1.2, 0.7),
        (-3.3, 4.2, 0.4),
        (3.4, 0.9, 0.5),
        (4.5, 1.5, 0.4),
        (0.9, 4.4, 0.4),
    ):
        with at(x, 6.18, z, roll=uniform(-18, 18), size=size):
            murals.eyes(dim(choice((YELLOW, ORANGE, PINK)), 2.5))
    for x in (0.95, 1.13):
        ball(0.022, glowing((1, 0.9, 0.8), 6), (x, 16, 1.7))
    with at(2.9, 5.6, 3.0, heading=-18):
        ride.web(1.9, dim(GREEN, 0.8), spokes=14)
        with at(roll=14, size=0.9):
            spider()
    with at(-4.2, 5.7, 4.7, heading=15):
        ride.web(1.9, dim(BONE, 1.3), (-100, 0), 6)
    with at(-1.7, 6.0, 3.75, roll=3):
        cocoon()
    with at(0.2, 8.6, 2.7):
        bones.shroud(1.5)
    with at(-0.5, 7.0, 3.9):
        ride.rags((-1.6, 1.6), 1.3)
    ride.track([(0.9, 1), (0.3, 3.6), (-0.6, 6), (-0.4, 9), (0.2, 12.5), (1.8, 16.5)])
    ride.bulbs(
        [
            (x, y, 0.06)
            for x, y in curve([(-0.5, 3), (-1.5, 6), (-1.2, 9), (-0.6, 12.5), (0.8, 16)])
        ],
        0.7,
        dead=0.3,
    )
    ride.floor_arrow(1.2, 3.9, 20)
    ride.floor_arrow(-2.0, 3.9, -25, ORANGE)
    ride.litter((-3.5, 3.5), (2.8, 6), 10)
    junk.cables((-4, 4.4, 4.2), (1, 5.8, 4.6), 0.5)


def bake(studio: Studio) -> dict:
    random.seed(45)
    camera((0, 0, 1.95), (0, 7, 1.85), 20)
    with group():
        ride.shell(ROOM)
        dressing()
    switch_on(
        Blacklight((0.6, 3.2, 3.6), (0, 5, 0), 430, 4.2, 1.1),
        Blacklight((0, 8.2, 2), (0, 12, 0), 0, 4.5, 0.5),
    )
    spot((0.6, 12.6, 2.2), (-0.5, 5, 0), (0.35, 1, 0.1), 650, 42, haze=1)
    glow((-3.0, 5.2, 0.5), (1, 0.25, 0.04), 22)
    return take_scene(studio, "dark-track", line_up(studio, PLACES))
