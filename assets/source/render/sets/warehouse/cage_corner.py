"""Outside the foreman's cage, whose mesh has been worked at. It has no lettering."""

import math
import random

import numpy as np

from kit import fixtures, junk
from kit.bench import at, group
from kit.cast import Blocking, take_scene
from kit.finishes import BEIGE, BLACK, PAPER, RUBBER, STEEL, glowing
from kit.lights import glow, spot
from kit.shapes import ball, block, box, tube
from sets.warehouse import cloth, floors, goods, heads, machines, steelwork
from sets.warehouse.palette import AMBER, BLUE, CHALK, IRON, MERCURY, ORANGE, WORK_LIGHT, YELLOW
from sets.warehouse.staging import FILM, mark, security_camera
from studio.studio import Studio

BLOCKING = Blocking(
    {
        "bear": mark(165, 3.7, "loom"),
        "rabbit": mark(875, 3.9, "loom"),
        "chicken": mark(415, 4.1, turn=8),
        "endoskeleton": mark(645, 3.3, "loom"),
    },
    [mark(528, 5.6), mark(298, 5.6), mark(762, 5.4)],
    key=WORK_LIGHT,
    rim=MERCURY,
    film=FILM,
)
HEIGHT = 2.95


def lockers(count: int) -> None:
    for index in range(count):
        with at(0.44 * index):
            block((0, 0.43), (-0.45, 0), (0.08, 1.9), BLUE.shaded(0.5))
            block((0.03, 0.4), (-0.455, -0.4), (0.12, 1.86), BLACK)
            with at(0.02, -0.47, heading=-55 * (index == 3)):
                block((0, 0.39), (0, 0.015), (0.11, 1.87), BLUE.shaded(random.uniform(0.7, 1.2)))
                for z in (0.3, 0.35, 0.4, 1.6, 1.65, 1.7):
                    box((0.22, 0.004, 0.018), BLACK, (0.2, 0, z), 0)
                box((0.025, 0.03, 0.13), STEEL, (0.34, -0.01, 1.05))
                box((0.14, 0.004, 0.06), PAPER, (0.2, 0, 1.45), 0)
            if index != 3:
                with at(0.22, -0.28, 1.9, random.uniform(-30, 30)):
                    goods.hard_hat()


def torn_panel(across: tuple[float, float]) -> None:
    """The wire is cut around a hole, and bent back."""
    hole, middle = 0.3, sum(across) / 2
    for x, z in (
        ((across[0], middle - hole), (1, HEIGHT)),
        ((middle + hole, across[1]), (1, HEIGHT)),
        ((middle - hole, middle + hole), (1, 1.45)),
        ((middle - hole, middle + hole), (2.05, HEIGHT)),
    ):
        steelwork.mesh(x, z, 0.12, 0.005)
    for turn in np.linspace(0, math.tau, 36):
        u, v = math.cos(turn), math.sin(turn)
        edge = hole / max(abs(u), abs(v))
        curl = [(edge, 0), (0.24, -0.03), (random.uniform(0.15, 0.3), -random.uniform(0.1, 0.25))]
        tube([(middle + u * r, y, 1.75 + v * r) for r, y in curl], 0.005, CHALK.shaded(0.6))


