"""The heads that the warehouse stores. Their paint has gone, and their sockets are empty."""

import functools
import math
from random import choice, randrange, uniform

import numpy as np
from mathutils import Vector, noise

from kit.bench import add, at
from kit.finishes import BLACK, RUBBER, STEEL, Color, matte
from kit.shapes import ball, box, grid_faces, lathe, tube
from sets.warehouse.palette import TOOTH

FADED = [(0.5, 0.44, 0.33), (0.36, 0.25, 0.15), (0.33, 0.34, 0.42), (0.52, 0.43, 0.2)]
SOCKETS = [Vector((side * 0.42, -0.86, 0.24)).normalized() for side in (-1, 1)]
MUZZLE = Vector((0, -0.95, -0.3)).normalized()


@functools.cache
def shell(variant: int, rows: int) -> tuple[list[Vector], list[float]]:
    """The skull above the jaw, of radius 1: a brow, sunken sockets that weep, and torn patches."""
    points, shades, seed = [], [], Vector((variant * 7.3, 0, 0))
    for polar in np.linspace(0, math.pi, rows + 1):
        # Half of the columns are spent on the third of the head that is its face.
        for t in np.linspace(-1, 1, rows + 1):
            turn, ring = math.pi * (0.5 * t + 0.5 * t**3), math.sin(polar)
            way = Vector((ring * math.sin(turn), -ring * math.cos(turn), math.cos(polar)))
            eye = min((way - socket).length for socket in SOCKETS)
            hollow = math.exp(-((eye / 0.29) ** 8))
            brow = math.exp(-(((eye - 0.36) / 0.09) ** 2)) * (way.z > 0.25)
            off = way - MUZZLE
            muzzle = math.exp(-((math.hypot(off.x / 0.55, off.y / 0.6, off.z / 0.3)) ** 4))
            cheek = math.exp(-(((abs(way.x) - 0.85) / 0.25) ** 2) - ((way.z + 0.3) / 0.25) ** 2)
            tear = min(max((noise.fractal(way * 1.7 + seed, 1, 2, 3) - 0.42) * 14, 0), 1)
            weep = math.exp(-(((abs(way.x) - 0.46) / 0.07) ** 2)) * (way.z < 0.1 and way.y < 0)
            swell = 0.42 * muzzle + 0.07 * brow + 0.13 * cheek - 0.35 * hollow - 0.07 * tear
            point = way * (1 + swell)
            under = point.z < -0.56
            point.z = max(point.z, -0.56)
            points.append(point)
            soot = (1 - 0.6 * math.exp(-((eye / 0.42) ** 4))) * (1 - 0.7 * weep)
            shades.append((1 + 0.4 * muzzle) * soot * (1 - max(hollow, 0.8 * tear, under)) ** 2)
    return points, shades


def teeth(z: float, length: float) -> None:
    for angle in np.linspace(-1.2, 1.2, 10):
        if uniform(0, 1) > 0.1:
            place = (0.6 * math.sin(angle), -0.62 - 0.58 * math.cos(angle), z)
            with at(*place, math.degrees(angle), roll=uniform(-8, 8)):
                box((0.13, 0.07, length * uniform(0.8, 1.2)), TOOTH, bevel=0.03)


def head(ears: str = "", color: Color | None = None, gape: float = 0, detail: int = 44) -> None:
    """Rests on z = 0, faces -Y and is 0.4 m wide. `ears` is "round", "long" or "none"."""
    paint = matte(color or choice(FADED), 0.8)
    ears, gape = ears or choice(("round", "round", "long", "none")), gape or uniform(4, 22)
    with at(z=0.18 + gape * 0.003, size=0.19):
        points, shades = shell(randrange(6), detail)
        add(points, grid_faces(detail, detail), paint, shades)
        ball((0.2, 0.12, 0.12), RUBBER, (0, -1.36, -0.2))
        teeth(-0.62, 0.2)
        ball((0.62, 0.75, 0.5), BLACK, (0, -0.05, -0.6))
        with at(0, 0.2, -0.6, tilt=gape), at(0, -0.16, 0):
            with at(0, -0.4, -0.2, size=(0.78, 0.92, 0.26)):
                lathe([(0, -1), (0.6, -0.85), (0.95, -0.35), (1, 0), (0.85, 0)], paint)
                lathe([(0.85, 0), (0, -0.1)], BLACK)
            teeth(-0.16, 0.17)
        for side in (-1, 1):
            ball(0.11, STEEL, (side * 0.85, 0, -0.58))
            with at(side * 0.6, 0, 0.72, roll=side * uniform(8, 20 if ears == "long" else 45)):
                if ears == "none" or uniform(0, 1) < 0.12:
                    tube([(0, 0, -0.1), (0, 0, 0.3), (side * 0.1, -0.1, 0.5)], 0.04, STEEL)
                else:
                    tall = 0.75 if ears == "long" else 0.33
                    ball((0.3, 0.12, tall), paint, (0, 0, tall * 0.9))
                    ball((0.17, 0.06, tall * 0.66), paint.shaded(0.2), (0, -0.085, tall * 0.9))
