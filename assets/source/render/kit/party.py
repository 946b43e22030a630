"""Party furniture and decorations."""

import math
from random import choice, random, uniform

import numpy as np
from mathutils import Vector, noise

from kit.bench import Point, at
from kit.finishes import (
    BRASS,
    PAPER,
    PARTY_COLORS,
    STEEL,
    Color,
    Finish,
    gloss,
    glowing,
    matte,
    metal,
    satin,
)
from kit.shapes import Span, ball, box, cylinder, lathe, polygon, sagging, sheet, tube

TABLE_HEIGHT = 0.745


def party_paper() -> Finish:
    return satin(choice(PARTY_COLORS), 0.5)


def party_hat(x: float, y: float, z: float = 0, fallen: bool = False) -> None:
    stripes = [party_paper(), PAPER]
    with at(x, y, z + 0.066 * fallen, heading=uniform(0, 360), tilt=108 * fallen):
        for band in range(7):
            lathe([(0.07 * (1 - n / 7), 0.03 * n) for n in (band, band + 1)], stripes[band % 2])


def plate(x: float, y: float, z: float = 0) -> None:
    lathe([(0, 0.004), (0.075, 0.004), (0.11, 0.018)], PAPER, (x, y, z))


def pizza_slice(x: float, y: float, z: float, heading: float) -> None:
    with at(x, y, z + 0.012, heading):
        polygon([(0, 0, 0), (0.16, -0.06, 0), (0.16, 0.06, 0)], satin((0.42, 0.22, 0.04), 0.9))
        tube([(0.16, -0.06, 0), (0.17, 0, 0), (0.16, 0.06, 0)], 0.011, matte((0.25, 0.12, 0.04)))
        for spot in ((0.07, 0, 0), (0.12, 0.02, 0), (0.13, -0.025, 0)):
            cylinder(0.015, 0.003, satin((0.2, 0.015, 0.01)), spot)


def cup(x: float, y: float, z: float = 0, fallen: bool = False) -> None:
    with at(x, y, z + 0.03 * fallen, heading=uniform(0, 360), tilt=85 * fallen):
        lathe([(0, 0), (0.027, 0), (0.04, 0.1)], party_paper())


def cake() -> None:
    lathe([(0.21, 0.005), (0.16, 0.01), (0.16, 0.1), (0, 0.11)], matte((0.5, 0.26, 0.24)))
    for angle in np.linspace(0, math.tau, 19):
        ball(0.018, PAPER, (0.15 * math.cos(angle), 0.15 * math.sin(angle), 0.105))
    for candle in range(6):
        x, y = 0.1 * math.cos(candle), 0.1 * math.sin(candle)
        tube([(x, y, 0.1), (x * uniform(0.8, 1.3), y, uniform(0.15, 0.2))], 0.005, party_paper())


def present(size: float) -> None:
    box((size, size, size * 0.7), party_paper(), (0, 0, size * 0.35))
    for extent in ((size + 0.006, size / 7), (size / 7, size + 0.006)):
        box((*extent, size * 0.7 + 0.006), satin((0.5, 0.42, 0.2)), (0, 0, size * 0.35), 0.001)
    for side in (-1, 1):
        ball((size / 6, size / 12, size / 10), BRASS, (side * size / 7, 0, size * 0.77))


def chair() -> None:
    vinyl = satin((0.14, 0.02, 0.016), 0.9)
    box((0.38, 0.38, 0.045), vinyl, (0, 0, 0.44), bevel=0.015)
    box((0.38, 0.03, 0.17), vinyl, (0, 0.205, 0.78))
    for x in (-0.18, 0.18):
        tube([(x, -0.2, 0), (x, -0.16, 0.42), (x, 0.18, 0.42)], 0.011, STEEL)
        tube([(x, 0.24, 0), (x, 0.18, 0.42), (x, 0.235, 0.86)], 0.011, STEEL)


def fallen_chair(x: float, y: float, heading: float) -> None:
    with at(x, y, 0.2, heading, roll=88):
        chair()


