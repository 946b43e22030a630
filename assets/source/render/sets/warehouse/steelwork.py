"""The shed: cladding, columns, trusses, mesh, doors and lamps. What stands on a wall faces -Y."""

from random import random, uniform

import numpy as np

from kit import fixtures
from kit.bench import Point, add, at
from kit.finishes import BLACK, RUBBER, Color, Finish, gloss, glowing
from kit.lights import spot
from kit.shapes import Span, ball, block, box, cylinder, grid_faces, lathe, polygon, tube
from sets.warehouse.palette import (
    AMBER,
    BLUE,
    CLADDING,
    CONCRETE,
    IRON,
    MERCURY,
    SODIUM,
    WIRE,
    YELLOW,
    ZINC,
)


def corrugated(across: Span, up: Span, finish: Finish = CLADDING, pitch: float = 0.26) -> None:
    """Sheets of five ribs, each its own shade, rusting from the bottom."""
    ribs = max(round((across[1] - across[0]) / pitch), 1)
    edges = np.linspace(*across, ribs + 1)
    step = edges[1] - edges[0]
    profile = ((0, 0), (0.42, 0), (0.56, -0.2), (0.86, -0.2), (1, 0))
    for first in range(0, ribs, 5):
        line = [
            (x + u * step, y * pitch) for x in edges[:-1][first : first + 5] for u, y in profile
        ]
        rows = (up[0], min(up[0] + uniform(0.3, 1.2), sum(up) / 2), up[1])
        points = [(x, y, z) for z in rows for x, y in line]
        shades = [(0.8, 0.36, 0.17)] * len(line) + [(1, 1, 1)] * len(line) * 2
        add(points, grid_faces(len(line) - 1, 2), finish.shaded(uniform(0.65, 1.15)), shades)


def stripes(across: Span, up: Span, y: float = -0.012, width: float = 0.14) -> None:
    block(across, (y + 0.002, y + 0.012), up, YELLOW, 0.001)
    rise = up[1] - up[0]
    for x in np.arange(across[0] - rise, across[1], 2 * width):
        corners = [(x, up[0]), (x + width, up[0]), (x + width + rise, up[1]), (x + rise, up[1])]
        polygon([(min(max(u, across[0]), across[1]), y, z) for u, z in corners], RUBBER)


def column(x: float, y: float, height: float = 8) -> None:
    """An I-beam, painted yellow as high as a forklift reaches."""
    with at(x, y):
        box((0.5, 0.5, 0.12), CONCRETE, (0, 0, 0.06), 0.02)
        for up, paint in (((0.1, 1.7), YELLOW), ((1.7, height), BLUE.shaded(0.7))):
            block((-0.14, 0.14), (-0.012, 0.012), up, paint)
            for side in (-0.15, 0.15):
                block((side - 0.014, side + 0.014), (-0.14, 0.14), up, paint)
        for z in np.arange(0.6, height, 1.1):
            box((0.3, 0.24, 0.02), IRON, (0, 0, z))
            fixtures.rivets((-0.08, -0.014, z + 0.1), (0.08, -0.014, z + 0.1), 2)


def truss(across: Span, z: float, depth: float = 0.9, finish: Finish = CLADDING) -> None:
    for level in (z, z + depth):
        block(across, (-0.06, 0.06), (level - 0.05, level + 0.05), finish)
    for index, x in enumerate(np.arange(across[0], across[1] - depth, depth)):
        low, high = (z, z + depth)[:: 1 if index % 2 else -1]
        tube([(x, 0, low), (x + depth, 0, high)], 0.028, finish)


def windows(across: Span, up: Span, color: Color = MERCURY, strength: float = 0.11) -> None:
    """A band of small, filthy panes with the night behind them."""
    block(across, (-0.08, 0), (up[0] - 0.04, up[1] + 0.04), IRON)
    for x in np.arange(across[0] + 0.05, across[1] - 0.4, 0.45):
        for z in np.arange(up[0], up[1] - 0.3, 0.42):
            light = strength * (uniform(0.15, 1) if random() > 0.2 else 0.03)
            corners = [(x + u, -0.085, z + v) for v in (0, 0.37) for u in (0, 0.4)]
            add(corners, grid_faces(1, 1), glowing(color, light), (0.3, uniform(0.2, 0.7), 1, 0.8))


