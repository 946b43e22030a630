"""Posters and notices, and the flat drawing that they share with the children's pictures."""

import math
from collections.abc import Sequence
from random import uniform

import numpy as np

from kit.bench import add, at
from kit.finishes import STEEL, Color, matte
from kit.shapes import Span, ball, lettering, polygon

INK, CREAM, BLOOD = (0.012, 0.01, 0.01), (0.62, 0.56, 0.42), (0.3, 0.015, 0.012)
GOLD, NIGHT = (0.62, 0.4, 0.05), (0.02, 0.035, 0.12)
FUR = {
    "bear": (0.2, 0.09, 0.03),
    "rabbit": (0.17, 0.17, 0.36),
    "chicken": (0.6, 0.42, 0.06),
    "fox": (0.42, 0.08, 0.025),
}


def oval(x: float, z: float, across: float, up: float, turns: float = 1) -> list[Span]:
    angles = np.linspace(0, math.tau * turns, round(22 * abs(turns)) + 1)
    return [(x + across * math.cos(a), z + up * math.sin(a)) for a in angles]


class Page:
    """Draws on a wall, each mark a hair above the one before."""

    def __init__(self, width: float, height: float, color: Color, dirt: float = 0.55) -> None:
        self.y, self.dirt = -uniform(0.012, 0.02), dirt
        x, z, fold = width / 2, height / 2, width * uniform(0.04, 0.2)
        self.fill([(-x, z), (x, z), (x, fold - z), (x - fold, -z), (-x, -z)], color)
        corner = (x - fold * 0.8, self.y - fold / 2, fold * 0.8 - z)
        polygon([(x, self.y, fold - z), (x - fold, self.y, -z), corner], matte(CREAM))
        ball(min(0.008, width / 35), STEEL, (0, self.y, z * 0.94))

    def lift(self) -> float:
        self.y -= 0.00006
        return self.y

    def fill(self, points: Sequence[Span], color: Color) -> None:
        y = self.lift()
        polygon([(x, y, z) for x, z in points], matte(color, self.dirt))

    def disc(self, x: float, z: float, across: float, up: float, color: Color) -> None:
        self.fill(oval(x, z, across, up)[:-1], color)

    def line(self, points: Sequence[Span], color: Color, width: float, shake: float = 0) -> None:
        y = self.lift()
        path = np.array(
            [(x + uniform(-shake, shake), z + uniform(-shake, shake)) for x, z in points]
        )
        for start, end in zip(path, path[1:]):
            way = (end - start) / (np.linalg.norm(end - start) + 1e-9) * width / 2
            side = np.array([-way[1], way[0]])
            corners = (start + side, end + side, end - side, start - side)
            y -= 0.000003
            add([(x, y, z) for x, z in corners], [(0, 1, 2, 3)], matte(color, self.dirt))

    def write(self, words: str, z: float, width: float, color: Color, font: str = "") -> None:
        lettering(words, width, matte(color, self.dirt), (0, self.lift(), z), font, weight=0.016)


