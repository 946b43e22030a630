"""Portholes and windows. The river stands halfway up the glass, and there are people in it."""

import math
from collections.abc import Callable
from random import uniform

import numpy as np
from mathutils import Vector, noise

from kit import junk
from kit.bench import add, at
from kit.finishes import glowing
from kit.shapes import ball, block, box, grid_faces, lathe, tube
from sets.showboat.palette import BRASS, MAHOGANY

# How much light gets past whatever is outside, for x and z from -1 to 1.
Shadow = Callable[[float, float], float]

GLASS = (0.2, 0.9, 0.66)
FINGERS = [
    ((0, -0.15), (0.08, -1.2), 0.15),
    ((0, -0.05), (0, -0.2), 0.25),
    ((-0.15, -0.2), (-0.5, 0.05), 0.06),
    ((-0.14, 0.05), (-0.28, 0.55), 0.052),
    ((-0.02, 0.1), (-0.05, 0.68), 0.052),
    ((0.09, 0.1), (0.17, 0.62), 0.05),
    ((0.18, 0), (0.38, 0.42), 0.045),
]


def inside(distance: float, softness: float) -> float:
    return min(max(0.5 - distance / softness, 0), 1)


def nothing(_x: float, _z: float) -> float:
    return 1


def hand(x: float, z: float) -> float:
    here, nearest = Vector((x, z)), 9.0
    for start, end, radius in FINGERS:
        along, offset = Vector(end) - Vector(start), here - Vector(start)
        share = min(max(offset.dot(along) / along.length_squared, 0), 1)
        nearest = min(nearest, (offset - along * share).length - radius)
    return 1 - 0.98 * inside(nearest, 0.05 + 0.3 * max(-z - 0.3, 0))


def drowned(x: float, z: float) -> float:
    """A pale face on its side, in a cloud of hair."""
    x, z = x * 0.93 + z * 0.37, z * 0.93 - x * 0.37 + 0.1

    def blot(across: float, up: float, width: float, height: float, softness: float = 1.2) -> float:
        return inside(math.hypot((abs(x) - across) / width, (z - up) / height) - 1, softness)

    strands = noise.noise(Vector((math.atan2(x, z + 0.6) * 9 + 1.2 * math.sin(z * 5), z, 0)))
    hair = inside(math.hypot(x / 0.8, (z - 0.1) / 0.95) - 1 + 0.2 * strands, 0.55)
    roundness = 1 - (x / (0.4 + 0.14 * min(z, 0.1))) ** 2 - (z / 0.62) ** 2
    skin = max(roundness, 0) ** 0.7 * (1 - inside(0.4 - z + 0.15 * strands - abs(x) * 0.6, 0.15))
    hollows = [
        blot(0.17, 0.12, 0.125, 0.075),
        0.55 * blot(0.17, 0.02, 0.1, 0.11),
        0.6 * blot(0.24, -0.22, 0.08, 0.17),
        0.8 * blot(0.04, -0.12, 0.035, 0.03),
        blot(0, -0.33, 0.12, 0.075, 0.7),
    ]
    skin *= math.prod((1 - hollow) ** 2 for hollow in hollows)
    return 1 - 0.98 * hair + 1.3 * skin + 2.5 * blot(0.16, 0.12, 0.018, 0.018)


def view(x: float, z: float, level: float, shadow: Shadow, seed: float) -> float:
    surface = level + 0.1 * x + 0.025 * math.sin(x * 7 + seed)
    murk = 1 + 0.6 * noise.fractal(Vector((x * 1.5, z * 2, seed)), 1, 2, 3)
    light = 1.3 if z > surface else 0.12 + 0.5 * math.exp((z - surface) * 1.3)
    meniscus = 1 - 0.85 * inside(abs(z - surface) - 0.02, 0.04)
    return light * murk * meniscus * shadow(x, z)


def glass(radius: float, strength: float, level: float, shadow: Shadow = nothing) -> None:
    cells, seed = 96, uniform(0, 50)
    steps = np.linspace(-1, 1, cells + 1)
    disc = [
        (u * math.sqrt(1 - v * v / 2), v * math.sqrt(1 - u * u / 2)) for v in steps for u in steps
    ]
    shades = [view(x, z, level, shadow, seed) * (1.1 - 0.7 * (x * x + z * z) ** 2) for x, z in disc]
    points = [(x * radius, -0.025, z * radius) for x, z in disc]
    add(points, grid_faces(cells, cells), glowing(GLASS, strength), shades)


def rim(radius: float) -> None:
    """Brass, with its bolts, hinge and dogs."""
    with at(size=radius):
        with at(tilt=90):
            profile = [(1.42, 0), (1.42, 0.1), (1.38, 0.13), (1.18, 0.13), (1.17, 0.25), (1.1, 0.3)]
            lathe([*profile, (1.02, 0.27), (0.98, 0.05)], BRASS, sides=48)
        for bolt in range(12):
            with at(roll=30 * bolt + 15), at(0, -0.13, 1.29, tilt=90):
                lathe([(0.055, 0), (0.055, 0.05), (0, 0.06)], BRASS.shaded(0.6), sides=6)
        tube([(-1.3, -0.22, -0.25), (-1.3, -0.22, 0.25)], 0.08, BRASS)
        for turn in (60, 120):
            with at(roll=turn), at(0, -0.3, 1.2, roll=uniform(0, 180)):
                box((0.36, 0.08, 0.07), BRASS, bevel=0.025)
                ball(0.08, BRASS)


def porthole(
    radius: float, shadow: Shadow = nothing, level: float = 0.25, strength: float = 0.6
) -> None:
    glass(radius, strength, level, shadow)
    rim(radius)
    with at(0, -0.012, -radius * 1.2):
        junk.drips(radius * 1.6, 0.9, (0.015, 0.05, 0.03))


def arched_window(width: float, height: float, strength: float = 0.5) -> None:
    """Its sill is at z = 0."""
    half, seed = width / 2, uniform(0, 50)

    def top(u: float) -> float:
        return height - half + half * math.sqrt(max(1 - u * u, 0))

    grid = [(u, v * top(u)) for v in np.linspace(0, 1, 61) for u in np.linspace(-1, 1, 25)]
    shades = [view(u * 0.4, 2 * z / height - 1, -0.1, nothing, seed) for u, z in grid]
    add(
        [(u * half, -0.02, z) for u, z in grid],
        grid_faces(24, 60),
        glowing(GLASS, strength),
        shades,
    )
    arch = [(half * u, -0.03, top(u)) for u in np.cos(np.linspace(0, math.pi, 16))]
    tube([(half, -0.03, 0), *arch, (-half, -0.03, 0)], 0.05, MAHOGANY)
    block((-half - 0.1, half + 0.1), (-0.14, 0), (-0.06, 0), MAHOGANY, 0.015)
    spring = (0, -0.03, height - half)
    for end in (arch[4], arch[-5], (0, -0.03, height), (0, -0.03, 0)):
        tube([spring, end], 0.014, MAHOGANY)
    for z in (height - half, (height - half) * 0.45):
        tube([(-half, -0.03, z), (half, -0.03, z)], 0.017, MAHOGANY)
