"""The office's walls, doors and vent. The guard sits at the origin and looks along +Y."""

import math
from random import uniform

from kit import building, drawings, fixtures, junk, paper, party
from kit.bench import at
from kit.building import Opening
from kit.finishes import BLACK, PAPER, RUBBER, RUST, STEEL, gloss, glowing, metal, satin
from kit.office import BACK, BUTTON_COLORS, CEILING, DOOR, VENT, button_place, door_wall
from kit.shapes import Span, ball, block, box, hoop, lettering, polygon, tube

WALLS = building.party_wall((0.27, 0.28, 0.24), (0.045, 0.085, 0.09))
HALL_WALLS = building.party_wall((0.24, 0.25, 0.25), (0.08, 0.03, 0.03), (0.015, 0.015, 0.015))
ARMOR, YELLOW = metal((0.27, 0.29, 0.3)), satin((0.55, 0.37, 0.03), 0.9)


def button_face(button: str, lit: bool) -> None:
    color = BUTTON_COLORS[button]
    finish = glowing(color, 2.6) if lit else gloss(tuple(0.2 * channel for channel in color))
    ball((0.064 + 0.003 * lit, 0.034 + 0.003 * lit, 0.064 + 0.003 * lit), finish)


def button_panel(door: str) -> None:
    for button in BUTTON_COLORS:
        with button_place(door, button):
            box((0.25, 0.09, 0.285), satin((0.075, 0.08, 0.085)), (0, 0.045, -0.035), 0.015)
            hoop(0.072, 0.012, STEEL, (0, -0.004, 0))
            button_face(button, lit=False)
            box((0.215, 0.004, 0.07), BLACK, (0, -0.002, -0.128))
            label = "VENT" if (door, button) == ("vent", "door") else button.upper()
            lettering(
                label, 0.18, PAPER._replace(color=(0.85, 0.82, 0.7), dirt=0.1), (0, -0.006, -0.128)
            )
            fixtures.rivets((-0.1, 0, 0.08), (0.1, 0, 0.08), 2)
    with button_place(door, "door"):
        tube([(0.05, 0.06, 0.1), (0.05, 0.06, 1.5)], 0.013, STEEL)


def hazard_stripes(across: Span, up: Span, y: float) -> None:
    block(across, (y + 0.001, y + 0.01), up, RUBBER)
    rise, x = up[1] - up[0], across[0] - (up[1] - up[0])
    while x < across[1]:
        corners = [(x, up[0]), (x + 0.08, up[0]), (x + 0.08 + rise, up[1]), (x + rise, up[1])]
        polygon([(min(max(u, across[0]), across[1]), y, z) for u, z in corners], YELLOW)
        x += 0.16


def armor_plate(across: Span, up: Span, window: Opening) -> None:
    """A steel plate in front of a wall, around a window with nothing in it but wire."""
    depth = (-0.13, -0.08)
    block(across, depth, (up[0], window.bottom), ARMOR)
    block(across, depth, (window.top, up[1]), ARMOR)
    for edge, inner in zip(across, window[:2]):
        block((edge, inner), depth, (window.bottom - 0.01, window.top + 0.01), ARMOR, 0.001)
        box(
            (0.04, 0.07, window.top - window.bottom + 0.04),
            RUST,
            (inner, -0.12, sum(window[2:]) / 2),
        )
        x = edge + math.copysign(0.045, inner - edge)
        fixtures.rivets(
            (x, -0.13, up[0] + 0.05), (x, -0.13, up[1] - 0.05), round(7 * (up[1] - up[0]))
        )
    for z in window[2:]:
        box((window.end - window.start, 0.072, 0.04), RUST, (sum(window[:2]) / 2, -0.12, z))
    for step in range(1, 5):
        x = window.start + (window.end - window.start) * step / 5
        z = window.bottom + (window.top - window.bottom) * step / 5
        tube([(x, -0.1, window.bottom), (x, -0.1, window.top)], 0.0014, STEEL)
        tube([(window.start, -0.1, z), (window.end, -0.1, z)], 0.0014, STEEL)


def door_slab() -> None:
    """It runs on rails from the ceiling, so that it slides in from outside the picture."""
    armor_plate((-0.56, 0.56), (0, CEILING), Opening(-0.36, 0.36, 2.1, 1.24))
    for z in (0.6, 1.12, 2.3):
        box((1.0, 0.04, 0.07), ARMOR.shaded(0.7), (0, -0.14, z), 0.012)
        fixtures.rivets((-0.44, -0.16, z), (0.44, -0.16, z), 8)
    hazard_stripes((-0.48, 0.48), (0.32, 0.54), -0.142)
    lettering("STAND CLEAR", 0.74, YELLOW, (0, -0.133, 0.98))
    for claw in range(4):
        x, z = -0.2 + 0.055 * claw, 0.89 + uniform(-0.02, 0.02)
        polygon(
            [(x, -0.134, z), (x + 0.1, -0.134, z - 0.1), (x + 0.17, -0.134, z - 0.24)],
            STEEL.shaded(2),
        )
    with at(0, -0.125, 1.09):
        junk.drips(0.7, 0.5, RUST.shaded(0.4).color)


def vent_slab() -> None:
    across, up = (VENT.start - 0.03, VENT.end + 0.03), (VENT.bottom - 0.06, VENT.top + 0.05)
    armor_plate(
        across, up, Opening(VENT.start + 0.17, VENT.end - 0.17, VENT.top - 0.07, VENT.bottom + 0.13)
    )
    hazard_stripes((VENT.start + 0.06, VENT.end - 0.06), (up[0] + 0.02, up[0] + 0.14), -0.142)


