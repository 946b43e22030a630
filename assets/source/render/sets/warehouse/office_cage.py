"""The foreman's cage: its mesh, doorways, shutters and buttons, and the racks outside it."""

from random import uniform

import numpy as np

from kit import fixtures, junk
from kit.bench import at
from kit.finishes import BLACK, RUBBER, RUST, STEEL, gloss, glowing, satin
from kit.office import BACK, BUTTON_COLORS, CEILING, DOOR, SIDES, VENT, button_place, door_wall
from kit.shapes import Span, block, box, lettering, tube
from sets.warehouse import cloth, floors, goods, machines, steelwork
from sets.warehouse.palette import BLUE, CHALK, CLADDING, IRON, ORANGE, YELLOW, ZINC

KICK_PLATE = 0.95
MESH = {"gap": 0.15, "wire": 0.0048}
SLATS = BLUE._replace(dirt=0.6).shaded(1.7)
LEVELS = (0, 1.5, 2.95, 4.4)


def button_face(button: str, lit: bool = True) -> None:
    color = BUTTON_COLORS[button]
    finish = glowing(color, 2.6) if lit else gloss(tuple(0.3 * part for part in color), 0.4)
    box((0.135 + 0.004 * lit, 0.05 + 0.004 * lit, 0.115 + 0.004 * lit), finish, bevel=0.016)


def panel(door: str) -> None:
    """A hoist's yellow pendant."""
    with button_place(door, "door"):
        drop = 0.46 if door == "vent" else 0.49
        block((-0.125, 0.125), (0.005, 0.09), (-drop, 0.12), YELLOW._replace(dirt=0.5), 0.025)
        box((0.06, 0.06, 0.09), RUBBER, (0, 0.05, 0.15), 0.02)
    for button in BUTTON_COLORS:
        with button_place(door, button):
            box((0.18, 0.03, 0.16), RUBBER, (0, 0.005, 0), 0.012)
            button_face(button, lit=False)
            label = "VENT" if (door, button) == ("vent", "door") else button.upper()
            lettering(label, 0.195, BLACK, (0, 0.002, -0.13), weight=0.028)


def window_frame(across: Span, up: Span) -> None:
    for x in across:
        block((x - 0.025, x + 0.025), (-0.17, -0.08), up, YELLOW)
    for z in up:
        block(
            (across[0] - 0.025, across[1] + 0.025), (-0.172, -0.08), (z - 0.025, z + 0.025), YELLOW
        )


def shutter(across: Span, up: Span, window: tuple[Span, Span]) -> None:
    """Slats around a window, which is given by its extent across and up."""
    wide, tall = window
    for span in ((up[0], tall[0]), (tall[1], up[1])):
        steelwork.slats(across, span, SLATS, -0.11)
    for span in zip(across, wide):
        steelwork.slats(span, tall, SLATS, -0.11)
    window_frame(wide, tall)


def slab(door: str) -> None:
    if door == "vent":
        across, up = (VENT.start - 0.03, VENT.end + 0.03), (VENT.bottom - 0.06, VENT.top + 0.06)
        shutter(across, up, ((VENT.start + 0.17, VENT.end - 0.17), (2.15, 2.62)))
        return
    shutter((-0.56, 0.56), (0, CEILING), ((-0.37, 0.37), (1.24, 2.12)))
    steelwork.stripes((-0.56, 0.56), (0.22, 0.42), -0.165, 0.11)
    with at(0, -0.14, 0.93, roll=2):
        fixtures.sign("KEEP HANDS\nINSIDE", (0.6, 0.3), YELLOW)
    tube(
        [(-0.13, -0.14, 0.6), (-0.13, -0.2, 0.6), (0.13, -0.2, 0.6), (0.13, -0.14, 0.6)],
        0.014,
        STEEL,
    )


def vent_plug() -> None:
    with at(y=BACK):
        steelwork.mesh(VENT[:2], (VENT.bottom, VENT.top), **MESH)
        with at(0.22, -0.03, 2.56, roll=2):
            box((0.98, 0.015, 0.3), satin((0.03, 0.16, 0.08)))
            lettering("NIGHTS SINCE WE\nLOST A FOREMAN", 0.64, CHALK, (-0.12, -0.01, 0))
            box((0.19, 0.02, 0.23), CHALK, (0.36, -0.005, 0))
            lettering("0", 0.11, BLACK, (0.36, -0.02, 0), weight=0.025)


