"""Where the air ducts meet, in front of the stopped exhaust fan."""

import random

import numpy as np

from kit import drawings, fixtures, junk, party
from kit.bench import at, group
from kit.cast import Blocking, Mark, take_scene
from kit.finishes import BLACK, RUST, glowing, matte, metal, satin
from kit.lights import COLD, PALE, RED, camera, glow, spot
from kit.shapes import ball, block, box, hoop, lettering, polygon
from studio.studio import Studio

HALF_WIDTH, HEIGHT, LENGTH, SECTION = 1.55, 1.45, 5.6, 0.8
ZINC, SEAM = satin((0.27, 0.29, 0.3), 0.9), metal((0.3, 0.3, 0.3))
BLOCKING = Blocking(
    {
        "rabbit": Mark(-0.9, 2.0, pose="crawl", turn=-12),
        "fox": Mark(0.7, 2.3, pose="crawl", turn=12),
        "chicken": Mark(-0.6, 3.2, pose="crawl"),
        "bear": Mark(0.1, 3.4, pose="crawl"),
    },
    [Mark(-0.15, 2.2, pose="crawl"), Mark(1.0, 3.6, pose="crawl")],
    key=(1, 0.92, 0.82),
)


def section() -> None:
    across, along = (-HALF_WIDTH, HALF_WIDTH), (0.005, SECTION - 0.005)
    for z, inward in ((0, 1), (HEIGHT, -1)):
        for half in ((-HALF_WIDTH, 0), (0, HALF_WIDTH)):
            block(half, along, (z - 0.02 * inward, z), ZINC.shaded(random.uniform(0.6, 1.1)))
        block(across, (-0.025, 0.025), (z, z + (0.008 if inward > 0 else -0.05)), SEAM)
    with at(tilt=-90):
        fixtures.rivets((-1.45, -0.008, 0), (1.45, -0.008, 0), 20)
    for side in (-1, 1):
        with at(side * HALF_WIDTH, SECTION / 2, heading=-side * 90):
            block((-0.395, 0.395), (0, 0.02), (0, HEIGHT), ZINC.shaded(random.uniform(0.6, 1.1)))
            block((0.375, 0.425), (-0.04, 0), (0, HEIGHT), SEAM)
            fixtures.rivets((0.33, 0, 0.08), (0.33, 0, HEIGHT - 0.08), 10)
            fixtures.rivets((-0.33, 0, 0.08), (-0.33, 0, HEIGHT - 0.08), 10)
            with at(y=0.005, z=HEIGHT):
                junk.drips(0.4, 1.1, (0.07, 0.025, 0.01))


def exhaust_fan() -> None:
    block((-HALF_WIDTH, HALF_WIDTH), (0.1, 0.12), (-0.8, 0.8), ZINC.shaded(0.5))
    ball((0.62, 0.01, 0.62), glowing(COLD, 1.1), (0, 0.08, 0))
    ball((0.13, 0.08, 0.13), RUST)
    hoop(0.64, 0.05, RUST)
    for radius in (0.25, 0.45):
        hoop(radius, 0.007, BLACK, (0, -0.1, 0))
    for blade in range(5):
        with at(roll=72 * blade + 15):
            polygon(
                [(-0.05, 0, 0.05), (0.05, 0.03, 0.05), (0.26, 0.05, 0.52), (-0.14, -0.03, 0.58)],
                BLACK,
            )
            box((0.012, 0.012, 0.64), BLACK, (0, -0.1, 0.32))


def leavings() -> None:
    with at(-HALF_WIDTH, 2.0, 0.85, heading=90):
        fixtures.grille(0.55, 0.45)
    with at(HALF_WIDTH, 2.0, 0.95, heading=-90):
        lettering("DUCT 6\n<<<", 0.5, matte((0.4, 0.28, 0.03)), (0, -0.012, 0))
    with at(HALF_WIDTH, 3.6, 1.1, heading=-90):
        fixtures.caged_lamp(RED)
    with at(-HALF_WIDTH, 2.8, 0.75, heading=90):
        drawings.drawing(1)
    for y in (1.6, 3.2):
        junk.cobweb((-1.52, y, 1.42), (-0.8, y, 1.42), (-1.52, y, 0.8))
    junk.cobweb((1.52, 2.4, 1.42), (0.9, 2.4, 1.42), (1.52, 2.4, 0.9))
    for y in np.arange(0.8, 5, 1.6):
        junk.cables((0.55, y, 1.42), (0.6, y + 1.6, 1.42), 0.16)
    party.party_hat(-0.15, 1.35, fallen=True)
    junk.puddle(0.15, 1.9, 0.25)
    junk.debris((-1.4, 1.4), (1, 5), 16)


def bake(studio: Studio) -> dict:
    random.seed(14)
    camera((0, 0, 0.72), (0, 4, 0.3), 20)
    with group():
        for y in np.arange(0, LENGTH - 0.1, SECTION):
            with at(y=y):
                section()
        with at(y=LENGTH, z=HEIGHT / 2):
            exhaust_fan()
        leavings()
    spot((0, LENGTH - 0.25, 0.8), (0, 0, 0.4), COLD, 130, 120, haze=1.2)
    spot((-0.15, 0.1, 1.0), (0, 3, 0.5), PALE, 42, 120)
    glow((1.3, 3.6, 1.1), RED, 12)
    return take_scene(studio, "vent", BLOCKING)
