"""The clock room's walls: the great dial with a hatch in it, two arches, and what shuts them."""

from random import uniform

import bmesh
import numpy as np

from kit import junk, paper
from kit.bench import Things, at, group
from kit.finishes import BLACK, gloss, glowing, satin
from kit.office import (
    BACK,
    BUTTON_COLORS,
    CEILING,
    SIDES,
    VENT,
    VENT_MIDDLE,
    button_place,
    door_wall,
)
from kit.shapes import Span, ball, block, box, hoop, lettering, polygon, tube
from sets.clock_tower import clockwork, props, stone
from sets.clock_tower.forms import polar, prism, ring, timber
from sets.clock_tower.palette import ASHLAR, GILT, IRON, MOON, OAK, VERDIGRIS
from sets.clock_tower.stone import Arch, Round

DIAL, HOUR, MOON_AT = Round(0, 1.4, 1.24), 3.86, (0.42, 0.22)
DOORWAY = Arch(0, 1.04, 1.65, point=0.75)
# The lights beyond the entrances stand where a wall of full thickness would be.
THIN = (1, 0.5, 1)
ENAMEL = satin((0.75, 0.72, 0.6), 0.2)


def cut_hatch(things: Things) -> None:
    """Takes the vent's rectangle out of some objects."""
    planes = [((x, 0, 0), (1, 0, 0)) for x in VENT[:2]] + [((0, 0, z), (0, 0, 1)) for z in VENT[2:]]
    for thing in things:
        mesh = bmesh.new()
        mesh.from_mesh(thing.data)
        for point, normal in planes:
            parts = [*mesh.verts, *mesh.edges, *mesh.faces]
            bmesh.ops.bisect_plane(mesh, geom=parts, plane_co=point, plane_no=normal)
        for face in list(mesh.faces):
            x, _, z = face.calc_center_median()
            if VENT.start < x < VENT.end and VENT.bottom < z < VENT.top:
                mesh.faces.remove(face)
        mesh.to_mesh(thing.data)
        mesh.free()


def crack(x: float, z: float) -> None:
    for bearing in range(0, 360, 33):
        reach = uniform(0.08, 0.3)
        line = [polar(reach * t, bearing + uniform(-9, 9)) for t in (0, 0.3, 0.65, 1)]
        tube([(x + u, 0.15, z + v) for u, v in line], 0.0028, BLACK)
    hole = [polar(uniform(0.02, 0.075), bearing) for bearing in range(0, 360, 40)]
    polygon([(x + u, 0.146, z + v) for u, v in hole], BLACK)


def tally(rows: int) -> None:
    """Nights, chalked up in fives."""
    for row in range(rows):
        for five in range(2):
            with at(0.13 * five, 0, -0.1 * row, roll=uniform(-8, 8)):
                for x in np.arange(4) * 0.022:
                    tube([(x, 0, 0), (x + uniform(-0.006, 0.006), 0, 0.07)], 0.003, ENAMEL)
                tube([(-0.01, 0, 0.015), (0.08, 0, 0.055)], 0.003, ENAMEL)


def lit_panes() -> Things:
    """They lie just inside the dim ones, which are all that is left in a blackout."""
    with group() as things, at(0, BACK - 0.007, DIAL.z, size=THIN):
        clockwork.panes(DIAL.radius, HOUR, 0.42, MOON_AT)
        for x, z, roll in ((-0.53, 0.2, -14), (0.52, -0.02, 24)):
            with at(x, 0.148, z, roll=roll, size=(1.05 if x > 0 else -1.05, 1, 1.05)):
                clockwork.handprint(glowing(MOON, 0.02), 0.2)
        crack(-0.78, 0.52)
    cut_hatch(things)
    return things


def dial_wall() -> None:
    with group() as things, at(y=BACK, size=THIN):
        stone.wall((-1.7, 1.7), (0, 3.1), [DIAL])
        with at(z=DIAL.z):
            clockwork.dial(DIAL.radius, HOUR, 0.045, MOON_AT)
    cut_hatch(things)
    with at(y=BACK):
        crawlway()


def crawlway() -> None:
    """Wider and deeper than the hatch, to hold a whole crawling body."""
    x, z = (VENT.start - 0.35, VENT.end + 0.35), (VENT.bottom - 0.5, VENT.top + 0.25)
    for edge in x:
        block((edge - 0.02, edge + 0.02), (0.16, 2.8), z, OAK)
    block(x, (0.16, 2.8), (z[0] - 0.03, z[0]), OAK)
    for middle in np.arange(x[0] + 0.1, x[1], 0.2):
        timber((middle, 0.16, z[1]), (middle, 2.8, z[1]), (0.19, 0.03), OAK.shaded(1.8))
    for y in (0.8, 1.5, 2.2):
        for edge in x:
            timber((edge, y, z[1] - 0.55), (VENT_MIDDLE, y, z[1] + 0.1), (0.08, 0.1), OAK.shaded(2))
    block(x, (2.8, 2.85), z, OAK)


def hatch_frame() -> None:
    left, right, top, bottom = VENT
    for x in (left - 0.03, right + 0.03):
        timber((x, -0.01, bottom - 0.07), (x, -0.01, 3.0), (0.085, 0.12), OAK.shaded(1.5))
    for z in (bottom - 0.035, top + 0.035):
        block((left - 0.09, right + 0.09), (-0.078, 0.1), (z - 0.035, z + 0.035), VERDIGRIS)
        for x in np.linspace(left - 0.04, right + 0.04, 8):
            ball(0.014, GILT, (x, -0.078, z))


