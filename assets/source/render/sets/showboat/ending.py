"""The last card: the steamer leaves with every window full, and a cap stays on the jetty."""

import math
import random

import numpy as np
from mathutils import Vector, noise

from kit.bench import at, group
from kit.finishes import glowing, satin
from kit.lights import camera, glow, spot
from kit.shapes import sagging
from sets.showboat import fittings, rigging, steamer
from sets.showboat.palette import MOON, OIL
from studio.studio import Film, Studio


def sky_color(x: float, z: float) -> np.ndarray:
    fog = 1 + 0.7 * noise.fractal(Vector((x / 35, z / 7, 5)), 0.9, 2, 4)
    halo = math.exp(-(((x - 50) / 55) ** 2) - (z / 32) ** 2)
    return np.array((0.3, 0.8, 0.66)) * fog * (0.012 + 0.09 * halo)


def bake(studio: Studio) -> dict:
    random.seed(40)
    camera((0, 0, 1.6), (0, 30, 3), 26)
    with group():
        steamer.river(sky_color, glowing((0.3, 0.8, 0.66), 0.012))
        with at(16.5, 50, heading=-34):
            steamer.steamer(full=True)
        steamer.jetty((-3.2, -0.95), (2, 4.3))
        with at(-1.85, 3.3):
            steamer.piling(1.22)
            with at(z=1.22, heading=55, roll=8, tilt=10, size=1.7):
                fittings.cap()
        rigging.rope(sagging((-1.7, 3.3, 0.9), (0.3, 5.2, -0.05), 0.3), 0.027)
        with at(-1.3, 3.55, 0.56, heading=140):
            fittings.shoes(1.1, satin((0.1, 0.04, 0.02)))
        with at(-1.7, 4.1, 0.75):
            fittings.lantern()
    glow((-1.7, 4.1, 0.75), OIL, 9)
    spot((-0.9, 1.8, 2.8), (-1.8, 3.4, 1.1), MOON, 75, 55)
    spot((2, 2, 26), (18, 46, 2), MOON, 14000, 110, haze=0.4)
    return {"showboat.json": {"ending": studio.still("showboat/ending", Film(8, 80))}}
