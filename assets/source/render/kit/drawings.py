"""Children's crayon pictures. No two captions share a subject."""

import math
from collections.abc import Callable, Sequence
from random import choice, uniform

import numpy as np

from kit.bench import at
from kit.finishes import PARTY_COLORS, Color
from kit.paper import BLOOD, FUR, GOLD, INK, Page, oval
from kit.shapes import Span

BLUE, GREEN = PARTY_COLORS[1], PARTY_COLORS[3]
PAPERS = [(0.62, 0.58, 0.47), (0.6, 0.6, 0.56), (0.62, 0.54, 0.3), (0.58, 0.44, 0.42)]


def crayon(page: Page, points: Sequence[Span], color: Color) -> None:
    page.line(points, color, 0.0055, shake=0.003)


def scribble(page: Page, x: float, z: float, across: float, up: float, color: Color) -> None:
    heights = np.linspace(-0.95, 0.95, max(round(up * 260), 4))
    strokes = [
        (x + across * math.sqrt(1 - v * v) * (-1) ** n, z + up * v) for n, v in enumerate(heights)
    ]
    crayon(page, strokes, color)


def child(page: Page, x: float, z: float, color: Color) -> None:
    crayon(page, oval(x, z + 0.085, 0.018, 0.018), color)
    crayon(page, [(x, z + 0.067), (x, z + 0.03), (x - 0.018, z)], color)
    crayon(page, [(x, z + 0.03), (x + 0.018, z)], color)
    crayon(page, [(x - 0.028, z + 0.06), (x, z + 0.05), (x + 0.028, z + 0.062)], color)


def head(page: Page, look: str, x: float, z: float, size: float) -> None:
    fur = FUR[look]
    scribble(page, x, z, size, size, tuple(channel * 0.8 + 0.12 for channel in fur))
    crayon(page, oval(x, z, size, size), fur)
    tall = {"bear": 0.35, "rabbit": 0.9, "chicken": 0.2, "fox": 0.55}[look] * size
    for side in (-1, 1):
        scribble(page, x + side * size * 0.65, z + size * 0.7 + tall, size * 0.28, tall, fur)
        page.disc(x + side * size * 0.4, z + size * 0.2, size * 0.24, size * 0.27, INK)
    teeth = [(x + size * (n / 6 - 0.66), z - size * (0.45 + 0.14 * (-1) ** n)) for n in range(9)]
    crayon(page, teeth, INK)


def friend(page: Page, look: str) -> None:
    scribble(page, -0.05, -0.035, 0.042, 0.055, FUR[look])
    head(page, look, -0.05, 0.06, 0.045)
    for x in (-0.07, -0.03):
        crayon(page, [(x, -0.08), (x, -0.12)], FUR[look])
    crayon(page, [(-0.02, -0.01), (0.055, -0.06)], FUR[look])
    child(page, 0.08, -0.12, BLUE)
    scribble(page, 0.1, 0.14, 0.025, 0.025, GOLD)


def face(page: Page, look: str) -> None:
    head(page, look, 0, 0, 0.078)


def in_the_dark(page: Page, _look: str) -> None:
    for x in (-0.05, 0.05, 0):
        scribble(page, x, 0.025, 0.08, 0.135, INK)
    page.lift()
    for x in (-0.035, 0.035):
        page.disc(x, 0.06, 0.015, 0.015, (0.7, 0.66, 0.5))


def house(page: Page, look: str) -> None:
    head(page, look, 0.055, 0.08, 0.05)
    walls = [(-0.11, -0.01), (-0.11, -0.11), (0.03, -0.11), (0.03, -0.01)]
    crayon(page, [*walls, (-0.04, 0.06), (-0.11, -0.01), (0.03, -0.01)], BLOOD)
    scribble(page, -0.04, -0.055, 0.02, 0.025, GOLD)
    scribble(page, 0, -0.115, 0.13, 0.01, GREEN)


def birthday(page: Page, _look: str) -> None:
    scribble(page, 0, -0.08, 0.085, 0.035, (0.5, 0.15, 0.2))
    for x in np.linspace(-0.06, 0.06, 6):
        crayon(page, [(x, -0.05), (x, -0.01)], BLUE)
        page.disc(x, 0, 0.006, 0.011, GOLD)
    for x, color in zip((-0.09, 0, 0.09), PARTY_COLORS):
        scribble(page, x, uniform(0.09, 0.13), 0.027, 0.035, color)
        crayon(page, [(x, 0.08), (x + 0.01, 0.03)], INK)


def one_missing(page: Page, _look: str) -> None:
    for x, color in zip(np.linspace(-0.1, 0.1, 4), PARTY_COLORS[1:]):
        child(page, x, -0.07, color)
    for lean in (-1, 1):
        page.line([(0.033 - 0.04 * lean, -0.08), (0.033 + 0.04 * lean, 0.05)], BLOOD, 0.011)
    scribble(page, 0, 0.14, 0.12, 0.02, BLUE)


def band(page: Page, _look: str) -> None:
    for look, x, z in zip(FUR, (-0.06, 0.07, -0.07, 0.06), (0.09, 0.06, -0.05, -0.07)):
        head(page, look, x, z, 0.038)


def spiral(page: Page, _look: str) -> None:
    turns = np.linspace(0, 30, 110)
    crayon(page, [(t * 0.004 * math.cos(t), 0.03 + t * 0.0043 * math.sin(t)) for t in turns], BLOOD)
    child(page, 0, -0.03, INK)


SUBJECTS: list[tuple[Callable[[Page, str], None], str, str]] = [
    (friend, "bear", "MY FREND"),
    (in_the_dark, "bear", "HE SEES ME"),
    (birthday, "bear", "I AM SIX"),
    (face, "rabbit", "SO TALL"),
    (one_missing, "bear", "NOT INVITED"),
    (house, "fox", "HE CAME OVER"),
    (band, "bear", "THE BAND"),
    (face, "chicken", "HUNGRY"),
    (spiral, "bear", "THE MUSIC"),
    (friend, "rabbit", "DONT LET GO"),
    (face, "fox", "RUN RUN RUN"),
    (house, "bear", "AT NITE"),
]


def drawing(number: int) -> None:
    draw, look, caption = SUBJECTS[number % len(SUBJECTS)]
    with at(roll=uniform(-10, 10), size=uniform(0.85, 1.05)):
        page = Page(0.3, 0.38, choice(PAPERS), 0.4)
        draw(page, look)
        page.write(caption, -0.155, min(0.028 * len(caption), 0.23), choice((BLOOD, BLUE, INK)))


def gallery(first: int, columns: int, rows: int = 2) -> None:
    """Drawings pinned up around the origin."""
    for index in range(columns * rows):
        column, row = divmod(index, rows)
        x, z = 0.33 * (column - (columns - 1) / 2), 0.41 * (row - (rows - 1) / 2)
        with at(x + uniform(-0.04, 0.04), -0.004 * (index % 3), z + uniform(-0.04, 0.04)):
            drawing(first + index)
