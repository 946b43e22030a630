"""The hall of mirrors. One of its reflections belongs to nobody."""

import math
import random
from random import uniform

import bpy
import numpy as np

from kit import building
from kit.bench import at, group
from kit.cast import take_scene
from kit.finishes import BLACK, Color, Finish, material, node, satin
from kit.lights import camera, spot
from kit.shapes import block, polygon, sheet, tube
from sets.ghost_train import bones, murals, ride
from sets.ghost_train.brush import arch, saw, upright
from sets.ghost_train.dayglo import (
    BONE,
    GREEN,
    ORANGE,
    PINK,
    TUNGSTEN,
    YELLOW,
    Blacklight,
    dayglo,
    dim,
    switch_on,
)
from sets.ghost_train.line_up import CROWDED, SPARE, line_up
from studio.studio import Studio

SILVER, GILT = Finish("mirror", (0.62, 0.68, 0.7), 0), satin((0.4, 0.22, 0.04))
HEIGHT = 3.7
# The corners between the panels, from left to right.
CORNERS = [
    (-4.3, 2.2),
    (-4.5, 3.8),
    (-4.2, 5.4),
    (-3.1, 6.6),
    (-1.55, 6.3),
    (-0.2, 7.1),
    (1.35, 6.7),
    (2.9, 6.5),
    (3.6, 5.1),
    (3.7, 3.5),
    (4.3, 2),
]
WAY_OUT, CRACKED, WARPED = 4, 7, (2, 3)
PLACES = [
    (SPARE, 4.1, "stare"),
    (SPARE, 5.1, "stare"),
    ("bear", 4.3, "loom"),
    ("chicken", 5.2, "stare"),
    ("rabbit", 4.1, "loom"),
    ("fox", 5.0, "stare"),
    (SPARE, 4.2, "stare"),
]


def silver_the_glass() -> None:
    tree = material("mirror").node_tree
    tree.nodes.clear()
    glass = node(tree, "BsdfGlossy", {"Color": SILVER.color, "Roughness": 0}, distribution="SHARP")
    node(tree, "OutputMaterial", {0: glass.outputs[0]})
    cycles = bpy.context.scene.cycles
    cycles.max_bounces = cycles.glossy_bounces = 4


def cracks(x: float, z: float) -> None:
    rays = []
    for angle in np.linspace(0, math.tau, 13)[:-1]:
        turns = angle + np.cumsum([uniform(-0.13, 0.13) for _ in range(5)])
        rays.append(
            [
                (x + r * 0.55 * math.cos(a), 0.02, z + r * math.sin(a))
                for r, a in zip((0.01, 0.12, 0.3, 0.55, 0.9), turns)
            ]
        )
    for line in (*rays, *list(zip(*rays))[1:4]):
        tube(line, 0.004, dayglo(BONE, 0.5))
    polygon([rays[8][1], rays[8][3], rays[9][4], rays[10][2]], BLACK)


def panel(number: int, half: float, color: Color) -> None:
    opening = arch(half - 0.15, 2.25, 0.65)
    saw([(-half, 0), *opening, (half, 0), (half, HEIGHT), (-half, HEIGHT)])
    ride.horn(upright(opening, -0.02), (0.035, 0.035), dayglo(dim(color, 0.8)))
    ride.bulbs(upright(arch(half - 0.06, 2.25, 0.76)[1:-1]), 0.2, dead=0.25, radius=0.024)
    for phase, finish in ((0, GILT), (math.pi, ride.IRON)):
        turns = [(step / 25, step * 0.6 + phase) for step in range(92)]
        tube(
            [(half + 0.03 * math.cos(a), -0.05 + 0.03 * math.sin(a), z) for z, a in turns],
            0.036,
            finish,
        )
    with at(0, -0.01, 3.33):
        with at(size=0.38):
            murals.skull(color, YELLOW)
        for way in (-1, 1):
            with at(way * 0.2, size=(way * 0.5, 1, 0.55)):
                murals.scroll(dim(PINK, 0.8), color)
    if number == WAY_OUT:
        with at(z=2.9):
            ride.rags((-0.6, 0.6), 1.2)
        return
    block((-half, half), (-0.01, 0.03), (0, 0.22), GILT.shaded(0.4))
    ripple = 0.014 * (number in WARPED)
    sheet(
        lambda u, v: ((2 * u - 1) * half, 0.05 + ripple * math.sin(v * 13 + u * 2), 3 * v),
        6,
        60,
        SILVER,
    )
    if number == CRACKED:
        cracks(-0.05, 1.8)
    elif number % 2:
        for _ in range(2):
            with at(uniform(-0.4, 0.4), 0.03, uniform(0.9, 1.4), roll=uniform(-20, 20), size=1.3):
                murals.handprint(ORANGE)


