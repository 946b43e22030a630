"""What is left lying about the tower: candles, rope, crows and the carver's work."""

import math
from collections.abc import Sequence
from random import gauss, random, uniform

import numpy as np
from mathutils import Vector, noise

from kit.bench import Point, add, at
from kit.finishes import BLACK, Finish, glowing, matte, satin
from kit.shapes import ball, box, cylinder, grid_faces, hoop, lathe, polygon, sheet, tube
from sets.clock_tower.forms import polar, taper
from sets.clock_tower.palette import CANDLE, GILT, HEMP, IRON, LIMEWOOD, OAK, WAX

FEATHERS = satin((0.012, 0.014, 0.02), 0.2)


def flame(height: float) -> None:
    shape = [(0, 0), (0.011, 0.014), (0.009, 0.034), (0, 0.07)]
    lathe(shape, glowing(CANDLE, 16), (0, 0, height + 0.006), 8)


def candle(height: float, lit: bool = True, radius: float = 0.025) -> None:
    lathe(
        [(radius * 2.3, 0), (radius * 1.2, 0.012), (radius, 0.03), (radius, height), (0, height)],
        WAX,
    )
    for _ in range(5):
        x, y = polar(radius, uniform(0, 360))
        taper([(x, y, height + 0.004), (x, y, height * uniform(0.2, 0.7))], (0.008, 0.004), WAX)
    if lit:
        flame(height)
        lathe([(radius + 0.002, height - 0.035), (radius + 0.002, height)], glowing(CANDLE, 0.7))


def candles(middle: Point, count: int, spread: float = 0.1) -> None:
    for index in range(count):
        x, y = polar(spread * math.sqrt(index), 137.5 * index + 70)
        with at(middle[0] + x, middle[1] + y * 0.6, middle[2]):
            candle(uniform(0.07, 0.28), index % 4 != 3)


def lantern(drop: float = 0, lit: bool = True) -> None:
    """Stands on z = 0, or hangs there from `drop` meters of chain."""
    lathe([(0, 0), (0.11, 0), (0.11, 0.03), (0, 0.03)], IRON, sides=6)
    lathe([(0.125, 0.28), (0.04, 0.38), (0.04, 0.42), (0, 0.43)], IRON, sides=6)
    for bar in range(6):
        x, y = polar(0.105, 60 * bar)
        tube([(x, y, 0), (x, y, 0.29)], 0.007, IRON)
    hoop(0.04, 0.006, IRON, (0, 0, 0.46))
    if lit:
        horn = [(0.085, 0.03), (0.085, 0.14), (0.085, 0.28)]
        points = [(*polar(r, a), z) for r, z in horn for a in range(0, 361, 30)]
        add(points, grid_faces(12, 2), glowing(CANDLE, 3.2), np.repeat((0.25, 1, 0.12), 13))
    chain((0, 0, 0.48 + drop), drop)


def chain(top: Point, length: float, link: float = 0.07) -> None:
    oval = [polar(1, angle) for angle in range(0, 361, 45)]
    for index in range(round(length / link)):
        with at(top[0], top[1], top[2] - link * index, heading=90 * index + 25, size=link):
            tube([(x * 0.33, 0, z * 0.65) for x, z in oval], 0.1, IRON.shaded(2.5))


def rope(points: Sequence[Point], radius: float = 0.016) -> None:
    tube(points, radius, HEMP.shaded(uniform(0.7, 1.1)))


def coil(radius: float, turns: int = 5) -> None:
    steps = np.linspace(0, turns, turns * 18)
    loops = [
        (*polar(radius * (1 + 0.16 * math.sin(t * 4.3)), 360 * t), 0.02 + 0.02 * t) for t in steps
    ]
    rope([(radius * 2.6, radius, 0.02), (radius, radius * 1.25, 0.02), *loops], 0.018)


