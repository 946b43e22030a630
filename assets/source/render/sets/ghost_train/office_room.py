"""The booth's matchboard walls, its doorways, its window and its coal hatch."""

import math
from random import uniform

from kit import building, fixtures, junk, paper
from kit.bench import at
from kit.building import Course, Opening, Tiles
from kit.finishes import BLACK, BRASS, PAPER, RUST, STEEL, gloss, glowing, matte, plaster, satin
from kit.office import BACK, CEILING, DOOR, VENT, door_wall
from kit.shapes import ball, block, box, hoop, lettering, polygon, tube
from sets.ghost_train import murals, ride
from sets.ghost_train.brush import Brush, curve, ellipse, upright
from sets.ghost_train.dayglo import BONE, GREEN, ORANGE, SCARLET, YELLOW, dayglo, dim
from sets.ghost_train.ride import TIMBER

WINDOW = Opening(-1.08, 1.08, 1.86, 0.88)
OXBLOOD, GILT = satin((0.2, 0.022, 0.015), 0.85), satin((0.55, 0.3, 0.04), 0.85)
MATCHBOARD = Tiles((0.13, 3), [plaster((0.13, 0.085, 0.2))], lost=0, gap=0.005)
WALLS = [Course(CEILING, MATCHBOARD)]
HALL_WALLS = [Course(CEILING, ride.PLYWOOD._replace(finishes=[plaster((0.17, 0.15, 0.22))]))]
POST = 0.61


def vent_mouth() -> None:
    for x in (VENT.start - 0.04, VENT.end + 0.04):
        block((x - 0.045, x + 0.045), (-0.07, 0.02), (VENT.bottom - 0.07, VENT.top + 0.07), RUST)
        fixtures.rivets((x, -0.07, VENT.bottom), (x, -0.07, VENT.top), 5)
    block(VENT[:2], (-0.07, 0.02), (VENT.top, VENT.top + 0.11), RUST)
    block(VENT[:2], (-0.16, 0.02), (VENT.bottom - 0.06, VENT.bottom), RUST)
    lettering("C O A L", 0.42, PAPER, (sum(VENT[:2]) / 2, -0.072, VENT.top + 0.055), weight=0.02)
    for _ in range(16):
        with at(uniform(*VENT[:2]), uniform(-0.15, -0.05), VENT.bottom):
            junk.lump((uniform(0.02, 0.045), 0.03, 0.022), gloss((0.012, 0.012, 0.014)), 0.8, 5)


def vent_plug() -> None:
    with at(y=BACK):
        building.face(VENT[:2], (VENT.bottom, VENT.top), MATCHBOARD)
        with at(0.25, 0, 2.36, roll=-2):
            fixtures.sign("KEEP ARMS AND LEGS\nINSIDE AT ALL TIMES", (0.95, 0.36), OXBLOOD, PAPER)


def chute() -> None:
    """Its floor is as high as a crawling body allows, to keep it out of the window's view."""
    x, z = (VENT.start - 0.35, VENT.end + 0.35), (1.89, CEILING - 0.02)
    brick = building.masonry((0.2, 0.1, 0.07), (0.22, 0.09))
    block(x, (0.15, 1.5), (z[0] - 0.02, z[0]), BLACK)
    with at(y=1.45):
        building.face(x, z, brick)
    with at(x[1], heading=-90):
        building.face((-1.5, -0.15), z, brick)
    with at(x[0], heading=90):
        building.face((0.15, 1.5), z, brick)
    for y in (0.4, 0.8, 1.2):
        block(x, (y, y + 0.08), (z[1] - 0.1, z[1]), TIMBER)


