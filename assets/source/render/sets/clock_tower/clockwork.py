"""Wheels, bells and the dial. Each faces -Y."""

import math
from collections.abc import Sequence
from random import uniform

import numpy as np
from mathutils import Vector, noise

from kit.bench import Point, add, at
from kit.finishes import Finish, glowing, metal, satin
from kit.shapes import Span, ball, box, grid_faces, hoop, lathe, polygon, tube
from sets.clock_tower.forms import band, polar, prism, ring, taper, timber
from sets.clock_tower.palette import DRESSED, GILT, IRON, OAK, VERDIGRIS
from sets.clock_tower.stone import THICKNESS, weathered

NUMERALS = ("XII", "I", "II", "III", "IIII", "V", "VI", "VII", "VIII", "IX", "X", "XI")
CUSP = [(0.118, 0.44), (0.11, 0.5), (0.07, 0.55), (0, 0.585)]
OPAL = (0.3, 0.56, 1)
BELL = [(1, 0), (1, 0.05), (0.93, 0.13), (0.78, 0.32), (0.66, 0.6), (0.59, 0.95), (0.56, 1.3)]
SHOULDER = [(0.53, 1.42), (0.43, 1.53), (0.22, 1.59), (0, 1.6)]


def gear(radius: float, finish: Finish = GILT, spokes: int = 6, pitch: float = 0.15) -> None:
    """`pitch` is the distance from one tooth to the next."""
    teeth, half = max(round(math.tau * radius / pitch), 8), pitch * 0.3
    tooth = ((0, -0.3), (0.12, 0.08), (0.22, 0.25), (0.4, 0.25), (0.5, 0.08), (0.62, -0.3))
    edge = [((n + t) * 360 / teeth, radius + h * pitch) for n in range(teeth) for t, h in tooth]
    edge.append(edge[0])
    rim = max(radius * 0.86 - pitch * 0.4, radius * 0.2)
    band([polar(r, a) for a, r in edge], [polar(rim, a) for a, _ in edge], (-half, half), finish)
    hoop(rim, half * 0.5, finish.shaded(0.7), (0, -half * 0.8, 0))
    ring((radius * 0.2, radius * 0.07), (-half * 1.6, half * 1.6), finish)
    ring((radius * 0.09, 0), (-half * 2.6, half * 2.6), IRON)
    for spoke in range(spokes):
        with at(roll=360 * spoke / spokes + radius * 100):
            a, b = radius * 0.065, radius * 0.04
            arm = [(-a, radius * 0.15), (-b, rim + 0.01), (b, rim + 0.01), (a, radius * 0.15)]
            prism(arm, (-half * 0.7, half * 0.7), finish, half * 0.25)
            ball(radius * 0.022, IRON, (0, -half * 1.6, radius * 0.15))


def gear_train(start: Point, radius: float, steps: Sequence[tuple[float, float, Finish]]) -> None:
    """Wheels that mesh with one at `start`, each given by its bearing from the last."""
    x, y, z = start
    for bearing, following, finish in steps:
        across, up = polar(radius + following, bearing)
        x, z, radius = x + across, z + up, following
        with at(x, y, z):
            gear(radius, finish, 6 if radius > 0.6 else 4)
            tube([(0, 0, 0), (0, 1.2, 0)], 0.04, IRON)