def mascot(page: Page, look: str, x: float, z: float, size: float, eyeless: bool = False) -> None:
    """A look's face as the advertising drew it, when it was new."""
    fur = FUR[look]

    def blob(
        u: float, v: float, across: float, up: float, color: Color, edge: float = 0.05
    ) -> None:
        for grow, paint in ((edge, INK), (0, color)):
            page.disc(x + u * size, z + v * size, (across + grow) * size, (up + grow) * size, paint)

    def shape(points: Sequence[Span], color: Color) -> None:
        placed = [(x + u * size, z + v * size) for u, v in points]
        page.fill(placed, color)
        page.line([*placed, placed[0]], INK, 0.05 * size)

    for side in (-1, 1):
        if look == "bear":
            blob(side * 0.8, 0.75, 0.34, 0.34, fur)
            blob(side * 0.8, 0.75, 0.17, 0.17, CREAM, 0)
        elif look == "rabbit":
            blob(side * 0.42, 1.3, 0.24, 0.7, fur)
            blob(side * 0.42, 1.3, 0.1, 0.48, (0.5, 0.25, 0.28), 0)
        elif look == "fox":
            shape([(side * 0.2, 0.7), (side * 0.95, 1.55), (side * 0.9, 0.3)], fur)
            shape([(side * 0.8, 0.1), (side * 1.35, -0.35), (side * 0.6, -0.6)], CREAM)
        else:
            blob(side * 0.3, 1.15, 0.42, 0.36, CREAM)
    blob(0, 0, 0.98, 0.9, fur)
    if look == "bear":
        shape([(-0.35, 0.75), (-0.3, 1.35), (0.42, 1.3), (0.38, 0.72)], BLOOD)
    blob(0, -0.4, 0.6, 0.42, (0.6, 0.2, 0.02) if look == "chicken" else CREAM, 0.03)
    shape(oval(0, -0.38, 0.46, 0.33, -0.5), (0.05, 0.004, 0.004))
    for tooth in np.linspace(-0.3, 0.3, 5):
        blob(tooth, -0.45, 0.06, 0.075, CREAM, 0.01)
    blob(0, -0.14, 0.14, 0.09, INK, 0)
    for side in (-1, 1):
        blob(side * 0.38, 0.25, 0.21, 0.25, INK if eyeless else CREAM)
        blob(side * 0.35, 0.22, *((0.03, 0.03, CREAM) if eyeless else (0.09, 0.11, INK)), 0)
        for run in range(3 * eyeless):
            u = x + (side * 0.38 + 0.11 * (run - 1)) * size
            page.line([(u, z + 0.1 * size), (u, z - uniform(0.3, 1.3) * size)], INK, size * 0.04)


def sunburst(page: Page, half: Span, color: Color) -> None:
    for ray in range(14):
        ways = [(math.cos(a), math.sin(a)) for a in (math.tau * (ray + t) / 14 for t in (0, 0.5))]
        reaches = [1 / max(abs(x) / half[0], abs(z) / half[1]) for x, z in ways]
        page.fill([(0, 0), *((x * r, z * r) for (x, z), r in zip(ways, reaches))], color)


def poster(look: str, top: str, bottom: str, color: Color, eyeless: bool = False) -> None:
    with at(roll=uniform(-4, 4)):
        page = Page(0.6, 0.85, color, 0.7)
        sunburst(page, (0.27, 0.25), tuple(channel * 1.7 + 0.03 for channel in color))
        mascot(page, look, 0, -0.06, 0.16, eyeless)
        page.write(top, 0.335, 0.5, GOLD)
        page.write(bottom, -0.33, 0.44, CREAM)


def band_poster() -> None:
    page = Page(1.0, 0.66, NIGHT, 0.7)
    sunburst(page, (0.47, 0.3), (0.07, 0.05, 0.2))
    for look, x, z in (("rabbit", -0.34, -0.08), ("fox", 0.35, -0.08), ("chicken", 0.15, -0.05)):
        mascot(page, look, x, z, 0.09)
    mascot(page, "bear", -0.1, -0.04, 0.125)
    page.write("THE MIDNIGHT BAND", 0.235, 0.88, GOLD)
    page.write("THE SHOW NEVER STOPS!", -0.255, 0.62, CREAM)


def notice(heading: str, photo: bool = False) -> None:
    """A typed sheet, or with `photo` a newspaper cutting. Its small print is only dashes."""
    with at(roll=uniform(-7, 7)):
        page = Page(0.26, 0.36, (0.55, 0.5, 0.36) if photo else (0.6, 0.58, 0.52))
        page.write(heading, 0.125, 0.21, INK if photo else BLOOD)
        for z in np.arange(0.06, -0.14, -0.02):
            x = 0.01 if photo and z > -0.06 else -0.105
            while x < 0.085:
                word = uniform(0.012, 0.035)
                page.line([(x, z), (x + word, z)], (0.07, 0.065, 0.06), 0.006)
                x += word + 0.008
        if photo:
            page.fill([(-0.105, 0.065), (0, 0.065), (0, -0.055), (-0.105, -0.055)], (0.15,) * 3)
            page.disc(-0.052, 0.02, 0.022, 0.027, INK)
            page.fill(oval(-0.052, -0.055, 0.042, 0.05, 0.5), INK)
