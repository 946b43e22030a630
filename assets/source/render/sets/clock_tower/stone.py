"""Ashlar, pointed arches and the floors under them. A wall faces -Y, with its face at y = 0."""

import math
from collections.abc import Sequence
from random import random, uniform
from typing import NamedTuple

import numpy as np
from mathutils import noise

from kit.bench import add, at
from kit.finishes import BLACK, Finish, flooring, glowing
from kit.junk import lump
from kit.shapes import Span, ball, block, box, grid_faces, lathe, polygon, tube
from sets.clock_tower.forms import band, polar, prism, taper, timber
from sets.clock_tower.palette import ASHLAR, BOARDS, DRESSED, IRON, MOON, MORTAR

COURSE, THICKNESS = 0.29, 0.3
FLAGSTONE = flooring((0.2, 0.21, 0.22), 0.8)


class Arch(NamedTuple):
    """A pointed opening, whose curves start at `spring` and have a radius of `point` widths."""

    x: float
    width: float
    spring: float
    sill: float = 0
    point: float = 1

    def curve(self, grow: float = 0, count: int = 9) -> list[Span]:
        """From the left spring over the apex to the right, `grow` outside the opening."""
        radius = self.width * self.point
        offset = radius - self.width / 2
        angles = np.linspace(0, math.acos(offset / (radius + grow)), count)
        half = [
            ((radius + grow) * math.cos(a) - offset, (radius + grow) * math.sin(a)) for a in angles
        ]
        both = [(-x, z) for x, z in half] + half[-2::-1]
        return [(self.x + x, self.spring + z) for x, z in both]

    def outline(self, grow: float = 0) -> list[Span]:
        curve = self.curve(grow)
        return [(curve[0][0], self.sill), *curve, (curve[-1][0], self.sill)]

    def half_width(self, z: float) -> float:
        radius, rise = self.width * self.point, max(z - self.spring, 0)
        reach = math.sqrt(max(radius**2 - rise**2, 0)) - radius + self.width / 2
        return max(reach, 0) if z >= self.sill else 0

    @property
    def top(self) -> float:
        return self.curve()[8][1]


class Round(NamedTuple):
    x: float
    z: float
    radius: float

    def half_width(self, z: float) -> float:
        return math.sqrt(max(self.radius**2 - (z - self.z) ** 2, 0))


def weathered(finish: Finish) -> Finish:
    red, green, blue = finish.shaded(uniform(0.55, 1.15)).color
    warmth = uniform(-0.06, 0.09)
    return finish._replace(color=(red * (1 + warmth), green, blue * (1 - warmth)))


def course(across: Span, up: Span, finish: Finish) -> None:
    left, end = across
    block(across, (0.02, THICKNESS), up, MORTAR, 0.0005)
    while left < end - 0.02:
        right = left + uniform(0.38, 0.8)
        right = end if right > end - 0.2 else right
        (a, b), (low, high) = (left + 0.004, right - 0.004), (up[0] + 0.004, up[1] - 0.004)
        front = uniform(-0.018, 0.004) - 0.02 * (random() < 0.08)
        prism([(a, low), (a, high), (b, high), (b, low)], (front, 0.03), weathered(finish), 0.012)
        left = right


def wall(span: Span, up: Span, holes: Sequence[Arch | Round] = (), finish: Finish = ASHLAR) -> None:
    """Holes are cut in steps, which `dress` or a dial's surround covers."""
    for low in np.arange(up[0], up[1], COURSE):
        left = span[0]
        for hole in sorted(holes, key=lambda hole: hole.x):
            half = max(hole.half_width(low + COURSE * share) for share in (0.1, 0.5, 0.9))
            if half > 0:
                course((left, hole.x - half - 0.02), (low, low + COURSE), finish)
                left = hole.x + half + 0.02
        course((left, span[1]), (low, low + COURSE), finish)


def dress(arch: Arch, width: float = 0.27, finish: Finish = DRESSED) -> None:
    """Voussoirs, jamb stones, a roll around the opening and a hood over it."""
    inner, outer = arch.curve(count=6), arch.curve(width, count=6)
    for n in range(len(inner) - 1):
        stone = [inner[n], outer[n], outer[n + 1], inner[n + 1]]
        prism(stone, (uniform(-0.06, -0.045), THICKNESS + 0.01), weathered(finish), 0.01)
    levels = np.linspace(arch.sill, arch.spring, max(round((arch.spring - arch.sill) / 0.3), 1) + 1)
    for side in (-1, 1):
        edge = arch.x + side * arch.width / 2
        for index, up in enumerate(zip(levels, levels[1:])):
            reach = width * (1 if index % 2 else 0.65)
            block(
                (edge, edge + side * reach),
                (-0.048, THICKNESS + 0.01),
                up,
                weathered(finish),
                0.012,
            )
    tube([(x, -0.05, z) for x, z in arch.outline(0.035)], 0.034, finish)
    band(arch.curve(width + 0.045), arch.curve(width - 0.015), (-0.11, 0.05), finish.shaded(0.8))
    if arch.sill > 0:
        half = arch.width / 2 + width
        block(
            (arch.x - half, arch.x + half),
            (-0.12, THICKNESS),
            (arch.sill - 0.28, arch.sill),
            finish,
            0.03,
        )


def night_beyond(arch: Arch, strength: float) -> None:
    points, shades = [], []
    for v in np.linspace(0, 1, 25):
        for u in np.linspace(-1, 1, 13):
            x, z = arch.x + u * (arch.width / 2 + 0.1), arch.sill + v * (arch.top - arch.sill)
            points.append((x, THICKNESS + 0.03, z))
            cloud = noise.fractal((x * 1.1, z * 2.2, 0), 0.8, 2, 3)
            shades.append((0.15 + 0.75 * v) * max(1 + 1.1 * cloud, 0.2))
    add(points, grid_faces(12, 24), glowing(MOON, strength), shades)


