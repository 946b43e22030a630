"""Primitives, built where `bench.at` says."""

import functools
import itertools
import math
from collections.abc import Callable, Sequence
from pathlib import Path

import bpy
import numpy as np
from mathutils import Vector

from kit.bench import Point, add, at
from kit.finishes import Finish

Span = tuple[float, float]

FONTS = Path(__file__).parents[4] / "node_modules" / "@fontsource"
CORNERS = list(itertools.product((-1, 1), repeat=3))


def chamfer_faces() -> list[list[int]]:
    """A box with cut edges has three points at each corner, one on each of its sides."""
    faces = [[3 * corner + axis for axis in range(3)] for corner in range(8)]
    for axis, first, second in ((0, 1, 2), (1, 2, 0), (2, 0, 1)):

        def point(signs: Point, side: int, axis: int = axis) -> int:
            return 3 * CORNERS.index(tuple(np.roll(signs, axis))) + side

        ring = ((-1, -1), (-1, 1), (1, 1), (1, -1))
        faces += [[point((sign, a, b), axis) for a, b in ring] for sign in (-1, 1)]
        ends = ((-1, first), (1, first), (1, second), (-1, second))
        faces += [[point((sign, a, b), side) for sign, side in ends] for a, b in ring]
    return faces


BOX_FACES = chamfer_faces()
BOX_SIGNS = np.repeat(CORNERS, 3, axis=0)
BOX_INSETS = np.tile(1 - np.identity(3), (8, 1))


def box(size: Point, finish: Finish, middle: Point = (0, 0, 0), bevel: float = 0.008) -> None:
    half = np.array(size) / 2 - BOX_INSETS * min(bevel, min(size) / 3)
    add(BOX_SIGNS * half + middle, BOX_FACES, finish)


def block(x: Span, y: Span, z: Span, finish: Finish, bevel: float = 0.008) -> None:
    """A box given by its extent along each axis."""
    spans = (x, y, z)
    box([abs(b - a) for a, b in spans], finish, [(a + b) / 2 for a, b in spans], bevel)


def polygon(points: Sequence[Point], finish: Finish) -> None:
    add(points, [range(len(points))], finish)


def grid_faces(columns: int, rows: int) -> list[tuple[int, ...]]:
    corners = [row * (columns + 1) + column for row in range(rows) for column in range(columns)]
    return [(n, n + 1, n + columns + 2, n + columns + 1) for n in corners]


def sheet(
    point_at: Callable[[float, float], Point], columns: int, rows: int, finish: Finish
) -> None:
    """A smooth surface from point_at(u, v), with u and v running from 0 to 1."""
    points = [point_at(u / columns, v / rows) for v in range(rows + 1) for u in range(columns + 1)]
    add(points, grid_faces(columns, rows), finish)


def lathe(
    profile: Sequence[Span], finish: Finish, base: Point = (0, 0, 0), sides: int = 20
) -> None:
    """Spins a list of (radius, height) about Z."""
    angles = np.linspace(0, math.tau, sides + 1) + math.pi / 2
    points = [(r * math.cos(a), r * math.sin(a), z) for r, z in profile for a in angles]
    add(np.array(points) + base, grid_faces(sides, len(profile) - 1), finish)


def cylinder(radius: float, height: float, finish: Finish, base: Point = (0, 0, 0)) -> None:
    lathe([(0, 0), (radius, 0), (radius, height), (0, height)], finish, base)


def ball(radius: float | Point, finish: Finish, middle: Point = (0, 0, 0)) -> None:
    with at(*middle, size=radius):
        lathe([(math.sin(a), -math.cos(a)) for a in np.linspace(0, math.pi, 10)], finish, sides=14)


def tube(points: Sequence[Point], radius: float, finish: Finish) -> None:
    path = [Vector(point) for point in points]
    sides = 10 if radius > 0.007 else 4
    angles = np.linspace(0, math.tau, sides + 1)
    across, rings = (path[1] - path[0]).orthogonal(), []
    for index, point in enumerate(path):
        before = (point - path[max(index - 1, 0)]).normalized()
        along = (before + (path[min(index + 1, len(path) - 1)] - point).normalized()).normalized()
        across = (across - along * across.dot(along)).normalized()
        up = along.cross(across)
        rings += [point + (across * math.cos(a) + up * math.sin(a)) * radius for a in angles]
    add(rings, grid_faces(sides, len(path) - 1), finish)


def hoop(radius: float, thickness: float, finish: Finish, middle: Point = (0, 0, 0)) -> None:
    """A ring that faces -Y."""
    angles = np.linspace(0, math.tau, 29)
    with at(*middle):
        tube([(radius * math.cos(a), 0, radius * math.sin(a)) for a in angles], thickness, finish)


def sagging(start: Point, end: Point, sag: float, count: int = 20) -> list[Vector]:
    """Points along a string hung between two points."""
    return [
        Vector(start).lerp(Vector(end), t) - Vector((0, 0, 4 * sag * t * (1 - t)))
        for t in np.linspace(0, 1, count)
    ]


@functools.cache
def outline(words: str, font: str) -> tuple[np.ndarray, list[list[int]]]:
    text = bpy.data.curves.new("text", "FONT")
    text.body, text.resolution_u = words, 2
    text.align_x = text.align_y = "CENTER"
    if font:
        file = FONTS / font / "files" / f"{font}-latin-400-normal.woff"
        text.font = bpy.data.fonts.load(str(file), check_existing=True)
    thing = bpy.data.objects.new("text", text)
    mesh = thing.to_mesh()
    points = np.array([(point.co.x, 0, point.co.y) for point in mesh.vertices])
    faces = [list(face.vertices) for face in mesh.polygons]
    bpy.data.objects.remove(thing)
    return points, faces


def lettering(
    words: str,
    width: float,
    finish: Finish,
    middle: Point = (0, 0, 0),
    font: str = "",
    weight: float = 0.013,
) -> None:
    """Upright text that faces -Y, scaled to `width`. `font` is a Fontsource package."""
    points, faces = outline(words, font)
    scale = width / np.ptp(points[:, 0])
    # Overprinting makes it bold: Blender's own offset turns the corners of an M inside out.
    strikes = itertools.product((-weight, weight), repeat=2) if weight else [(0, 0)]
    for layer, (x, z) in enumerate(strikes):
        add((points + (x, 0, z)) * scale + middle - (0, layer * 1e-5, 0), faces, finish)
