"""The rare sights: things that come close to a lens, each alone on transparency."""

import math
import random
from collections.abc import Callable
from random import uniform

import numpy as np

from kit import drawings
from kit.bench import add, at, group, temporary
from kit.finishes import PAPER, gloss, matte, satin
from kit.lights import COLD, WARM, camera, spot
from kit.paper import BLOOD, INK, Page, oval
from kit.shapes import ball, grid_faces, lathe, tube
from studio.studio import Film, Studio

FILM = Film(samples=12, quality=66, scale=0.75, exposure=1.2)
DUST, CHITIN = matte((0.3, 0.23, 0.14), 0.5), gloss((0.05, 0.03, 0.018), 0.4)


def balloon() -> None:
    """Half sunk, with a face that a child drew on it."""

    def radius(angle: float) -> float:
        return 0.125 * math.sin(angle) * (1 - 0.22 * math.cos(angle))

    def on_skin(x: float, z: float) -> tuple[float, float, float]:
        around = radius(math.acos(1 - z / 0.16))
        return x, -math.sqrt(max(around**2 - x**2, 0)) - 0.001, z

    with at(z=-0.08, roll=9):
        skin = [(radius(a), 0.16 * (1 - math.cos(a))) for a in np.linspace(0, math.pi, 30)]
        lathe(
            [(0.014, -0.02), (0.005, -0.006), *skin[1:]], gloss((0.4, 0.012, 0.01), 0.55), sides=40
        )
        for x, size in ((-0.042, 0.021), (0.04, 0.027)):
            turns = np.linspace(0, 34, 110)
            eye = [
                (x + size * t / 34 * math.cos(t), 0.21 + size * t / 26 * math.sin(t)) for t in turns
            ]
            tube([on_skin(*point) for point in eye], 0.0024, matte(INK))
        mouth = [(x, 0.115 + 7 * x * x) for x in np.linspace(-0.072, 0.072, 13)]
        tube([on_skin(*point) for point in mouth], 0.0022, matte(INK))
        for x, z in mouth[1:-1]:
            tube(
                [on_skin(x, z - 0.012), on_skin(x + uniform(-0.004, 0.004), z + 0.012)],
                0.0016,
                matte(INK),
            )
    tube([(0.012 * math.sin(z * 24), 0, z) for z in np.linspace(-0.09, -0.5, 30)], 0.0014, PAPER)


def wing(length: float, lead: float, trail: float, eye: float) -> None:
    """Fans out between two angles, banded and veined, with an eye spot `eye` of the way along."""
    points, shades = [], []
    for v in np.linspace(0, 1, 61):
        angle = math.radians(lead + (trail - lead) * v)
        edge = (1 - 0.3 * v) * (1 - (2 * v - 1) ** 8) ** 0.25 * (1 + 0.02 * math.sin(v * 50))
        edge *= 1 - 0.12 * (abs(v - 0.7) < 0.03)
        for u in np.linspace(0, 1, 71):
            reach = length * u * max(edge, 0.6)
            points.append(
                (reach * math.cos(angle), 0.002 * math.sin(v * 44) * u, reach * math.sin(angle))
            )
            band = 0.7 + 0.45 * math.sin(u * 19 + 0.9 * math.sin(v * 34))
            ring = math.hypot((u - eye) * 7, (v - 0.5) * 4.4)
            spot_shade = 0.03 if ring < 0.5 or 0.8 < ring < 1 else 2.2
            shades.append((spot_shade if ring < 1 else band * (0.35 + u)) * uniform(0.7, 1.2))
    add(points, grid_faces(70, 60), DUST, shades)


def moth() -> None:
    for side in (-1, 1):
        with at(size=(side, 1, 1)):
            with at(0.012, 0.012, 0.03):
                wing(0.3, 32, -18, 0.62)
            with at(0.01, 0.022, 0):
                wing(0.2, -12, -75, 0.58)
            for reach, rise in ((0.09, 0.12), (0.13, 0.0), (0.1, -0.11)):
                knee = (reach * 0.6, -0.05, 0.03 + rise * 0.35)
                tube([(0.01, -0.02, 0.03), knee, (reach, -0.06, rise)], 0.003, CHITIN)
            feeler = [(0.008 + 0.07 * t * t, -0.01, 0.085 + 0.1 * t) for t in np.linspace(0, 1, 16)]
            tube(feeler, 0.0014, DUST)
            for x, y, z in feeler[2:]:
                tube([(x - 0.012, y, z + 0.01), (x, y, z), (x + 0.014, y, z - 0.003)], 0.0007, DUST)
            ball(0.011, CHITIN, (0.014, -0.015, 0.08))
    for index in range(9):
        z, girth = 0.06 - 0.024 * index, 0.03 * math.sin(0.7 + index * 0.27)
        fur = DUST.shaded(1.2 if index % 2 else 0.45)
        ball((girth, girth, 0.02), fur, (0, 0, z))
        for _ in range(90):
            turn = uniform(math.pi, math.tau)
            x, y = math.cos(turn), math.sin(turn)
            tip = (x * (girth + 0.008), y * (girth + 0.008), z - uniform(0.004, 0.022))
            tube([(x * girth * 0.8, y * girth * 0.8, z + 0.008), tip], 0.0007, fur)


