"""What every part of the ride has: boards, plywood, rails, bulbs and dropped tickets."""

import math
from collections.abc import Sequence
from random import choice, random, uniform

import numpy as np
from mathutils import Vector

from kit import building, junk
from kit.bench import Point, add, at
from kit.building import Course, Tiles
from kit.finishes import (
    BLACK,
    RUBBER,
    RUST,
    STEEL,
    Color,
    Finish,
    flooring,
    gloss,
    glowing,
    matte,
    plaster,
    satin,
)
from kit.shapes import Span, block, box, grid_faces, lathe, polygon, sagging, sheet, tube
from sets.ghost_train.brush import Brush, Shape, curve, sideways, spaced
from sets.ghost_train.dayglo import (
    BONE,
    GREEN,
    ORANGE,
    PINK,
    TUNGSTEN,
    ULTRAVIOLET,
    YELLOW,
    dayglo,
    dim,
)

GAUGE = 0.62
BOARDS = Tiles((2.3, 0.19), [flooring((0.15, 0.125, 0.11))], staggered=True, lost=0, gap=0.007)
PLYWOOD = Tiles((1.22, 2.44), [plaster((0.085, 0.08, 0.09))], lost=0, gap=0.008)
WALLS = [Course(7, PLYWOOD)]
TIMBER, IRON = satin((0.17, 0.11, 0.06), 0.9), satin((0.035, 0.035, 0.04))
GLOBE = [(0.4, -1.3), (0.9, -0.5), (1, 0), (0.75, 0.65), (0, 1)]


def horn(
    points: Sequence[Point], radii: Sequence[float], finish: Finish, shades: Sequence | None = None
) -> None:
    """A tube whose radius, and perhaps shade, run through the given values from end to end."""
    path, sides = [Vector(point) for point in points], 10
    along = np.linspace(0, 1, len(path))
    across, rings = (path[1] - path[0]).orthogonal(), []
    for index, radius in enumerate(np.interp(along, np.linspace(0, 1, len(radii)), radii)):
        way = (path[min(index + 1, len(path) - 1)] - path[max(index - 1, 0)]).normalized()
        across = (across - way * across.dot(way)).normalized()
        for angle in np.linspace(0, math.tau, sides + 1):
            rings.append(
                path[index]
                + (across * math.cos(angle) + way.cross(across) * math.sin(angle)) * float(radius)
            )
    if shades is not None:
        steps, channels = np.linspace(0, 1, len(shades)), np.reshape(shades, (len(shades), -1)).T
        shades = np.column_stack([np.interp(along, steps, c) for c in channels]).repeat(
            sides + 1, 0
        )
    add(rings, grid_faces(sides, len(path) - 1), finish, shades)


def shell(room: building.Room, **openings: Sequence[building.Opening]) -> None:
    """A plywood shed under bare joists."""
    room.build(WALLS, BOARDS, **openings)
    for y in np.arange(room.y[1] - 0.3, room.y[0], -1.1):
        block(
            room.x,
            (y - 0.04, y + 0.04),
            (room.height - 0.05, room.height + 0.2),
            TIMBER.shaded(0.6),
        )


def track(route: Shape, paint: Color = ORANGE) -> None:
    """Rails along a route on the floor, low enough to be stood on."""
    path = spaced(curve(route), 0.12)
    left = sideways(path)
    for side in (-1, 1):
        rail = path + left * side * GAUGE / 2
        tube([(x, y, 0.035) for x, y in rail], 0.028, RUST)
        tube([(x, y, 0.06) for x, y in rail], 0.017, dayglo(dim(BONE, 0.5), 0.7))
    for (x, y), (u, v) in zip(path[1::3], left[1::3]):
        with at(x, y, heading=math.degrees(math.atan2(v, u)) + uniform(-3, 3)):
            box((0.98, 0.13, 0.03), TIMBER.shaded(uniform(0.5, 1.2)), (0, 0, 0.008))
            for side in (-1, 1):
                box((0.13, 0.08, 0.016), STEEL, (side * GAUGE / 2, 0, 0.028), 0.004)
                if random() < 0.85:
                    box(
                        (0.1, 0.134, 0.03),
                        dayglo(dim(paint, uniform(0.3, 0.8))),
                        (side * 0.445, 0, 0.01),
                    )


