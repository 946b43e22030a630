"""What is painted on the ride's flats. Each is about a meter high unless it is given a size."""

import math
from random import choice, random, uniform

import numpy as np

from kit.bench import at
from kit.finishes import Color
from kit.shapes import Span
from sets.ghost_train.brush import Brush, both_halves, curve, ellipse, saw
from sets.ghost_train.dayglo import BONE, GREEN, ORANGE, PURPLE, SCARLET, SOOT, YELLOW, dim

CRANIUM = [
    (0.3, 0.56),
    (0.5, 0.3),
    (0.44, 0),
    (0.36, -0.04),
    (0.5, -0.2),
    (0.25, -0.22),
    (0.25, -0.36),
]
SOCKET = [(0.05, 0.06), (0.05, 0.06), (0.24, 0.2), (0.39, 0.2), (0.36, -0.08), (0.12, -0.1)]
WING = [
    (0.06, 0.1),
    (0.09, 0.24),
    (0.13, 0.08),
    (0.3, 0.16),
    (0.42, 0.32),
    (0.75, 0.2),
    (0.95, -0.1),
]
WING += [(0.75, 0), (0.6, -0.16), (0.46, -0.03), (0.3, -0.18), (0.16, -0.08), (0.02, -0.26)]


def skull(color: Color = GREEN, pupils: Color = ORANGE) -> None:
    brush = Brush()
    jaw = curve(both_halves([(0.33, -0.2), (0.33, -0.55), (0.14, -0.72)]), True)
    brush.spray(jaw, color, dim(color, 0.3))
    brush.fill(ellipse(0, -0.38, 0.25, 0.17), SOOT)
    brush.spray(curve(both_halves(CRANIUM), True), color, dim(color, 0.22), (0, 0.1))
    for side in (-1, 1):
        brush.fill(curve([(side * x, z) for x, z in SOCKET], True), SOOT)
        brush.fill(ellipse(side * 0.22, 0.03, 0.03, 0.035), pupils)
        brush.fill([(side * 0.008, -0.05), (side * 0.08, -0.2), (side * 0.008, -0.18)], SOOT)
        brush.stroke([(side * 0.04, 0.14), (side * 0.2, 0.29), (side * 0.38, 0.27)], 0.025, SOOT)
        brush.stroke([(side * 0.4, -0.11), (side * 0.25, -0.14), (side * 0.2, -0.26)], 0.025, SOOT)
    for x in np.linspace(-0.18, 0.18, 6):
        for z in (-0.33, -0.51):
            if random() < 0.9:
                tooth = ellipse(x, z + x * x, 0.033, uniform(0.05, 0.07))
                brush.fill(tooth, BONE)
                brush.ring(tooth, 0.01, SOOT)
    brush.line([(0.12, 0.55), (0.08, 0.44), (0.17, 0.38), (0.11, 0.28)], 0.014, SOOT)


def tongue(x: float, width: float, height: float, lean: float) -> np.ndarray:
    rise = np.linspace(0, 1, 14)
    spine = x + lean * width * np.sin(rise * 6.5) * rise
    half = width * (1 - rise) ** 0.9 * (0.7 + 1.1 * rise * (1 - rise))
    left, right = (np.column_stack([spine + s * half, rise * height]) for s in (-1, 1))
    return np.vstack([left, right[-2::-1]])


def flames(span: Span, heights: Span, hot: Color = YELLOW, cool: Color = ORANGE) -> None:
    """A row of sawn tongues, whose height runs from one end's to the other's."""
    count = max(round(abs(span[1] - span[0]) / (0.1 + 0.1 * max(heights))), 2)
    for index, (x, tall) in enumerate(zip(np.linspace(*span, count), np.linspace(*heights, count))):
        height, lean = tall * uniform(0.65, 1.15), choice((-1, 1)) * uniform(0.4, 0.75)
        width = 0.08 + 0.13 * height
        with at(y=0.03 * (index % 3)):
            saw(tongue(x, width * 1.1, height * 1.04, lean / 1.1))
            brush = Brush()
            brush.fill(tongue(x, width, height, lean), dim(cool, 0.15), cool)
            brush.fill(tongue(x, width * 0.62, height * 0.72, lean), SOOT, dim(cool, 0.2))
            brush.fill(tongue(x, width * 0.45, height * 0.58, lean), cool, hot)


