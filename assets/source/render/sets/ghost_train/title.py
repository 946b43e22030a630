"""The title: the devil's mouth, and what is looking out of it."""

import random

from kit.bench import at, group, temporary
from kit.cast import Mark, stand
from kit.finishes import Color
from kit.lights import RED, camera, glow, spot
from sets.ghost_train import devil
from sets.ghost_train.dayglo import GREEN, Blacklight, charge
from studio.frame import Rect
from studio.studio import Film, Picture, Studio

TITLE, TWITCH = Film(samples=16, quality=82), Film(samples=8, quality=48, scale=0.5)
MOUTH, EYES = Rect(680, 128, 600, 592), Rect(680, 40, 600, 200)
LURKING, LEANING = (
    Mark(-0.15, -2.5, 1.42, "stare", turn=-10),
    Mark(-0.36, -3.65, 1.55, "stare", turn=14),
)


def take(
    studio: Studio,
    name: str,
    rect: Rect | None,
    mark: Mark | None,
    iris: Color = GREEN,
    gaze: float = 0,
) -> Picture | None:
    if not studio.wants(name):
        return studio.earlier(name)
    with temporary():
        with group():
            devil.eyes(gaze, iris)
        if mark:
            head = stand(studio, "rabbit", mark, "xyz").head
            spot((head.x - 0.5, head.y - 1.1, 1.0), head, (0.8, 1, 0.6), 95, 36)
            spot((head.x + 0.8, head.y + 0.3, 1.8), head, (1, 0.3, 0.06), 70, 60)
        return studio.patch(name, rect, TWITCH, fade=24) if rect else studio.still(name, TITLE)


def bake(studio: Studio) -> dict:
    random.seed(49)
    lens = camera((-0.7, -5.4, 1.7), (-1.75, 0, 2.25), 29).data
    lens.dof.use_dof, lens.dof.focus_distance, lens.dof.aperture_fstop = True, 2.7, 2.4
    with group():
        devil.devil(dead_bulbs=1)
        with at(y=0.3):
            devil.gullet(3)
    charge(Blacklight((1.0, -2.2, 2.4), (0, 0, 2.5), 0, 1.9, 1.15))
    glow((0.2, 1.0, 1.2), RED, 14)
    background = take(studio, "ghost-train/title", None, LURKING)
    twitches = [
        take(studio, "ghost-train/twitch-0", MOUTH, LEANING),
        take(studio, "ghost-train/twitch-1", MOUTH, None),
        take(studio, "ghost-train/twitch-2", EYES, LURKING, RED, -0.17),
    ]
    return {"ghost-train.json": {"title": {"background": background, "twitches": twitches}}}