def bulbs(
    line: Sequence[Point],
    gap: float = 0.24,
    colors: Sequence[Color] = (TUNGSTEN,),
    dead: float = 0.2,
    radius: float = 0.03,
) -> None:
    """Fairground lamps along a line, pointing to -Y."""
    for index, point in enumerate(spaced(line, gap)):
        color = colors[index % len(colors)]
        glass = glowing(color, uniform(2, 7)) if random() > dead else gloss(dim(color, 0.2))
        with at(*point, tilt=90, size=radius):
            lathe([(1.2, 0), (1.2, 0.3), (0.6, 0.4), (0.6, 1)], RUBBER, sides=8)
            lathe(GLOBE, glass, (0, 0, 2), sides=8)


def festoon(
    start: Point,
    end: Point,
    sag: float,
    colors: Sequence[Color] = (TUNGSTEN, ORANGE, TUNGSTEN, GREEN),
) -> None:
    flex = sagging(start, end, sag)
    tube(flex, 0.008, BLACK)
    with at(tilt=90):
        bulbs([(x, z, -y) for x, y, z in flex], 0.33, colors, 0.25)


def uv_tube(length: float = 1.2) -> None:
    """Along X, on a wall."""
    box((length + 0.06, 0.05, 0.1), IRON, (0, -0.025, 0))
    tube([(-length / 2, -0.08, 0), (length / 2, -0.08, 0)], 0.02, glowing(ULTRAVIOLET, 5))


def tickets(x: Span, y: Span, count: int) -> None:
    for _ in range(count):
        with at(uniform(*x), uniform(*y), uniform(0.004, 0.008), uniform(0, 360)):
            paper = dayglo(dim(choice((PINK, BONE, BONE, YELLOW)), uniform(0.15, 0.6)))
            polygon([(0, 0, 0), (0.085, 0, 0), (0.085, 0.042, 0.008), (0, 0.042, 0)], paper)


def litter(x: Span, y: Span, count: int = 14) -> None:
    tickets(x, y, count * 3)
    junk.debris(x, y, count // 2)
    for _ in range(3):
        junk.puddle(uniform(*x), uniform(*y), uniform(0.2, 0.4))


def floor_arrow(x: float, y: float, heading: float, color: Color = GREEN) -> None:
    """At a heading of 0 it points to +Y."""
    shape = [
        (-0.07, 0),
        (0.07, 0),
        (0.07, 0.45),
        (0.2, 0.42),
        (0, 0.8),
        (-0.2, 0.42),
        (-0.07, 0.45),
    ]
    with at(x, y, 0.001, heading, tilt=-90):
        Brush(wear=1.15).fill(shape, dim(color, 0.25), dim(color, 0.7))


def rags(span: Span, length: float) -> None:
    """Strips of cloth that hang from z = 0, to brush a rider's face."""
    for x in np.arange(*span, 0.09):
        drop, sway, width = length * uniform(0.25, 1), uniform(0, 6), uniform(0.03, 0.08)

        def point_at(
            u: float,
            v: float,
            x: float = x,
            drop: float = drop,
            sway: float = sway,
            width: float = width,
        ) -> Point:
            wave = 0.03 * math.sin(v * 6 + sway)
            return (
                x + u * width * (1 - v**3) + wave * v,
                wave + 0.03 * u * math.cos(sway),
                -v * drop,
            )

        sheet(point_at, 1, 7, matte((0.25, 0.25, 0.27)).shaded(uniform(0.5, 1)))


def web(radius: float, color: Color, angles: Span = (0, 360), spokes: int = 12) -> None:
    """Dyed string, spun around the origin in the XZ plane."""
    string = dayglo(color, 0.7)
    turns = np.radians(np.linspace(*angles, spokes + 1))
    ways = [Vector((math.cos(a), 0, math.sin(a))) for a in turns]
    for way in ways:
        tube([way * 0.01, way * radius * 1.1], 0.007, string)
    for reach in np.linspace(0.14, 1, 7) * radius:
        for a, b in zip(ways, ways[1:]):
            if random() < 0.87:
                knots = [way * float(reach) for way in (a, (a + b) * 0.42, b)]
                tube(curve(knots, rounds=2), 0.0055, string)
