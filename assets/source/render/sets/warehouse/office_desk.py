"""The foreman's bench, and the shutter board above it."""

import math
from random import uniform

import numpy as np

from kit import fixtures, junk, paper
from kit.bench import at
from kit.finishes import BEIGE, BLACK, BRASS, PAPER, STEEL, gloss, glowing, satin
from kit.lights import RED
from kit.office import BACK, FAN_FRAMES
from kit.shapes import ball, block, box, cylinder, hoop, lathe, lettering, polygon, tube
from sets.warehouse import cloth, goods
from sets.warehouse.palette import AMBER, BLUE, CHALK, IRON, ORANGE, PINE, WORK_LIGHT, YELLOW, ZINC

TOP = 0.76
RECORDER = {"x": 0.02, "y": 2.62, "z": TOP + 0.26, "heading": -4}
TERMINAL = {"x": -0.58, "y": 2.4, "z": TOP, "heading": 17}
BOARD = {"x": -0.84, "y": BACK - 0.12, "z": 2.0}
LAMP = (0.6, 2.38, TOP + 0.47)
# The shutter board's plan of the building: each way through it, and the lamp of each shutter.
WAYS = [
    [(-0.28, 0.24), (0.28, 0.24), (0.28, -0.06), (-0.28, -0.06), (-0.28, 0.24)],
    [(-0.12, 0.24), (-0.12, -0.06)],
    [(0.12, 0.24), (0.12, -0.06)],
    [(-0.12, 0.18), (0.12, 0.18)],
    [(-0.12, 0.01), (0.12, 0.01)],
]
SHUTTERS = [(-0.12, 0.14), (0.12, 0.14), (-0.12, 0.055), (0.12, 0.055)]


def shutter_board() -> None:
    box((0.82, 0.14, 1.1), YELLOW, (0, 0.07, 0), 0.025)
    box((0.72, 0.01, 0.46), satin((0.015, 0.02, 0.025)), (0, -0.002, 0.1))
    lettering("SHUTTERS", 0.64, BLACK, (0, -0.003, 0.44), weight=0.03)
    for index, way in enumerate(WAYS):
        for (x0, z0), (x1, z1) in zip(way, way[1:]):
            size = (abs(x1 - x0) + 0.012, 0.002, abs(z1 - z0) + 0.012)
            box(size, CHALK, ((x0 + x1) / 2, -0.009 - index / 5000, (z0 + z1) / 2), 0)
    box((0.1, 0.004, 0.06), ORANGE, (0, -0.012, -0.06))
    for x, z in SHUTTERS:
        ball(0.023, gloss((0.3, 0.08, 0.01)), (x, -0.01, z))
    for index, x in enumerate(np.linspace(-0.27, 0.27, 4)):
        box((0.11, 0.02, 0.27), IRON, (x, -0.005, -0.33))
        with at(x, -0.02, -0.33, tilt=145 if index == 1 else 35):
            for blade in (-0.025, 0.025):
                box((0.012, 0.02, 0.14), BRASS, (blade, 0, 0.07))
            box((0.1, 0.04, 0.045), gloss((0.45, 0.02, 0.015)), (0, 0, 0.15), 0.014)
    for x in (-0.375, 0.375):
        fixtures.rivets((x, 0, -0.5), (x, 0, 0.5), 6)
    for x in (-0.25, -0.15, 0.2):
        tube([(x, 0.06, 0.55), (x, 0.06, 1.1)], 0.018, ZINC)
    junk.cables((-0.3, 0.03, -0.55), (0.3, 0.03, -0.55), 0.22, 4)


def recorder() -> None:
    box((0.44, 0.16, 0.38), BEIGE.shaded(0.5), (0, 0.1, -0.07), 0.02)
    box((0.41, 0.01, 0.35), IRON, (0, 0.018, -0.07))
    for x in (-0.14, -0.05):
        box((0.07, 0.01, 0.045), PAPER, (x, 0.01, -0.15))
    for key in range(4):
        box((0.032, 0.03, 0.03), STEEL, (0.04 + 0.04 * key, 0.005, -0.16))
    box((0.36, 0.003, 0.05), CHALK, (0, 0.01, -0.215), 0)
    lettering("YOUR VOICE", 0.27, BLACK, (0, 0.006, -0.215), "special-elite")
    tube([(-0.15, 0, -0.05), (-0.05, 0, -0.11), (0.05, 0, -0.11), (0.16, 0, -0.03)], 0.004, PINE)


def reels(frame: int) -> None:
    """Each has three spokes, so a third of a turn closes the loop."""
    with at(**RECORDER):
        for x, wound, start in ((-0.112, 0.08, 0), (0.112, 0.05, 50)):
            with at(x, 0, 0.02, roll=start + 120 * frame / FAN_FRAMES):
                ball((wound, 0.006, wound), satin((0.09, 0.035, 0.015)), (0, 0.004, 0))
                hoop(0.097, 0.006, CHALK, (0, -0.006, 0))
                ball(0.018, STEEL, (0, -0.008, 0))
                for spoke in np.linspace(0, math.tau, 4)[1:]:
                    arc = np.linspace(spoke, spoke + 1.5, 6)
                    rim = [(0.096 * math.cos(a), -0.007, 0.096 * math.sin(a)) for a in arc]
                    polygon([(0, -0.007, 0), *rim], ZINC._replace(kind="satin"))


