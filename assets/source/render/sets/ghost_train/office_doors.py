"""The booth's crash doors, each a painted mouth, and the bell pushes that work them."""

from random import uniform

from kit import building
from kit.bench import at
from kit.building import Course, Opening, Tiles
from kit.finishes import BLACK, gloss, glowing, plaster, satin
from kit.office import BUTTON_COLORS, CEILING, VENT, button_place
from kit.shapes import Span, ball, block, box, hoop, lettering, tube
from sets.ghost_train import murals
from sets.ghost_train.brush import curve, saw, upright
from sets.ghost_train.dayglo import GREEN, PINK, dayglo, dim
from sets.ghost_train.office_room import GILT, OXBLOOD
from sets.ghost_train.ride import IRON, horn


def button_face(button: str, lit: bool = True) -> None:
    color = BUTTON_COLORS[button]
    grown = 0.003 * lit
    ball(
        (0.055 + grown, 0.04 + grown, 0.055 + grown),
        glowing(color, 2.6) if lit else gloss(dim(color, 0.3)),
    )


def panel(door: str) -> None:
    """Brass bell pushes on little coffin lids."""
    lid = [
        (-0.07, 0.11),
        (0.07, 0.11),
        (0.125, 0.02),
        (0.11, -0.16),
        (-0.11, -0.16),
        (-0.125, 0.02),
    ]
    for button in BUTTON_COLORS:
        with button_place(door, button):
            saw(lid, OXBLOOD, 0.09)
            tube(upright([*lid, lid[0]]), 0.006, GILT)
            hoop(0.066, 0.014, GILT, (0, -0.004, 0))
            button_face(button, lit=False)
            box((0.21, 0.006, 0.066), satin((0.75, 0.68, 0.5), 0.25), (0, -0.003, -0.12))
            label = "VENT" if (door, button) == ("vent", "door") else button.upper()
            lettering(label, 0.175, BLACK, (0, -0.008, -0.12), weight=0.02)


def boarding(across: Span, up: Span, window: Opening) -> None:
    """Tarred planks around a window, in front of a wall."""
    tar = plaster((0.06, 0.05, 0.07))
    with at(y=-0.2, z=up[0], size=(1, 0.3, 1)):
        hole = Opening(*window[:2], window.top - up[0], window.bottom - up[0])
        building.wall(across, up[1] - up[0], [Course(3, Tiles((0.19, 3), [tar], lost=0))], [hole])
    for x in across:
        block((x - 0.025, x + 0.025), (-0.22, -0.14), up, IRON)


def jaws(window: Opening, teeth: int) -> None:
    """Makes a mouth of a window."""
    left, right, top, bottom = window
    middle = (left + right) / 2
    lips = [
        (middle, top),
        (left + 0.1, top + 0.05),
        (left - 0.04, top + 0.04),
        (left - 0.03, top - 0.1),
    ]
    lips += [(left - 0.02, bottom + 0.1), (left, bottom - 0.02), (left + 0.1, bottom - 0.03)]
    lips = curve([*lips, *((2 * middle - x, z) for x, z in reversed(lips))], True)
    tube(upright([*lips, lips[0]], -0.21), 0.035, dayglo(dim(PINK, 0.7)))
    for tooth in range(teeth):
        x = left + (right - left) * (tooth + 0.5) / teeth
        length = 0.16 if tooth in (0, teeth - 1) else uniform(0.06, 0.085)
        for z, way in ((top, -1), (bottom, 1)):
            horn(
                [(x, -0.2, z), (x, -0.2, z + way * length)],
                (0.04, 0.003),
                dayglo((0.6, 0.62, 0.55)),
            )


def slab(door: str) -> None:
    if door == "vent":
        window = Opening(VENT.start + 0.13, VENT.end - 0.13, VENT.top - 0.1, VENT.bottom + 0.06)
        boarding(
            (VENT.start - 0.05, VENT.end + 0.02), (VENT.bottom - 0.12, VENT.top + 0.03), window
        )
        jaws(window, 7)
        return
    window = Opening(-0.36, 0.36, 2.06, 1.22)
    boarding((-0.55, 0.55), (0, CEILING), window)
    jaws(window, 7)
    with at(0, -0.205, 2.3, size=0.8):
        murals.eyes(GREEN)
    with at(y=-0.28, z=0.05):
        murals.flames((-0.36, 0.36), (0.75, 0.75))
    lettering("KEEP OUT", 0.8, dayglo(GREEN, 0.6), (0, -0.21, 1.0), "special-elite", 0.02)
