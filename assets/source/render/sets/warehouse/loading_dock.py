"""Two roller doors. A truck has backed up to one, with a crate as tall as a person."""

import random

from kit import fixtures, junk
from kit.bench import at, group
from kit.cast import Blocking, take_scene
from kit.finishes import BLACK, RUBBER, RUST, STEEL, glowing, satin
from kit.lights import RED, glow, spot
from kit.shapes import ball, block, box, lettering
from sets.warehouse import cloth, floors, goods, machines, steelwork
from sets.warehouse.palette import CHALK, CLADDING, MERCURY, WORK_LIGHT, YELLOW
from sets.warehouse.staging import FILM, mark, security_camera
from studio.studio import Studio

BLOCKING = Blocking(
    {
        "bear": mark(385, 4.0, turn=10),
        "rabbit": mark(640, 4.6, "loom"),
        "chicken": mark(150, 4.5, turn=15),
        "endoskeleton": mark(875, 4.9, turn=-10),
    },
    [mark(520, 6.4), mark(765, 6.2), mark(262, 6.5)],
    key=WORK_LIGHT,
    rim=MERCURY,
    film=FILM,
)
SHUT_DOOR, OPEN_DOOR, DOOR_WIDTH = -2.0, 3.0, 3.0


def truck() -> None:
    """Its open back is at y = 0."""
    inside = satin((0.4, 0.36, 0.28))
    for side in (-1, 1):
        with at(side * 1.2, 2.2, heading=-side * 90):
            steelwork.corrugated((-2.2, 2.2), (0, 2.6), inside, 0.4)
            block((-2.2, 2.2), (-0.11, -0.08), (1.1, 1.2), STEEL)
        box((0.16, 0.14, 2.7), CHALK.shaded(0.6), (side * 1.24, 0, 1.35))
        for z in (0.25, 0.45):
            ball((0.05, 0.02, 0.07), glowing(RED, 7), (side * 1.24, -0.08, z))
        with at(side * 1.3, -0.1, heading=-side * 100):
            box((0.7, 0.05, 2.5), CHALK.shaded(0.5), (side * 0.35, 0, 1.35))
            for x in (0.2, 0.5):
                box((0.03, 0.11, 2.4), STEEL, (side * x, 0, 1.35))
    block((-1.3, 1.3), (0, 4.4), (0, 0.06), goods.board())
    block((-1.3, 1.3), (-0.07, 4.4), (2.6, 2.78), CHALK.shaded(0.6))
    block((-1.3, 1.3), (4.3, 4.4), (0, 2.6), inside)
    for x in (-0.25, 0, 0.25):
        ball(0.035, glowing((1, 0.3, 0.02), 8), (x, -0.08, 2.69))
    with at(0.35, 0.9, 0.06, -12):
        goods.seventh_crate(shut=False)
    with at(-0.6, 0.7, 0.06, 5, tilt=-7):
        goods.seventh_lid()
    with at(0, -0.5, 0.035, tilt=3):
        box((2.1, 1.2, 0.03), STEEL)
    spot((-0.1, 0.15, 2.5), (0.2, 1.0, 1), (0.75, 0.88, 1), 130, 130, haze=1)


def doors() -> None:
    half = DOOR_WIDTH / 2
    for span in ((-10, SHUT_DOOR - half), (SHUT_DOOR + half, OPEN_DOOR - half), (4.5, 9)):
        steelwork.shed_wall(span)
    for x, lift, number in ((SHUT_DOOR, 0.42, "1"), (OPEN_DOOR, 2.85, "2")):
        with at(x):
            steelwork.roller_door(DOOR_WIDTH, 3.3, lift)
            steelwork.corrugated((-half, half), (3.7, 8))
            lettering(f"DOCK {number}", 1.5, CHALK, (0, -0.505, 3.55), weight=0.025)
            for side in (-1, 1):
                steelwork.bollard(side * 1.8, -0.55, side * random.uniform(0, 7))
            floors.keep_clear((-half, half), (-2.1, -0.7))
    with at(SHUT_DOOR):
        lettering("GOODS IN ONLY", 2.3, CHALK, (0, -0.165, 2.6), weight=0.02)
        block((-half, half), (0.9, 1), (0, 0.6), glowing(MERCURY, 0.6))
        # Someone small is waiting outside.
        for x in (0.55, 0.75):
            box((0.09, 0.09, 0.6), BLACK, (x, 0.15, 0.3), 0.03)
            ball((0.065, 0.12, 0.06), RUBBER, (x, 0.1, 0.04))
        with at(0, -0.15, 2.3):
            junk.drips(2.4, 1.6, RUST.shaded(0.4).color)
        spot((0.2, 0.85, 0.4), (0, -3, 0), MERCURY, 260, 130)
    with at(0.5, -0.06, 2.35):
        fixtures.sign("NOTHING LEAVES\nTHIS BUILDING", (1.4, 0.6), YELLOW._replace(dirt=0.4))
    with at(0.9, -0.05, 1.45):
        fixtures.fuse_box(0.6)
    with at(1.15, -0.2, 3.1):
        steelwork.beacon()
    machines.chain((-0.25, -0.3, 3.3), 2.4)
    steelwork.windows((-9, 7), (4.2, 5.5))
    with at(OPEN_DOOR, 0.35):
        truck()
        glow((0, -0.6, 0.4), RED, 22)


def bake(studio: Studio) -> dict:
    random.seed(8)
    security_camera(2.3, 275)
    with group():
        floors.ground()
        with at(0.5, 8.3, heading=-13):
            doors()
        with at(-5.2, 7.7, heading=70):
            machines.forklift(0.1)
        goods.pallets(3.4, 4.3, 6, 20)
        with at(3.4, 4.3, 0.78, -25):
            goods.crated_head()
        with at(4.9, 6, heading=-10):
            cloth.sheeted(1, 1, 1.6)
        goods.drum(2.3, 3.5, CLADDING)
        floors.line((-7, 5.6), (4, 3.2))
        floors.drag_marks((-1.5, 3), (3.1, 7.4), -0.5)
        floors.litter((-4, 3), (3.5, 7.8), 28)
        junk.puddle(-1.2, 6.4, 0.6)
        steelwork.sodium_lamp((-0.2, 6.3, 4.15), 520, 155, 0.6)
        steelwork.sodium_lamp((-4.3, 6.7, 4.1), 420, 110, 0.6)
    spot((0, 1.5, 4), (0.5, 8, 2.4), MERCURY, 380, 85)
    return take_scene(studio, "loading-dock", BLOCKING)