def hatch_plug() -> None:
    with at(y=BACK):
        hatch_frame()
        for x in np.linspace(VENT.start + 0.06, VENT.end - 0.06, 7):
            timber((x, 0, VENT.bottom), (x, 0, VENT.top), (0.14, 0.04), OAK.shaded(1.4))
        timber(
            (VENT.start, -0.03, VENT.bottom + 0.08), (VENT.end, -0.03, VENT.top - 0.08), (0.03, 0.1)
        )


def archway(side: int) -> None:
    with at(size=THIN):
        stone.wall((-1.2, 1.2), (0, 3.1), [DOORWAY])
        stone.dress(DOORWAY, 0.22, ASHLAR.shaded(1.2))
    with at(-side * 0.86, -0.03, 2.05, roll=side * 9):
        props.face(gape=0.05 if side < 0 else 0.13)
    with at(-side * 0.92, -0.035, 0.92):
        if side < 0:
            paper.notice("WIND DAILY")
        else:
            with at(-0.1, 0, 0.05):
                tally(4)
    for x in (-0.75, 0.7, 1.0):
        with at(x, -0.02, 2.9):
            junk.drips(0.35, 1.5)
    props.web((side * 0.3, -0.03, 2.2), (side * 0.52, -0.03, 1.6), (-side * 0.1, -0.03, 2.33))
    with at(y=1.6):
        slit = Arch(side * 0.15, 0.34, 1.85, 1.15)
        stone.wall((-1.0, 2.2) if side > 0 else (-2.2, 1.0), (0, 3.1), [slit])
        stone.lancet(slit, 0.04)
    with at(-side * 1.0, heading=side * 90):
        stone.wall((0.15, 1.6) if side > 0 else (-1.6, -0.15), (0, 3.1))


def walls() -> None:
    stone.floorboards((-4.5, 4.5), (1.5, 5.5))
    block((-5, 5), (-0.5, 6.5), (CEILING + 0.1, CEILING + 0.2), OAK)
    dial_wall()
    for side in SIDES.values():
        with door_wall(side):
            archway(side)


def button_face(button: str, lit: bool = True) -> None:
    color = BUTTON_COLORS[button]
    finish = glowing(color, 2.6) if lit else gloss(tuple(0.3 * channel for channel in color), 0.3)
    ball((0.056 + 0.003 * lit, 0.034 + 0.003 * lit, 0.056 + 0.003 * lit), finish)


def panel(door: str) -> None:
    """Bell pushes: each a glass boss in a brass wheel, over an enamel label."""
    for button in BUTTON_COLORS:
        with button_place(door, button):
            box((0.24, 0.08, 0.3), OAK.shaded(0.6), (0, 0.05, -0.035), 0.012)
            clockwork.gear(0.088, satin((0.4, 0.26, 0.08), 0.7), 0, 0.035)
            hoop(0.06, 0.008, IRON, (0, -0.012, 0))
            button_face(button, lit=False)
            box((0.215, 0.012, 0.066), ENAMEL, (0, 0.004, -0.13))
            label = "VENT" if (door, button) == ("vent", "door") else button.upper()
            lettering(label, 0.18, BLACK, (0, -0.006, -0.13), weight=0.02)
    with button_place(door, "door"):
        prism([(-0.12, 0.113), (0, 0.2), (0.12, 0.113)], (0.01, 0.09), VERDIGRIS, 0.008)


def barred_leaf(across: Span, up: Span, window: tuple[Span, Span]) -> None:
    """Oak planks around a barred window."""
    (left, right), (low, high) = window
    runs = [(across[0], left, 1), (left, right, 5), (right, across[1], 1)]
    for start, end, count in runs:
        width = (end - start) / count
        for x in np.linspace(start + width / 2, end - width / 2, count):
            for bottom, top in [(up[0], low), (high, up[1])] if count > 1 else [up]:
                timber(
                    (x, -0.105, bottom),
                    (x, -0.105, top),
                    (width + 0.004, 0.04),
                    OAK.shaded(1.7 if up[0] else 2.5),
                )
    for z in (low - 0.03, high + 0.03):
        strap(across, z)
    for x in (left, right):
        box((0.03, 0.06, high - low), VERDIGRIS, (x, -0.11, (low + high) / 2))
    for x in np.linspace(left, right, 4)[1:-1]:
        tube([(x, -0.11, low), (x, -0.11, high)], 0.006, IRON)


def strap(across: Span, z: float) -> None:
    block(across, (-0.14, -0.12), (z - 0.035, z + 0.035), VERDIGRIS)
    for x in np.linspace(across[0] + 0.06, across[1] - 0.06, 7):
        ball(0.015, GILT, (x, -0.14, z))


def slab(door: str) -> None:
    if door == "vent":
        window = (VENT.start + 0.15, VENT.end - 0.15), (VENT.bottom + 0.1, VENT.top - 0.05)
        barred_leaf(
            (VENT.start - 0.03, VENT.end + 0.03), (VENT.bottom - 0.06, VENT.top + 0.05), window
        )
        return
    barred_leaf((-0.57, 0.57), (0, CEILING), ((-0.36, 0.36), (1.24, 2.1)))
    for z in (0.5, 2.45):
        strap((-0.57, 0.57), z)
    with at(0, -0.135, 0.88):
        ring((0.2, 0.17), (-0.01, 0.01), VERDIGRIS)
        for lobe in range(4):
            x, z = polar(0.085, 90 * lobe)
            hoop(0.08, 0.011, VERDIGRIS, (x, 0, z))
    for x in np.arange(0.26, 0.44, 0.05):
        polygon([(x, -0.13, 1.14), (x + 0.02, -0.13, 0.95), (x - 0.03, -0.13, 0.66)], ENAMEL)
