"""The steamer's walls, decks and beams, and the water that lies on them."""

import math
from collections.abc import Callable, Iterator, Sequence
from random import uniform

import numpy as np
from mathutils import Vector, noise

from kit.bench import Point, at
from kit.building import Opening, Room
from kit.finishes import Finish
from kit.shapes import Span, ball, block, box, hoop, lathe, sheet, tube
from sets.showboat.palette import BRASS, GILT, MAHOGANY, TAR, TEAK, WATER, WHITE

WAINSCOT_METERS = 1.0


def split(span: Span, size: float) -> list[Span]:
    """Equal parts of about that size."""
    edges = np.linspace(*span, max(round(abs(span[1] - span[0]) / size), 1) + 1)
    return list(zip(edges, edges[1:]))


def solid_parts(
    span: Span, height: float, openings: Sequence[Opening]
) -> Iterator[tuple[Span, Span]]:
    cuts = sorted({*span, *(edge for hole in openings for edge in hole[:2])})
    for across in zip(cuts, cuts[1:]):
        holes = [hole for hole in openings if hole.start < sum(across) / 2 < hole.end]
        for up in [(0, holes[0].bottom), (holes[0].top, height)] if holes else [(0, height)]:
            if up[0] < up[1]:
                yield across, up


def boards(across: Span, up: Span, finish: Finish = WHITE) -> None:
    block(across, (0.012, 0.15), up, TAR, 0.001)
    for left, right in split(across, 0.125):
        shade = finish.shaded(uniform(0.72, 1.05))
        block((left + 0.003, right - 0.003), (uniform(-0.003, 0.002), 0.02), up, shade, 0.005)


def panel(across: Span, up: Span, finish: Finish = MAHOGANY, y: float = 0) -> None:
    """A raised field inside a bead."""
    (left, right), (low, high) = across, up
    block(
        (left + 0.04, right - 0.04), (y - 0.018, y + 0.03), (low + 0.04, high - 0.04), finish, 0.016
    )
    for x in across:
        tube([(x, y, low), (x, y, high)], 0.012, finish.shaded(1.4))
    for z in up:
        tube([(left, y, z), (right, y, z)], 0.012, finish.shaded(1.4))


def cabin_wall(
    span: Span, height: float, openings: Sequence[Opening] = (), paint: Finish = WHITE
) -> None:
    """Painted boards over a mahogany wainscot."""
    for across, (low, high) in solid_parts(span, height, openings):
        boards(across, (low, high), paint)
        if low == 0 and high >= WAINSCOT_METERS:
            block(across, (-0.025, 0), (0, WAINSCOT_METERS), MAHOGANY.shaded(0.7))
            block(across, (-0.055, 0), (0, 0.15), MAHOGANY, 0.015)
            block(
                across, (-0.07, 0), (WAINSCOT_METERS - 0.03, WAINSCOT_METERS + 0.04), MAHOGANY, 0.02
            )
            for left, right in split(across, 0.6):
                if right - left > 0.25:
                    panel((left + 0.07, right - 0.07), (0.24, WAINSCOT_METERS - 0.12), y=-0.025)
    block(span, (-0.06, 0), (height - 0.3, height), MAHOGANY, 0.02)
    for left, right in split(span, 0.12):
        box((0.05, 0.03, 0.05), GILT, ((left + right) / 2, -0.065, height - 0.25))


def rivets(start: Point, end: Point, finish: Finish, pitch: float = 0.13) -> None:
    for point in np.linspace(start, end, max(round(math.dist(start, end) / pitch), 2)):
        with at(*point, tilt=90):
            lathe([(0.021, 0), (0.015, 0.012), (0, 0.017)], finish, sides=7)


def plated_wall(span: Span, height: float, low: Finish, high: Finish) -> None:
    """Lapped strakes of iron, the lowest in a color of its own, with a rib at each butt."""
    block(span, (0.02, 0.15), (0, height), TAR)
    for row, (bottom, top) in enumerate(split((0, height), 1.15)):
        y = -0.014 * (row % 2)
        for left, right in split(span, 1.5):
            finish = (high if row else low).shaded(uniform(0.7, 1.1))
            block((left, right), (y, 0.03), (bottom + 0.004, top - 0.004), finish)
            for z in (bottom + 0.06, top - 0.06):
                rivets((left + 0.15, y, z), (right - 0.15, y, z), finish.shaded(0.7))
            block((left - 0.06, left + 0.06), (-0.09, 0), (bottom, top), finish.shaded(0.8))
            rivets((left, -0.09, bottom + 0.08), (left, -0.09, top - 0.08), finish.shaded(0.6))


def walls(room: Room, build: Callable[[Span], None]) -> None:
    """The left and right of a room."""
    with room.left():
        build(room.y)
    with room.right():
        build((-room.y[1], -room.y[0]))