def panels(corners: list[tuple[float, float]], first: int) -> None:
    for number, (start, end) in enumerate(zip(corners, corners[1:]), first):
        run = np.subtract(end, start)
        with at(*(start + run / 2), heading=math.degrees(math.atan2(run[1], run[0]))):
            panel(number, float(np.linalg.norm(run)) / 2, (GREEN, ORANGE)[number % 2])


def shards() -> None:
    for _ in range(30):
        with at(
            random.gauss(2.2, 0.6),
            random.gauss(4.6, 0.6),
            0.012,
            uniform(0, 360),
            uniform(-6, 6),
            size=uniform(0.06, 0.25),
        ):
            polygon([(0, 0, 0), (1, 0.1, 0), (0.3, 0.6, 0)], dayglo(dim(BONE, uniform(0.1, 0.7))))


def bake(studio: Studio) -> dict:
    random.seed(43)
    camera((0, 0, 2.0), (0, 7, 1.65), 20)
    with group():
        building.floor((-6, 6), (-2, 12), ride.BOARDS)
        block((-6, 6), (-2, 12), (HEIGHT, HEIGHT + 0.1), BLACK)
        panels(CORNERS, 0)
        panels(
            [
                CORNERS[-1],
                (3.6, 0.5),
                (2.4, -0.5),
                (0.8, -0.8),
                (-0.8, -0.8),
                (-2.4, -0.5),
                (-3.6, 0.6),
                CORNERS[0],
            ],
            10,
        )
        for depth in range(1, 5):
            with at(-0.9 - 0.3 * depth, 6.7 + depth * 1.1, heading=10):
                ride.horn(
                    upright(arch(0.65, 2.1, 0.6)),
                    (0.035, 0.035),
                    dayglo((GREEN, ORANGE)[depth % 2]),
                )
        ride.track([(2.2, 0), (1.6, 3.4), (-0.5, 4.6), (-0.9, 6.7), (-2.1, 11.5)], PINK)
        for x in (-3.4, -1.2, 1.4, 3.3):
            ride.festoon((0, 3.6, HEIGHT), (x, 6.1, HEIGHT), 0.25)
        shards()
        ride.litter((-3.5, 3), (2.8, 6), 10)
    with group() as nobody, at(2.17, 5.9, 2.3, heading=180, size=1.15):
        bones.shroud(1.9, dayglo(dim(BONE, 4), 0.4))
    for thing in nobody:
        thing.visible_camera = thing.visible_shadow = thing.visible_diffuse = False
    silver_the_glass()
    switch_on(Blacklight((0, 3.6, 3.3), (0, 4.2, 0), 380, 5.2, 1.15, 150))
    spot((2.2, 3.6, 3.5), (2.2, 4.6, 0), (0.45, 1, 0.15), 150, 80, haze=0.5)
    spot((-2.4, 4.6, 3.5), (-2, 4.6, 0), TUNGSTEN, 150, 90, haze=0.5)
    return take_scene(studio, "mirrors", line_up(studio, PLACES, CROWDED))
