"""Shapes that the kit lacks: extrusions, tapers, rings and grained timber."""

import math
from collections.abc import Sequence
from random import uniform

import numpy as np
from mathutils import Vector, noise

from kit.bench import Point, add
from kit.finishes import Finish
from kit.shapes import Span, grid_faces
from sets.clock_tower.palette import OAK


def polar(radius: float, degrees: float) -> Span:
    """Clockwise from twelve o'clock, as (x, z)."""
    return radius * math.sin(math.radians(degrees)), radius * math.cos(math.radians(degrees))


def prism(outline: Sequence[Span], depth: Span, finish: Finish, bevel: float = 0) -> None:
    """An outline in X and Z, drawn out along Y. `bevel` chips the front edge of a convex one."""
    edge, count = np.array(outline, float), len(outline)
    inward = edge.mean(axis=0) - edge
    face = edge + np.clip(inward / 2, -bevel, bevel) * [[uniform(0.5, 1.6)] for _ in edge]
    rings = ((face, depth[0]), (edge, depth[0] + bevel * 1.3), (edge, depth[1]))[not bevel :]
    points = [(x, y, z) for ring, y in rings for x, z in ring]
    faces = [list(range(count))[::-1], list(range(len(points) - count, len(points)))]
    for start in range(0, len(points) - count, count):
        pairs = [(start + n, start + (n + 1) % count) for n in range(count)]
        faces += [[a, b, b + count, a + count] for a, b in pairs]
    add(points, faces, finish)


def band(outer: Sequence[Span], inner: Sequence[Span], depth: Span, finish: Finish) -> None:
    """The solid between two lines in X and Z that have as many points as each other."""
    front, back = depth
    rails = ((outer, back), (outer, front), (inner, front), (inner, back), (outer, back))
    points = [(x, y, z) for line, y in rails for x, z in line]
    add(points, grid_faces(len(outer) - 1, 4), finish)


def ring(radii: Span, depth: Span, finish: Finish) -> None:
    """A flat ring that faces -Y."""
    lines = [[polar(radius, angle) for angle in np.linspace(0, 360, 65)] for radius in radii]
    band(*lines, depth, finish)


def taper(points: Sequence[Point], radii: Sequence[float], finish: Finish) -> None:
    """A limb or a horn: a tube with a radius for each point."""
    path, rings = [Vector(point) for point in points], []
    across = (path[1] - path[0]).orthogonal()
    for index, (point, radius) in enumerate(zip(path, radii, strict=True)):
        along = (path[min(index + 1, len(path) - 1)] - path[max(index - 1, 0)]).normalized()
        across = (across - along * across.dot(along)).normalized()
        up = along.cross(across)
        turns = np.linspace(0, math.tau, 11)
        rings += [point + (across * math.cos(a) + up * math.sin(a)) * radius for a in turns]
    add(rings, grid_faces(10, len(path) - 1), finish)


def timber(start: Point, end: Point, section: Span, finish: Finish = OAK) -> None:
    """A hewn beam with grain and splits. A level one is `section` wide and high."""
    first, last = Vector(start), Vector(end)
    along = (last - first).normalized()
    across = along.cross(Vector((0, 0, 1) if abs(along.z) < 0.99 else (0, 1, 0))).normalized()
    up, seed = across.cross(along), uniform(0, 99)
    steps = np.linspace(-0.45, 0.45, 7)
    side = [(step, 0.5) for step in steps] + [(0.5, -step) for step in steps]
    girth = [*side, *((-a, -b) for a, b in side), side[0]]
    rows, points, shades = max(2, round((last - first).length / 0.4)), [], []
    tone = uniform(0.7, 1.2)
    for row in range(rows + 1):
        middle = first.lerp(last, row / rows)
        for index, (a, b) in enumerate(girth):
            grain = noise.noise((index % 28 * 1.7, row * 0.22, seed))
            swell = 1 + 0.05 * grain
            points.append(middle + (across * a * section[0] + up * b * section[1]) * swell)
            shades.append(tone * (0.25 if grain < -0.42 else 1 + 0.8 * grain))
    ends = [range(28), range(len(points) - 29, len(points) - 1)]
    add(points, [*grid_faces(28, rows), *ends], finish, shades)
