"""The title: the doll looks in at a porthole, from the river's side."""

import math
import random

import bpy
import numpy as np
from mathutils import Matrix

import character
from kit.bench import add, at, group
from kit.finishes import glowing
from kit.lights import spot
from kit.shapes import grid_faces, hoop, lathe
from portraits_sitting import Sitting
from sets.showboat import hull, portholes, rigging
from sets.showboat.palette import GREEN_IRON, MOON, OIL, SEA
from sets.showboat.staging import shimmer
from studio.frame import Rect
from studio.studio import Film, Studio

EYE_LEVEL, RADIUS = 1.6, 0.19
PORT = (-0.033, -0.15, -0.01)
GLASS = Rect(648, 72, 584, 600)
# (degrees of tilt, degrees of jaw, meters towards the glass) at rest, and then in each twitch
ATTITUDES = [(14, 2, 0), (-48, 6, 0), (6, 30, 0.1), (82, 14, 0.04)]


def hull_side() -> None:
    with at(tilt=90):
        lathe([(RADIUS, 0), (2, 0)], GREEN_IRON, sides=48)
    portholes.rim(RADIUS)
    for x in (-0.36, -0.43):
        hull.rivets((x, 0, -0.4), (x, 0, 0.4), GREEN_IRON, 0.1)
    rigging.weed((-0.2, -0.07, 0.13), (-0.12, -0.07, 0.2), 0.2, 2)


def river() -> None:
    points = [(x, 1.1, z) for z in np.linspace(-1, 1, 21) for x in np.linspace(-0.6, 1.4, 21)]
    add(points, grid_faces(20, 20), glowing(SEA, 0.025), [math.exp(z * 3.2) for *_, z in points])
    for _ in range(16):
        place = (random.gauss(0.1, 0.02), random.uniform(-0.1, -0.04), random.uniform(-0.1, 0.2))
        hoop(random.uniform(0.0015, 0.005), 0.0005, glowing(MOON, 0.4), place)


def tilt_head(joints: character.Joints, tilt: float, jaw: float, nearer: float) -> None:
    """From the pose that she is in. Joints do not carry one another, so each is moved."""
    joints["jaw"].matrix_basis @= Matrix.Rotation(math.radians(jaw), 4, "X")
    move = Matrix.Translation((0, -nearer, 0.025)) @ Matrix.Rotation(math.radians(tilt), 4, "Y")
    for name in ("head", "jaw", *character.EYES):
        joints[name].matrix_basis = move @ joints[name].matrix_basis
    bpy.context.view_layer.update()


def bake(studio: Studio) -> dict:
    random.seed(41)
    sitting = Sitting(studio, "doll")
    joints = sitting.joints
    joints[None].location = (0.02, 0.09, EYE_LEVEL - 0.02)
    joints[None].rotation_euler.z = math.radians(-9)
    sitting.camera.location, lens = (-0.23, -0.98, EYE_LEVEL), sitting.camera.data
    lens.lens, lens.dof.use_dof = 35, True
    lens.dof.focus_distance, lens.dof.aperture_fstop = 1.02, 5.6
    with at(z=EYE_LEVEL):
        with group():
            river()
            with at(*PORT):
                hull_side()
        spot((-0.22, -0.6, -0.3), (0.02, 0.08, 0), OIL, 11, 44)
        spot((0.6, 0.05, 0.45), (0, 0.12, 0), SEA, 26, 60)
        shimmer((0.3, -0.9, 0.3), PORT, 6, 62, cells=8, reach=0)
    pictures = []
    for index, attitude in enumerate(ATTITUDES):
        character.strike(joints, sitting.poses["face"])
        tilt_head(joints, *attitude)
        if index:
            film = Film(samples=8, quality=48, scale=0.5)
            pictures.append(studio.patch(f"showboat/twitch-{index - 1}", GLASS, film))
        else:
            pictures.append(studio.still("showboat/title", Film(samples=14, quality=80)))
    background, *twitches = pictures
    return {"showboat.json": {"title": {"background": background, "twitches": twitches}}}
