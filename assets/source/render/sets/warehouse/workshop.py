"""The repair shop. Something has left its table, and has been practicing a signature."""

import math
import random

import numpy as np

from kit import fixtures, junk, paper, spares
from kit.bench import at, group
from kit.cast import Blocking, take_scene
from kit.finishes import BLACK, RUBBER, STEEL, gloss, glowing, matte, satin
from kit.lights import glow, spot
from kit.shapes import ball, block, box, cylinder, hoop, lathe, tube
from sets.warehouse import cloth, floors, goods, heads, machines, steelwork
from sets.warehouse.palette import (
    BLUE,
    CHALK,
    IRON,
    MERCURY,
    ORANGE,
    PINE,
    WORK_LIGHT,
    YELLOW,
    ZINC,
)
from sets.warehouse.staging import FILM, mark, security_camera
from studio.studio import Studio

BLOCKING = Blocking(
    {
        "bear": mark(395, 4.7, turn=8),
        "rabbit": mark(860, 4.9, turn=-14),
        "chicken": mark(160, 4.3, turn=16),
        "endoskeleton": mark(630, 3.6, "loom"),
    },
    [mark(285, 6.2), mark(505, 6.3), mark(757, 6.3)],
    key=WORK_LIGHT,
    rim=MERCURY,
    film=FILM,
)
STRAP = satin((0.13, 0.06, 0.025))


def bench(width: float) -> None:
    block((-width / 2, width / 2), (-0.8, 0), (0.86, 0.94), PINE.shaded(0.6))
    block((-width / 2, width / 2), (-0.75, 0), (0.2, 0.24), BLUE)
    for x in np.linspace(0.05 - width / 2, width / 2 - 0.05, 3):
        box((0.07, 0.07, 0.86), BLUE, (x, -0.74, 0.43))
    for z in (0.24, 0.94):
        with at(0, -0.35, z):
            junk.stock(width)
    box((0.3, 0.2, 0.16), BLUE, (width / 3, -0.75, 1.02), 0.03)


def limb_board() -> None:
    box((3.2, 0.03, 1.4), YELLOW.shaded(0.55), (0, -0.08, 0))
    for index, x in enumerate(np.linspace(-1.35, 1.35, 8)):
        with at(x, -0.1, 0.55):
            box((0.2, 0.002, 1.05), BLACK, (0, 0, -0.5), 0)
            if index not in (2, 3):
                with at(y=-0.09, size=1.15):
                    spares.steel_arm()


def blackboard() -> None:
    box((2.3, 0.05, 1.35), PINE, (0, -0.06, 0))
    with at(y=-0.08):
        page = paper.Page(2.18, 1.23, (0.012, 0.02, 0.018))
        for row in range(5):
            with at(random.uniform(-0.08, 0.08), roll=random.uniform(-4, 4) * (4 - row) / 4):
                page.write("I WORK HERE  I WORK HERE", 0.46 - 0.22 * row, 1.9, CHALK.color)


def table() -> None:
    """Tipped nearly upright, with its straps burst."""
    box((0.9, 0.9, 0.12), IRON, (0, 0.3, 0.06), 0.03)
    cylinder(0.13, 1.1, STEEL, (0, 0.45, 0.1))
    with at(0, -0.15, 0.35, tilt=-17):
        box((0.95, 0.08, 2.3), ZINC._replace(kind="satin").shaded(0.6), (0, 0, 1.15), 0.03)
        box((0.95, 0.3, 0.05), YELLOW, (0, -0.15, 0))
        for side in (-1, 1):
            box((0.05, 0.13, 2.3), YELLOW, (side * 0.48, 0, 1.15))
            for z in (0.35, 1.05, 1.55):
                loose = [(0.48, -0.07, z), (0.36, -0.2, z), (0.3, -0.28, z - 0.14)]
                for lift in (0, 0.025, 0.05):
                    tube([(side * x, y, h + lift) for x, y, h in loose], 0.015, STRAP)
                hoop(0.04, 0.008, STEEL, (side * 0.3, -0.29, z - 0.16))
        # What it left behind: its skin, and the clamp that held its head.
        with at(0, -0.14, 1.95, roll=7, size=(1, 0.7, 1)):
            cloth.suit(cloth.FURS[3])
            with at(0, -0.2, -0.62):
                ball((0.1, 0.04, 0.3), BLACK)
                for _ in range(5):
                    junk.cables((0, -0.04, 0.1), (random.uniform(-0.3, 0.3), -0.1, -0.6), 0.3, 1)
        hoop(0.19, 0.018, IRON, (0, -0.14, 2.02))
        for roll in range(-120, 121, 60):
            with at(0, -0.14, 2.02, roll=roll):
                tube([(0, 0, 0.1), (0, 0, 0.27)], 0.01, STEEL)
        with at(0, -0.035, 2.05):
            junk.drips(0.6, 1.9)
    junk.cables((0.3, 0.4, 2.6), (1.3, 1.2, 4.2), 1, 5)


