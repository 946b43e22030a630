"""Clutter, dirt and plumbing."""

import math
from collections.abc import Sequence
from random import choice, gauss, randint, random, uniform

import numpy as np
from mathutils import Vector, noise

from kit import party
from kit.bench import Point, at
from kit.finishes import (
    BLACK,
    CARDBOARD,
    PAPER,
    PARTY_COLORS,
    RUBBER,
    STEEL,
    Color,
    Finish,
    gloss,
    matte,
    satin,
)
from kit.shapes import (
    Span,
    block,
    box,
    cylinder,
    lathe,
    lettering,
    polygon,
    sagging,
    sheet,
    tube,
)

SILK = matte((0.45, 0.45, 0.42), 0.2)


def lump(size: Point, finish: Finish, crumple: float = 0.35, detail: int = 9) -> None:
    """A crushed ball that rests on z = 0: waste paper, a rag or a full sack."""
    seed = Vector((uniform(0, 99), 0, 0))

    def point_at(u: float, v: float) -> Point:
        ring = math.sin(v * math.pi)
        way = Vector((ring * math.cos(u * math.tau), ring * math.sin(u * math.tau), 1 - 2 * v))
        creases = noise.noise(way * 1.6 + seed) + 0.6 * abs(noise.noise(way * 4.5 + seed))
        x, y, z = way * (1 + crumple * creases)
        return x * size[0], y * size[1], max(z + 0.75, 0) * size[2]

    sheet(point_at, detail, detail, finish)


def trash_bag(x: float, y: float) -> None:
    with at(x, y, size=uniform(0.85, 1.15)):
        lump((0.27, 0.27, 0.29), gloss((0.012, 0.013, 0.014), 0.3), 0.3, 30)
        with at(z=0.5):
            lump((0.05, 0.05, 0.07), RUBBER, 0.9)


def puddle(x: float, y: float, radius: float, color: Color = (0.012, 0.007, 0.004)) -> None:
    for drop in range(7):
        size = radius * (uniform(0.05, 0.2) if drop else 1)
        middle = Vector((x, y, 0.006 + drop / 5000))
        middle += Vector((gauss(0, radius), gauss(0, radius), 0)) * (drop > 0)
        ways = [Vector((math.cos(a), math.sin(a), 0)) for a in np.linspace(0, math.tau, 40)[1:]]
        edge = [middle + way * size * (1 + 0.6 * noise.noise(way * 1.4 + middle)) for way in ways]
        polygon(edge, gloss(color, 0.1))


def drips(width: float, length: float, color: Color = (0.02, 0.011, 0.005)) -> None:
    """Something dark that ran down a wall from z = 0."""
    for drip in range(round(width * 34)):
        x, half, y = gauss(0, width / 4), uniform(0.002, 0.011), -0.009 - drip / 20000
        end = -length * random() ** 2
        polygon(
            [(x - half, y, 0), (x + half, y, 0), (x + half / 3, y, end), (x, y, end)], satin(color)
        )


def debris(x: Span, y: Span, count: int) -> None:
    """Paper and fallen plaster, low enough to be stood on."""
    for _ in range(count):
        with at(uniform(*x), uniform(*y), uniform(0.005, 0.009), uniform(0, 360)):
            if random() < 0.35:
                sheet(
                    lambda u, v: (u * 0.2, v * 0.27, 0.03 * (u * v) ** 3), 3, 3, PAPER.shaded(0.6)
                )
            else:
                lump((uniform(0.02, 0.05),) * 2 + (0.022,), PAPER.shaded(uniform(0.2, 0.8)), 0.7, 6)
    for _ in range(count * 8):
        with at(uniform(*x), uniform(*y), 0.006, uniform(0, 360), size=uniform(0.008, 0.03)):
            polygon([(0, 0, 0), (1, 0.1, 0.3), (0.6, 0.9, 0)], PAPER.shaded(uniform(0.1, 0.6)))


def party_litter(x: Span, y: Span, count: int) -> None:
    for _ in range(count * 70):
        with at(uniform(*x), uniform(*y), 0.005, uniform(0, 360)):
            polygon(
                [(0, 0, 0), (0.03, 0, 0), (0.03, 0.02, 0.006), (0, 0.02, 0)], party.party_paper()
            )
    for _ in range(count):
        choice((party.party_hat, party.cup))(uniform(*x), uniform(*y), fallen=True)
        with at(uniform(*x), uniform(*y), 0.01, uniform(0, 360)):
            curls = [
                (0.012 * n + 0.05 * math.cos(n * 0.6), 0.05 * math.sin(n * 0.55), 0)
                for n in range(50)
            ]
            tube(curls, 0.004, party.party_paper())


def carton(size: Point, label: str = "") -> None:
    width, depth, height = size
    card = CARDBOARD.shaded(uniform(0.6, 1.2))
    box(size, card, (0, 0, height / 2))
    box((0.05, depth + 0.004, height * 0.25), satin((0.3, 0.22, 0.1)), (0, 0, height * 0.88), 0.001)
    if label:
        lettering(
            label, width * 0.7, BLACK, (0, -depth / 2 - 0.002, height * 0.42), "special-elite"
        )
    else:
        box((width * 0.35, 0.002, height * 0.25), PAPER, (width * 0.2, -depth / 2, height * 0.4))


def cartons(x: float, y: float, *labels: str, heading: float = 0) -> None:
    z = 0.0
    for level, label in enumerate(labels):
        size = (0.62 - 0.07 * level, 0.48 - 0.04 * level, uniform(0.32, 0.44))
        with at(x + uniform(-0.04, 0.04), y, z, heading + uniform(-14, 14)):
            carton(size, label)
        z += size[2]