def lancet(arch: Arch, strength: float = 0.45) -> None:
    """A window of diamond panes, with tracery if it is wide enough."""
    dress(arch)
    night_beyond(arch, strength)
    half = arch.width / 2
    for z in np.arange(arch.sill - 1.5 * arch.width, arch.top, 0.24):
        for way in (-1, 1):
            line = [(way * (t - half), z + 1.5 * t) for t in np.linspace(0, arch.width, 30)]
            inside = [(arch.x + x, 0.22, h) for x, h in line if abs(x) < arch.half_width(h) + 0.02]
            inside = [point for point in inside if arch.sill - 0.05 < point[2] < arch.top]
            if len(inside) > 1:
                tube([inside[0], inside[-1]], 0.008, IRON)
    if arch.width > 0.9:
        for side in (-1, 1):
            light = Arch(arch.x + side * half / 2, half, arch.spring - 0.1, arch.sill)
            band(light.outline(0.03), light.outline(-0.04), (0.1, 0.24), DRESSED)
        for lobe in range(4):
            x, z = polar(half * 0.2, 90 * lobe)
            foil = [polar(half * 0.19, 90 * lobe + a) for a in np.linspace(-105, 105, 10)]
            height = arch.spring + half * 1.08 + z
            tube([(arch.x + x + u, 0.16, height + v) for u, v in foil], 0.028, DRESSED)


def louvers(arch: Arch, strength: float = 0.9) -> None:
    dress(arch)
    night_beyond(arch, strength)
    for z in np.arange(arch.sill + 0.15, arch.top, 0.27):
        if random() > 0.1:
            with at(arch.x, 0.18, z, tilt=-20, roll=uniform(-2, 2) + 11 * (random() < 0.15)):
                box((arch.width + 0.1, 0.24, 0.05), BOARDS.shaded(0.5))


def column(height: float, radius: float = 0.07) -> None:
    foot = [(2, 0), (2, 0.1), (1.5, 0.13), (1.7, 0.17), (1, 0.22)]
    head = [(1, -0.26), (1.35, -0.24), (1, -0.21), (1.3, -0.12), (2.1, -0.06), (2.1, 0), (0, 0)]
    profile = foot + [(r, height + z) for r, z in head]
    lathe([(r * radius, z) for r, z in profile], weathered(DRESSED), sides=12)


def pinnacle(width: float, shaft: float, spire: float) -> None:
    """A square shaft under four gablets and a spire with crockets up its edges."""
    half = width / 2
    for z in np.arange(0, shaft - 0.01, shaft / 4):
        block((-half, half), (-half, half), (z, z + shaft / 4), weathered(DRESSED), 0.015)
    for side in range(4):
        with at(heading=90 * side):
            gablet = [(-half * 1.15, shaft), (0, shaft + width), (half * 1.15, shaft)]
            prism(gablet, (-half * 1.15, 0), DRESSED)
            panel = Arch(0, half, shaft * 0.8, shaft * 0.2).outline()
            polygon([(x, -half - 0.004, z) for x, z in panel], MORTAR.shaded(2))
            polygon([(-half, -half, shaft), (half, -half, shaft), (0, 0, shaft + spire)], DRESSED)
            for t in np.linspace(0.25, 0.85, 5):
                ball(
                    width * 0.09, DRESSED, (half * (1.12 - t), half * (1.12 - t), shaft + spire * t)
                )
    ball((width * 0.2, width * 0.2, width * 0.09), DRESSED, (0, 0, shaft + spire * 0.97))
    taper([(0, 0, shaft + spire * 0.9), (0, 0, shaft + spire * 1.12)], (width * 0.09, 0), DRESSED)


def flagstones(x: Span, y: Span) -> None:
    block(x, y, (-0.2, -0.02), MORTAR)
    with at(tilt=-90):
        near = y[0]
        while near < y[1]:
            far, left = near + uniform(0.45, 0.8), x[0]
            while left < x[1]:
                right = left + uniform(0.55, 1.2)
                a, b, c, d = left + 0.007, right - 0.007, near + 0.007, far - 0.007
                slab = [(a, c), (a, d), (b, d), (b, c)]
                prism(slab, (uniform(-0.004, 0.008), 0.03), weathered(FLAGSTONE), 0.014)
                left = right
            near = far


def floorboards(x: Span, y: Span) -> None:
    """They run along Y."""
    block(x, y, (-0.2, -0.05), BLACK)
    for middle in np.arange(x[0] + 0.13, x[1], 0.26):
        joint = y[0] + uniform(0.3, 0.8) * (y[1] - y[0])
        for near, far in ((y[0], joint - 0.006), (joint + 0.006, y[1])):
            z = uniform(-0.028, -0.02)
            timber((middle, near, z), (middle, far, z), (0.245, 0.04), BOARDS)


def rubble(x: Span, y: Span, count: int) -> None:
    """Chips of stone, and the feathers of whatever roosts above."""
    for _ in range(count):
        with at(uniform(*x), uniform(*y), 0, uniform(0, 360)):
            size = 0.015 + 0.05 * random() ** 3
            lump((size * 1.4, size, size * 0.7), weathered(DRESSED), 0.8, 5)
        with at(uniform(*x), uniform(*y), 0.012, uniform(0, 360), size=uniform(0.5, 1.1)):
            vane = [(0, 0, 0), (0.06, 0.02, 0.01), (0.2, 0, 0.02), (0.08, -0.018, 0)]
            polygon(vane, BLACK if random() < 0.5 else DRESSED.shaded(1.4))
