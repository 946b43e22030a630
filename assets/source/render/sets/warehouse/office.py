"""The warehouse's office: a foreman's cage, with the racks seen through its mesh."""

import random

from kit.bench import Things, group
from kit.lights import spot
from kit.office import Office, take_office
from sets.warehouse import office_cage, office_desk, steelwork
from sets.warehouse.palette import SODIUM, WORK_LIGHT
from studio.studio import Film, Studio


def room() -> None:
    office_cage.cage()
    office_desk.desk()


def power() -> Things:
    with group() as things:
        office_desk.live_things()
        for place in ((0.5, 11.4, 4.3), (0.4, 18, 4.3)):
            steelwork.high_bay(place)
    x, y, z = office_desk.LAMP
    return [
        *things,
        spot((x - 0.03, y, z - 0.06), (0.1, 2.25, office_desk.TOP), WORK_LIGHT, 17, 135, haze=2),
        spot((0.1, 1.2, 2.5), (-0.1, 3.2, 1.3), (1, 0.62, 0.3), 115, 100),
        spot((-0.5, 0.9, 1.5), (-1.8, 3.0, 1.6), WORK_LIGHT, 62, 78),
        spot((0.5, 0.9, 1.5), (1.8, 3.0, 1.6), (0.6, 0.78, 1), 70, 78),
        spot((0.5, 11.4, 4.2), (0.5, 11.5, 0), SODIUM, 800, 150, haze=0.6),
        spot((0.5, 4.2, 1.0), (1.7, 6.7, 2.5), (0.55, 0.74, 1), 230, 52),
    ]


def bake(studio: Studio) -> dict:
    random.seed(7)
    office = Office(
        room=room,
        power=power,
        slab=office_cage.slab,
        lit_button=office_cage.button_face,
        vent_plug=office_cage.vent_plug,
        vent_mouth=office_cage.vent_mouth,
        panel=office_cage.panel,
        fan=office_desk.reels,
        fan_at=[office_desk.RECORDER[axis] for axis in "xyz"],
        fan_reach=0.22,
        looks=("bear", "rabbit", "chicken", "endoskeleton"),
        film=Film(samples=12, quality=70),
        slab_film=Film(samples=12, quality=58),
    )
    return take_office(studio, office)
