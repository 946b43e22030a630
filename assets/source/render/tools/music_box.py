"""A sleeper's box, with its lid thrown open and its crank in each part of a turn."""

import math
from random import uniform

import numpy as np

from kit.bench import add, at, group, temporary
from kit.finishes import BLACK, BRASS, WOOD, Finish, gloss, matte, plaster, satin
from kit.lights import camera, spot
from kit.shapes import ball, block, box, grid_faces, hoop, lathe, polygon, tube
from studio.frame import Frame
from studio.studio import Film, Studio

FRAME = Frame(1280, 1280)
FILM = Film(samples=10, quality=70)
HALF, DEEP, TALL, HUB, ARM = 0.56, 0.8, 1.0, 0.52, 0.25
CRANK_FRAMES = 8
CRIMSON, CREAM = plaster((0.2, 0.018, 0.022)), plaster((0.42, 0.35, 0.23))
GILT, NIGHT = satin((0.36, 0.23, 0.06), 1), plaster((0.015, 0.022, 0.06))


def star(x: float, z: float, radius: float) -> None:
    turns = np.linspace(0, math.tau, 11)[:-1] + uniform(0, 1)
    reach = np.tile((radius, radius * 0.42), 5)
    polygon(
        [(x + r * math.sin(a), -0.008, z + r * math.cos(a)) for a, r in zip(turns, reach)], GILT
    )


def panel(half: float) -> None:
    """Striped boards in a gilt frame with brass corners. It faces -Y."""
    edges = np.linspace(-half, half, 10)
    for index, (left, right) in enumerate(zip(edges, edges[1:])):
        paint = (CRIMSON, CREAM)[index % 2].shaded(uniform(0.7, 1))
        block((left + 0.002, right - 0.002), (uniform(0, 0.005), 0.04), (0.06, TALL - 0.02), paint)
    for low, high, out in ((0.05, 0.15, 0.035), (TALL - 0.08, TALL, 0.03)):
        block((-half - out, half + out), (-out, 0.05), (low, high), WOOD, 0.015)
    for z in (0.16, TALL - 0.09, TALL - 0.012):
        tube([(-half - 0.02, -0.025, z), (half + 0.02, -0.025, z)], 0.012, GILT)
    for side in (-1, 1):
        block((side * (half - 0.06), side * (half + 0.02)), (-0.02, 0.05), (0.1, TALL - 0.01), WOOD)
        ball((0.06, 0.06, 0.045), BRASS, (side * (half - 0.03), 0.02, 0.035))
        for z in (0.11, TALL - 0.06):
            box((0.13, 0.02, 0.11), BRASS, (side * (half - 0.03), -0.034, z))
        for z in np.linspace(0.11, TALL - 0.06, 8):
            ball(0.012, BRASS, (side * (half - 0.02), -0.03, z))


def disc(radius: float, y: float, finish: Finish) -> None:
    with at(y=y, tilt=90):
        lathe([(radius, -0.01), (radius, 0), (0, 0)], finish, sides=40)