def vent_mouth() -> None:
    for x in (VENT.start - 0.04, VENT.end + 0.04):
        block((x - 0.045, x + 0.045), (-0.07, 0.02), (VENT.bottom - 0.07, VENT.top + 0.07), STEEL)
        fixtures.rivets((x, -0.07, VENT.bottom), (x, -0.07, VENT.top), 5)
    block(VENT[:2], (-0.07, 0.02), (VENT.top, VENT.top + 0.07), STEEL)
    hazard_stripes(VENT[:2], (VENT.bottom - 0.08, VENT.bottom), -0.05)
    button_panel("vent")


def duct() -> None:
    """Wider and deeper than its mouth, to hold a whole crawling body."""
    x, z = (VENT.start - 0.35, VENT.end + 0.35), (VENT.bottom - 0.5, VENT.top + 0.25)
    for y in (0.16, 0.8, 1.44, 2.08):
        for edge in x:
            block((edge - 0.01, edge + 0.01), (y, y + 0.62), z, STEEL)
        for edge in z:
            block(x, (y, y + 0.62), (edge - 0.01, edge + 0.01), STEEL)
        block(x, (y + 0.58, y + 0.64), (z[1] - 0.06, z[1]), RUST)


def time_cards() -> None:
    box((0.27, 0.02, 0.3), ARMOR, (0, -0.03, -0.02))
    box((0.27, 0.05, 0.1), ARMOR.shaded(0.6), (0, -0.05, -0.12))
    for x, badge, card in ((-0.065, "41", PAPER.shaded(0.4)), (0.065, "42", PAPER)):
        box((0.1, 0.004, 0.2), card, (x, -0.05, 0.01))
        lettering(badge, 0.07, BLACK, (x, -0.054, 0.05))


def doorway(side: int) -> None:
    building.wall((-1.15, 1.15), CEILING, WALLS, [DOOR])
    for x in (-0.6, 0.6):
        block((x - 0.08, x + 0.08), (-0.06, 0.17), (0, CEILING), ARMOR.shaded(0.5))
        with at(x, -0.06, 0, roll=-90):
            hazard_stripes((0, 2.25), (-0.045, 0.045), -0.012)
    block((-0.55, 0.55), (-0.06, 0.17), (2.25, 2.42), ARMOR.shaded(0.5))
    fixtures.rivets((-0.48, -0.06, 2.33), (0.48, -0.06, 2.33), 9)
    button_panel("left" if side < 0 else "right")
    with at(-side * 0.86, -0.01, 0.93 if side < 0 else 0.35):
        (time_cards if side < 0 else fixtures.extinguisher)()
    with at(-side * 0.87, 0, 2.0):
        drawings.drawing(10 if side < 0 else 7)
    with at(y=1.6):
        building.wall((-1.0, 1.8) if side > 0 else (-1.8, 1.0), CEILING, HALL_WALLS)
        junk.pipe([(-1, -0.1, 2.5), (1, -0.1, 2.5)], 0.05, RUST)
        with at(side * 0.1, 0, 1.8):
            if side < 0:
                fixtures.sign("STAFF ONLY\nPAST THIS POINT", (0.55, 0.25), PAPER.shaded(0.4))
            else:
                fixtures.fuse_box(1.2)
        with at(-side * 0.5, 0, 2.45):
            junk.drips(0.5, 1.6)
    with at(-side * 1.0, heading=side * 90):
        building.wall((0.15, 1.6) if side > 0 else (-1.6, -0.15), CEILING, HALL_WALLS)


def back_wall() -> None:
    building.wall((-1.45, 1.45), CEILING, WALLS, [VENT])
    duct()
    with at(-0.8, 0, 2.02, roll=-3, size=1.0):
        paper.band_poster()
    for number, (x, z) in enumerate(
        [(-0.08, 1.7), (0.25, 1.68), (0.58, 1.72), (0.92, 1.8), (1.19, 1.5)]
    ):
        with at(x, -0.003 * number, z):
            drawings.drawing(number)
    for number, (x, z) in enumerate([(0.88, 1.4), (0.42, 1.33), (-1.15, 1.43)]):
        with at(x, -0.03, z):
            drawings.drawing((5, 6, 8)[number])
    with at(-1.0, 0, 2.58):
        fixtures.clock(11.95)
    junk.pipe([(-1.3, -0.08, 0), (-1.3, -0.08, 2.84), (1.5, -0.08, 2.84)], 0.035, RUST)
    junk.cobweb((-1.3, -0.14, 2.8), (-0.7, -0.14, 2.82), (-1.3, -0.14, 2.25))


def shell() -> None:
    building.floor((-5, 5), (-0.5, 6), building.checker(0.33, (0.33, 0.31, 0.26)))
    block((-5, 5), (-0.5, 6.5), (CEILING, CEILING + 0.1), PAPER.shaded(0.2))
    with at(y=BACK):
        back_wall()
    for side in (-1, 1):
        with door_wall(side):
            doorway(side)
        junk.cables((side * 0.75, 2.5, 2.95), (side * 1.5, 3.2, 2.9), 0.45, 4)
    party.hanging_star(-0.95, 2.5, 2.2, CEILING)
    party.hanging_star(1.15, 3.0, 2.62, CEILING)
    junk.debris((-2.2, 2.2), (2.6, 3.4), 20)


def vent_plug() -> None:
    """Fills the vent in maps that have none."""
    with at(y=BACK):
        building.face(VENT[:2], (VENT.bottom, VENT.top), WALLS[-1].facing)
        with at(0.2, 0, 2.3, roll=2):
            fixtures.sign("SMILE!\nTHEY CAN SEE YOU", (0.8, 0.32), satin((0.2, 0.025, 0.02)), PAPER)
