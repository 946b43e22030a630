"""The left hall, papered with drawings, and the fox running down it."""

import random

from kit import building, drawings, fixtures, junk, paper, party
from kit.bench import at, group, temporary
from kit.cast import BRIGHTNESS, Blocking, Mark, ground_under, light_figure, stand, take_scene
from kit.lights import COLD, RED, WARM, glow, spot
from sets import hall
from sets.hall import ROOM
from studio.studio import Film, Picture, Studio

# (distance, height): the fox closes in by a steady ratio, then leaps at the camera.
STRIDES = ((10, 0), (8.1, 0), (6.5, 0), (5.2, 0), (4.2, 0), (3.3, 0.2), (2.4, 0.48), (1.6, 0.66))


def dressing() -> None:
    for side, y, first, columns in ((-1, 4.4, 0, 6), (1, 5.6, 3, 5), (1, 8.6, 7, 4)):
        with ROOM.side(side, y, 1.8):
            drawings.gallery(first, columns)
    with ROOM.right(3.6, 1.85):
        paper.poster("bear", "SING ALONG", "EVERY NIGHT", (0.2, 0.03, 0.02))
    with ROOM.left(2.7, 1.85):
        paper.poster("fox", "NO RUNNING", "THAT MEANS YOU", (0.03, 0.1, 0.16))
    with ROOM.back(0, 2.58):
        fixtures.exit_sign()
    for x, y, z in (
        (-0.9, 4.2, 2.65),
        (0.8, 4.6, 2.6),
        (-0.3, 6.5, 2.6),
        (0.6, 7.6, 2.5),
        (1.0, 3.0, 2.7),
    ):
        party.hanging_star(x, y, z, 3.1)
    for y, color in ((4.1, WARM), (8.2, WARM)):
        with at(0, y, 2.75):
            fixtures.pendant(color, 0.35)
    party.balloons((-1.4, 8.4, 0), 1.2, 1.5)
    party.fallen_chair(1.2, 7.6, 70)
    junk.cartons(-1.3, 5.75, "PRIZES", "", heading=20)
    junk.party_litter((-1.5, 1.5), (3, 9), 5)
    junk.puddle(0.1, 4.2, 0.35)


def take_stride(studio: Studio, number: int) -> Picture | None:
    name, (distance, height) = f"hall-left/run-{number}", STRIDES[number]
    if not studio.wants(name):
        return studio.earlier(name)
    with temporary():
        mark = Mark(0, distance, height, pose=f"run{number}")
        figure = stand(studio, "fox", mark)
        light_figure(studio, figure.head, WARM, COLD)
        film = Film(8, 76, scale=0.75 if height else 1, brightness=BRIGHTNESS["fox"])
        return studio.cutout(name, figure.parts, film, ground=() if height else ground_under(mark))


def bake(studio: Studio) -> dict:
    random.seed(8)
    with group():
        courses = building.party_wall((0.3, 0.27, 0.2), (0.09, 0.035, 0.025))
        hall.build(-1, courses, building.checker(0.41, (0.34, 0.31, 0.25)))
        dressing()
    spot((0, 4.1, 2.7), (0, 4.1, 0), WARM, 170, 168, haze=0.7)
    spot((0, 8.2, 2.7), (0, 8.2, 0), WARM, 70, 160, haze=1)
    spot((-2.9, 6.9, 2.2), (1, 6.3, 0.4), COLD, 220, 70)
    glow((0, 10.6, 2.6), RED, 14)
    glow((0, 12, 2.2), COLD, 30)
    spot((0, 0.6, 2.8), (0, 3.2, 1.2), (1, 0.8, 0.65), 55, 125)
    blocking = Blocking(dict(zip(("rabbit", "chicken", "bear", "fox"), hall.MARKS)), hall.SPARES)
    art = take_scene(studio, "hall-left", blocking)
    run = {"frames": [take_stride(studio, n) for n in range(len(STRIDES))]}
    scenes = art["scenes.json"]["scenes"]
    scenes["hall-left"]["runs"] = {"fox": run}
    # The right hall is this one's mirror image, so the same frames fit it.
    scenes["hall-right"] = {"runs": {"fox": {**run, "mirrored": True}}}
    return art
