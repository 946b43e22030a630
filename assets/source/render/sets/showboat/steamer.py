"""The whole boat from outside, with her bow to -X, and the river that she lies in."""

import math
import random
from collections.abc import Callable

import numpy as np
from mathutils import Vector, noise

from kit.bench import Point, add, at
from kit.finishes import BLACK, Finish, glowing, matte
from kit.shapes import (
    Span,
    ball,
    block,
    box,
    cylinder,
    grid_faces,
    lathe,
    polygon,
    sagging,
    sheet,
    tube,
)
from sets.showboat import hull, rigging
from sets.showboat.paddle_wheel import paddle_wheel
from sets.showboat.palette import BLACK_IRON, GILT, OIL, TAR, TEAK, WATER, WHEEL_RED, flaking

PAINT = flaking((0.6, 0.6, 0.54), 0.6)
DECKS = [((-11, 10), 0.8), ((-10, 9.5), 3.4), ((-6.5, 6), 6)]
SKY_DISTANCE = 110


def passenger() -> None:
    with at(
        random.uniform(-0.12, 0.12), -0.05, random.uniform(-0.15, 0.05), roll=random.uniform(-9, 9)
    ):
        ball((0.14, 0.02, 0.17), BLACK, (0, 0, 0.15))
        ball((0.28, 0.02, 0.42), BLACK, (0, 0, -0.42))


def gallery(span: Span, full: bool) -> None:
    """One deck: its cabin, with a railed walk in front at y = 0."""
    left, right = span
    block((left - 0.4, right + 0.4), (-0.2, 6.2), (2.45, 2.6), PAINT, 0.03)
    block((left + 1, right - 0.5), (1, 5), (0, 2.45), PAINT.shaded(0.7))
    tube([(left, 0, 0.95), (right, 0, 0.95)], 0.045, PAINT)
    for x in np.arange(left, right, 0.22):
        box((0.06, 0.04, 0.95), PAINT, (x, 0, 0.47))
    for start, end in hull.split(span, 1.6):
        for x, heading in ((start, 0), (end, 180)):
            box((0.11, 0.11, 2.45), PAINT, (x, 0, 1.22))
            with at(x, 0, 2.45, heading):
                hull.fretwork(0.7, PAINT)
        if start > left + 0.5:
            with at(start + 0.6, 0.98, 1.55):
                box((0.85, 0.02, 1.15), glowing(OIL, random.uniform(0.2, 0.6)) if full else TAR)
                if full:
                    passenger()


def funnel() -> None:
    lathe([(0.5, 0), (0.5, 7.5), (0.8, 8.1)], BLACK_IRON)
    for z in (3, 6.9):
        cylinder(0.54, 0.25, GILT, (0, 0, z))
    for point in range(10):
        with at(heading=36 * point):
            polygon([(-0.25, -0.76, 8.1), (0.25, -0.76, 8.1), (0, -1.1, 8.9)], BLACK_IRON)


def steamer(full: bool) -> None:
    """When she is `full`, every window is lit and has someone at it."""

    def side(u: float, v: float) -> Point:
        turn, bow = u * math.tau, max(-math.cos(u * math.tau), 0)
        x = np.sign(math.cos(turn)) * abs(math.cos(turn)) ** 0.5 * (11 + 3 * bow + v * bow)
        return (
            x,
            3 + 3.3 * np.sign(math.sin(turn)) * abs(math.sin(turn)) ** 0.6,
            v * (0.9 + 0.5 * bow**4) - 0.1,
        )

    sheet(side, 80, 2, PAINT)
    tube([side(u, 1) for u in np.linspace(0, 1, 80)], 0.12, WHEEL_RED)
    for span, z in DECKS:
        with at(z=z):
            gallery(span, full)
    with at(-3, 3, 8.6):
        box((2.6, 2.6, 2), PAINT, (0, 0, 1))
        box((2.2, 2.64, 0.8), glowing(OIL, 0.4) if full else TAR, (0, 0, 1.35))
        lathe([(2.1, 2), (1.1, 2.5), (0.15, 2.9), (0, 3.8)], WHEEL_RED, sides=8)
    for y in (1.2, 4.8):
        with at(-8, y, 6):
            funnel()
        for end in ((-14, 3, 5), (8, y, 6)):
            tube(sagging((-8, y, 12.5), end, 0.5), 0.02, BLACK)
    tube([(-14, 3, 1), (-14, 3, 7)], 0.06, PAINT)
    with at(13.4, 0.4, 2.2):
        paddle_wheel(3, 5.2)
    tube([(9, 0, 2), (13.4, 0, 2.2)], 0.16, PAINT)


def river(sky_color: Callable[[float, float], np.ndarray], trees: Finish) -> None:
    points = [
        (x, SKY_DISTANCE, z) for z in np.linspace(-2, 80, 121) for x in np.linspace(-110, 110, 221)
    ]
    add(
        points, grid_faces(220, 120), glowing((1, 1, 1), 1), [sky_color(x, z) for x, _, z in points]
    )
    bank = [
        (x, 100, 3 + 2.6 * noise.fractal(Vector((x / 5, 0, 0)), 0.6, 2, 5))
        for x in np.linspace(-100, 100, 500)
    ]
    polygon([(-100, 100, -1), *bank, (100, 100, -1)], trees)

    def swell(u: float, v: float) -> Point:
        y = 2 * 55**v
        x = (2 * u - 1) * (y + 2)
        return x, y, (0.014 + y * 0.0009) * noise.noise(Vector((x * 0.6, y * 1.7, 0)))

    sheet(swell, 160, 320, WATER)


def jetty(x: Span, y: Span) -> None:
    planking = matte((0.2, 0.17, 0.12), 0.9)
    for near, far in hull.split(y, 0.2):
        across = (x[0] + random.uniform(-0.06, 0.06), x[1] + random.uniform(-0.06, 0.06))
        block(across, (near, far - 0.02), (0.5, 0.56), planking.shaded(random.uniform(0.6, 1.2)))


def piling(height: float) -> None:
    """With a few turns of rope around it."""
    lathe([(0.17, -0.5), (0.16, height - 0.03), (0.13, height), (0, height)], TEAK)
    turns = np.arange(0, 4 * math.tau, 0.3)
    rigging.rope(
        [(0.19 * math.cos(a), 0.19 * math.sin(a), height - 0.42 + a * 0.009) for a in turns], 0.027
    )
