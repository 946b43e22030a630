"""The dead end where the wrecked car is kept, and the stages of the fox leaving it."""

import random
from dataclasses import replace
from random import uniform

from kit import building, fixtures, junk
from kit.bench import at, group, temporary
from kit.cast import BRIGHTNESS, FIGURE, Mark, ground_under, light_figure, stand, take_scene
from kit.finishes import BLACK, RUST, STEEL, glowing, satin
from kit.lights import RED, camera, glow, spot
from kit.shapes import ball, block, box, cylinder, lathe, tube
from sets.ghost_train import bones, murals, ride
from sets.ghost_train.brush import Brush, arch, saw, show_letters, upright
from sets.ghost_train.car import car
from sets.ghost_train.dayglo import (
    BONE,
    GREEN,
    ORANGE,
    PINK,
    PURPLE,
    TUNGSTEN,
    Blacklight,
    dayglo,
    dim,
    switch_on,
)
from sets.ghost_train.line_up import FILM, KEY, RIM, SPARE, line_up
from studio.studio import Picture, Studio

ROOM = building.Room((-4.6, 4.3), (0, 7.6), 4.2)
LINE, BUFFER = 0.5, 5.5
SHED = building.Opening(LINE - 1.1, LINE + 1.1, 2.7)
PLACES = [
    (SPARE, 4.0, "stare"),
    (SPARE, 4.9, "stare"),
    ("rabbit", 4.0, "stare"),
    ("bear", 4.9, "stare"),
    ("fox", 3.9, "loom"),
    ("chicken", 4.9, "stare"),
    (SPARE, 4.0, "stare"),
]
# After the first, in which only its eyes show.
STAGES = [Mark(LINE - 1.0, 6.0, 0, "peek"), Mark(LINE - 0.1, 3.7, 0, "out")]
EYES = (LINE - 0.55, 8.2, 1.45)


def buffer_stop() -> None:
    for x in (-0.45, 0.45):
        box((0.13, 0.13, 0.62), ride.TIMBER, (x, 0.12, 0.31))
        tube([(x, 0.1, 0.55), (x, 0.7, 0.03)], 0.04, RUST)
    with at(z=0.56, roll=3):
        box((1.7, 0.14, 0.28), ride.TIMBER, bevel=0.02)
        brush = Brush(-0.072)
        for stripe in range(8):
            x = -0.83 + 0.2 * stripe
            brush.fill([(x, -0.13), (x + 0.1, -0.13), (x + 0.22, 0.13), (x + 0.12, 0.13)], ORANGE)
        for x in (-0.5, 0.5):
            with at(x, -0.07, tilt=90):
                lathe(
                    [(0.08, 0), (0.05, 0.02), (0.05, 0.18), (0.15, 0.19), (0.14, 0.22), (0, 0.24)],
                    satin((0.3, 0.3, 0.3)),
                )
    box((0.16, 0.14, 0.2), ride.IRON, (0.72, 0, 0.8))
    ball((0.06, 0.03, 0.06), glowing(RED, 7), (0.72, -0.075, 0.81))


def wreck() -> None:
    with at(LINE + 0.5, 6.6, 0.5, heading=-42, tilt=-14, roll=11, size=1.35):
        car("13", GREEN, bar_down=False, lamps=False)
    for x, roll in ((-0.75, 24), (0.2, -62)):
        with at(LINE + x, 7.45, 2.2, roll=roll):
            box((0.18, 0.03, 1.7), ride.TIMBER.shaded(1.6))
    junk.cables((LINE - 0.2, 6.0, 0.9), (LINE + 1.7, 6.2, 0.7), 0.65, 5)
    with at(LINE + 0.4, 6.5):
        junk.carton((0.6, 0.6, 0.5))
    for x, y, tilt in ((1.9, 5.2, 0), (-1.1, 5.6, 70)):
        with at(x, y, 0.1 * bool(tilt), tilt=tilt):
            lathe(
                [
                    (0, 0.06),
                    (0.04, 0.06),
                    (0.05, 0.03),
                    (0.13, 0.03),
                    (0.14, 0.07),
                    (0.16, 0.07),
                    (0.18, 0),
                ],
                RUST.shaded(1.6),
            )
    junk.puddle(LINE + 0.4, 5.0, 0.45)


