"""A landing in the round stair turret. Wet footprints cross it, and hands have climbed the wall."""

import math
import random
from dataclasses import replace

import numpy as np

from kit.bench import at, group
from kit.cast import Mark, take_scene
from kit.lights import camera, glow
from kit.shapes import ball, lathe, tube
from sets.clock_tower import props, stone
from sets.clock_tower.clockwork import handprint
from sets.clock_tower.forms import polar, prism
from sets.clock_tower.palette import (
    BUSY_FILM,
    CANDLE,
    DRESSED,
    IRON,
    MOON,
    SILVER,
    VERDIGRIS,
    WAX,
    moonlit,
    shine,
)
from sets.clock_tower.stone import Arch
from studio.studio import Studio

NEWEL, REACH = (2.0, 6.55), 1.65
RISE, TURN, FIRST, STEPS = 0.175, 19, 275, 34
BLOCKING = moonlit(
    Mark(-0.25, 3.5),
    Mark(-1.75, 3.8, pose="loom"),
    Mark(1.3, 3.9),
    Mark(-1.25, 4.9),
    Mark(0.55, 4.6),
    Mark(-3.15, 4.7),
)


def tread(step: float, radius: float, above: float = 0) -> tuple[float, float, float]:
    x, y = polar(radius, FIRST - TURN * step)
    return NEWEL[0] + x, NEWEL[1] + y, RISE * (step + 1) + above


def stair() -> None:
    for step in range(STEPS):
        bearing = FIRST - TURN * step
        wedge = [
            polar(r, bearing + t * TURN)
            for r, t in ((0.1, 2), (REACH, 0.62), (REACH, 0), (REACH, -0.6), (0.1, -2))
        ]
        with at(*NEWEL, RISE * (step + 1), tilt=-90):
            prism(wedge, (0, 0.05), stone.weathered(DRESSED).shaded(1.2), 0.012)
            prism(
                [(x * 0.975, y * 0.975) for x, y in wedge], (0.05, 0.24), stone.weathered(DRESSED)
            )
        with at(*NEWEL, RISE * step):
            lathe(
                [(0.18, 0), (0.2, 0.01), (0.2, RISE - 0.01), (0.18, RISE)], stone.weathered(DRESSED)
            )
        for share in (0, 0.5) if step > 1 else ():
            if random.random() > 0.1:
                foot = tread(step + share, REACH - 0.07, -0.1)
                tube([foot, np.add(foot, (0, 0, 1))], 0.012, IRON)
                ball(0.028, VERDIGRIS, np.add(foot, (0, 0, 0.55)))
    tube([tread(step, REACH - 0.07, 0.9) for step in np.arange(1.8, STEPS, 0.3)], 0.032, VERDIGRIS)
    for step in (0, 2, 4, 6, 8):
        props.candles(tread(step, REACH - 0.3), 3, 0.07)


def turret() -> None:
    """Seven sides of a polygon, each with a shaft in its corner."""
    openings = {-50: Arch(0, 1.1, 1.75), -25: Arch(0, 0.8, 3.1, 1.74), 0: Arch(0, 0.5, 4.0, 2.9)}
    half = 5.05 * math.tan(math.radians(12.5))
    for bearing in range(-100, 101, 25):
        x, y = polar(5.05, bearing)
        with at(x + 0.2, y + 3.3, heading=-bearing):
            opening = openings.get(bearing)
            stone.wall((-half, half), (0, 6), [opening] if opening else [])
            with at(half, -0.08):
                stone.column(5.4, 0.09)
            if opening and opening.sill:
                stone.lancet(opening, 0.55)
            elif opening:
                stone.dress(opening)
                with at(y=1.3):
                    stone.wall((-1.6, 1.6), (0, 3.2))
            if bearing == -25:
                for index in range(7):
                    with at(
                        0.75 * (-1) ** index,
                        -0.06,
                        0.9 + 0.4 * index,
                        roll=random.uniform(-25, 25),
                        size=1.5,
                    ):
                        handprint(WAX)


def bake(studio: Studio) -> dict:
    random.seed(32)
    camera((0, 0, 1.8), (0, 6, 1.8), 21)
    with group():
        stone.flagstones((-6, 6), (2.5, 9))
        turret()
        stair()
        props.footprints((-3.6, 6.2, 0), (-0.8, 4.1, 0), 6)
        props.footprints((-0.7, 4.2, 0), (0.5, 6.2, 0), 4)
        props.candles((3.0, 4.6, 0), 6)
        props.barrel(3.9, 5.3)
        stone.rubble((-4, 4), (3.2, 7.5), 50)
        with at(-1.0, 7.6):
            props.coil(0.3)
        with at(-2.9, 6.4, 2.7):
            props.lantern(2.8, lit=False)
    shine((-4.2, 12, 6), (-1.0, 5.2, 0), MOON, 1.5, 22, haze=2.2)
    shine((-2.5, 3.2, 5.4), (1.8, 6.2, 2.2), SILVER, 0.3, 62)
    shine((1, 2, 4.8), (-2.2, 6.5, 1.4), MOON, 0.17, 90)
    glow(tread(1.6, 1.1, 0.4), CANDLE, 30)
    glow(tread(7.5, 1.1, 0.45), CANDLE, 32)
    glow((2.9, 4.4, 0.4), CANDLE, 10)
    glow((-4.2, 7.0, 0.4), CANDLE, 14)
    return take_scene(studio, "spiral-stair", replace(BLOCKING, film=BUSY_FILM))
