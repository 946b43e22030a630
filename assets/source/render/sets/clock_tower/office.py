"""The clock room: the keeper's desk and the movement, against the back of the great dial."""

import math
import random

import numpy as np

from kit import fixtures, junk
from kit.bench import Things, at, group
from kit.finishes import BLACK, PAPER, glowing, metal, plaster
from kit.lights import glow
from kit.office import BACK, FAN_FRAMES, Office, take_office
from kit.shapes import ball, block, box, cylinder, hoop, lathe, lettering, tube
from sets.clock_tower import office_walls as walls
from sets.clock_tower import props
from sets.clock_tower.clockwork import bell, gear
from sets.clock_tower.forms import band, taper, timber
from sets.clock_tower.palette import (
    BOARDS,
    CANDLE,
    CRIMSON,
    GILT,
    IRON,
    OAK,
    SILVER,
    VERDIGRIS,
    WAX,
    shine,
)
from sets.clock_tower.stone import Arch
from studio.studio import Film, Studio

DESK = 0.7
ESCAPE_WHEEL = (0.56, 2.2, 1.17)
MONITOR = {"x": -0.72, "y": 2.2, "z": DESK, "heading": 20}
CANDLES = ((-0.36, 2.3, 0.3), (-0.44, 2.36, 0.2), (-0.39, 2.16, 0.1), (0.98, 2.05, 0.14))
BRASS = metal((0.42, 0.27, 0.09), 1)


def monitor() -> None:
    """In an oak case with a pointed top, like an old wireless set."""
    case = Arch(0, 0.42, 0.3, point=0.62)
    inner = Arch(0, 0.002, 0.3)
    band(case.outline(), inner.outline(), (0, 0.32), plaster(OAK.color).shaded(0.6))
    tube([(x, -0.005, z) for x, z in case.outline(-0.012)], 0.013, OAK)
    box((0.34, 0.012, 0.26), BLACK, (0, -0.004, 0.23), 0.004)
    for x in (-0.11, 0, 0.11):
        ball((0.02, 0.02, 0.02), BRASS, (x, -0.005, 0.055))
    for x, z in ((-0.035, 0.41), (0.035, 0.41), (0, 0.465)):
        ball((0.032, 0.004, 0.032), BLACK, (x, 0, z))


def ledger() -> None:
    """It lies open, facing -Y."""
    box((0.52, 0.02, 0.33), CRIMSON.shaded(0.5), (0, 0.025, 0))
    entries = ("Wound.\nOiled.\nFour in\ntheir niches.", "Wound.\nOiled.\nThree.")
    for side, entry, width in zip((-1, 1), entries, (0.19, 0.135)):
        with at(heading=-side * 7):
            box((0.24, 0.025, 0.3), PAPER.shaded(0.7)._replace(dirt=0.9), (side * 0.121, 0.012, 0))
            lettering(entry, width, BLACK, (side * 0.125, -0.002, 0.01), "special-elite")
    block((-0.008, 0.008), (-0.006, 0), (-0.19, 0.15), CRIMSON)


def desk() -> None:
    for y in np.arange(1.9, 2.6, 0.2):
        timber((-1.05, y, DESK - 0.03), (1.08, y, DESK - 0.03), (0.195, 0.06), BOARDS)
    block((-1.0, 1.03), (1.86, 2.55), (0, DESK - 0.06), OAK.shaded(0.6))
    with at(**MONITOR):
        monitor()
    with at(-0.03, 2.05, DESK + 0.11, 7, -52):
        ledger()
    for x, y, height in CANDLES:
        with at(x, y, DESK):
            props.candle(height, lit=False, radius=0.02)
    with at(0.3, 1.95, DESK):
        bell(0.055)
        taper(
            [(0, 0, 0.08), (0, 0, 0.13), (0, 0, 0.19), (0, 0, 0.2)], (0.008, 0.009, 0.017, 0), OAK
        )
    with at(-0.45, 1.92, DESK):
        cylinder(0.028, 0.045, IRON)
        taper(
            [(0, 0, 0.04), (0.02, 0, 0.12), (0.05, 0, 0.2), (0.09, 0, 0.26)],
            (0.002, 0.004, 0.014, 0),
            PAPER,
        )
    for x, y, heading in ((-0.72, 1.9, 20), (-0.6, 1.86, -30), (0.52, 1.9, 65)):
        with at(x, y, DESK + 0.004 + heading / 20000, heading):
            box((0.17, 0.22, 0.002), PAPER.shaded(0.45))
    with at(-0.92, 1.95, DESK + 0.07, 35, -48, size=0.9):
        props.face(gape=0.1)
    for x, y, radius in ((0.44, 1.86, 0.05), (0.18, 1.84, 0.035), (-0.3, 1.85, 0.04)):
        with at(x, y, DESK + 0.015, tilt=-84):
            gear(radius, BRASS, 4, 0.02)
    with at(-0.34, 1.8, DESK):
        junk.drips(0.14, 0.14, WAX.color)
    with at(0.98, 1.86, DESK + 0.04, heading=-86, tilt=-90, size=0.85):
        props.hand(curl=0.02)