def workshop() -> None:
    with ROOM.back(LINE, 3.25), at(y=-0.05, roll=-3):
        saw([(-1.7, -0.42), (1.7, -0.4), (1.7, 0.36), (-1.7, 0.38)])
        show_letters("DEAD END", 0.42, ORANGE, PURPLE)
        ride.bulbs([(-1.6, 0, 0.33), (1.6, 0, 0.31)], 0.25, dead=0.55)
    with ROOM.back(z=4.0):
        murals.slime((-4.5, 4.2), 0.8, dim(GREEN, 0.5))
    with ROOM.back(LINE):
        ride.horn(
            upright(
                [(-1.15, 0), (-1.15, 2.74), (-1.15, 2.75), (1.15, 2.75), (1.15, 2.74), (1.15, 0)],
                -0.08,
            ),
            (0.05, 0.05),
            dayglo(dim(GREEN, 0.5)),
        )
    with at(-2.6, 6.9, size=1.15):
        junk.shelves(2.0, (0.5, 1.15, 1.8, 2.45), bare=(1.15, 1.8, 2.45))
        for z in (1.15, 1.8, 2.45):
            for x in (-0.75, -0.38, 0, 0.38, 0.75):
                if random.random() < 0.85:
                    with at(
                        x, -0.28, z + 0.21, heading=uniform(0, 40), roll=uniform(-12, 12), size=1.45
                    ):
                        bones.skull(dayglo(random.choice((BONE, BONE, GREEN, ORANGE))), 0)
    with ROOM.back(-2.9, 3.5):
        ride.uv_tube()
    with at(3.3, 7.2, 1.6, heading=-15, tilt=-6, roll=14, size=2.2):
        murals.ghost(dim(PINK, 0.6))
    with at(-3.8, 5.6, heading=45, tilt=-10):
        murals.flames((-0.6, 0.6), (1.8, 1.5))
    for x, y, z in ((2.75, 5.5, 3.4), (3.3, 4.9, 3.1)):
        with at(x, y, z, heading=uniform(-50, -10)):
            bones.hanged()
    for x, y, color in ((-1.7, 5.8, GREEN), (-2.1, 5.7, ORANGE), (2.4, 4.2, PINK)):
        with at(x, y):
            cylinder(0.12, 0.24, STEEL)
            cylinder(0.11, 0.245, dayglo(color))
        with at(x + 0.2, y - 0.25, 0.002, tilt=-90):
            Brush().fill(
                [(u * uniform(0.75, 1.1), v * uniform(0.75, 1.1)) for u, v in arch(0.35, 0, 0.3)],
                dim(color, 0.6),
            )
    with at(-1.3, 5.2, 3.2):
        fixtures.pendant(TUNGSTEN, 0.9)


def take_eyes(studio: Studio, name: str, shining: bool) -> Picture | None:
    x, y, _ = studio.frame.project([EYES])[0]
    with temporary():
        with group():
            for side in (-1, 1) if shining else ():
                ball(
                    0.028,
                    glowing((1, 0.85, 0.5), 9),
                    (EYES[0] + side * 0.1, EYES[1], EYES[2] + side * 0.02),
                )
        return studio.patch(name, studio.frame.snap(x - 40, y - 32, x + 40, y + 32), FILM)


def take_stage(studio: Studio, number: int, mark: Mark) -> Picture | None:
    """A cutout, since a map's tint falls on the whole of a stage's picture."""
    name = f"siding/stage-{number}"
    if not studio.wants(name):
        return studio.earlier(name)
    with temporary():
        figure = stand(studio, "fox", mark)
        light_figure(studio, figure.head, KEY, RIM)
        film = replace(FIGURE, brightness=1.4 * BRIGHTNESS["fox"])
        return studio.cutout(name, figure.parts, film, ground=ground_under(mark))


def bake(studio: Studio) -> dict:
    random.seed(47)
    camera((0, 0, 2.15), (0, 7, 1.6), 21)
    with group():
        ride.shell(ROOM, back=[SHED])
        block((LINE - 1.6, LINE + 1.6), (8.6, 8.7), (0, 3), BLACK)
        ride.track([(-0.9, 1), (LINE, 3.6), (LINE, 5.5), (LINE, 8.4)])
        ride.track([(-0.7, 1.5), (-0.6, 3.4), (-2.4, 4.6), (-4.6, 4.7)], GREEN)
        with at(LINE, BUFFER):
            buffer_stop()
        wreck()
        workshop()
        ride.litter((-3.5, 3.5), (2.8, 5.6), 14)
    switch_on(Blacklight((-0.8, 3.8, 3.5), (-0.5, 6, 0.5), 480, 5.0, 1.1))
    spot((-1.3, 5.2, 3.12), (-0.2, 5.7, 0), TUNGSTEN, 420, 145, haze=0.7)
    glow((LINE + 0.75, BUFFER - 0.3, 0.8), RED, 14)
    spot((2.6, 3.8, 3.6), (2.2, 6.6, 1), (0.45, 1, 0.15), 260, 75, haze=0.5)
    stages = [take_eyes(studio, "siding/stage-0", shining=True)]
    stages += [take_stage(studio, number, mark) for number, mark in enumerate(STAGES, 1)]
    lair = {"stages": stages, "gone": take_eyes(studio, "siding/stage-3", shining=False)}
    art = take_scene(studio, "siding", line_up(studio, PLACES))
    art["ghost-train.json"]["scenes"]["siding"]["lairs"] = {"fox": lair}
    return art