def vent_mouth() -> None:
    """A parcel chute, which is wider than its mouth to hold a crawling body."""
    x, z = (VENT.start - 0.16, VENT.end + 0.42), (1.8, CEILING)
    tin = ZINC._replace(kind="satin").shaded(0.55)
    for across, up in (
        ((x[0], VENT.start), z),
        ((VENT.end, x[1]), z),
        (VENT[:2], (z[0], VENT.bottom)),
        (VENT[:2], (VENT.top, z[1])),
    ):
        block(across, (-0.04, 0), up, tin)
    for y in (0, 0.7, 1.4):
        for edge in x:
            block((edge - 0.01, edge + 0.01), (y, y + 0.7), z, tin)
        for edge in z:
            block(x, (y, y + 0.7), (edge - 0.01, edge + 0.01), tin)
        block(x, (y + 0.62, y + 0.7), (z[1] - 0.07, z[1]), RUST)
    block(x, (2.1, 2.12), z, BLACK)
    for edge in VENT[:2]:
        block((edge - 0.04, edge + 0.04), (-0.07, 0), (VENT.bottom, VENT.top), YELLOW)
    for edge in VENT[2:]:
        block((VENT.start - 0.04, VENT.end + 0.04), (-0.072, 0), (edge - 0.03, edge + 0.03), YELLOW)
    lettering("PARCELS ONLY", 0.75, BLACK, (0.225, -0.043, 1.89), weight=0.025)


def kick_plate(across: Span) -> None:
    steelwork.corrugated(across, (0, KICK_PLATE), BLUE.shaded(0.7), 0.14)
    block(across, (-0.05, 0.03), (KICK_PLATE, KICK_PLATE + 0.06), YELLOW)


def doorway(side: int) -> None:
    for x in (-0.585, 0.585):
        box((0.13, 0.16, CEILING), BLUE, (x, 0.02, CEILING / 2))
        box((0.17, 0.2, 0.55), YELLOW, (x, 0.03, 0.275), 0.02)
        for z in np.arange(0.65, CEILING, 0.1):
            for slot in (-0.03, 0.03):
                box((0.016, 0.002, 0.042), BLACK, (x + slot, -0.061, z), 0)
    block(DOOR[:2], (-0.06, 0.1), (DOOR.top, DOOR.top + 0.19), ORANGE)
    name = "WEST AISLE" if side < 0 else "EAST AISLE"
    lettering(name, 0.72, CHALK._replace(dirt=0.7), (0, -0.062, DOOR.top + 0.095), weight=0.022)
    steelwork.slats(DOOR[:2], (DOOR.top + 0.19, CEILING), CLADDING, -0.01)
    for across in ((-1.15, -0.65), (0.65, 1.15)):
        kick_plate(across)
        steelwork.mesh(across, (KICK_PLATE, CEILING), **MESH)
    tube([(-side * 0.85, -0.04, 1.72), (-side * 0.87, -0.04, CEILING)], 0.011, RUBBER)
    # The aisle, which only the door's light shows.
    with at(-1.25 - side * 0.3, 1.45):
        goods.rack(1, (0, 1.35, 2.8), lambda slot, level: aisle_load(level))
    with at(y=2.6):
        steelwork.corrugated((-2.5, 2.5), (0, 5))
    with at(-side * 1.12, 1.3, heading=side * 90):
        steelwork.corrugated((-1.25, 1.25), (0, 5))
    floors.line((-1, 0.35), (1, 0.35))


def aisle_load(level: int) -> None:
    """No heads, which would be taken for a visitor's."""
    if level:
        goods.crate((1, 0.85, uniform(0.8, 1)))
    else:
        for x in (-0.29, 0.29):
            goods.drum(x, -0.15, YELLOW)


def back_mesh() -> None:
    kick_plate((-1.35, 1.35))
    for across, up in (
        ((-1.33, VENT.start), (KICK_PLATE, CEILING)),
        ((VENT.end, 1.33), (KICK_PLATE, CEILING)),
        (VENT[:2], (KICK_PLATE, VENT.bottom)),
        (VENT[:2], (VENT.top, CEILING)),
    ):
        steelwork.mesh(across, up, **MESH)
    for x in (-1.3, 1.3):
        box((0.07, 0.07, CEILING), YELLOW, (x, 0, CEILING / 2))
    block((-1.35, 1.35), (-0.05, 0.05), (2.8, 2.9), ORANGE)
    machines.chain((-0.36, -0.1, 2.8), 1.55, 0.055)
    machines.chain((-0.3, -0.1, 2.8), 1.55, 0.055)
    box((0.11, 0.04, 0.1), STEEL, (-0.33, -0.1, 1.22), 0.015)
    junk.cobweb((1.27, -0.05, 2.8), (0.8, -0.05, 2.8), (1.27, -0.05, 2.3))


def outside() -> None:
    with at(2.0, 16.9, heading=-90):
        goods.rack(3, LEVELS)
    with at(1.15, 7.4, heading=-48):
        goods.rack(1, LEVELS, lambda *_: goods.head_load(32))
    with at(-1.35, 7, heading=90):
        goods.rack(5, LEVELS)
    with at(y=23):
        steelwork.shed_wall((-4, 6), 11)
        steelwork.windows((-2, 3), (4.2, 7), strength=0.13)
    with at(0.35, 13):
        cloth.shrouded(2.3, 0.12)
    for x in (-0.9, 1.6):
        floors.line((x, 4), (x, 22))
    for y in (12, 17):
        with at(y=y):
            steelwork.truss((-2, 3), 5.4, finish=IRON)


def cage() -> None:
    floors.ground((-8, 8))
    with at(y=BACK):
        back_mesh()
    for side in SIDES.values():
        with door_wall(side):
            doorway(side)
    outside()
