"""The clock tower's materials and light: moon on ashlar and oak, verdigris, and a few candles."""

import math
from dataclasses import replace

import bpy

from kit.bench import Point
from kit.cast import BACKGROUND, Blocking, Mark
from kit.finishes import Color, matte, metal, plaster, satin
from kit.lights import spot

MOON, SILVER = (0.25, 0.5, 1), (0.52, 0.72, 1)
CANDLE, MARSH = (1, 0.52, 0.17), (0.16, 1, 0.68)

ASHLAR = plaster((0.29, 0.3, 0.3), 0.88)
DRESSED = matte((0.36, 0.36, 0.34), 0.8)
MORTAR = matte((0.025, 0.026, 0.028))
OAK = matte((0.16, 0.105, 0.062), 0.7)
BOARDS = satin((0.16, 0.13, 0.1), 0.92)
LIMEWOOD = satin((0.56, 0.45, 0.3), 0.4)
IRON = satin((0.035, 0.04, 0.045), 0.6)
LEAD = satin((0.2, 0.23, 0.26), 0.8)
GILT = metal((0.56, 0.39, 0.14), 0.9)
VERDIGRIS = plaster((0.075, 0.26, 0.23), 0.92)
HEMP = matte((0.52, 0.42, 0.27), 0.4)
LINEN = matte((0.5, 0.48, 0.42), 0.75)
CRIMSON = matte((0.17, 0.012, 0.016), 0.8)
WAX = satin((0.72, 0.62, 0.42), 0.2)

# For rooms so full of detail that they would pass 100 kB.
BUSY_FILM = replace(BACKGROUND, quality=80)


def shine(
    source: Point, target: Point, color: Color, level: float, cone: float, haze: float = 0
) -> bpy.types.Object:
    """A spot light given by how bright it makes a white surface at its target."""
    watts = level * (math.tau * math.dist(source, target)) ** 2
    return spot(source, target, color, watts, cone, haze)


def moonlit(monk: Mark, chicken: Mark, bear: Mark, *spares: Mark) -> Blocking:
    """The tower's cast, with candlelight on their faces and the moon behind them."""
    marks = {"monk": monk, "chicken": chicken, "bear": bear}
    return Blocking(marks, spares, key=(1, 0.78, 0.55), rim=MOON)
