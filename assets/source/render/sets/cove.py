"""The pirate's booth, and the four stages of the fox leaving it."""

import math
import random
from dataclasses import replace

import numpy as np

from kit import building, drawings, fixtures, junk, paper, party
from kit.bench import at, group, temporary
from kit.cast import BACKGROUND, Blocking, Mark, stand, take_scene
from kit.finishes import BLACK, BRASS, PAPER, RUST, WOOD, glowing, matte, satin
from kit.lights import COLD, VIOLET, WARM, camera, spot
from kit.shapes import ball, block, box, hoop, lathe, lettering, polygon, sagging, tube
from studio.frame import Rect
from studio.studio import Picture, Studio

ROOM = building.Room((-3.6, 3.4), (-1, 6.0), 3.5)
FRONT, DECK, HALF_WIDTH = 4.3, 0.3, 1.1
VELVET, TIMBER, ROPE = (0.075, 0.025, 0.13), satin((0.17, 0.095, 0.04)), matte((0.3, 0.23, 0.12))
BLOCKING = Blocking(
    {
        "rabbit": Mark(-2.45, 4.2, turn=10, screened=True),
        "chicken": Mark(-1.15, 3.3, turn=10),
        "fox": Mark(0.15, 3.4),
        "bear": Mark(1.25, 3.85, turn=-10),
    },
    [Mark(0.9, 3.3), Mark(-1.8, 3.0)],
)
# For each stage: how far each curtain is drawn, what the sign says, and where the fox is.
STAGES = [
    ((0, 0), "BACK\nSOON", None),
    ((0.22, 0.8), "BACK\nSOON", Mark(-0.2, FRONT + 0.46, DECK, "peek")),
    ((0.6, 0.7), "ANY\nMINUTE", Mark(0.2, FRONT - 0.8, 0, "out")),
    ((0.8, 0.8), "GONE\nASHORE", None),
]
PATCH = Rect(376, 104, 528, 616)


def barrel(x: float, y: float, z: float = 0) -> None:
    staves = [(0.25 + 0.06 * math.sin(t * math.pi), 0.8 * t) for t in np.linspace(0, 1, 8)]
    lathe([*staves, (0.23, 0.77), (0, 0.77)], TIMBER, (x, y, z), sides=8)
    for radius, height in ((0.28, 0.1), (0.312, 0.38), (0.28, 0.66)):
        lathe([(radius, height), (radius, height + 0.05)], RUST.shaded(0.5), (x, y, z), sides=8)


def ship_wheel() -> None:
    for radius in (0.4, 0.1):
        hoop(radius, 0.035, TIMBER, (0, -0.06, 0))
    for spoke in range(8):
        with at(0, -0.06, 0, roll=45 * spoke + 10):
            tube([(0, 0, 0), (0, 0, 0.55)], 0.02, TIMBER)
            ball(0.03, BRASS, (0, 0, 0.55))


def net(width: float, height: float) -> None:
    rows = [
        sagging((0, -0.05, -z), (width, -0.08, -z / 3), 0.2 + z / 4, 14)
        for z in np.linspace(0, height, 9)
    ]
    for strand in (*rows, *zip(*rows)):
        tube(strand, 0.005, ROPE)


def waves(y: float, height: float, color: tuple[float, float, float]) -> None:
    crests = [
        (x, y, height - 0.16 * abs(math.sin(x * 6 + y * 40))) for x in np.linspace(-3.6, 3.4, 200)
    ]
    polygon([(-3.6, y, 0), *crests, (3.4, y, 0)], matte(color))


def booth() -> None:
    across = (-HALF_WIDTH - 0.1, HALF_WIDTH + 0.1)
    building.floor(across, (FRONT - 0.25, 6), building.planks(TIMBER.color), DECK)
    block(across, (FRONT - 0.24, 6), (0, DECK - 0.02), WOOD)
    block(across, (5.7, 5.8), (0, 3), BLACK)
    block(across, (FRONT - 0.1, 6), (2.85, 2.9), BLACK)
    for x in across:
        block((x - 0.02, x + 0.02), (FRONT, 6), (0, 2.9), WOOD)
        tube([(x, FRONT - 0.05, 0), (x, FRONT - 0.05, 3.1)], 0.075, TIMBER)
        coil = [
            (x + 0.085 * math.cos(t), FRONT - 0.05 + 0.085 * math.sin(t), 0.9 + t / 190)
            for t in np.arange(0, 50, 0.5)
        ]
        tube(coil, 0.015, ROPE)
    with at(0, FRONT - 0.16, 2.98, roll=-2):
        box((2.3, 0.04, 0.4), TIMBER)
        lettering("PIRATE COVE", 2.0, matte(paper.GOLD, 0.3), (0, -0.025, 0), "special-elite")
    party.fairy_lights((-1.2, FRONT - 0.2, 2.78), (1.2, FRONT - 0.2, 2.78), 0.08)


