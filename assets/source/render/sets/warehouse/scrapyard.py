"""Dead cabinets, ovens and stage parts under dust sheets. It has no lettering."""

import math
import random

import numpy as np

from kit import fixtures, junk
from kit.bench import at, group
from kit.cast import Blocking, take_scene
from kit.finishes import BLACK, BRASS, RUBBER, RUST, STEEL, matte, satin
from kit.lights import glow, spot
from kit.shapes import ball, block, box, cylinder, hoop, lathe, polygon, tube
from sets.warehouse import cloth, floors, goods, heads, machines, steelwork
from sets.warehouse.palette import CHALK, IRON, MERCURY, SODIUM, WORK_LIGHT, YELLOW, ZINC
from sets.warehouse.staging import FILM, mark, security_camera
from studio.studio import Studio

BLOCKING = Blocking(
    {
        "bear": mark(640, 4.5, turn=-8),
        "rabbit": mark(395, 4.4, "loom"),
        "chicken": mark(865, 4.3, turn=-16),
        "endoskeleton": mark(155, 4.2, turn=14),
    },
    [mark(275, 6.3), mark(520, 6.2), mark(755, 6.4)],
    key=WORK_LIGHT,
    rim=MERCURY,
    film=FILM,
)
SCREEN = (0.3, 1, 0.6)


def cabinet(color: tuple[float, float, float], live: bool = False) -> None:
    side = [(0.4, 0), (-0.35, 0), (-0.35, 0.85), (-0.5, 0.95), (-0.2, 1.1), (-0.1, 1.55)]
    side += [(-0.35, 1.62), (-0.35, 1.85), (0.4, 1.85)]
    for x in (-0.35, 0.35):
        polygon([(x, y, z) for y, z in side], satin(color))
        tube([(x, y, z) for y, z in side], 0.014, YELLOW)
    for (y0, z0), (y1, z1) in zip(side, side[1:]):
        polygon([(-0.35, y0, z0), (0.35, y0, z0), (0.35, y1, z1), (-0.35, y1, z1)], IRON)
    box((0.62, 0.02, 0.17), satin(color).shaded(2), (0, -0.355, 1.73))
    box((0.25, 0.02, 0.3), STEEL, (0, -0.355, 0.5))
    for x in (-0.18, 0.05, 0.17):
        ball(0.028, satin((0.4, 0.02, 0.02)), (x, -0.37, 1.05))
    with at(0, -0.17, 1.33, tilt=-12):
        if live:
            fixtures.screen((0.54, 0.38), SCREEN, 1.1)
        else:
            box((0.54, 0.02, 0.38), fixtures.DEAD_GLASS)


def oven() -> None:
    block((-0.8, 0.8), (0, 1), (0.25, 1.75), ZINC, 0.03)
    for x in (-0.72, 0.72):
        box((0.08, 0.9, 0.25), IRON, (x, 0.5, 0.125))
    for z in (0.4, 0.85, 1.3):
        block((-0.65, 0.45), (-0.01, 0.1), (z, z + 0.33), BLACK)
        with at(0, -0.02, z, tilt=80 * (z == 0.85)):
            block((-0.66, 0.46), (-0.03, 0), (0, 0.34), ZINC.shaded(0.7))
            block((-0.45, 0.25), (-0.034, 0), (0.07, 0.21), BLACK)
            tube([(-0.55, -0.08, 0.28), (0.35, -0.08, 0.28)], 0.016, STEEL)
        ball(0.04, RUBBER, (0.62, 0, z + 0.17))
    junk.pipe([(0.3, 0.5, 1.75), (0.3, 0.5, 2.5), (-0.3, 0.4, 2.7)], 0.13, RUST)


def stage_moon() -> None:
    turns = np.linspace(-2.3, 2.3, 24)
    outer = [(-math.cos(a), 0, math.sin(a)) for a in turns]
    inner = [(0.32 - 0.8 * math.cos(a * 0.87), 0, 0.82 * math.sin(a * 0.87)) for a in turns]
    for index in range(len(turns) - 1):
        quad = [outer[index], outer[index + 1], inner[index + 1], inner[index]]
        polygon(quad, matte((0.6, 0.52, 0.27), 0.85))
    for x, _, z in outer[1:-1]:
        ball(0.03, fixtures.DEAD_GLASS, (x * 0.93, -0.02, z * 0.93))