def steel_hand() -> None:
    """Lies along -Y with a pen, on a page that it has been signing."""
    for x in (-0.018, 0.018):
        tube([(x, 0.3, 0.02), (x, 0.06, 0.04)], 0.011, STEEL)
    ball(0.028, STEEL, (0, 0.05, 0.04))
    box((0.085, 0.08, 0.022), STEEL, (0, 0, 0.055))
    for x in np.linspace(-0.036, 0.036, 4):
        joints = [(x, -0.04, 0.058), (x * 1.4, -0.085, 0.075), (x * 1.6, -0.12, 0.045)]
        tube([*joints, (x * 1.6, -0.125, 0.005)], 0.0075, STEEL)
        for joint in joints:
            ball(0.011, IRON, joint)
    tube([(-0.07, -0.1, 0), (-0.04, -0.02, 0.15)], 0.006, gloss((0.4, 0.02, 0.02)))
    junk.cables((0, 0.3, 0.02), (0.15, 0.42, 0.01), -0.04, 3)


def work_lamp() -> None:
    x, y, z = LAMP
    cylinder(0.09, 0.03, ORANGE, (x + 0.22, y + 0.25, TOP))
    for gap in (0, 0.025):
        arm = [(x + 0.22, y + 0.25, TOP), (x + 0.36, y + 0.3, z - 0.08), (x + 0.08, y, z + 0.1)]
        for start, end in zip(arm, arm[1:]):
            with at(z=gap):
                tube([start, end], 0.007, STEEL)
    with at(*LAMP, roll=32, tilt=-12):
        lathe([(0.11, -0.03), (0.085, 0.05), (0.04, 0.09), (0.035, 0.15), (0, 0.15)], ORANGE)


def spike() -> None:
    tube([(0, 0, 0), (0, 0, 0.24)], 0.003, STEEL)
    for z in np.linspace(0.01, 0.12, 12):
        with at(z=z, heading=uniform(0, 90), tilt=uniform(-12, 12)):
            box((0.12, 0.09, 0.001), PAPER.shaded(uniform(0.7, 1.2)), bevel=0)


def thermos() -> None:
    lathe([(0.045, 0), (0.045, 0.2), (0.035, 0.22)], gloss((0.04, 0.14, 0.09), 0.8))
    cylinder(0.04, 0.06, STEEL, (0, 0, 0.22))


def bench() -> None:
    for y in np.arange(1.98, 2.9, 0.23):
        block((-0.98, 0.98), (y, y + 0.222), (TOP - 0.05, TOP), goods.board().shaded(0.6))
    block((-0.98, 0.98), (1.96, 2.0), (TOP - 0.13, TOP - 0.012), ORANGE)
    fixtures.rivets((-0.9, 1.96, TOP - 0.07), (0.9, 1.96, TOP - 0.07), 9)
    lettering("NIGHT FOREMAN", 0.5, CHALK._replace(dirt=0.8), (0.11, 1.94, TOP - 0.07))
    box((0.58, 0.02, 0.08), IRON, (0.11, 1.953, TOP - 0.07))
    for x in (-0.94, 0.94):
        box((0.08, 0.08, TOP - 0.1), BLUE, (x, 2.01, TOP / 2 - 0.05))
    for z in (0.13, 0.33, 0.53):
        box((0.5, 0.7, 0.185), BLUE.shaded(0.7), (-0.6, 2.38, z), 0.012)
        box((0.16, 0.03, 0.02), STEEL, (-0.6, 2.02, z))


def desk() -> None:
    bench()
    with at(**BOARD):
        shutter_board()
    with at(**RECORDER):
        recorder()
    with at(**TERMINAL):
        fixtures.television(0.5, BEIGE)
    work_lamp()
    with at(z=TOP):
        for x, y, heading, prop in (
            (0.72, 2.2, -50, goods.hard_hat),
            (0.36, 2.22, -48, steel_hand),
            (-0.26, 2.2, 0, spike),
            (0.42, 2.7, 0, thermos),
            (-0.8, 2.1, 0, lambda: junk.tin(0.045, 0.1)),
        ):
            with at(x, y, heading=heading):
                prop()
        for x, y, heading in ((0.2, 2.17, -20), (-0.08, 2.2, 12), (-0.52, 2.16, 70)):
            with at(x, y, -0.009, heading, tilt=-90):
                paper.notice("RECEIVED")
    # A ticket for each of seven crates.
    for index in range(7):
        with at(0.42 + 0.12 * index, BACK - 0.04, 1.3 + uniform(-0.03, 0.03)):
            cloth.tag(0.06)


def live_things() -> None:
    with at(**TERMINAL), at(0, -0.012, 0.234):
        fixtures.screen((0.4, 0.28), AMBER, 0.07)
        words = "CRATES   7\nOPEN     6\nSTAFF    1"
        lettering(words, 0.29, glowing((1, 0.42, 0.04), 1.8), (0, -0.02, 0), "vt323")
    with at(**BOARD):
        for index, (x, z) in enumerate(SHUTTERS):
            ball(0.025, glowing(RED if index == 1 else (0.2, 1, 0.25), 2.5), (x, -0.012, z))
    with at(**RECORDER):
        ball(0.01, glowing(RED, 10), (0.18, 0.008, -0.115))
    ball(0.035, glowing(WORK_LIGHT, 12), (LAMP[0] - 0.015, LAMP[1], LAMP[2] - 0.02))