def gear(x: float, z: float, radius: float, teeth: int, turn: float) -> None:
    with at(x, -0.035, z, roll=turn):
        hoop(radius - 0.014, 0.013, BRASS)
        for tooth in range(teeth):
            with at(roll=360 * tooth / teeth):
                box((0.018, 0.016, 0.03), BRASS, (0, 0, radius), 0.004)
                if tooth % (teeth // 4) == 0:
                    box((0.016, 0.012, radius), BRASS, (0, 0, radius / 2), 0.004)


def lid() -> None:
    """Buttoned satin, which has been clawed from inside."""
    block((-HALF - 0.03, HALF + 0.03), (0, 0.05), (0, DEEP), WOOD)
    corners = [(-HALF, 0), (-HALF, DEEP), (HALF, DEEP), (HALF, 0)]
    for start, end in zip(corners, corners[1:]):
        tube([(x, -0.02, z) for x, z in (start, end)], 0.03, WOOD)
        tube([(x * 0.93, -0.035, z * 0.95) for x, z in (start, end)], 0.011, GILT)
    x, z = np.meshgrid(np.linspace(-HALF, HALF, 90), np.linspace(0, DEEP, 70))
    puff = np.sqrt(abs(np.sin((x + z) * 13) * np.sin((x - z) * 13)))
    points = np.dstack([x, -0.004 - 0.035 * puff, z]).reshape(-1, 3)
    add(points, grid_faces(89, 69), satin((0.12, 0.008, 0.016), 0.9), (0.25 + puff).ravel())
    for left in (-0.42, 0.2):
        for claw in range(4):
            top = 0.68 - uniform(0, 0.08)
            rip = [
                (left + 0.05 * claw + 0.08 * t * t, top - 0.38 * t) for t in np.linspace(0, 1, 9)
            ]
            tube(
                [(a + uniform(0, 0.008), -0.035, b) for a, b in rip],
                0.006,
                matte((0.3, 0.24, 0.15)),
            )
    box((0.1, 0.03, 0.12), BRASS, (0, -0.05, DEEP - 0.02))


def chest() -> None:
    for x, y, heading, half in (
        (0, 0, 0, HALF),
        (HALF, DEEP / 2, 90, DEEP / 2),
        (0, DEEP, 180, HALF),
        (-HALF, DEEP / 2, 270, DEEP / 2),
    ):
        with at(x, y, heading=heading):
            panel(half)
    block((0.045 - HALF, HALF - 0.045), (0.045, DEEP - 0.045), (0.1, TALL - 0.025), BLACK)
    with at(z=HUB):
        disc(0.345, -0.006, NIGHT)
        hoop(0.345, 0.016, GILT, (0, -0.01, 0))
        for turn in np.linspace(0, math.tau, 13)[:-1]:
            star(0.28 * math.cos(turn), 0.28 * math.sin(turn), uniform(0.025, 0.04))
        disc(0.215, -0.012, BLACK)
        hoop(0.215, 0.011, BRASS, (0, -0.02, 0))
    with at(0, DEEP, TALL, tilt=-12):
        lid()


def crank(turn: float) -> None:
    with at(z=HUB):
        gear(0, 0, 0.07, 8, turn)
        gear(-0.1, -0.085, 0.065, 8, -turn)
        gear(0.095, 0.09, 0.065, 8, 20 - turn)
        with at(roll=turn):
            bend = [(0.02 * math.sin(t * math.tau), -0.11, ARM * t) for t in np.linspace(0, 1, 14)]
            tube([(0, 0, 0), *bend], 0.021, satin((0.5, 0.48, 0.42)))
            ball(0.04, BRASS, (0, -0.115, 0))
            with at(0, -0.11, ARM, tilt=90):
                grip = [(0.022, 0), (0.026, 0.04), (0.05, 0.1), (0.044, 0.135), (0, 0.15)]
                lathe(grip, gloss((0.62, 0.52, 0.36), 0.5))


def take(studio: Studio) -> dict:
    studio.frame = FRAME
    # The lens is level, so that the rim is one row of pixels, to cut the sleeper off at.
    camera((1.15, -4.2, 1.9), (1.15, 0, 1.9), 30.7)
    spot((-2, -2.4, 2.9), (0, 0, 0.85), (1, 0.94, 0.85), 330, 48)
    spot((2.6, 0.2, 2.4), (0, 0.3, 0.8), (0.75, 0.85, 1), 130, 50)
    with group() as floor:
        block((-3, 3), (-2, 3), (-0.1, 0), matte((0.08, 0.08, 0.08)))
    with group() as things:
        chest()
    foot, rim = FRAME.project([(0.08, 0, 0), (0, -0.03, TALL)])
    whole = FRAME.around(things, 44)
    body = studio.cutout("tools/box", things, FILM, whole, floor)
    rect = FRAME.snap(*FRAME.project([(-0.41, 0, 0.86), (0.38, 0, 0.12)])[:, :2].ravel())
    cranks = []
    for frame in range(CRANK_FRAMES):
        with temporary():
            with group():
                crank(135 + 360 * frame / CRANK_FRAMES)
            cranks.append(studio.patch(f"tools/crank-{frame}", rect, FILM, 6))
    spot_on_floor = dict(zip(("x", "y", "pixelsPerMeter"), (round(value) for value in foot)))
    return {
        "body": body and {**body, "spot": spot_on_floor},
        "rimY": round(rim[1]),
        "cranks": cranks,
    }
