"""A showman's brush and jigsaw. Shapes are (x, z) points on an upright board that faces -Y."""

import math
from collections.abc import Sequence
from random import gauss, random, uniform

import numpy as np

from kit.bench import add, at
from kit.finishes import Color, Finish, matte, plaster
from kit.shapes import Span, grid_faces, lettering, outline, polygon
from sets.ghost_train.dayglo import SOOT, dayglo, dim

Shape = Sequence[Span]
BLACKBOARD, SAWN_EDGE = plaster((0.035, 0.032, 0.04)), matte((0.3, 0.22, 0.13))


def curve(points: Shape, closed: bool = False, rounds: int = 3) -> np.ndarray:
    """Rounds off a line's corners, but for those at points that are given twice."""
    path = np.array(points, float)
    for _ in range(rounds):
        starts, ends = (path, np.roll(path, -1, 0)) if closed else (path[:-1], path[1:])
        cut = np.stack([0.75 * starts + 0.25 * ends, 0.25 * starts + 0.75 * ends], 1)
        cut = cut.reshape(-1, path.shape[1])
        path = cut if closed else np.vstack([path[:1], cut, path[-1:]])
    return path[np.linalg.norm(path - np.roll(path, 1, 0), axis=1) > 1e-6]


def spaced(points: Shape, gap: float) -> np.ndarray:
    """Points at even steps of about `gap` along a line."""
    path = np.array(points, float)
    run = np.append(0, np.linalg.norm(np.diff(path, axis=0), axis=1).cumsum())
    steps = np.linspace(0, run[-1], max(round(run[-1] / gap), 1) + 1)
    return np.column_stack([np.interp(steps, run, axis) for axis in path.T])


def sideways(path: np.ndarray) -> np.ndarray:
    """The unit vector to the left of a line, at each of its points."""
    along = np.gradient(path, axis=0)
    return along[:, ::-1] * (-1, 1) / (np.linalg.norm(along, axis=1)[:, None] + 1e-9)


def both_halves(half: Shape) -> list[Span]:
    return [*half, *((-x, z) for x, z in reversed(half))]


def ellipse(x: float, z: float, across: float, up: float) -> list[Span]:
    angles = np.linspace(0, math.tau, 28, endpoint=False)
    return [(x + across * math.cos(a), z + up * math.sin(a)) for a in angles]


def arch(half_width: float, spring: float, rise: float) -> list[Span]:
    """From the floor on the left, over the top, to the floor on the right."""
    angles = np.linspace(math.pi, 0, 25)
    bow = [(half_width * math.cos(a), spring + rise * math.sin(a)) for a in angles]
    return [(-half_width, 0), *bow, (half_width, 0)]


def upright(shape: Shape, y: float = 0) -> list[tuple[float, float, float]]:
    return [(x, y, z) for x, z in shape]


def saw(shape: Shape, face: Finish = BLACKBOARD, thickness: float = 0.025) -> None:
    """A plywood flat, with its face at y = 0."""
    polygon(upright(shape), face)
    rim = [*shape, shape[0]]
    add([*upright(rim), *upright(rim, thickness)], grid_faces(len(shape), 1), SAWN_EDGE)


class Brush:
    """Each mark lies a hair in front of the one before."""

    def __init__(self, y: float = -0.004, wear: float = 0.9) -> None:
        self.y, self.wear = y, wear

    def _lay(self, shape: Shape, faces: Sequence, colors: Sequence[Color]) -> None:
        self.y -= 0.00008
        add(upright(shape, self.y), faces, dayglo((1, 1, 1), self.wear), colors)

    def fill(self, shape: Shape, color: Color, top: Color | None = None) -> None:
        """With `top`, the color fades to that on the way up."""
        heights = np.array(shape)[:, 1:]
        share = (heights - heights.min()) / np.ptp(heights)
        colors = np.array(color) * (1 - share) + np.array(top or color) * share
        self._lay(shape, [range(len(shape))], colors)

    def spray(self, shape: Shape, middle: Color, edge: Color, hub: Span | None = None) -> None:
        """Airbrushed outward from `hub`, which must see the whole outline."""
        count = len(shape)
        faces = [(count, n, (n + 1) % count) for n in range(count)]
        self._lay(
            [*shape, np.mean(shape, 0) if hub is None else hub], faces, [edge] * count + [middle]
        )

    def stroke(self, line: Shape, width: float, color: Color, ends: Span = (0.25, 0.1)) -> None:
        """`ends` are the shares of its width that it starts and finishes with."""
        path = np.array(line, float)
        if len(path) < 5:
            path = curve(path)
        swell = np.interp(
            np.linspace(0, 1, len(path)), (0, 0.3, 0.55, 1), (ends[0], 1, 0.9, ends[1])
        )
        side = sideways(path) * swell[:, None] * width / 2
        edges = [*(path + side), *(path - side)]
        self._lay(edges, grid_faces(len(path) - 1, 1), [color] * len(edges))

    def line(self, line: Shape, width: float, color: Color) -> None:
        self.stroke(spaced(line, max(width, 0.01)), width, color, (1, 1))

    def ring(self, shape: Shape, width: float, color: Color) -> None:
        self.line([*shape, shape[0]], width, color)

    def runs(
        self, x: float, z: float, spread: float, length: float, color: Color, count: int
    ) -> None:
        """Paint that was put on too wet."""
        for _ in range(count):
            u, end = x + gauss(0, spread / 2), z - length * (0.15 + random() ** 2)
            width = length * uniform(0.025, 0.06)
            self.stroke([(u, z), (u, end)], width, color, (1.8, 0.6))
            self.fill(ellipse(u, end, width * 0.6, width), color)


def show_letters(words: str, height: float, color: Color, shadow: Color, bow: float = 0) -> None:
    """Fat, dripping capitals that stagger along an arc, which rises by `bow` in the middle."""
    size, brush = height / 0.68, Brush(-0.012)
    widths = [np.ptp(outline(c, "")[0][:, 0]) * size if c != " " else 0.2 * size for c in words]
    gap = 0.17 * size
    total = sum(widths) + gap * (len(words) - 1)
    x = -total / 2
    for letter, width in zip(words, widths):
        middle, x = x + width / 2, x + width + gap
        if letter == " ":
            continue
        along = 2 * middle / total
        z = bow * (1 - along**2) + uniform(-0.05, 0.05) * height
        with at(middle, 0, z, roll=math.degrees(4 * bow * along / total) + uniform(-5, 5)):
            coats = ((shadow, 0.07, 0.055), (SOOT, 0.02, 0.052), (color, 0, 0.035))
            for coat, (paint, drop, weight) in enumerate(coats):
                place = (drop * height, -0.006 - 0.002 * coat, -drop * height)
                lettering(letter, width, dayglo(paint, 0.6), place, weight=weight)
        brush.runs(middle, z - 0.4 * height, width * 0.4, height * 0.5, dim(color, 0.8), 2)