def movement() -> None:
    """A flat iron bed with the going train on it, and the rod that drives the hands."""
    for y in (2.14, 2.45):
        block((0.3, 1.02), (y - 0.02, y + 0.02), (DESK + 0.09, DESK + 0.15), VERDIGRIS)
        for x in (0.34, 0.98):
            lathe([(0.045, 0), (0.02, 0.03), (0.032, 0.06), (0.02, 0.1)], VERDIGRIS, (x, y, DESK))
            ball(0.022, BRASS, (x, y, DESK + 0.17))
    with at(y=2.27):
        frame = Arch(0.56, 0.36, 0.98, DESK + 0.1)
        band(frame.outline(0.02), frame.outline(-0.012), (0, 0.03), VERDIGRIS)
        box((0.025, 0.03, 0.45), VERDIGRIS, (0.56, 0.015, 1.06))
    for x, y, z, radius in (
        (0.77, 2.22, 0.92, 0.2),
        (0.45, 2.19, 0.92, 0.125),
        (0.66, 2.4, 0.95, 0.24),
        (0.33, 2.36, 0.86, 0.1),
    ):
        with at(x, y, z):
            gear(radius, BRASS, 5, 0.036)
    with at(0, BACK - 0.12, walls.DIAL.z):
        gear(0.15, GILT.shaded(0.6), 5, 0.04)
        with at(0.13, -0.04, -0.17):
            gear(0.085, GILT.shaded(0.6), 4, 0.04)
        tube([(0.13, -0.04, -0.17), (0.5, -0.95, -0.45)], 0.014, IRON)


def escape_wheel(frame: int) -> None:
    with at(*ESCAPE_WHEEL, roll=90 * frame / FAN_FRAMES):
        gear(0.095, BRASS, 4, math.tau * 0.095 / 20)


def rafters() -> None:
    for side in (-1, 1):
        timber((side * 1.42, 3.3, 2.62), (side * 1.05, 3.3, 3.05), (0.14, 0.12))
    props.web((-1.28, 3.2, 2.78), (-0.62, 3.3, 2.9), (-1.2, 3.3, 2.2))
    props.bell_rope(-0.98, 2.85, 3.1, 1.72)
    for x, length in ((-0.62, 0.55), (-0.5, 0.3)):
        props.chain((x, 3.0, 3.0), length, 0.05)
        hoop(0.035, 0.007, IRON, (x, 3.0, 2.99 - length))


def room() -> None:
    walls.walls()
    desk()
    movement()
    rafters()


def power() -> Things:
    with group() as things:
        for x, y, height in CANDLES:
            with at(x, y, DESK):
                props.flame(height)
        with at(**MONITOR), at(0, -0.012, 0.23):
            fixtures.screen((0.32, 0.24), (0.25, 0.9, 0.8), 0.36)
            ball(0.006, glowing((1, 0.05, 0.02), 12), (0.17, 0, -0.175))
    return [
        *things,
        *walls.lit_panes(),
        glow((-0.3, 2.0, 1.05), CANDLE, 5.5),
        shine((0.5, 1.2, 1.5), (0.65, 2.2, 0.9), (1, 0.66, 0.34), 0.42, 55),
        shine((0, 3.3, 1.9), (0, 1.9, 0.7), SILVER, 0.55, 110, haze=0.8),
        shine((-0.3, 1.5, 1.9), (-1.7, 3.1, 1.6), (0.42, 0.62, 1), 0.36, 76),
        shine((0.3, 1.5, 1.9), (1.55, 3.2, 1.75), (0.45, 0.64, 1), 0.36, 80),
        shine((0.1, 2.5, 1.5), (0.45, 3.5, 2.45), (1, 0.7, 0.42), 0.3, 85),
    ]


def bake(studio: Studio) -> dict:
    random.seed(21)
    office = Office(
        room=room,
        power=power,
        slab=walls.slab,
        lit_button=walls.button_face,
        vent_plug=walls.hatch_plug,
        vent_mouth=walls.hatch_frame,
        fan=escape_wheel,
        fan_at=ESCAPE_WHEEL,
        fan_reach=0.115,
        looks=("monk", "chicken"),
        panel=walls.panel,
        film=Film(samples=10, quality=80),
        slab_film=Film(samples=10, quality=72),
    )
    return take_office(studio, office)
