"""The title: the endoskeleton at the mesh of the foreman's cage."""

import random

import character
from kit.bench import at, group
from kit.finishes import glowing
from kit.lights import spot
from kit.shapes import ball
from portraits_sitting import Sitting
from sets.warehouse import goods, steelwork
from sets.warehouse.palette import MERCURY, SODIUM
from studio.frame import Rect
from studio.studio import Film, Studio

TWITCH = Rect(640, 0, 600, 680)


def bake(studio: Studio) -> dict:
    random.seed(1)
    sitting = Sitting(studio, "endoskeleton")
    sitting.camera.location, sitting.camera.data.lens = (-0.27, -1.05, -0.03), 35
    blur = sitting.camera.data.dof
    blur.use_dof, blur.focus_distance, blur.aperture_fstop = True, 1.02, 2.8
    with group():
        with at(-0.02, -0.5, -0.012):
            steelwork.mesh((-0.7, 0.6), (-0.4, 0.4), 0.115, 0.0016)
        with at(-0.4, 9, -1.7, -62):
            goods.rack(3, (0, 1.5, 2.95))
        for y in (6, 10):
            ball((0.12, 0.12, 0.05), glowing(SODIUM, 6), (y / 20, y, 1.45))
    spot((-0.58, -0.47, -0.4), (0.03, 0, 0.02), (1, 0.56, 0.2), 21, 50)
    spot((0.3, -1, 0.3), (0.02, -0.5, -0.03), MERCURY, 4, 50)
    spot((0.9, 0.15, 0.5), (0, 0.05, 0.03), MERCURY, 70, 48)
    spot((-0.7, 0.85, 0.45), (0, 0.1, 0), SODIUM, 45, 45)
    spot((0.3, 4.5, 2.6), (2, 5, 0), SODIUM, 110, 90)
    resting, *twitching = (pose for name, pose in sitting.poses.items() if name.startswith("title"))
    character.strike(sitting.joints, resting)
    background = studio.still("warehouse/title", Film(samples=20, quality=80))
    twitches = []
    for index, pose in enumerate(twitching):
        character.strike(sitting.joints, pose)
        film = Film(samples=8, quality=30, scale=0.5)
        twitches.append(studio.patch(f"warehouse/twitch-{index}", TWITCH, film))
    return {"warehouse.json": {"title": {"background": background, "twitches": twitches}}}