def deck(x: Span, y: Span, finish: Finish = TEAK) -> None:
    """Caulked planks that run along Y."""
    block(x, y, (-0.1, -0.012), TAR)
    for left, right in split(x, 0.16):
        start = y[0]
        while start < y[1]:
            end = min(start + uniform(1.5, 3.5), y[1])
            shade, top = finish.shaded(uniform(0.55, 1.2)), uniform(-0.003, 0)
            block((left + 0.006, right - 0.006), (start, end - 0.008), (-0.03, top), shade, 0.004)
            start = end


def fretwork(size: float, finish: Finish = WHITE) -> None:
    """A sawn bracket in the corner to the right of and below the origin."""
    with at(size=(size, 1, size)):
        turns = np.linspace(0, math.pi / 2, 12)
        tube([(1 - math.cos(a), 0, math.sin(a) - 1) for a in turns], 0.028, finish)
        for x, z, radius in ((0.14, 0.14, 0.125), (0.34, 0.085, 0.07), (0.085, 0.34, 0.07)):
            hoop(radius, 0.02, finish, (x, 0, -z))
        for x, z in ((0.48, 0.05), (0.05, 0.48), (1, 0.03), (0.03, 1), (0.14, 0.14)):
            ball(0.045, finish, (x, 0, -z))


def overhead(room: Room, finish: Finish = WHITE, first: float = 1.5) -> None:
    """The deck above, on beams with brackets at their ends."""
    for across in split(room.x, 0.3):
        block(across, room.y, (room.height, room.height + 0.1), finish.shaded(uniform(0.35, 0.6)))
    for y in np.arange(first, room.y[1] - 0.3, 1.15):
        block(room.x, (y - 0.06, y + 0.06), (room.height - 0.17, room.height), finish, 0.02)
        for x, heading in zip(room.x, (0, 180)):
            with at(x, y, room.height - 0.17, heading):
                fretwork(0.6, finish)


def casing(hole: Opening, finish: Finish = MAHOGANY) -> None:
    """Reeded jambs, a lintel and a brass sill."""
    for x in (hole.start - 0.055, hole.end + 0.055):
        block((x - 0.075, x + 0.075), (-0.075, 0.16), (0, hole.top), finish, 0.012)
        for reed in (-0.04, 0, 0.04):
            tube(
                [(x + reed, -0.075, 0.25), (x + reed, -0.075, hole.top)], 0.014, finish.shaded(1.4)
            )
        box((0.17, 0.12, 0.17), finish, (x, -0.045, hole.top + 0.08), 0.015)
        hoop(0.045, 0.012, BRASS, (x, -0.105, hole.top + 0.08))
    block(hole[:2], (-0.08, 0.16), (hole.top - 0.01, hole.top + 0.15), finish, 0.015)
    across = (hole.start - 0.18, hole.end + 0.18)
    block(across, (-0.13, 0), (hole.top + 0.16, hole.top + 0.21), finish, 0.018)
    block(hole[:2], (-0.08, 0.16), (0, 0.05), BRASS, 0.02)


def louvers(across: Span, up: Span, finish: Finish) -> None:
    block(across, (-0.004, 0.01), up, TAR)
    for z in np.arange(up[0] + 0.03, up[1], 0.065):
        with at(sum(across) / 2, -0.02, z, tilt=-35, roll=uniform(-0.8, 0.8)):
            box(
                (across[1] - across[0], 0.008, 0.055), finish.shaded(uniform(0.8, 1.2)), bevel=0.002
            )
    for x in across:
        block((x - 0.03, x + 0.03), (-0.045, 0), (up[0] - 0.03, up[1] + 0.03), finish)
    for z in up:
        block(across, (-0.044, 0), (z - 0.03, z + 0.03), finish)


def cabin_door(finish: Finish = MAHOGANY) -> None:
    """Shut, on the face of a wall."""
    casing(Opening(-0.4, 0.4, 2.1))
    with at(y=-0.075):
        block((-0.39, 0.39), (0, 0.07), (0.05, 2.1), finish.shaded(0.8))
        louvers((-0.26, 0.26), (1.15, 1.85), finish)
        panel((-0.27, 0.27), (0.25, 0.9), finish)
        ball(0.035, BRASS, (0.32, -0.05, 1.02))
        ball((0.07, 0.01, 0.04), BRASS, (0, 0, 1.98))


def flood(x: Span, y: Span, wetness: float, rings: Sequence[Span] = (), cell: float = 0.05) -> None:
    """Standing water: half the deck at a `wetness` of 0, and all at 1. It drips at `rings`."""

    def point_at(u: float, v: float) -> Point:
        here = Vector((x[0] + (x[1] - x[0]) * u, y[0] + (y[1] - y[0]) * v, 0))
        depth = min((noise.fractal(here * 0.55, 1, 2, 3) + wetness) * 0.06, 0.005)
        ripple = 0.0028 * noise.noise(Vector((here.x * 3, here.y * 6.5, 2)))
        for ring in rings:
            reach = math.dist(ring, here[:2])
            ripple += 0.003 * math.sin(reach * 26) * math.exp(-reach * reach * 1.8)
        return here.x, here.y, depth + ripple

    sheet(point_at, round((x[1] - x[0]) / cell), round((y[1] - y[0]) / cell), WATER)