def bat(color: Color = ORANGE) -> None:
    shape, brush = both_halves(WING), Brush()
    saw(shape)
    brush.fill(shape, dim(color, 0.08), dim(color, 0.6))
    brush.ring(shape, 0.025, color)
    for side in (-1, 1):
        for x, z in ((0.95, -0.1), (0.6, -0.16), (0.3, -0.18)):
            brush.stroke([(side * 0.42, 0.3), (side * x * 0.95, 0.1), (side * x, z)], 0.025, SOOT)
        brush.fill(ellipse(side * 0.04, 0.03, 0.02, 0.016), YELLOW)


def eyes(color: Color) -> None:
    brush = Brush(wear=0.5)
    for side in (-1, 1):
        lid = [(0.1, -0.08), (0.1, -0.08), (0.3, 0.08), (0.55, 0.17), (0.55, 0.17), (0.45, -0.17)]
        brush.spray(curve([(side * x, z) for x, z in lid], True), color, dim(color, 0.35))
        brush.fill(ellipse(side * 0.34, -0.01, 0.028, 0.1), SOOT)


def ghost(color: Color = BONE) -> None:
    """It trails away to the lower left."""
    body = [
        (0, 0.6),
        (0.2, 0.55),
        (0.2, 0.22),
        (0.4, 0.22),
        (0.58, 0.42),
        (0.58, 0.42),
        (0.5, 0.02),
    ]
    body += [
        (0.22, -0.05),
        (0.15, -0.45),
        (-0.25, -0.62),
        (-0.75, -0.5),
        (-0.75, -0.5),
        (-0.3, -0.42),
    ]
    body += [
        (-0.2, -0.05),
        (-0.45, 0.05),
        (-0.58, 0.4),
        (-0.58, 0.4),
        (-0.38, 0.22),
        (-0.2, 0.24),
        (-0.2, 0.55),
    ]
    shape, brush = curve(body, True), Brush()
    saw(shape)
    brush.fill(shape, dim(PURPLE, 0.2), color)
    for x in (-0.075, 0.075):
        brush.fill(ellipse(x, 0.4, 0.045, 0.07), SOOT)
        brush.stroke([(x, 0.36), (x * 1.2, 0.15)], 0.018, SOOT)
    brush.fill(ellipse(0, 0.16, 0.05, 0.13), SOOT)
    for x in (-0.1, 0.02, 0.12):
        brush.stroke([(x, -0.02), (x, -0.35), (x - 0.3, -0.52)], 0.022, SOOT)


def moon() -> None:
    """A disc a meter across, with a sly face."""
    brush, disc = Brush(), ellipse(0, 0, 0.5, 0.5)
    saw(disc)
    brush.spray(disc, YELLOW, dim(ORANGE, 0.7), (-0.12, 0.1))
    for x, z, size in (
        (0.28, 0.27, 0.06),
        (-0.05, 0.38, 0.04),
        (0.38, -0.08, 0.04),
        (-0.36, -0.12, 0.04),
    ):
        brush.fill(ellipse(x, z, size, size), dim(ORANGE, 0.45))
    for side in (-1, 1):
        brush.fill(ellipse(side * 0.17, 0.08, 0.09, 0.055), SOOT)
        brush.fill(ellipse(side * 0.17 - 0.03, 0.06, 0.016, 0.016), BONE)
        brush.stroke([(side * 0.04, 0.13), (side * 0.2, 0.25), (side * 0.32, 0.18)], 0.035, SOOT)
    brush.stroke([(0, 0.08), (-0.08, -0.1), (0.05, -0.1)], 0.02, SOOT)
    brush.stroke([(-0.3, -0.1), (0, -0.42), (0.32, -0.1)], 0.12, SOOT)
    for x in np.linspace(-0.18, 0.2, 7):
        z = -0.235 + 1.9 * (x - 0.01) ** 2
        brush.fill([(x - 0.025, z), (x + 0.025, z), (x, z - 0.07)], BONE)