def bass_drum() -> None:
    with at(z=0.38, tilt=90):
        cylinder(0.36, 0.4, satin((0.25, 0.02, 0.02)))
        lathe([(0.34, 0.402), (0.12, 0.402), (0.1, 0.3)], CHALK.shaded(0.6), sides=9)
    hoop(0.36, 0.02, STEEL, (0, -0.4, 0.38))
    with at(0.5, 0, 0, roll=12):
        tube([(0, 0, 0), (0, 0, 1.2)], 0.012, STEEL)
        lathe([(0.24, 1.15), (0.05, 1.18), (0, 1.21)], BRASS)


def back_row() -> None:
    for x, y, heading in ((-6.4, 7.6, 20), (-3.7, 8.0, 10), (-0.9, 8.3, -5), (0.9, 8.4, -12)):
        with at(x, y, heading=heading):
            cloth.sheeted(0.8, 0.85, 1.9, slope=0.15)
    for x, y, color, live in ((-5.4, 7.6, (0.2, 0.03, 0.1), False), (0, 8, (0.04, 0.1, 0.2), True)):
        with at(x, y, heading=-4 * x):
            cabinet(color, live)
    with at(-2.3, 7.8, heading=8):
        oven()
    with at(-4.5, 7.6):
        cloth.shrouded(1.35)
    for x, y, width, height in ((-5.6, 9.6, 2, 3.1), (-2.6, 10, 2.2, 3.5), (0.6, 10, 1.8, 2.9)):
        with at(x, y, heading=random.uniform(-15, 15)):
            cloth.sheeted(width, 1.2, height, slope=0.3)
    with at(-3.6, 8.7, 3.4, 12, roll=-18, size=0.95):
        stage_moon()
    machines.chain((-3.5, 8.7, 6.5), 2.2)
    with at(1.6, 7.4, heading=-20):
        bass_drum()
    with at(y=12):
        steelwork.shed_wall((-13, 12), 9)
        steelwork.windows((-11, 10), (4.5, 6.3), strength=0.16)
    for x in (-7.5, -0.9, 5.5):
        steelwork.column(x, 11.2)
    with at(y=9):
        steelwork.truss((-10, 10), 5)


def bake(studio: Studio) -> dict:
    random.seed(2)
    security_camera(2.2, 295)
    with group():
        floors.ground()
        back_row()
        # The head from over a restaurant's door.
        goods.pallets(3.9, 6.7, 5, -25)
        with at(3.9, 6.9, 0.75, -36, roll=-9, size=5.6):
            heads.head("round", (0.36, 0.24, 0.13), 15, detail=150)
        with at(3.1, 4.2, heading=-20):
            cloth.sheeted(0.9, 0.7, 0.6)
        junk.cables((0, 7.6, 0.05), (1, 6.6, 0.02), 0, 1)
        floors.line((-8, 6.6), (2, 7.0))
        floors.line((2, 7.0), (2.3, 3))
        floors.litter((-4.5, 2.5), (3.5, 7.4), 34)
        steelwork.sodium_lamp((-2.6, 6.4, 4.3), 600, 155, 0.6)
    spot((2.1, 4.5, 0.3), (3.7, 6.5, 2.1), SODIUM, 240, 75)
    spot((5, 8.5, 7), (0.6, 5.6, 0), MERCURY, 1500, 44, haze=0.7)
    spot((0, 3, 4.5), (-1.5, 10, 3), MERCURY, 360, 95)
    spot((2.6, 2.5, 3.6), (3.9, 6.6, 2.2), MERCURY, 210, 52)
    glow((0, 7.3, 1.35), SCREEN, 9)
    return take_scene(studio, "scrapyard", BLOCKING)