def barley_twist(x: float) -> None:
    block((x - 0.09, x + 0.09), (-0.04, 0.17), (0, 2.3), OXBLOOD)
    for phase, finish in ((0, GILT), (math.pi, OXBLOOD.shaded(1.4))):
        turns = [(step / 40, step * 0.55 + phase) for step in range(90)]
        tube(
            [(x + 0.022 * math.cos(a), -0.07 + 0.022 * math.sin(a), z) for z, a in turns],
            0.028,
            finish,
        )
    block((x - 0.1, x + 0.1), (-0.13, 0.17), (2.2, 2.27), GILT, 0.02)


def bill(top: str, bottom: str, color: tuple[float, float, float]) -> None:
    page = paper.Page(0.27, 0.44, color, 0.7)
    page.write(top, 0.16, 0.22, paper.CREAM)
    page.disc(0, 0.02, 0.075, 0.075, paper.CREAM)
    page.disc(0, -0.05, 0.045, 0.045, paper.CREAM)
    for x in (-0.032, 0.032):
        page.disc(x, 0.01, 0.022, 0.026, paper.INK)
    for x in (-0.02, 0, 0.02):
        page.line([(x, -0.05), (x, -0.085)], paper.INK, 0.006)
    page.write(bottom, -0.14, 0.2, paper.GOLD)


def hall(side: int) -> None:
    with at(y=1.6):
        building.wall((-1.0, 1.8) if side > 0 else (-1.8, 1.0), CEILING, HALL_WALLS)
        with at(side * 0.1, -0.02):
            murals.tree(dim(GREEN, 0.3), 2.6)
        for kind, x in enumerate((-0.45, 0.55)):
            with at(x, -0.1, roll=14 * x):
                murals.gravestone(kind + (side > 0), dim(BONE, 0.4))
    with at(-side * 1.0, heading=side * 90):
        building.wall((0.15, 1.6) if side > 0 else (-1.6, -0.15), CEILING, HALL_WALLS)
    ride.track([(-0.6, 1.0), (0, 1.0), (0.6, 1.0)], dim(ORANGE, 0.4))


def doorway(side: int) -> None:
    building.wall((-1.15, 1.15), CEILING, WALLS, [DOOR])
    for x in (-POST, POST):
        barley_twist(x)
    block((-0.72, 0.72), (-0.07, 0.17), (DOOR.top, DOOR.top + 0.34), OXBLOOD, 0.02)
    with at(-side * 0.88, 0, 1.98, roll=side * 4):
        bill(
            *(
                ("DARE YOU", "RIDE?", (0.3, 0.04, 0.01))
                if side < 0
                else ("LAST RIDE", "TONIGHT", (0.03, 0.12, 0.03))
            )
        )
    hall(side)


def doorway_paint(side: int) -> None:
    with at(0, -0.075, DOOR.top + 0.2):
        with at(size=0.24):
            murals.skull(GREEN if side < 0 else ORANGE, SCARLET)
        for way in (-1, 1):
            with at(way * 0.13, size=(way * 0.52, 1, 0.45)):
                murals.scroll(ORANGE if side < 0 else GREEN, YELLOW)
    ride.bulbs(
        [(-0.62, -0.07, DOOR.top + 0.04), (0.62, -0.07, DOOR.top + 0.04)],
        0.155,
        dead=0.4,
        radius=0.017,
    )
    for x, z in ((0.84, 0.92), (0.92, 0.72)):
        with at(-side * x, -0.01, z, roll=uniform(-20, 20)):
            murals.handprint(dim(GREEN, 0.8))


