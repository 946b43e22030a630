"""The pizzeria's office."""

import random

from kit import fixtures
from kit.bench import Things, at, group
from kit.cast import LOOKS
from kit.lights import WARM, glow, spot
from kit.office import FAN_FRAMES, SIDES, Office, take_office
from sets import office_desk as desk
from sets import office_room as room
from studio.studio import Studio


def power() -> Things:
    with group() as things:
        with at(-0.4, 2.3, 2.25, size=0.8):
            fixtures.pendant(WARM, 0.75)
        desk.live_screens()
    return [
        *things,
        spot((-0.4, 2.3, 2.2), (-0.15, 2.45, 0), WARM, 85, 165, haze=0.7),
        spot((0.25, 1.1, 2.1), (0.1, 3.5, 1.75), WARM, 66, 76),
        spot((-0.7, 1.3, 2.2), (-1.6, 3.1, 1.35), (1, 0.85, 0.7), 62, 72),
        spot((0.7, 1.3, 2.2), (1.6, 3.1, 1.35), (0.6, 0.78, 1), 72, 72),
        glow((-0.55, 2.0, 1.05), desk.SCREEN_COLOR, 1.2),
    ]


def furnished() -> None:
    room.shell()
    desk.desk()


def bake(studio: Studio) -> dict:
    random.seed(6)
    office = Office(
        room=furnished,
        power=power,
        slab=lambda door: room.door_slab() if door in SIDES else room.vent_slab(),
        lit_button=lambda button: room.button_face(button, lit=True),
        vent_plug=room.vent_plug,
        vent_mouth=room.vent_mouth,
        fan=lambda frame: desk.fan_blades(360 / desk.BLADES * frame / FAN_FRAMES),
        fan_at=[desk.FAN[axis] for axis in "xyz"],
        looks=LOOKS,
    )
    return take_office(studio, office)