def dressing() -> None:
    with ROOM.back():
        waves(-0.1, 1.25, (0.03, 0.12, 0.22))
        waves(-0.3, 0.8, (0.08, 0.25, 0.32))
    with ROOM.back(-2.5, 2.2):
        ship_wheel()
    with ROOM.back(1.3, 3.2):
        net(2.1, 1.3)
    with ROOM.right(4.6, 1.9):
        paper.poster("fox", "AHOY!", "KEEP YER EYE ON ME", (0.03, 0.1, 0.16))
    with ROOM.left(4.8, 1.8):
        drawings.gallery(4, 3)
    for place in ((-3.1, 5.3), (-1.8, 5.3), (2.0, 5.2), (-2.7, 3.7), (2.0, 5.2, 0.8)):
        barrel(*place)
    with at(-1.35, FRONT, 2.45):
        lathe([(0.07, -0.11), (0.09, 0.08)], glowing((1, 0.5, 0.15), 3), sides=6)
        lathe([(0.11, 0.08), (0.02, 0.17), (0.005, 1.1)], BLACK, sides=6)
    junk.party_litter((-2.5, 2.5), (2.6, 4), 3)
    junk.debris((-3, 3), (2.6, 5), 14)


def curtains(drawn: tuple[float, float], words: str) -> None:
    random.seed(30)
    with group():
        with at(y=FRONT, z=2.85):
            for side, gather in zip((-1, 1), drawn):
                party.curtain((side * HALF_WIDTH, -side * 0.03), 2.58, VELVET, gather, stars=22)
        with at(-0.8, FRONT - 0.4, heading=12):
            tube([(0, 0.02, 0), (0, 0.02, 0.9)], 0.02, TIMBER)
            with at(z=0.85, roll=-6):
                fixtures.sign(words, (0.55, 0.42), PAPER, matte(paper.BLOOD))


def take_stage(studio: Studio, number: int) -> Picture | None:
    name, (drawn, words, mark) = f"cove/stage-{number}", STAGES[number]
    if not studio.wants(name):
        return studio.earlier(name)
    with temporary():
        curtains(drawn, words)
        if mark:
            head = stand(studio, "fox", mark).head
            spot((head.x + 0.8, head.y - 1.3, 0.9), head, WARM, 70, 50)
        return studio.patch(
            name, PATCH, replace(BACKGROUND, samples=10) if mark else BACKGROUND, fade=32
        )


def bake(studio: Studio) -> dict:
    random.seed(3)
    camera((0.1, 0, 2.2), (0, 4.3, 1.55), 21)
    with group():
        courses = [
            building.Course(4, building.Tiles((2.2, 0.2), [matte((0.12, 0.1, 0.09))], True, 0))
        ]
        ROOM.build(courses, building.checker(0.38, (0.28, 0.27, 0.25)))
        booth()
        dressing()
    spot((0.6, 1.4, 3.2), (0, FRONT, 1.4), (0.9, 0.8, 1), 250, 88, haze=0.6)
    spot((-1.5, 4.1, 2.4), (-2.6, 5.2, 1.0), (1, 0.5, 0.18), 70, 170)
    spot((1.9, 3.4, 3.3), (2.7, 5.6, 1.0), COLD, 210, 90, haze=0.6)
    spot((-1.2, 2.2, 0.3), (0, FRONT, 2.6), VIOLET, 90, 100)
    stages = [take_stage(studio, number) for number in range(len(STAGES))]
    curtains(*STAGES[0][:2])
    art = take_scene(studio, "cove", BLOCKING)
    lair = {"stages": stages[:-1], "gone": stages[-1]}
    art["scenes.json"]["scenes"]["cove"]["lairs"] = {"fox": lair}
    return art