def window_frame() -> None:
    left, right, top, bottom = WINDOW
    for x in (left, right):
        block((x - 0.045, x + 0.045), (-0.05, 0.16), (bottom, top), OXBLOOD)
    block((left - 0.1, right + 0.1), (-0.14, 0.16), (bottom - 0.05, bottom + 0.01), OXBLOOD)
    block((left - 0.08, right + 0.08), (-0.07, 0.16), (top, top + 0.06), OXBLOOD)
    for x in (-0.52, 0.52):
        block((x - 0.012, x + 0.012), (0.02, 0.05), (bottom, top), OXBLOOD)
    for index in range(14):
        x, cloth = (
            left + (index + 0.5) * (right - left) / 14,
            (matte((0.5, 0.13, 0.015)), matte((0.03, 0.02, 0.05)))[index % 2],
        )
        scallop = paper.oval(x, top - 0.06 - uniform(0, 0.02), 0.077, 0.06, -0.5)
        polygon(upright([(x - 0.077, top), (x + 0.077, top), *scallop], -0.06), cloth)
    for ray in range(11):
        with at(0.86, 0.03, 1.55, roll=33 * ray + uniform(-10, 10)):
            reach = uniform(0.08, 0.22)
            tube(
                [(0, 0, 0), (uniform(-0.02, 0.02), 0, reach / 2), (0, 0, reach)],
                0.0013,
                STEEL.shaded(2.5),
            )


def diagram_board() -> None:
    box((0.92, 0.05, 0.74), GILT.shaded(0.6), (0, -0.025, 0), 0.015)
    box((0.86, 0.02, 0.68), satin((0.012, 0.014, 0.016)), (0, -0.045, 0))


def diagram() -> None:
    """The ride's loop, with a lamp for each section."""
    brush = Brush(-0.06, 0.45)
    loop = [
        (0, -0.26),
        (-0.36, -0.26),
        (-0.36, 0),
        (-0.36, 0.17),
        (-0.1, 0.17),
        (0, 0.1),
        (0.1, 0.17),
        (0.36, 0.17),
        (0.36, 0),
        (0.36, -0.26),
    ]
    brush.ring(curve(loop, True), 0.016, GREEN)
    for side in (-1, 1):
        brush.line(
            curve(
                [
                    (side * 0.36, -0.15),
                    (side * 0.17, -0.12),
                    (side * 0.17, 0.05),
                    (side * 0.26, 0.17),
                ]
            ),
            0.01,
            ORANGE,
        )
    brush.line([(-0.08, 0.05), (0, 0.03), (0, -0.07)], 0.01, ORANGE)
    brush.ring([(-0.07, -0.07), (0.07, -0.07), (0.07, -0.16), (-0.07, -0.16)], 0.008, BONE)
    brush.fill(ellipse(0, -0.115, 0.015, 0.015), SCARLET)
    lettering("LINE CLEAR?", 0.6, dayglo(YELLOW, 0.4), (0, -0.06, 0.26), "special-elite", 0.02)
    for index, (x, z) in enumerate(
        (
            (-0.1, -0.26),
            (-0.36, -0.05),
            (-0.19, -0.06),
            (-0.2, 0.17),
            (0.2, 0.17),
            (0.19, -0.06),
            (0.36, -0.05),
            (0.16, -0.26),
        )
    ):
        hoop(0.022, 0.006, BRASS, (x, -0.066, z))
        ball(
            0.018,
            glowing(SCARLET, 6) if index in (1, 4, 5) else gloss((0.1, 0.07, 0.02)),
            (x, -0.066, z),
        )


def back_wall() -> None:
    sill = WINDOW.top + 0.05
    building.wall((-1.45, 1.45), sill, WALLS, [WINDOW])
    with at(z=sill):
        hatch = Opening(VENT.start, VENT.end, VENT.top - sill, VENT.bottom - sill)
        building.wall((-1.45, 1.45), CEILING - sill, WALLS, [hatch])
    chute()
    window_frame()
    with at(-0.83, 0, 2.35):
        diagram_board()
    junk.cobweb((1.3, -0.14, 2.9), (0.85, -0.14, 2.92), (1.3, -0.14, 2.4))


def shell() -> None:
    building.floor((-5, 5), (-0.5, 6), ride.BOARDS)
    block((-5, 5), (-0.5, 5.2), (CEILING, CEILING + 0.1), TIMBER.shaded(0.4))
    with at(y=BACK):
        back_wall()
    for side in (-1, 1):
        with door_wall(side):
            doorway(side)