def cage() -> None:
    """Its front runs along X from the origin, with the doorway from 1.3 to 2.4."""
    steelwork.mesh_panel((0, 1.3), (1, HEIGHT), 0.12, 0.005)
    torn_panel((2.45, 3.75))
    for across in ((0, 1.3), (2.4, 3.8)):
        block(across, (-0.02, 0.02), (0.05, 1), YELLOW)
        fixtures.rivets((across[0] + 0.1, -0.02, 0.9), (across[1] - 0.1, -0.02, 0.9), 7)
    for gouge in range(12):
        with at(2.6 + 0.05 * gouge + 0.2 * (gouge // 4), -0.022, 0.6, roll=random.uniform(8, 16)):
            box((0.012, 0.002, random.uniform(0.3, 0.6)), IRON, bevel=0)
    for x in (0, 1.3, 2.4, 3.8):
        box((0.12, 0.12, HEIGHT), BLUE, (x, 0, HEIGHT / 2))
    block((-0.1, 3.9), (-0.08, 0.08), (HEIGHT, HEIGHT + 0.15), ORANGE)
    steelwork.slats((1.36, 2.34), (2.35, HEIGHT), BLUE)
    steelwork.stripes((1.36, 2.34), (2.22, 2.36), -0.04, 0.1)
    with at(1.85, 0, HEIGHT + 0.15):
        steelwork.beacon()
    with at(heading=90):
        steelwork.mesh_panel((0, 2.4), (0, HEIGHT), 0.12, 0.005)
    with at(y=2.4):
        steelwork.shed_wall((0, 5), 6)
        for x in np.arange(0.5, 3, 0.4):
            box((0.24, 0.02, 0.33), PAPER, (x, -0.08, random.uniform(1.7, 2.1)))
    block((0.3, 2.6), (1.3, 2.2), (0.78, 0.85), goods.board())
    block((0.35, 1), (1.35, 2.2), (0, 0.78), BLUE)
    with at(1.3, 1.5, 0.85, 20):
        place = fixtures.television(0.5, BEIGE)
        with at(place[0], place[1] - 0.004, place[2]):
            fixtures.screen((0.4, 0.28), AMBER, 1.5)
    box((0.45, 0.45, 0.08), RUBBER, (1.7, 0.9, 0.5), 0.03)
    box((0.42, 0.06, 0.35), RUBBER, (1.7, 0.68, 0.9), 0.03)
    tube([(1.7, 0.9, 0), (1.7, 0.9, 0.5), (1.7, 0.68, 0.5), (1.7, 0.68, 0.8)], 0.025, STEEL)
    ball(0.06, glowing(WORK_LIGHT, 16), (1.9, 1.0, 2.6))
    spot((1.9, 1.0, 2.5), (1.8, 0.5, 0), WORK_LIGHT, 170, 150, haze=0.5)
    floors.keep_clear((1.2, 2.5), (-1.2, -0.15))


def bake(studio: Studio) -> dict:
    random.seed(9)
    security_camera(2.35, 240)
    with group():
        floors.ground()
        with at(0.9, 6.9, heading=-48):
            cage()
        with at(-1.8, 8.0, heading=16):
            steelwork.shed_wall((-6, 7))
            with at(-3.4, -0.12):
                lockers(7)
            with at(0.5, -0.06, 2.5, size=1.5):
                fixtures.clock(11.95)
            with at(1.3, -0.1, 0.9):
                fixtures.extinguisher()
            junk.pipe([(-6, -0.25, 3.3), (1.9, -0.25, 3.3), (1.9, -0.25, 0)], 0.06, ORANGE)
            steelwork.windows((-5, 6), (3.7, 5))
            # Heads have been lined up to watch the door.
            for x in (0.1, 0.65, 1.2):
                with at(x, -0.6, 0, 35):
                    heads.head()
        steelwork.column(0.3, 7.8)
        machines.chain((1.3, 6.2, 4.6), 2.6)
        with at(3.45, 4.05, 2.5, -48):
            cloth.tag()
        steelwork.bollard(0.7, 6.6, 6)
        goods.pallets(2.5, 3.3, 3, 30)
        floors.line((-6, 5.6), (0.6, 6.7))
        floors.drag_marks((-2.5, 3), (2.0, 5.4), -0.4)
        floors.litter((-3.5, 2.2), (3, 7), 25)
        steelwork.sodium_lamp((-2.3, 5.9, 3.8), 450, 158, 0.6)
    spot((-0.3, 2, 3.9), (2.8, 4.9, 1.7), (0.8, 0.85, 1), 230, 68)
    glow((1.9, 5.3, 3.3), AMBER, 40)
    return take_scene(studio, "cage-corner", BLOCKING)