def surgery_lamp() -> None:
    """Shines along -Z."""
    lathe([(0.36, 0), (0.33, 0.09), (0.1, 0.18), (0, 0.18)], YELLOW)
    for turn in np.linspace(0, math.tau, 6)[1:]:
        ball(0.06, glowing(MERCURY, 14), (0.2 * math.cos(turn), 0.2 * math.sin(turn), 0.02))


def gas_bottles() -> None:
    for x, paint in ((-0.14, ORANGE), (0.14, BLUE)):
        lathe([(0.115, 0), (0.115, 1.15), (0.07, 1.27), (0.03, 1.3), (0.03, 1.4)], paint, (x, 0, 0))
        ball((0.045, 0.02, 0.045), CHALK, (x, -0.05, 1.42))
    for coil in range(4):
        hoop(0.22 + coil / 60, 0.01, RUBBER, (0, -0.14 - coil / 90, 0.85 - coil / 50))


def eye_tray() -> None:
    box((0.8, 0.5, 0.06), gloss((0.3, 0.02, 0.015), 0.9), (0, 0, 0.85))
    box((0.76, 0.46, 0.72), satin((0.25, 0.02, 0.015)), (0, 0, 0.46))
    for z in np.arange(0.2, 0.8, 0.14):
        box((0.6, 0.03, 0.02), STEEL, (0, -0.24, z))
    for x in np.linspace(-0.3, 0.3, 6):
        for y in (-0.15, 0, 0.15):
            ball(0.045, CHALK, (x, y, 0.92))
            ball(0.02, BLACK, (x - 0.008, y - 0.026, 0.94))


def bake(studio: Studio) -> dict:
    random.seed(5)
    security_camera(2.3, 270)
    with group():
        floors.ground()
        with at(0, 8.0, heading=6):
            steelwork.shed_wall((-9, 8))
            for x in (-4.2, -0.3):
                with at(x, -0.15):
                    bench(3.3)
            with at(-4.0, 0, 2.1):
                limb_board()
            with at(-0.3, -0.1, 3.0):
                blackboard()
            with at(-4.1, -0.15, 3.3):
                fixtures.sign("PARTS AND REPAIR", (2.6, 0.42), BLUE, CHALK)
            steelwork.column(-2.0, -0.3)
            with at(1.9, -1.2):
                goods.rack(2, (0, 1.5, 2.95))
            steelwork.windows((-8, 2), (4.1, 5.4))
        with at(2.95, 5.1, heading=-32):
            table()
            floors.keep_clear((-0.9, 0.9), (-0.9, 0.9))
        with at(2.1, 4.3, 3.35, -45, tilt=38):
            surgery_lamp()
        tube([(2.05, 4.2, 3.5), (2.3, 4.6, 4.2), (2.3, 4.6, 6)], 0.03, YELLOW)
        block((-8, 8), (6.9, 7.05), (4.25, 4.5), YELLOW)
        for x, drop in ((-2.4, 0.7), (1.3, 0.55)):
            machines.hook((x, 6.97, 4.25), drop)
            with at(x, 6.97, 3.98 - drop):
                spares.ribcage() if x < 0 else cloth.suit(cloth.FURS[4], legs=False)
        with at(3.75, 4.6):
            gas_bottles()
        with at(1.95, 3.9, heading=-15, size=0.85):
            eye_tray()
        with at(-1.2, 7.35, 0.94, 10):
            heads.head("long")
        with at(0.4, 5.4):
            junk.lump((0.35, 0.2, 0.03), matte(cloth.FURS[3]), 0.9, 24)
        floors.drag_marks((2.5, 4.7), (-2.5, 3.4), 0.3, 0.5)
        floors.line((-8, 6.1), (1.6, 7))
        floors.litter((-4, 3), (3.4, 7), 27)
        steelwork.sodium_lamp((-3.3, 6.2, 4.1), 400, 145, 0.6)
    spot((2.15, 4.36, 3.25), (2.9, 5.2, 1.4), (0.65, 0.82, 1), 170, 110, haze=2)
    spot((-0.3, 5.2, 4.3), (-0.2, 7.6, 1.8), WORK_LIGHT, 190, 90)
    spot((0, 1.5, 4), (-1, 7, 1.5), MERCURY, 150, 100)
    glow((3.6, 6.0, 0.6), (1, 0.1, 0.02), 45)
    return take_scene(studio, "workshop", BLOCKING)