def bell_rope(x: float, y: float, top: float, grip: float = 1.9, noose: bool = False) -> None:
    """With its striped wool grip, and its tail looped up."""
    rope([(x, y, top), (x, y, grip - 0.35)])
    with at(x, y, grip, heading=uniform(-30, 30)):
        points, shades = [], []
        for z in np.linspace(0, 0.85, 61):
            girth = 0.042 * min(1, 0.35 + 12 * min(z, 0.85 - z))
            for turn in np.linspace(0, 1, 13):
                points.append((*polar(girth, 360 * turn), z))
                stripe = int((z * 3.5 + turn) * 3) % 3
                shades.append(((0.3, 0.02, 0.02), (0.36, 0.32, 0.25), (0.03, 0.06, 0.18))[stripe])
        add(points, grid_faces(12, 60), matte((1, 1, 1), 0.9), shades)
        wide, long = (0.14, 0.2) if noose else (0.055, uniform(0.2, 0.3))
        loop = [polar(1, angle) for angle in range(0, 361, 20)]
        rope([(u * wide * (1 - 0.4 * v), 0, -0.35 - long + v * long) for u, v in loop])
        for wrap in range(7 if noose else 2):
            ball((0.036, 0.036, 0.017), HEMP, (0, 0, -0.35 + 0.028 * wrap))


def crow(place: Point, heading: float) -> None:
    with at(*place, heading):
        spine = [(0, 0.26, 0.02), (0, 0.1, 0.1), (0, 0, 0.15), (0, -0.07, 0.22), (0, -0.09, 0.27)]
        taper(spine, (0.012, 0.05, 0.075, 0.05, 0.035), FEATHERS)
        ball(0.042, FEATHERS, (0, -0.1, 0.275))
        taper([(0, -0.12, 0.275), (0, -0.21, 0.26)], (0.019, 0), IRON)
        for side in (-1, 1):
            tube([(side * 0.025, 0.02, 0.1), (side * 0.025, 0, 0)], 0.005, IRON)


def face(finish: Finish = LIMEWOOD, gape: float = 0.05) -> None:
    """A carved human face with no eyes, 0.26 m high about the origin."""
    points, shades = [], []
    for v in np.linspace(-1, 1, 45):
        for turn in np.linspace(-1.75, 1.75, 41):
            girth = math.sqrt(max(1 - abs(v) ** 2.6, 0)) * (1 + 0.16 * min(v, 0.2))
            u = math.sin(turn) * girth

            def bump(
                x: float, z: float, wide: float, high: float, u: float = u, v: float = v
            ) -> float:
                return math.exp(-((((abs(u) - x) / wide) ** 2 + ((v - z) / high) ** 2) ** 1.5))

            socket, mouth = bump(0.4, 0.17, 0.25, 0.13), bump(0, -0.52, 0.33 - gape * 0.4, gape)
            relief = 0.026 * bump(0, -0.15, 0.17, 0.13) + 0.016 * bump(0, 0.06, 0.11, 0.25)
            relief += 0.009 * bump(0.35, 0.36, 0.4, 0.09) + 0.009 * bump(0.55, -0.1, 0.25, 0.13)
            relief += 0.011 * bump(0, -0.52, 0.36, gape + 0.1) + 0.014 * bump(0, -0.84, 0.3, 0.14)
            relief -= 0.026 * socket + 0.02 * mouth + 0.008 * bump(0.55, -0.42, 0.2, 0.2)
            points.append((u * 0.092, -math.cos(turn) * girth * 0.08 - relief, v * 0.13))
            grain = 1 + 0.25 * noise.noise((u * 14, v * 1.5, gape * 50))
            shades.append(grain * (1 - min(1.5 * max(socket, mouth), 1)) ** 2)
    add(points, grid_faces(40, 44), finish, shades)


def hand(finish: Finish = LIMEWOOD, curl: float = 0.04) -> None:
    """A jointed forearm that hangs from z = 0."""
    ball(0.045, GILT)
    taper([(0, 0, 0), (0, 0, -0.1), (0, 0, -0.3)], (0.038, 0.046, 0.026), finish)
    ball(0.028, GILT, (0, 0, -0.31))
    box((0.085, 0.028, 0.1), finish, (0, 0, -0.38), 0.012)
    for x, drop in ((-0.055, 0.06), (-0.032, 0), (-0.01, -0.012), (0.012, -0.005), (0.034, 0.015)):
        joints = [(x * 0.9, 0, -0.42), (x * 1.5, -curl / 3, -0.49), (x * 1.8, -curl, -0.55)]
        with at(z=drop):
            taper(joints, (0.012, 0.011, 0.006), finish)
            ball(0.013, finish.shaded(0.5), joints[1])