def bell(radius: float) -> None:
    """Its lip is at z = 0, and its crown 1.6 radii up. Bronze shows where the green is worn."""
    corners = np.array(BELL + SHOULDER)
    steps = np.linspace(0, len(corners) - 1, 41)
    profile = np.column_stack([np.interp(steps, range(len(corners)), axis) for axis in corners.T])
    points, shades = [], []
    for r, z in profile:
        for angle in np.linspace(0, math.tau, 97):
            x, y = r * math.cos(angle), r * math.sin(angle)
            streak = noise.fractal(Vector((x / (r + 0.1) * 6, y / (r + 0.1) * 6, z)), 0.7, 2, 3)
            green = np.clip(0.35 + 0.35 * z + 1.2 * streak, 0, 1)
            points.append((x * radius, y * radius, z * radius))
            shades.append(
                np.array((0.2, 0.13, 0.05)) * (1 - green) + np.array((0.07, 0.27, 0.23)) * green
            )
    add(points, grid_faces(96, 40), satin((1, 1, 1)), shades)
    with at(size=radius):
        lathe(
            [(1, 0), (0.88, 0.02), (0.6, 0.5), (0.48, 1.3), (0, 1.45)],
            metal((0.1, 0.08, 0.04)),
            sides=36,
        )
        for r, z in ((0.94, 0.12), (0.8, 0.29), (0.765, 0.35), (0.58, 1.08), (0.562, 1.28)):
            lathe([(r, z - 0.02), (r + 0.02, z), (r - 0.01, z + 0.02)], GILT.shaded(0.5), sides=48)
        for boss in range(22):
            with at(heading=boss * 360 / 22):
                ball((0.035, 0.015, 0.06), GILT.shaded(0.5), (0, -0.57, 1.18))


def hung_bell(radius: float) -> None:
    """A bell under its headstock, which lies along X with a rope wheel at its left end."""
    bell(radius)
    with at(size=radius):
        timber((-1.3, 0, 1.8), (1.3, 0, 1.8), (0.36, 0.42))
        for x in (-0.3, 0.3):
            box((0.08, 0.4, 0.6), IRON, (x, 0, 1.75))
        with at(-1.2, 0, 1.7, heading=90):
            ring((1.45, 1.3), (-0.05, 0.05), OAK.shaded(1.3))
            for spoke in range(8):
                x, z = polar(1.35, 45 * spoke + 10)
                timber((0, 0, 0), (x, 0, z), (0.07, 0.08))


def numeral(letters: str) -> None:
    """Roman, one unit high and standing on z = 0."""
    widths = [0.2 if letter == "I" else 0.42 for letter in letters]
    x = -sum(widths) / 2
    for z in (0.02, 0.98):
        box((sum(widths) + 0.08, 0.04, 0.05), IRON, (0, 0, z), 0.001)
    for letter, width in zip(letters, widths):
        middle, x = x + width / 2, x + width
        strokes = {
            "I": [(0, 0, 0.055)],
            "V": [(0, -0.14, 0.06), (0, 0.15, 0.025)],
            "X": [(0.13, -0.13, 0.06), (-0.14, 0.14, 0.025)],
        }[letter]
        for layer, (foot, head, half) in enumerate(strokes):
            bar = [(foot - half, 0), (head - half, 1), (head + half, 1), (foot + half, 0)]
            prism([(middle + u, v) for u, v in bar], (-0.03 - layer / 200, 0.02), IRON)


def glass(strength: float, moon: Span) -> None:
    """A unit disc of milky panes, brightest at `moon`, with dirt gathered along the bars."""
    for near, far, count in ((0, 0.3, 6), (0.3, 0.62, 12), (0.62, 0.89, 12), (0.89, 1.02, 12)):
        for pane in range(count):
            tone, warmth, points, shades = uniform(0.55, 1.1), uniform(0, 0.12), [], []
            for v in np.linspace(0, 1, 13):
                for u in np.linspace(0, 1, 15):
                    x, z = polar(near + (far - near) * v, (pane + u + 0.5) * 360 / count)
                    cloud = noise.fractal(Vector((x * 2.5, z * 2.5, 4)), 0.7, 2, 5)
                    runs = noise.noise((x * 22, z * 1.6, 1))
                    edge = min(u, 1 - u, v, 1 - v)
                    dirt = max(1 + 0.6 * cloud + 0.4 * runs, 0.2) * min(0.3 + 3.5 * edge, 1) * tone
                    halo = math.exp(-(math.dist((x, z), moon) ** 2) / 0.22)
                    level = dirt * (0.3 + 0.14 * z + 1.5 * halo)
                    points.append((x, 0.035, z))
                    shades.append(
                        level * np.array((1 + warmth + 0.6 * halo, 1 + 0.2 * halo, 1 - warmth))
                    )
            add(points, grid_faces(14, 12), glowing(OPAL, strength), shades)