def tree(color: Color, height: float) -> None:
    def bough(start: np.ndarray, angle: float, length: float, width: float) -> None:
        way = np.array([math.sin(angle), math.cos(angle)])
        end, kink = start + way * length, way[::-1] * (1, -1) * length * uniform(-0.3, 0.3)
        line = [start, start + way * length * 0.35 + kink, end - way * length * 0.3 - kink, end]
        limbs.append((line, width))
        if width > 0.008 * height:
            for turn in (-1, 1):
                bough(
                    end,
                    angle + turn * uniform(0.25, 0.8),
                    length * uniform(0.55, 0.8),
                    width * 0.58,
                )

    limbs, brush = [], Brush()
    bough(np.zeros(2), 0, height * 0.4, height * 0.1)
    for line, width in limbs:
        brush.stroke(line, width + 0.025, color, (1.2, 0.6))
    for line, width in limbs:
        brush.stroke(np.add(line, (width * 0.12, 0)), width * 0.8, SOOT, (1.2, 0.6))


def gravestone(kind: int, color: Color) -> None:
    """Stands on z = 0."""
    halves = (
        [(0.3 * math.sin(a), 0.7 + 0.3 * math.cos(a)) for a in np.linspace(0.1, 1.57, 8)]
        + [(0.3, 0)],
        [
            (0.09, 1.3),
            (0.09, 1.02),
            (0.36, 1.02),
            (0.36, 0.84),
            (0.09, 0.84),
            (0.1, 0.2),
            (0.28, 0.18),
            (0.28, 0),
        ],
        [(0.01, 1.15), (0.22, 0.92), (0.22, 0.82), (0.34, 0.8), (0.3, 0)],
    )
    shape, brush = both_halves(halves[kind % 3]), Brush()
    saw(shape)
    brush.fill(shape, dim(color, 0.04), dim(color, 0.55))
    brush.ring(shape, 0.028, color)
    brush.line([(0.08, 0.95), (0.02, 0.84), (0.08, 0.75), (0.04, 0.66)], 0.014, SOOT)
    if kind % 3 != 1:
        with at(0, -0.004, 0.66, size=0.34):
            skull(BONE, SOOT)
        for z in (0.34, 0.25):
            brush.stroke([(-0.18, z), (0, z + 0.02), (0.18, z)], 0.035, SOOT)


def grass(span: Span, height: float, color: Color = GREEN) -> None:
    brush = Brush()
    for x in np.arange(*span, 0.045):
        tall = height * uniform(0.3, 1) * (0.7 + 0.3 * math.sin(x * 3))
        blade = [(x - 0.03, 0), (x + 0.03, 0), (x + uniform(-0.1, 0.1), tall)]
        brush.fill(blade, SOOT, dim(color, uniform(0.3, 1)))


def scroll(color: Color = ORANGE, leaf: Color = YELLOW) -> None:
    """A showman's flourish, from the origin to x = 1."""
    brush = Brush()
    turns = np.linspace(0, 9, 40)
    curl = [(0.8 + 0.2 * 0.8**t * math.sin(t), -0.2 * 0.8**t * math.cos(t)) for t in turns]
    brush.stroke([*curve([(0, 0), (0.25, 0.16), (0.5, -0.2), (0.74, -0.2)]), *curl], 0.06, color)
    for x, z in ((0.15, 0.07), (0.3, 0.02), (0.42, -0.09)):
        brush.stroke([(x, z), (x + 0.14, z + 0.02), (x + 0.17, z + 0.16)], 0.05, leaf)


def slime(span: Span, depth: float, color: Color = GREEN) -> None:
    """Oozes down from z = 0."""
    edge = []
    for x in np.arange(*span, 0.17):
        drop = depth * (0.2 + random() ** 2)
        edge += [(x, -0.1 * depth), (x + 0.04, -drop), (x + 0.1, -drop), (x + 0.12, -0.1 * depth)]
    Brush().fill([(span[0], 0), *curve(edge, rounds=2), (edge[-1][0], 0)], color, dim(color, 0.25))


def handprint(color: Color = SCARLET) -> None:
    """A child's, dragged downward."""
    brush = Brush(wear=0.6)
    brush.fill(ellipse(0, 0, 0.036, 0.04), color)
    for x, z in ((-0.075, 0.03), (-0.04, 0.1), (-0.008, 0.115), (0.025, 0.105), (0.052, 0.08)):
        brush.stroke([(x * 0.5, z * 0.35), (x, z)], 0.018, color, (0.8, 0.7))
        brush.stroke([(x * 0.45, -0.02), (x * 0.5, -uniform(0.1, 0.3))], 0.01, dim(color, 0.5))
