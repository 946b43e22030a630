"""Walls, floors and ceilings. What hangs on a wall faces -Y, with the wall at y = 0."""

import math
from collections.abc import Sequence
from contextlib import AbstractContextManager
from dataclasses import dataclass
from random import random, uniform
from typing import NamedTuple

from kit.bench import at
from kit.finishes import BLACK, STEEL, WOOD, Color, Finish, flooring, matte, plaster, satin
from kit.shapes import Span, block, box, polygon, sagging, tube

GROUT = matte((0.03, 0.025, 0.018))
THICKNESS = 0.15


class Tiles(NamedTuple):
    """The finishes alternate like a chessboard."""

    size: Span
    finishes: Sequence[Finish]
    staggered: bool = False
    lost: float = 0.02
    gap: float = 0.004


class Course(NamedTuple):
    """A horizontal band of wall, from the one below it up to `top`."""

    top: float
    facing: Finish | Tiles
    proud: float = 0


class Opening(NamedTuple):
    start: float
    end: float
    top: float = 2.25
    bottom: float = 0


def checker(size: float, light: Color, dark: Color = (0.012, 0.012, 0.014)) -> Tiles:
    return Tiles((size, size), [flooring(light), flooring(dark)], lost=0.015)


def planks(color: Color) -> Tiles:
    return Tiles((1.9, 0.14), [satin(color, 0.85)], staggered=True, lost=0)


def masonry(color: Color, size: Span = (0.4, 0.2)) -> Tiles:
    return Tiles(size, [plaster(color)], staggered=True, lost=0, gap=0.007)


def party_wall(paint: Color, dado: Color, accent: Color = (0.16, 0.012, 0.012)) -> list[Course]:
    band = Tiles((0.1, 0.1), [satin((0.48, 0.45, 0.37)), satin(accent)], lost=0.05, gap=0.002)
    return [
        Course(0.12, WOOD, 0.03),
        Course(1.0, plaster(dado)),
        Course(1.2, band, 0.01),
        Course(1.235, WOOD, 0.03),
        Course(4.6, plaster(paint)),
    ]


def lay(tiles: Tiles, across: Span, up: Span) -> None:
    """Covers a rectangle of wall, each tile a little off in shade and angle."""
    width, height = tiles.size
    for row in range(math.floor(up[0] / height), math.ceil(up[1] / height)):
        shift = width / 2 * (row % 2) * tiles.staggered
        for column in range(math.floor(across[0] / width) - 1, math.ceil(across[1] / width)):
            left = max(column * width + shift, across[0]) + tiles.gap
            right = min((column + 1) * width + shift, across[1]) - tiles.gap
            low = max(row * height, up[0]) + tiles.gap
            high = min((row + 1) * height, up[1]) - tiles.gap
            if left >= right or low >= high or random() < tiles.lost:
                continue
            finish = tiles.finishes[(row + column) % len(tiles.finishes)].shaded(uniform(0.7, 1.1))
            a, b = (-0.003 - uniform(0, 0.01) * min(tiles.size) for _ in range(2))
            polygon([(left, a, low), (right, a, low), (right, b, high), (left, b, high)], finish)


def face(across: Span, up: Span, facing: Finish | Tiles) -> None:
    tiled = isinstance(facing, Tiles)
    block(across, (0, THICKNESS), up, GROUT if tiled else facing, bevel=0.0005)
    if tiled:
        lay(facing, across, up)


def wall(
    span: Span, height: float, courses: Sequence[Course], openings: Sequence[Opening] = ()
) -> None:
    cuts = sorted({*span, *(edge for hole in openings for edge in hole[:2])})
    for across in zip(cuts, cuts[1:]):
        holes = [hole for hole in openings if hole.start < sum(across) / 2 < hole.end]
        solid = [(0, holes[0].bottom), (holes[0].top, height)] if holes else [(0, height)]
        for bottom, course in zip([0, *(course.top for course in courses)], courses):
            for low, high in solid:
                up = max(low, bottom), min(high, course.top)
                if up[0] < up[1]:
                    with at(y=-course.proud):
                        face(across, up, course.facing)