def shed_wall(across: Span, height: float = 8) -> None:
    """Corrugated steel on a concrete plinth."""
    block(across, (-0.1, 0.1), (0, 0.9), CONCRETE, 0.02)
    block(across, (-0.104, 0), (0.68, 0.8), YELLOW, 0.001)
    corrugated(across, (0.9, height))
    for z in np.arange(2.9, height, 1.9):
        block(across, (-0.13, 0), (z, z + 0.1), BLUE.shaded(0.6))


def mesh(across: Span, up: Span, gap: float = 0.11, wire: float = 0.004) -> None:
    """Wire in diamonds."""
    rise = up[1] - up[0]
    for left in np.arange(across[0] - rise + gap / 2, across[1], gap):
        low, high = max(across[0] - left, 0), min(across[1] - left, rise)
        if high - low > 0.001:
            for flip in (0, 1):
                ends = [(left + t, 0, up[1] - t if flip else up[0] + t) for t in (low, high)]
                tube(ends, wire, WIRE)


def mesh_panel(across: Span, up: Span, gap: float = 0.11, wire: float = 0.004) -> None:
    mesh(across, up, gap, wire)
    for x in across:
        block((x - 0.028, x + 0.028), (-0.03, 0.03), up, YELLOW)
    for z in up:
        block(across, (-0.026, 0.026), (z - 0.025, z + 0.025), YELLOW)


def slats(across: Span, up: Span, finish: Finish, y: float = 0, pitch: float = 0.11) -> None:
    """The curtain of a roller door."""
    count = max(round((up[1] - up[0]) / pitch), 1)
    edges = np.linspace(*up, count + 1)
    block(across, (y + 0.01, y + 0.02), up, BLACK, 0.001)
    for low, high in zip(edges, edges[1:]):
        paint = finish.shaded(uniform(0.75, 1.1))
        block(across, (y - 0.035, y + 0.03), (low + 0.003, high - 0.003), paint, 0.022)


def roller_door(width: float, height: float, lift: float, finish: Finish = BLUE) -> None:
    half = width / 2
    slats((-half, half), (lift + 0.16, height), finish, -0.12, 0.15)
    stripes((-half, half), (lift, lift + 0.18), -0.17)
    for x in (-half - 0.07, half + 0.07):
        block((x - 0.09, x + 0.09), (-0.24, 0.05), (0, height), YELLOW)
        fixtures.rivets((x, -0.24, 0.2), (x, -0.24, height - 0.2), 9)
    block((-half - 0.25, half + 0.25), (-0.5, 0), (height, height + 0.5), CLADDING, 0.12)


def bollard(x: float, y: float, lean: float = 0) -> None:
    with at(x, y, roll=lean):
        lathe([(0.14, 0), (0.14, 0.02), (0.08, 0.02), (0.08, 1), (0.05, 1.05), (0, 1.06)], YELLOW)
        for z in (0.55, 0.8):
            lathe([(0.082, z), (0.082, z + 0.11)], RUBBER)


def beacon(strength: float = 7) -> None:
    cylinder(0.085, 0.06, IRON)
    dome = [(0.07, 0.06), (0.068, 0.17), (0.04, 0.215), (0, 0.22)]
    lathe(dome, glowing(AMBER, strength) if strength else gloss((0.4, 0.12, 0.01)))


def high_bay(place: Point, lit: bool = True, drop: float = 4) -> None:
    """A sodium lamp in a spun bell."""
    bell = [(0.33, 0), (0.31, 0.1), (0.22, 0.25), (0.09, 0.33)]
    with at(*place):
        lathe(bell, ZINC)
        cylinder(0.1, 0.22, IRON, (0, 0, 0.33))
        tube([(0, 0, 0.5), (0, 0, drop)], 0.012, IRON)
        if lit:
            for band, strength in enumerate((0.05, 0.025, 0.012)):
                lathe(bell[band : band + 2], glowing(SODIUM, strength), (0, 0, 0.008))
            lathe([(0.32, 0), (0.3, 0.1), (0.2, 0.25), (0, 0.3)], glowing(SODIUM, 1.6))
            ball((0.085, 0.085, 0.12), glowing(SODIUM, 30), (0, 0, 0.04))


def sodium_lamp(place: Point, watts: float, cone: float = 125, haze: float = 0.5) -> None:
    """The lamp with its light."""
    high_bay(place)
    x, y, z = place
    spot((x, y, z - 0.1), (x, y + 0.01, 0), SODIUM, watts, cone, haze)
