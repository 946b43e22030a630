"""The operator's booth, whose window looks down the track at the devil."""

import random

from kit import building
from kit.bench import Things, at, group
from kit.finishes import BLACK, glowing
from kit.lights import spot
from kit.office import BACK, SIDES, Office, door_wall, take_office
from kit.shapes import ball, block
from sets.ghost_train import bones, car, devil, murals, ride
from sets.ghost_train import office_desk as desk
from sets.ghost_train import office_doors as doors
from sets.ghost_train import office_room as room
from sets.ghost_train.dayglo import GREEN, PINK, PURPLE, TUNGSTEN, Blacklight, dim, switch_on
from studio.studio import Film, Studio


def view() -> None:
    """The ride is built small and near, where the halls on either side leave room for it."""
    building.floor((-9, 9), (-9, 1), ride.BOARDS)
    block((-10, 10), (1.5, 1.6), (0, 7), BLACK)
    devil.devil()
    devil.eyes()
    devil.gullet(1.4)
    for side in (-1, 1):
        murals.flames((side * 2.7, side * 7), (3.6, 3.2), dim(PINK, 0.6), PURPLE)
        with at(y=-0.6):
            murals.flames((side * 2.2, side * 7), (1.3, 2.0))
    ride.track([(0, 1.4), (0, -2), (-2, -3.2), (-4, -4.5)], GREEN)
    with at(-3.3, -4.1, heading=38):
        car.car()
        with at(0, 0.3, 1.85):
            bones.shroud(1.3)


def power() -> Things:
    with group() as things:
        with at(0, 7, 0.6, size=0.3):
            view()
        with at(-0.83, BACK, 2.35):
            room.diagram()
        for side in SIDES.values():
            with door_wall(side):
                room.doorway_paint(side)
        desk.counter_paint()
        ball(0.028, glowing(TUNGSTEN, 9), (desk.LAMP[0] - 0.01, desk.LAMP[1], desk.LAMP[2] - 0.03))
        ride.festoon((-1.25, 2.4, 2.62), (1.25, 2.4, 2.62), 0.17)
    x, y, z = desk.LAMP
    return [
        *things,
        *switch_on(
            Blacklight((0, 1.3, 1.7), (0, 3.5, 2.3), 95, 2.4, 0.8, 125, 0),
            Blacklight((-0.3, 5.6, 1.7), (0, 6, 0), 40, 1.5, 1.1, 150, 0),
        ),
        spot((x - 0.02, y, z - 0.07), (x - 0.15, y - 0.15, 0), TUNGSTEN, 17, 150, haze=1),
        spot((0.3, 2.3, 2.4), (0.35, 3.5, 2.4), TUNGSTEN, 24, 95),
        spot((-0.7, 1.2, 2.2), (-1.5, 3.1, 1.3), TUNGSTEN, 105, 85),
        spot((0.7, 1.2, 2.2), (1.5, 3.1, 1.3), (0.75, 1, 0.5), 85, 85),
        spot((-0.1, 0.7, 1.5), (-0.3, 2.0, 0.8), (1, 0.78, 0.5), 50, 75),
    ]


def fixtures() -> None:
    room.shell()
    desk.counter()


def bake(studio: Studio) -> dict:
    random.seed(40)
    booth = Office(
        room=fixtures,
        power=power,
        slab=doors.slab,
        lit_button=doors.button_face,
        vent_plug=room.vent_plug,
        vent_mouth=room.vent_mouth,
        fan=desk.wheel,
        fan_at=desk.WHEEL,
        looks=("bear", "rabbit", "chicken", "fox", "doll"),
        panel=doors.panel,
        fan_reach=desk.WHEEL_RADIUS + 0.01,
        hall_light=(1.1, 1, 1.7),
        film=Film(samples=10, quality=76),
        slab_film=Film(samples=10, quality=70),
    )
    return take_office(studio, booth)
