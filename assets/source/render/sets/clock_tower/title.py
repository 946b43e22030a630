"""The title: the Verger, very close, with the dial behind him for a halo."""

import math
import random

import character
from kit.bench import at, group
from kit.finishes import glowing
from kit.lights import spot
from portraits_sitting import Sitting
from sets.clock_tower import clockwork
from sets.clock_tower.palette import MOON
from studio.frame import Rect
from studio.studio import Film, Studio

TWITCH, TWITCH_FILM = Rect(560, 0, 720, 720), Film(samples=8, quality=50, scale=0.5)
DIAL = {"x": 0.82, "y": 2.4, "z": 0.1}


def handprints() -> None:
    with group(), at(**DIAL):
        for index in range(16):
            x, z = (part(index * 2.4) * random.uniform(0.6, 0.95) for part in (math.sin, math.cos))
            with at(x, 0.135, z, roll=random.uniform(-40, 40), size=1.2):
                clockwork.handprint(glowing(MOON, 0.002))


def bake(studio: Studio) -> dict:
    random.seed(43)
    sitting = Sitting(studio, "monk")
    sitting.camera.location, lens = (-0.28, -1.05, -0.04), sitting.camera.data
    lens.lens = 35
    lens.dof.use_dof, lens.dof.focus_distance, lens.dof.aperture_fstop = True, 1.03, 2.4
    with group(), at(**DIAL):
        clockwork.dial(1.1, 11.9, 0.14, (-0.3, 0.3))
    spot((-0.75, -0.7, -0.5), (0, 0, 0.02), (1, 0.62, 0.3), 26, 36)
    spot((0.9, 0.1, 0.5), (0, 0.05, 0.03), MOON, 70, 50)
    spot((-0.7, 0.8, 0.45), (0, 0.1, 0), MOON, 70, 50)
    character.strike(sitting.joints, sitting.poses["title0"])
    background = studio.still("clock-tower/title", Film(samples=16, quality=82))
    handprints()
    twitches = []
    for index in range(3):
        character.strike(sitting.joints, sitting.poses[f"title{index + 1}"])
        twitches.append(studio.patch(f"clock-tower/twitch-{index}", TWITCH, TWITCH_FILM))
    return {"clock-tower.json": {"title": {"background": background, "twitches": twitches}}}
