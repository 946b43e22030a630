"""6 AM: the steamer at her mooring, on her last rope, with the sun coming up through the mist."""

import math
import random

import numpy as np
from mathutils import Vector, noise

from kit.bench import at, group
from kit.finishes import glowing
from kit.lights import camera, spot
from kit.shapes import sagging
from sets.showboat import rigging, steamer
from studio.studio import Film, Studio

SUN = (62, 8)
# (height, color) from the horizon up
SKY = [
    (-2, (0.95, 0.42, 0.13)),
    (9, (0.6, 0.3, 0.14)),
    (22, (0.15, 0.17, 0.14)),
    (42, (0.03, 0.085, 0.09)),
    (80, (0.008, 0.03, 0.04)),
]


def sky_color(x: float, z: float) -> np.ndarray:
    heights, colors = zip(*SKY)
    color = np.array([np.interp(z, heights, channel) for channel in zip(*colors)])
    distance = math.hypot(x - SUN[0], z - SUN[1])
    mist = 1 + 0.55 * noise.fractal(Vector((x / 45, z / 4.5, 3)), 0.9, 2, 5)
    sun = 1.1 * math.exp(-distance / 8) + 12 * math.exp(-((distance / 2.8) ** 4))
    return color * mist * (0.25 + 0.8 * math.exp(-distance / 60)) + np.array((1, 0.62, 0.25)) * sun


def bake(studio: Studio) -> dict:
    random.seed(39)
    camera((0, 0, 1.9), (0, 30, 4.6), 26)
    with group():
        steamer.river(sky_color, glowing((0.05, 0.045, 0.03), 1))
        with at(-4.5, 31, heading=-16, roll=-1.5):
            steamer.steamer(full=False)
        steamer.jetty((-5, -1.3), (3, 6.4))
        for x, y in ((-1.3, 6.3), (-3.6, 6.5), (3.1, 8), (7.6, 12)):
            with at(x, y, roll=random.uniform(-5, 5)):
                steamer.piling(1.15)
        rigging.rope(sagging((-3.6, 6.6, 0.9), (-15, 33, 1), 0.5), 0.035)
        rigging.rope(sagging((-1.15, 6.3, 0.85), (-0.4, 6.8, -0.05), 0.25), 0.027)
    spot((40, 70, 9), (0, 10, 0), (1, 0.5, 0.2), 90000, 60, haze=0.5)
    spot((-6, -6, 26), (-3, 24, 2), (0.42, 0.8, 0.85), 9000, 110)
    spot((28, 16, 4), (-4, 31, 4), (1, 0.5, 0.28), 15000, 70)
    return {"showboat.json": {"office": {"dawn": studio.still("showboat/dawn", Film(8, 80))}}}
