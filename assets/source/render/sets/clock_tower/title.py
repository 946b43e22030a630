"""The title: the Verger, very close, with the dial behind him for a halo."""

import math
import random

from mathutils import Matrix

import character
from kit.bench import at, group, temporary
from kit.finishes import glowing
from kit.lights import camera, spot
from sets.clock_tower import clockwork
from sets.clock_tower.palette import MOON
from studio.frame import Rect
from studio.studio import Film, Studio

TWITCH, TWITCH_FILM = Rect(560, 0, 720, 720), Film(samples=8, quality=50, scale=0.5)
DIAL = {"x": 0.8, "y": 2.4, "z": 0.1}
# Of the head, in degrees: at rest, and then in each twitch.
ROLLS = (7, -24, 58)


def handprints() -> None:
    with group(), at(**DIAL):
        for index in range(16):
            x, z = (part(index * 2.4) * random.uniform(0.6, 0.95) for part in (math.sin, math.cos))
            with at(x, 0.135, z, roll=random.uniform(-40, 40), size=1.2):
                clockwork.handprint(glowing(MOON, 0.002))


def bake(studio: Studio) -> dict:
    random.seed(43)
    lens = camera((-0.27, -1.12, -0.04), (-0.27, 0, -0.04), 35).data
    lens.dof.use_dof, lens.dof.focus_distance, lens.dof.aperture_fstop = True, 1.1, 2.4
    with group(), at(**DIAL):
        clockwork.dial(1.1, 11.9, 0.11, (-0.3, 0.3))
    joints, _ = character.load(studio.mesh("monk", "close"), "face", (0, 0, 0), -12)
    spot((-0.75, -0.7, -0.5), (0, 0, 0.02), (1, 0.62, 0.3), 26, 36)
    spot((0.9, 0.1, 0.5), (0, 0.05, 0.03), MOON, 70, 50)
    spot((-0.7, 0.8, 0.45), (0, 0.1, 0), MOON, 70, 50)
    upright = joints["head"].matrix_basis.copy()

    def roll_head(degrees: float) -> None:
        joints["head"].matrix_basis = upright @ Matrix.Rotation(math.radians(degrees), 4, "Y")

    roll_head(ROLLS[0])
    background = studio.still("clock-tower/title", Film(samples=16, quality=82))
    with temporary():
        handprints()
        twitches = [studio.patch("clock-tower/twitch-0", TWITCH, TWITCH_FILM)]
    for index, degrees in enumerate(ROLLS[1:], 1):
        roll_head(degrees)
        twitches.append(studio.patch(f"clock-tower/twitch-{index}", TWITCH, TWITCH_FILM))
    return {"clock-tower.json": {"title": {"background": background, "twitches": twitches}}}
