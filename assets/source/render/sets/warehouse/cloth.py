"""Limp things: dust sheets, empty suits and strip curtains."""

import math
from collections.abc import Sequence
from random import uniform

import numpy as np
from mathutils import Vector, noise

from kit.bench import add, at
from kit.finishes import BLACK, STEEL, Color, Finish, gloss, matte
from kit.shapes import Span, ball, grid_faces, polygon, sheet, tube
from sets.warehouse.palette import CANVAS, MANILA

# (z, half width, half depth, x, y), from the top down
Section = tuple[float, float, float, float, float]
FURS = [
    (0.2, 0.11, 0.05),
    (0.15, 0.15, 0.22),
    (0.36, 0.27, 0.09),
    (0.22, 0.09, 0.045),
    (0.3, 0.27, 0.22),
    (0.13, 0.08, 0.045),
    (0.12, 0.12, 0.12),
]


def loft(
    sections: Sequence[Section],
    finish: Finish,
    folds: float = 0.2,
    square: float = 2,
    sides: int = 72,
    belly: bool = False,
) -> None:
    """Cloth through some rings, in folds that deepen downward. `square` above 2 gives corners."""
    rows, seed = 30, Vector((uniform(0, 99), 0, 0))
    steps = np.linspace(0, len(sections) - 1, rows + 1)
    rings = np.array([np.interp(steps, range(len(sections)), c) for c in zip(*sections)]).T
    rings[1:-1] = (rings[:-2] + 2 * rings[1:-1] + rings[2:]) / 4
    top, bottom = rings[0, 0], rings[-1, 0]
    points, shades = [], []
    for z, wide, deep, x, y in rings:
        down = (top - z) / (top - bottom)
        for turn in np.linspace(0, math.tau, sides + 1):
            u, v = math.sin(turn), math.cos(turn)
            crease = abs(
                noise.noise(Vector((u, v, 0)) * sides / 24 + seed + Vector((0, 0, z * 0.6)))
            )
            rumple = noise.noise(Vector((u * 1.5, v * 1.5, z * 7)) + seed)
            reach = (abs(u) ** square + abs(v) ** square) ** (-1 / square)
            reach *= 1 + folds * ((crease * 2 - 0.4) * down**0.6 + 0.2 * rumple)
            points.append((x + u * wide * reach, y + v * deep * reach, z))
            pale = belly and v < 0 and math.hypot(u / 0.62, (down - 0.55) / 0.33) < 1
            shade = 1 - 0.5 * down**0.4 * max(1 - 5 * crease, 0)
            shades.append([shade * (0.36 / c if pale else 1) ** 0.7 for c in finish.color])
    add(points, grid_faces(sides, rows), finish, shades)


def sheeted(width: float, depth: float, height: float, hem: float = 0, slope: float = 0) -> None:
    """Something square under a dust sheet. `slope` draws its top back, as on a cabinet."""
    x, y = width / 2, depth / 2
    sections = [
        (height + 0.03, 0.001, 0.001, 0, slope),
        (height, x, y - slope, 0, slope),
        (height - 0.05, x, y - slope, 0, slope),
        ((height + hem) / 2, x, y, 0, 0),
        (hem + 0.12, x * 1.05, y * 1.05, 0, 0),
        (hem, x * 1.25, y * 1.25, 0, 0),
    ]
    loft(sections, CANVAS.shaded(uniform(0.6, 1.1)), 0.36, 4, 96)


def shrouded(height: float = 1.8, lean: float = 0.06) -> None:
    """Someone's shape under a dust sheet, roped at the neck."""
    sections = [
        (1.8, 0.001, 0.001, lean, 0),
        (1.75, 0.16, 0.16, lean, 0),
        (1.56, 0.2, 0.22, lean, -0.03),
        (1.42, 0.15, 0.15, lean / 2, 0),
        (1.27, 0.32, 0.2, 0, 0),
        (0.8, 0.3, 0.22, 0, 0),
        (0.1, 0.33, 0.26, 0, 0),
        (0, 0.45, 0.36, 0, 0),
    ]
    with at(size=height / 1.8):
        loft(sections, CANVAS, 0.5)
        turns = np.linspace(0, 3 * math.tau, 50)
        rope = [(lean / 2 + 0.2 * math.cos(a), 0.2 * math.sin(a), 1.4 + a / 400) for a in turns]
        tube(rope, 0.01, MANILA.shaded(0.4))


