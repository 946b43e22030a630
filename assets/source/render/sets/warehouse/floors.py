"""The concrete floor, and what is painted and spilled on it."""

import math
from random import uniform

import numpy as np
from mathutils import Vector, noise

from kit import junk
from kit.bench import add, at
from kit.finishes import BLACK, Finish, flooring, matte
from kit.shapes import Span, block, box, grid_faces, polygon
from sets.warehouse.palette import FLOOR_PAINT, SLAB


def ground(x: Span = (-14, 14), y: Span = (-1, 24)) -> None:
    """Poured in bays, and darkened in wide patches by years of tires."""
    columns, rows = (round((end - start) / 0.2) for start, end in (x, y))
    points = [(u, v, 0) for v in np.linspace(*y, rows + 1) for u in np.linspace(*x, columns + 1)]
    wear = [noise.fractal(Vector(point) * 0.45, 0.8, 2, 4) for point in points]
    add(points, grid_faces(columns, rows), SLAB, np.clip(0.9 + 0.8 * np.array(wear), 0.25, 1.4))
    with at(1.3, 0.7, 0.001, 17):
        for offset in np.arange(-12, 24, 3):
            block((offset, offset + 0.02), y, (0, 0.0005), BLACK, 0)
            block(x, (offset, offset + 0.025), (0, 0.0007), BLACK, 0)


def line(start: Span, end: Span, width: float = 0.11, paint: Finish = FLOOR_PAINT) -> None:
    """Worn through here and there."""
    length = math.dist(start, end)
    heading = math.degrees(math.atan2(end[1] - start[1], end[0] - start[0]))
    with at(*start, uniform(0.002, 0.0035), heading):
        x, half = 0.0, width / 2
        while x < length:
            far = min(x + uniform(0.5, 2.2), length)
            tear = uniform(-0.05, 0.05)
            polygon([(x, -half, 0), (far, -half, 0), (far + tear, half, 0), (x, half, 0)], paint)
            x = far + uniform(0, 0.12)


def keep_clear(x: Span, y: Span) -> None:
    """A hatched box on the floor."""
    corners = [(x[0], y[0]), (x[1], y[0]), (x[1], y[1]), (x[0], y[1])]
    for start, end in zip(corners, corners[1:] + corners[:1]):
        line(start, end)
    depth = y[1] - y[0]
    for left in np.arange(x[0] - depth + 0.3, x[1] - 0.1, 0.55):
        near, far = max(x[0] - left, 0), min(x[1] - left, depth)
        line((left + near, y[0] + near), (left + far, y[0] + far), 0.09)


def drag_marks(start: Span, end: Span, bend: float = 0.5, gauge: float = 0.3) -> None:
    """Two heels, pulled through oil."""
    for side in (-gauge / 2, gauge / 2):
        path = [
            (x + side + bend * math.sin(t * math.pi), y)
            for t in np.linspace(0, 1, 30)
            for x, y in [np.array(start) * (1 - t) + np.array(end) * t]
        ]
        points = [(x + edge * uniform(0.015, 0.06), y, 0.0045) for x, y in path for edge in (-1, 1)]
        add(points, grid_faces(1, 29), flooring((0.015, 0.01, 0.006)))


def litter(x: Span, y: Span, count: int) -> None:
    """Dockets, splinters and oil, low enough to be stood on."""
    junk.debris(x, y, count * 2 // 3)
    for _ in range(count // 2):
        with at(uniform(*x), uniform(*y), 0.012, uniform(0, 180)):
            box((uniform(0.15, 0.6), uniform(0.02, 0.08), 0.014), matte((0.25, 0.17, 0.08)))
    for _ in range(count // 9):
        junk.puddle(uniform(*x), uniform(*y), uniform(0.15, 0.4))
