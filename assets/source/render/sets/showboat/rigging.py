"""Rope, chain, nets and weed."""

import math
from collections.abc import Callable, Sequence
from random import gauss, random, uniform

import numpy as np
from mathutils import Vector

from kit.bench import Point, add, at
from kit.finishes import Finish, glowing, matte
from kit.shapes import grid_faces, sagging, sheet, tube
from sets.showboat.palette import BLACK_IRON, CANVAS, HEMP, MOON, WEED


def spaced(points: Sequence[Point], step: float) -> list[Vector]:
    path = np.array(points, float)
    reached = np.cumsum([0, *np.linalg.norm(np.diff(path, axis=0), axis=1)])
    stops = np.linspace(0, reached[-1], max(round(reached[-1] / step), 2))
    return [
        Vector(row) for row in np.transpose([np.interp(stops, reached, axis) for axis in path.T])
    ]


def rope(points: Sequence[Point], radius: float = 0.018, finish: Finish = HEMP) -> None:
    """Three strands, laid up as one lobed tube."""
    path, rings, shades = spaced(points, radius * 1.1), [], []
    across = (path[1] - path[0]).orthogonal()
    for index, point in enumerate(path):
        along = (path[min(index + 1, len(path) - 1)] - path[max(index - 1, 0)]).normalized()
        across = (across - along * across.dot(along)).normalized()
        for side in range(10):
            angle, groove = side * math.tau / 9 + index * 0.55, side % 3 == 0
            way = across * math.cos(angle) + along.cross(across) * math.sin(angle)
            rings.append(point + way * radius * (0.6 if groove else 1.1))
            shades.append(0.25 if groove else 1.1)
    add(rings, grid_faces(9, len(path) - 1), finish, shades)


def coil(radius: float, turns: int = 5) -> None:
    """Lies on z = 0."""
    path = [
        (reach * math.cos(a), reach * math.sin(a), 0.025 + a * 0.005)
        for a in np.arange(0, turns * math.tau, 0.25)
        for reach in [radius * (1 + 0.13 * math.sin(a * 0.37))]
    ]
    rope([(radius * 1.3, -radius * 2, 0.02), (radius * 1.15, -radius, 0.02), *path], 0.024)


def hank(length: float) -> None:
    """Hangs from a peg in a wall."""
    tube([(0, 0, -0.02), (0, -0.14, 0)], 0.015, BLACK_IRON)
    for loop in range(4):
        drop, half = length * uniform(0.75, 1), length * uniform(0.14, 0.24)
        turns, y = np.linspace(0, math.tau, 26), -0.04 - 0.02 * loop
        path = [
            (half * math.sin(a) * math.sin(a / 2), y, drop * (math.cos(a) - 1) / 2) for a in turns
        ]
        rope(path, 0.015)


def chain(points: Sequence[Point], link: float = 0.08, finish: Finish = BLACK_IRON) -> None:
    path = spaced(points, link * 0.75)
    for index, (start, end) in enumerate(zip(path, path[1:])):
        along = (end - start).normalized()
        side = along.cross(Vector((0.6, 1, 0.1))).normalized()
        side = along.cross(side) if index % 2 else side
        ring = [
            (start + end) / 2 + (along * math.cos(a) * 0.52 + side * math.sin(a) * 0.28) * link
            for a in np.linspace(0, math.tau, 11)
        ]
        tube(ring, link * 0.11, finish)


def net(point_at: Callable[[float, float], Point], columns: int, rows: int) -> None:
    """Diamond mesh over a surface, with a few strands gone."""
    for column in range(columns):
        for row in range(rows):
            flip = (column + row) % 2
            ends = ((column + flip, row), (column + 1 - flip, row + 1))
            if random() > 0.04:
                tube([point_at(u / columns, v / rows) for u, v in ends], 0.008, HEMP)


def weed(start: Point, end: Point, length: float, count: int, sag: float = 0) -> None:
    """River weed, hanging in clumps from a line."""
    line = sagging(start, end, sag, 40)
    for _ in range(count):
        root, reach = line[int(random() * 40)], length * uniform(0.3, 1)
        for _ in range(5):
            drop, phase, half = reach * uniform(0.3, 1), uniform(0, 9), uniform(0.006, 0.018)

            def point_at(
                u: float, v: float, drop: float = drop, phase: float = phase, half: float = half
            ) -> Point:
                width = half * (1.05 - v) * (1 + 0.5 * math.sin(v * 23 + phase))
                return 0.012 * math.sin(v * 9 + phase) + (2 * u - 1) * width, 0.01 * u, -drop * v

            with at(root.x + gauss(0, 0.02), root.y + gauss(0, 0.01), root.z, uniform(-50, 50)):
                sheet(point_at, 1, 10, WEED.shaded(uniform(0.5, 1.5)))


def trickle(top: Point, drop: float, count: int = 8, spread: float = 0.03) -> None:
    """Falling water, as the streaks that it leaves on film."""
    for _ in range(count):
        x, y, start = top[0] + gauss(0, spread), top[1] + gauss(0, spread), drop * random()
        end = min(start + uniform(0.1, 0.5), drop) + 0.01
        tube(
            [(x, y, top[2] - start), (x, y, top[2] - end)], 0.002, glowing(MOON, uniform(0.1, 0.45))
        )


def lifebuoy(radius: float = 0.3) -> None:
    """Hangs against a wall."""
    with at(y=-radius * 0.28, roll=uniform(10, 35), size=radius):
        for part, (start, end) in enumerate([(0, 62), (62, 90)] * 4):
            turns = np.radians(np.linspace(start, end, 7) + 90 * (part // 2))
            finish = matte((0.45, 0.04, 0.02)) if part % 2 else CANVAS.shaded(1.2)
            tube([(math.cos(a), 0, math.sin(a)) for a in turns], 0.25 + 0.015 * (part % 2), finish)
        turns = np.linspace(0, math.tau, 49)
        reaches = 1.27 + 0.16 * abs(np.sin(2 * (turns - 1.33)))
        rope([(r * math.cos(a), -0.05, r * math.sin(a)) for r, a in zip(reaches, turns)], 0.035)