def floor(x: Span, y: Span, facing: Finish | Tiles, height: float = 0) -> None:
    with at(z=height - 0.004, tilt=-90):
        face(x, y, facing)


def door_frame(hole: Opening, finish: Finish = WOOD) -> None:
    for x in hole[:2]:
        block((x - 0.05, x + 0.05), (-0.05, 0.18), (0, hole.top), finish)
    block((hole.start - 0.07, hole.end + 0.07), (-0.06, 0.18), (hole.top, hole.top + 0.1), finish)


def door_leaf(width: float, finish: Finish) -> None:
    """A paneled door, hinged at x = 0."""
    block((0, width), (-0.04, 0), (0.01, 2.2), finish)
    for up in ((0.35, 0.95), (1.15, 2.0)):
        block((0.13, width - 0.13), (-0.052, 0.012), up, finish.shaded(0.7))
    block((0.03, width - 0.03), (-0.046, 0.006), (0.03, 0.25), STEEL)
    box((0.13, 0.16, 0.025), STEEL, (width - 0.12, -0.02, 1.05))


@dataclass(frozen=True)
class Room:
    """A box whose back wall is at +Y. Places on its walls are given in the world's X or Y."""

    x: Span
    y: Span
    height: float

    def back(self, x: float = 0, z: float = 0) -> AbstractContextManager:
        return at(x, self.y[1], z)

    def left(self, y: float = 0, z: float = 0) -> AbstractContextManager:
        return at(self.x[0], y, z, heading=90)

    def right(self, y: float = 0, z: float = 0) -> AbstractContextManager:
        return at(self.x[1], y, z, heading=-90)

    def side(self, sign: int, y: float = 0, z: float = 0) -> AbstractContextManager:
        return self.left(y, z) if sign < 0 else self.right(y, z)

    def build(
        self, courses: Sequence[Course], ground: Finish | Tiles, **openings: Sequence[Opening]
    ) -> None:
        """Doorways are named by their wall. The floor runs on beyond them."""
        for name, span, sign in (("back", self.x, 1), ("left", self.y, 1), ("right", self.y, -1)):
            holes = [
                Opening(*sorted((sign * hole.start, sign * hole.end)), hole.top, hole.bottom)
                for hole in openings.get(name, ())
            ]
            with getattr(self, name)():
                wall(tuple(sorted(sign * end for end in span)), self.height, courses, holes)
                for hole in holes:
                    if hole.bottom == 0:
                        door_frame(hole)
                        self._passage(hole, courses)
        x, y = (self.x[0] - 1.8, self.x[1] + 1.8), (self.y[0], self.y[1] + 1.8)
        floor(x, y, ground)
        block(x, y, (self.height + 0.2, self.height + 0.3), matte((0.03, 0.03, 0.028)))

    def _passage(self, hole: Opening, courses: Sequence[Course]) -> None:
        with at(y=1.7):
            wall((hole.start - 1.6, hole.end + 1.6), self.height, courses)

    def drop_ceiling(self) -> None:
        """Stained panels, some hanging and some gone, with cable spilling from the gaps."""
        (left, right), (front, back), z = self.x, self.y, self.height
        for column in range(math.ceil((right - left) / 0.6)):
            for row in range(math.ceil((back - front) / 0.6)):
                x, y, luck = left + 0.6 * column, front + 0.6 * row, random()
                with at(x, y, z, tilt=-uniform(8, 22) * (luck > 0.96)):
                    if luck > 0.07:
                        panel = matte((0.24, 0.22, 0.18), 0.95).shaded(uniform(0.6, 1))
                        block((0.012, 0.588), (0.012, 0.588), (0, 0.02), panel)
                    elif y > front + 2.5:
                        loop = sagging((0.1, 0.1, 0.1), (0.5, 0.4, 0.1), uniform(0.25, 0.5))
                        tube(loop, 0.008, BLACK)