def leg(finish: Finish = LIMEWOOD) -> None:
    """A shin and a bare foot that hang from z = 0."""
    ball(0.058, GILT)
    taper([(0, 0, 0), (0, 0.015, -0.14), (0, 0, -0.42)], (0.05, 0.06, 0.03), finish)
    ball(0.04, finish, (0, 0.015, -0.45))
    taper([(0, 0.01, -0.43), (0, -0.07, -0.52), (0, -0.13, -0.59)], (0.036, 0.042, 0.03), finish)
    for x in np.linspace(-0.03, 0.03, 4):
        ball((0.011, 0.02, 0.02), finish, (x, -0.14, -0.605))


def drape(width: float, length: float, finish: Finish, gather: float = 0) -> None:
    """Ragged cloth that hangs from z = 0, and is drawn towards x = 0 lower down."""
    seed = uniform(0, 99)

    def point_at(u: float, v: float) -> Point:
        hem = 1 - 0.3 * abs(noise.noise((u * 9, seed, 0)))
        fold = math.sin(u * width * 36 + 3 * noise.noise((u * 4, v, seed)))
        return (
            u * width * (1 - gather * math.sin(v * 2.2)),
            0.05 * fold * (0.4 + v),
            -v * length * hem,
        )

    sheet(point_at, round(width * 50), 12, finish)


def barrel(x: float, y: float) -> None:
    with at(x, y):
        for stave in range(16):
            edges = [(0.26, 0), (0.31, 0.22), (0.32, 0.42), (0.31, 0.62), (0.26, 0.84)]
            points = [(*polar(r, (stave + t) * 22.5), z) for r, z in edges for t in (0.03, 0.97)]
            add(points, grid_faces(1, 4), OAK.shaded(uniform(0.7, 1.4)))
        cylinder(0.255, 0.81, OAK)
        for radius, z in ((0.29, 0.09), (0.318, 0.26), (0.318, 0.56), (0.29, 0.72)):
            lathe([(radius, z), (radius, z + 0.04)], IRON)


def shavings(middle: Point, spread: float, count: int) -> None:
    for _ in range(count):
        x, y = middle[0] + gauss(0, spread), middle[1] + gauss(0, spread * 0.6)
        with at(x, y, middle[2] + 0.015, uniform(0, 360), size=uniform(0.6, 1.3)):
            sheet(
                lambda u, v: (0.02 * math.cos(u * 8), v * 0.02 + u * 0.04, 0.016 * math.sin(u * 8)),
                8,
                1,
                LIMEWOOD,
            )


def web(corner: Point, first: Point, second: Point) -> None:
    """Old cobweb, heavy with dust, in the angle between two points."""
    hub, silk = Vector(corner), matte((0.5, 0.52, 0.55), 0.1)
    tips = [Vector(first).lerp(Vector(second), t) for t in np.linspace(0, 1, 7)]
    for tip in tips:
        tube([hub, tip], 0.002, silk)
    for reach in np.linspace(0.2, 0.95, 7):
        knots = [hub.lerp(tip, reach + uniform(-0.04, 0.04)) for tip in tips]
        for a, b in zip(knots, knots[1:]):
            if random() < 0.8:
                tube([a, a.lerp(b, 0.5) - Vector((0, 0, 0.02)), b], 0.0018, silk)


def footprints(start: Point, end: Point, count: int) -> None:
    """Wet and bare."""
    way = Vector(end) - Vector(start)
    heading = math.degrees(math.atan2(-way.x, way.y))
    for step in range(count):
        with at(*(Vector(start) + way * step / count), heading), at(0.12 * (-1) ** step, 0, 0.007):
            for y, wide, long in ((0, 0.04, 0.05), (0.15, 0.055, 0.08)):
                sole = [polar(1, angle) for angle in range(0, 360, 30)]
                polygon([(u * wide, y + v * long, 0) for u, v in sole], BLACK)