def clock_hands(hour: float, finish: Finish, y: float) -> None:
    long = [(0.02, -0.26), (0.045, -0.2), (0.018, -0.1), (0.026, 0.3), (0.016, 0.75), (0, 0.93)]
    short = [(0.04, -0.17), (0.022, 0), (0.024, 0.36), (0.075, 0.43), (0.05, 0.5), (0, 0.64)]
    for layer, (half, turns) in enumerate(((long, hour % 1), (short, hour / 12))):
        with at(roll=360 * turns):
            outline = half + [(-x, z) for x, z in half[-2::-1]]
            polygon([(x, y - layer / 1000, z) for x, z in outline], finish)


def panes(radius: float, hour: float, strength: float, moon: Span, inside: bool = True) -> None:
    with at(y=0.12, size=(-radius if inside else radius, radius, radius)):
        glass(strength, moon)
        with at(size=(1 if inside else 2.4, 1, 1)):
            clock_hands(hour, glowing(OPAL, strength * 0.025), 0.028)


def dial(radius: float, hour: float, strength: float, moon: Span, inside: bool = True) -> None:
    """From inside, the numerals run backwards and the hands are shadows on the glass."""
    panes(radius, hour, strength, moon, inside)
    with at(y=0.12, size=(-radius if inside else radius, radius, radius)):
        for middle, half in (
            (1, 0.025),
            (0.89, 0.008),
            (0.62, 0.011),
            (0.585, 0.004),
            (0.3, 0.007),
        ):
            ring((middle + half, middle - half), (-0.012, 0.02), IRON)
        for minute in range(60):
            with at(roll=6 * minute):
                box((0.008 if minute % 5 else 0.03, 0.015, 0.09), IRON, (0, 0, 0.935), 0.001)
        for index, letters in enumerate(NUMERALS):
            with at(roll=30 * index):
                with at(z=0.65, size=0.21):
                    numeral(letters)
                for side in (-1, 1):
                    tube([(side * x, 0, z) for x, z in CUSP], 0.005, IRON)
            with at(roll=30 * index + 15):
                box((0.009, 0.025, 0.6), IRON, (0, 0, 0.595), 0.001)
        for petal in range(6):
            with at(roll=60 * petal + 30):
                box((0.007, 0.02, 0.3), IRON, (0, 0, 0.15), 0.001)
        ring((0.06, 0), (-0.04, 0.02), IRON)
    for stone in range(32):
        turn = [(radius, 0), (radius + 0.32, 0), (radius + 0.32, 1), (radius, 1)]
        wedge = [polar(r, (stone + t) * 360 / 32) for r, t in turn]
        prism(wedge, (uniform(-0.07, -0.05), THICKNESS), weathered(DRESSED), 0.012)
    ring((radius + 0.05, radius - 0.025), (-0.1, 0.1), VERDIGRIS)
    for bolt in range(32):
        x, z = polar(radius + 0.012, (bolt + 0.5) * 360 / 32)
        ball(0.02, GILT, (x, -0.1, z))


def handprint(finish: Finish, smear: float = 0) -> None:
    """A long hand pressed flat, which may have slid down from `smear` meters above."""
    ball((0.05, 0.002, 0.062), finish)
    for angle, length in ((-62, 0.12), (-20, 0.19), (-4, 0.21), (11, 0.2), (28, 0.16)):
        x, z = polar(length, angle)
        with at(size=(1, 0.1, 1)):
            taper(
                [(x * 0.2, 0, z * 0.2), (x * 0.85, 0, z * 0.85), (x, 0, z)],
                (0.014, 0.011, 0.005),
                finish,
            )
        if smear and angle > -30:
            polygon(
                [(x - 0.007, 0, z), (x + 0.007, 0, z), (x + 0.02, 0, z + smear * uniform(0.6, 1))],
                finish,
            )
