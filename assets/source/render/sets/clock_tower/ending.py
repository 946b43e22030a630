"""The last card: the Verger is back in his niche, and the fifth one has been filled."""

import math
import random

import numpy as np

from kit.bench import at, group
from kit.cast import Mark, stand
from kit.finishes import BLACK, gloss, matte
from kit.lights import camera, glow
from kit.shapes import ball, box, hoop, lathe, lettering, sheet, tube
from sets.clock_tower import niche, props, stone
from sets.clock_tower.forms import taper
from sets.clock_tower.palette import CANDLE, GILT, IRON, LIMEWOOD, MOON, SILVER, shine
from studio.studio import Film, Studio

WALL, APART = 3.3, 1.72
COAT = matte((0.035, 0.065, 0.15), 0.85)
# (share of its length, half its width) from the hem to the collar
COAT_WIDTHS = [(0, 0.25), (0.48, 0.175), (0.78, 0.22), (0.88, 0.21), (0.97, 0.07), (1, 0.065)]


def coat_at(u: float, v: float) -> tuple[float, float, float]:
    half = np.interp(v, *zip(*COAT_WIDTHS))
    half *= 1 + 0.07 * math.sin(u * math.tau * 11) * (1.1 - v)
    return half * math.cos(u * math.tau), half * 0.62 * math.sin(u * math.tau), 0.4 + 1.09 * v


def keeper() -> None:
    """New limewood in the keeper's coat and cap. Only the eyes are not carved."""
    sheet(coat_at, 66, 20, COAT)
    for z in (0.8, 0.95, 1.1, 1.25):
        ball(0.016, GILT, (0, -0.145, z))
    for side in (-1, 1):
        taper([(side * 0.1, 0, 0.5), (side * 0.1, 0, 0)], (0.075, 0.055), COAT.shaded(0.5))
        ball((0.06, 0.13, 0.055), IRON, (side * 0.11, -0.06, 0.05))
        taper(
            [
                (side * 0.12, 0, 1.39),
                (side * 0.24, -0.02, 1.31),
                (side * 0.29, -0.05, 1.04),
                (side * 0.25, -0.15, 0.83),
            ],
            (0.04, 0.072, 0.066, 0.056),
            COAT,
        )
        with at(side * 0.29, -0.06, 1.03, roll=side * 14, tilt=-22, size=0.9):
            props.hand()
    tube([(0, 0, 1.4), (0, 0, 1.55)], 0.045, LIMEWOOD)
    hoop(0.05, 0.006, GILT, (-0.1, -0.15, 0.72))
    for roll in (-16, 4, 20):
        with at(-0.1, -0.16, 0.68, roll=roll):
            box((0.012, 0.01, 0.14), GILT, (0, 0, -0.07))
            box((0.035, 0.01, 0.03), GILT, (0.015, 0, -0.12))
    with at(0, -0.04, 1.61, heading=-14, roll=7, tilt=8, size=1.2):
        props.face(gape=0.035)
        ball((0.085, 0.07, 0.12), LIMEWOOD, (0, 0.03, 0))
        for side in (-1, 1):
            ball(0.017, gloss((0.9, 0.85, 0.8), 0), (side * 0.037, -0.056, 0.022))
            ball(0.0075, BLACK, (side * 0.036, -0.069, 0.023))
        tube(
            [(0.04, -0.074, 0.005), (0.046, -0.08, -0.03), (0.047, -0.066, -0.075)],
            0.003,
            gloss((0.05, 0.02, 0.01)),
        )
        lathe([(0.092, 0.075), (0.095, 0.11), (0.12, 0.135), (0, 0.155)], COAT)
        ball((0.085, 0.06, 0.008), IRON, (0, -0.08, 0.082))


def bake(studio: Studio) -> dict:
    random.seed(42)
    camera((0, 0, 1.75), (0, WALL, 1.86), 23)
    with group(), at(y=WALL):
        stone.wall((-3.4, 3.4), (0, 4.4), [niche.opening(-APART), niche.opening(APART)])
        niche.niche(-APART)
        niche.niche(APART, matte((0.13, 0.015, 0.012), 0.4))
        for x in (-APART - 0.83, -APART + 0.83, APART - 0.83, APART + 0.83):
            niche.pier(x)
        with at(APART, 0.08, niche.SILL + 0.02, heading=-16):
            keeper()
        for side in (-1, 1):
            props.candles((APART + side * 0.36, -0.1, niche.SILL + 0.02), 4, 0.06)
        box((0.5, 0.02, 0.13), matte(GILT.color, 0.2), (APART, -0.36, 0.78))
        lettering("THE KEEPER", 0.44, BLACK, (APART, -0.373, 0.78))
    root = stand(studio, "monk", Mark(-APART, WALL + 0.05, niche.SILL, turn=25)).parts[0]
    while root.parent:
        root = root.parent
    root.scale = (0.88,) * 3
    shine((0.4, 1.2, 3.6), (-APART, WALL, 2.1), SILVER, 0.42, 48, haze=0.6)
    shine((0, 0, 3), (0, WALL, 1.8), MOON, 0.035, 120)
    shine((1.0, 2.2, 1.2), (APART, WALL, 2.35), (1, 0.66, 0.36), 0.4, 50)
    glow((APART, WALL - 0.45, 1.15), CANDLE, 7)
    return {
        "clock-tower.json": {
            "ending": studio.still("clock-tower/ending", Film(10, 76, exposure=1.7))
        }
    }