def spider() -> None:
    """Head down, on its thread."""
    hide = satin((0.09, 0.055, 0.03), 0.8)
    ball((0.04, 0.04, 0.056), hide, (0, 0, 0.06))
    ball((0.026, 0.02, 0.032), CHITIN, (0, -0.005, -0.012))
    for z, width in ((0.035, 0.012), (0.055, 0.018), (0.078, 0.012)):
        ball((width, 0.004, 0.005), matte((0.5, 0.42, 0.26)), (0, -0.037, z))
    tube([(0, 0, 0.1), (0, 0, 0.5)], 0.0005, PAPER)
    for side in (-1, 1):
        ball((0.005, 0.005, 0.013), CHITIN, (side * 0.007, -0.016, -0.046))
        for angle, length in ((62, 0.2), (22, 0.15), (-28, 0.19), (-58, 0.23)):
            joint = np.array((side * 0.018, -0.01, -0.01))
            turn = math.radians(angle + uniform(-9, 9))
            for share, girth, bend in ((0.38, 0.0052, 0.5), (0.36, 0.004, 0.65), (0.3, 0.0022, 0)):
                end = joint + length * share * np.array(
                    (side * math.cos(turn), -0.3, math.sin(turn))
                )
                tube([joint, end], girth, hide)
                ball(girth * 1.25, DUST, end)
                for along in np.linspace(0.1, 0.9, 12):
                    root = joint + (end - joint) * along
                    tube([root, root + [uniform(-0.011, 0.011) for _ in range(3)]], 0.0004, DUST)
                joint, turn = end, turn + math.copysign(bend, angle)


def portrait() -> None:
    """A child's drawing of the guard at the monitor, made from behind."""
    with at(roll=-7, size=1.25):
        page = Page(0.42, 0.36, drawings.PAPERS[0], 0.55)
        for x in (-0.15, -0.11):
            drawings.scribble(page, x, 0.03, 0.045, 0.125, INK)
        page.lift()
        for x in (-0.145, -0.112):
            page.disc(x, 0.1, 0.009, 0.009, (0.7, 0.66, 0.5))
        for z in (0.05, 0.0):
            drawings.crayon(page, [(-0.09, z), (-0.04, z + 0.01), (0.0, z - 0.012)], INK)
        drawings.crayon(page, oval(0.04, 0.045, 0.028, 0.03), drawings.BLUE)
        drawings.scribble(page, 0.045, 0.08, 0.036, 0.011, drawings.BLUE)
        drawings.scribble(page, 0.04, -0.03, 0.025, 0.045, drawings.BLUE)
        desk = [(0.08, -0.1), (0.08, -0.03), (0.19, -0.03), (0.19, -0.1)]
        screen = [(0.11, -0.025), (0.11, 0.05), (0.18, 0.05), (0.18, -0.025)]
        for outline in (desk, screen):
            drawings.crayon(page, outline, drawings.GREEN)
        page.write("THIS IS YOU", -0.14, 0.3, BLOOD)


SIGHTS: dict[str, Callable[[], None]] = {
    "balloon": balloon,
    "moth": moth,
    "spider": spider,
    "portrait": portrait,
}


def bake(studio: Studio) -> dict:
    camera((0, -1.2, 0), (0, 0, 0), 36)
    spot((-0.9, -1.1, -0.3), (0, 0, 0), WARM, 62, 70)
    spot((0.9, -0.1, 0.6), (0, 0, 0), COLD, 50, 70)
    pictures = {}
    for name, build in SIGHTS.items():
        random.seed(name)
        with temporary():
            with group() as things:
                build()
            pictures[name] = studio.cutout(f"rarities/{name}", things, FILM)
    return {"rarities.json": pictures}