def tag(drop: float = 0.12) -> None:
    """A stock ticket on a string, hanging from the origin."""
    tube([(0, 0, 0), (0, -0.01, -drop)], 0.002, MANILA)
    with at(0, -0.012, -drop, uniform(-25, 25), roll=uniform(-14, 14)):
        edge = [(-0.015, 0), (0.015, 0), (0.04, -0.03), (0.04, -0.15), (-0.04, -0.15)]
        polygon([(x, 0, z) for x, z in [*edge, (-0.04, -0.03)]], MANILA)
        for z in (-0.06, -0.09, -0.12):
            tube([(-0.026, -0.002, z), (uniform(0, 0.028), -0.002, z)], 0.003, BLACK)


def paw(fur: Finish, reach: float) -> None:
    ball((0.085, 0.045, 0.09), fur, (0, 0, -0.05))
    for finger in range(4):
        with at(-0.057 + 0.038 * finger, 0, -0.1, roll=12 - 8 * finger, tilt=-uniform(0, 25)):
            ball((0.021, 0.024, reach), fur, (0, 0, -reach * 0.7))


def suit(color: Color, legs: bool = True) -> None:
    """A headless costume, 1.7 m long, on a hanger whose hook is at the origin."""
    fur = matte(color, 0.9)
    hook = [(-0.04, 0, -0.01), (0, 0, 0.03), (0.04, 0, -0.01), (0, 0, -0.07), (0, 0, -0.22)]
    tube(hook, 0.008, STEEL)
    torso = [
        (-0.17, 0.12, 0.09, 0, 0),
        (-0.27, 0.27, 0.13, 0, 0),
        (-0.45, 0.25, 0.14, 0, 0),
        (-0.75, 0.33, 0.21, 0, 0),
        (-0.95, 0.25, 0.12, 0, 0),
        (-1.02, 0.1, 0.03, 0, 0),
    ]
    loft(torso, fur, 0.2, sides=48, belly=True)
    ball((0.115, 0.095, 0.035), BLACK, (0, -0.01, -0.175))
    for z in (-0.42, -0.54):
        ball(0.02, BLACK, (0, -0.17, z))
    for side in (-1, 1):
        bow = [(0, -0.135, -0.27), (side * 0.1, -0.14, -0.22), (side * 0.1, -0.15, -0.33)]
        polygon(bow, matte((0.2, 0.015, 0.012)))
        x, z = side * uniform(0.32, 0.39), -uniform(0.88, 1)
        sleeve = [(-0.22, 0.04, 0.06, side * 0.26, 0), (-0.34, 0.08, 0.08, side * 0.32, 0)]
        loft([*sleeve, (z, 0.055, 0.06, x, -0.03)], fur, 0.5, sides=24)
        with at(x, -0.03, z, side * 50):
            paw(fur, 0.06)
        if legs:
            x = side * uniform(0.1, 0.18)
            leg = [(-0.85, 0.13, 0.11, side * 0.13, 0), (-1.25, 0.1, 0.08, side * 0.15, -0.02)]
            loft([*leg, (-1.55, 0.08, 0.07, x, 0)], fur, 0.45, sides=30)
            with at(x, -0.04, -1.6, side * uniform(-25, 15), tilt=55):
                ball((0.09, 0.16, 0.06), fur.shaded(0.6))
    with at(0.15, -0.15, -0.28):
        tag()


def strip(length: float, push: float) -> None:
    twist, drop = uniform(-0.1, 0.1), length * uniform(0.88, 1)
    plastic = gloss((0.3, 0.2, 0.06), 0.8).shaded(uniform(0.5, 1.1))
    sheet(
        lambda u, v: (0.15 * u + push * v**2, (twist * u - abs(push)) * v, -drop * v), 1, 8, plastic
    )


def strip_curtain(across: Span, up: Span, part: float = 0) -> None:
    """Yellowed plastic strips. `part` pushes the middle ones aside, as if by someone behind."""
    middle = sum(across) / 2
    for x in np.arange(across[0], across[1] - 0.1, 0.17):
        push = part * math.copysign(math.exp(-abs(x + 0.08 - middle) * 2.5), x + 0.08 - middle)
        with at(x, 0, up[1]):
            strip(up[1] - up[0], push)