def pizza_boxes(count: int) -> None:
    for level in range(count):
        with at(uniform(-0.02, 0.02), 0, 0.022 + 0.045 * level, uniform(-14, 14)):
            box((0.38, 0.38, 0.043), PAPER.shaded(uniform(0.5, 0.8)), bevel=0.004)
            box((0.2, 0.384, 0.018), matte(PARTY_COLORS[0]), bevel=0.001)


def tin(radius: float, height: float) -> None:
    cylinder(radius, height, STEEL)
    lathe([(radius + 0.001, height * 0.1), (radius + 0.001, height * 0.88)], party.party_paper())
    lathe([(radius + 0.002, height * 0.35), (radius + 0.002, height * 0.62)], PAPER)


def bottle(height: float) -> None:
    with at(size=height):
        body = [(0, 0), (0.19, 0), (0.19, 0.6), (0.06, 0.8), (0.06, 0.93)]
        lathe(body, gloss(choice([*PARTY_COLORS, (0.45, 0.45, 0.4), (0.05, 0.025, 0.008)])))
        lathe([(0.195, 0.15), (0.195, 0.48)], PAPER)
        cylinder(0.075, 0.08, party.party_paper(), (0, 0, 0.92))


def stock(width: float) -> None:
    """A shelf's worth of odds and ends, along X."""
    x = -width / 2 + 0.04
    while x < width / 2 - 0.2:
        kind = randint(0, 4)
        room = uniform(0.24, 0.34) if kind == 0 else uniform(0.11, 0.18)
        with at(x + room / 2, uniform(-0.06, 0.03), heading=uniform(-15, 15)):
            if kind == 0:
                carton((room - 0.03, 0.26, uniform(0.15, 0.3)))
            elif kind < 3:
                tin(room * 0.44, uniform(0.11, 0.22))
            elif kind == 3:
                bottle(uniform(0.2, 0.32))
        x += room


def shelves(width: float, levels: Sequence[float], bare: Sequence[float] = ()) -> None:
    """A steel rack against a wall. The `bare` levels are left for the caller to fill."""
    frame = satin((0.1, 0.11, 0.11))
    for x in (-width / 2, width / 2):
        for y in (-0.42, -0.03):
            box((0.035, 0.035, max(levels) + 0.15), frame, (x, y, max(levels) / 2 + 0.075))
    for z in levels:
        block((-width / 2, width / 2), (-0.43, -0.02), (z - 0.035, z), frame)
        if z not in bare:
            with at(0, -0.25, z):
                stock(width)


def bucket(finish: Finish = STEEL) -> None:
    lathe([(0, 0), (0.13, 0), (0.17, 0.32), (0.18, 0.32), (0.155, 0.25), (0, 0.25)], finish)
    tube(sagging((-0.17, -0.05, 0.3), (0.17, -0.05, 0.3), -0.17, 10), 0.004, STEEL)


def mop(top: Point) -> None:
    tube([(0, 0, 0.15), top], 0.014, satin((0.3, 0.19, 0.08)))
    for _ in range(45):
        x, y = gauss(0, 0.09), gauss(0, 0.09)
        tube(
            [(0, 0, 0.22), (x / 2, y / 2, 0.1), (x, y, 0.015), (x * 1.6, y * 1.6, 0.01)],
            0.007,
            SILK,
        )


def pipe(points: Sequence[Point], radius: float, finish: Finish = STEEL) -> None:
    """Straight runs with rounded elbows and a collar about every meter."""
    corners = [Vector(point) for point in points]
    path = [corners[0]]
    for before, corner, after in zip(corners, corners[1:], corners[2:]):
        start, end = (corner + (end - corner).normalized() * radius * 2 for end in (before, after))
        path += [start.lerp(corner, t).lerp(corner.lerp(end, t), t) for t in np.linspace(0, 1, 5)]
    tube([*path, corners[-1]], radius, finish)
    for start, end in zip(corners, corners[1:]):
        way, count = (end - start).normalized(), math.ceil((end - start).length / 1.1)
        for collar in range(count):
            with at(*start.lerp(end, (collar + 0.5) / count)):
                ends = [way * -0.03, way * 0.03]
                tube(ends, radius * 1.22, finish.shaded(0.6))


def cables(start: Point, end: Point, sag: float, count: int = 3) -> None:
    for _ in range(count):
        ends = [Vector(p) + Vector((gauss(0, 0.05), gauss(0, 0.02), 0)) for p in (start, end)]
        finish = choice(
            (RUBBER, RUBBER, RUBBER, satin((0.16, 0.02, 0.015)), satin((0.1, 0.1, 0.1)))
        )
        tube(sagging(*ends, sag * uniform(0.55, 1.25)), uniform(0.005, 0.011), finish)


def cobweb(corner: Point, first: Point, second: Point) -> None:
    """Fills the angle between two points as seen from a corner."""
    hub = Vector(corner)
    tips = sagging(first, second, 0.04, 7)
    for tip in tips:
        tube([hub, tip], 0.0011, SILK)
    for reach in np.linspace(0.2, 0.95, 8):
        knots = [hub.lerp(tip, reach + uniform(-0.03, 0.03)) for tip in tips]
        for a, b in zip(knots, knots[1:]):
            if random() < 0.85:
                tube(sagging(a, b, 0.015, 4), 0.0009, SILK)