def party_table(length: float = 2.4) -> None:
    """A table along Y, laid for six guests who never came."""

    def cloth_point(u: float, v: float) -> Vector:
        flat = Vector(((2 * u - 1) * 0.79, (2 * v - 1) * (length / 2 + 0.34), 0))
        top = Vector(np.clip(flat, (-0.45, -length / 2, 0.74), (0.45, length / 2, 0.74)))
        overhang = (flat - top).to_2d().to_3d()
        folds = 0.16 + 0.3 * noise.noise(top * 9 + overhang * 3)
        creases = 0.007 * abs(noise.noise(flat * 5))
        return top + overhang * folds + Vector((0, 0, creases - overhang.length))

    sheet(cloth_point, 44, 80, matte((0.4, 0.38, 0.32), 0.85))
    for side in (-1, 1):
        for y in (-length / 3, 0, length / 3):
            tube([(side * 0.36, y * 1.3, 0), (side * 0.36, y * 1.3, 0.72)], 0.018, STEEL)
            with at(side * uniform(0.5, 0.65), y, heading=-side * 90 + uniform(-20, 20)):
                chair()
            plate(side * 0.29, y, TABLE_HEIGHT)
            if random() < 0.5:
                pizza_slice(side * 0.29 - 0.08, y, TABLE_HEIGHT, uniform(-20, 20))
            cup(side * uniform(0.2, 0.35), y + 0.2, TABLE_HEIGHT, random() < 0.35)
            party_hat(side * uniform(0.1, 0.3), y - 0.24, TABLE_HEIGHT, random() < 0.25)


def balloons(anchor: Point, *heights: float) -> None:
    angles = np.linspace(0, math.pi, 15)
    skin = [
        (0.125 * math.sin(a) * (1 - 0.2 * math.cos(a)), 0.16 * (1 - math.cos(a))) for a in angles
    ]
    for height, color in zip(heights, PARTY_COLORS):
        top = Vector(anchor) + Vector((uniform(-0.2, 0.2), uniform(-0.15, 0.15), height))
        with at(*top, roll=uniform(-14, 14)):
            lathe(skin, gloss(color, 0.5))
        tube(sagging(anchor, top, 0.1), 0.0015, PAPER)


def bunting(start: Point, end: Point, sag: float) -> None:
    points = sagging(start, end, sag, count=round(math.dist(start, end) / 0.21))
    tube(points, 0.004, PAPER)
    for left, right in zip(points, points[1:]):
        tip = (left + right) / 2 + Vector((uniform(-0.02, 0.02), uniform(-0.05, 0.05), -0.24))
        if random() < 0.85:
            polygon([left, left.lerp(right, 0.9), tip], party_paper())


def fairy_lights(start: Point, end: Point, sag: float) -> None:
    points = sagging(start, end, sag, count=round(math.dist(start, end) / 0.25))
    tube(points, 0.004, matte((0.01, 0.02, 0.01)))
    for point in points:
        color = choice(PARTY_COLORS)
        finish = glowing(color, 14) if random() < 0.55 else gloss(color)
        ball((0.016, 0.016, 0.024), finish, point - Vector((0, 0, 0.025)))


def star(radius: float, finish: Finish) -> None:
    for point in range(5):
        with at(roll=72 * point):
            for side in (-1, 1):
                inner = (side * radius * 0.25, 0, radius * 0.34)
                polygon([(0, -radius * 0.15, 0), inner, (0, 0, radius)], finish)


def hanging_star(x: float, y: float, z: float, ceiling: float) -> None:
    tube([(x, y, z), (x, y, ceiling)], 0.002, PAPER)
    with at(x, y, z, heading=uniform(-45, 45), roll=uniform(-8, 8)):
        star(uniform(0.11, 0.17), metal((0.6, 0.52, 0.3), 0.5))


def curtain(span: Span, height: float, color: Color, gather: float = 0, stars: int = 0) -> None:
    """Hangs down from z = 0. `gather` pulls its lower part towards the start of `span`."""
    width, seed = span[1] - span[0], uniform(0, 50)

    def point_at(u: float, v: float) -> Point:
        along = u * abs(width)
        pleat = math.sin(along * 27 + 3.5 * noise.noise((along * 3, v, seed)))
        ragged = 1 - 0.12 * max(0, noise.noise((along * 8, seed, 0)))
        pulled = 1 - gather * math.sin(min(v * 1.5, 1) * math.pi / 2) ** 2
        return span[0] + u * width * pulled, 0.055 * pleat * (0.5 + v), -v * height * ragged

    sheet(point_at, round(abs(width) * 55), 14, matte(color))
    for _ in range(stars):
        x, _, z = point_at(uniform(0.08, 0.92), uniform(0.08, 0.9))
        with at(x, -0.075, z, heading=uniform(-20, 20), roll=uniform(0, 72)):
            star(uniform(0.04, 0.075), satin((0.5, 0.4, 0.14)))
