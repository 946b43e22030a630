"""What moves the stock: a forklift, a pallet jack, a hoist and a ladder. Their fronts face -Y."""

import math

import numpy as np

from kit import junk
from kit.bench import Point, at
from kit.finishes import BLACK, RUBBER, RUST, STEEL, glowing
from kit.shapes import ball, block, box, cylinder, hoop, lathe, tube
from sets.warehouse import steelwork
from sets.warehouse.palette import IRON, ORANGE, WORK_LIGHT, YELLOW


def wheel(place: Point, radius: float, width: float = 0.22) -> None:
    tire = [(0.55, -0.5), (0.9, -0.5), (1, -0.3), (1, 0.3), (0.9, 0.5), (0.55, 0.5)]
    with at(*place, roll=90, size=(radius, radius, width)):
        lathe(tire, RUBBER)
        lathe([(0, -0.5), (0.2, -0.5), (0.25, -0.3), (0.56, -0.45), (0.56, 0.45), (0, 0.4)], YELLOW)


def chain(top: Point, length: float, link: float = 0.075) -> None:
    turns = np.linspace(0, math.tau, 9)
    ring = [(0.36 * link * math.cos(a), 0, 0.66 * link * math.sin(a)) for a in turns]
    for index in range(round(length / link)):
        with at(top[0], top[1], top[2] - link * index, heading=90 * index + 25):
            tube(ring, link * 0.11, STEEL)


def hook(top: Point, length: float) -> None:
    chain(top, length)
    with at(top[0], top[1], top[2] - length):
        box((0.11, 0.07, 0.15), YELLOW, (0, 0, -0.03), 0.03)
        bend = [
            (0.08 * math.sin(a), 0, -0.24 + 0.08 * math.cos(a)) for a in np.linspace(0.5, 5, 10)
        ]
        tube([(0, 0, -0.08), (0, 0, -0.14), *bend], 0.018, STEEL)


def forklift(lift: float, lamp: bool = False) -> None:
    """Its forks' middle is at (0, -1.55, lift)."""
    block((-0.52, 0.52), (-0.7, 0.9), (0.22, 0.72), YELLOW, 0.06)
    block((-0.56, 0.56), (0.1, 1.35), (0.35, 1.12), YELLOW, 0.14)
    block((-0.45, 0.45), (-0.72, -0.45), (0.7, 1.15), IRON, 0.05)
    box((0.5, 0.45, 0.12), RUBBER, (0, 0.25, 1.17), 0.05)
    box((0.5, 0.12, 0.5), RUBBER, (0, 0.5, 1.45), 0.05)
    tube([(-0.4, 1.0, 1.3), (0.4, 1.0, 1.3)], 0.16, ORANGE)
    with at(0, -0.35, 1.38, tilt=55):
        hoop(0.17, 0.018, RUBBER)
    tube([(0, -0.55, 1.1), (0, -0.35, 1.38)], 0.025, IRON)
    for side in (-1, 1):
        wheel((side * 0.52, -0.5, 0.33), 0.33)
        wheel((side * 0.5, 0.9, 0.26), 0.26)
        guard = [(-0.68, 0.7), (-0.5, 2.15), (0.72, 2.15), (0.8, 1.1)]
        junk.pipe([(side * 0.48, y, z) for y, z in guard], 0.035, YELLOW)
        box((0.1, 0.14, 2.5 + lift / 3), IRON, (side * 0.33, -0.9, 1.35 + lift / 6))
        chain((side * 0.15, -0.92, 2.5), 1.9)
        box((0.11, 1.1, 0.04), STEEL, (side * 0.27, -1.55, lift))
        box((0.11, 0.04, 0.6), STEEL, (side * 0.27, -1.02, lift + 0.3))
        box((0.16, 0.1, 0.13), IRON, (side * 0.58, -0.58, 1.85), 0.02)
        glass = glowing(WORK_LIGHT, 12) if lamp and side < 0 else STEEL
        ball((0.06, 0.02, 0.05), glass, (side * 0.58, -0.635, 1.85))
        for slot in range(5):
            box((0.004, 0.04, 0.26), BLACK, (side * 0.561, 0.45 + 0.1 * slot, 0.78), 0)
    for y in np.linspace(-0.45, 0.7, 6):
        box((0.96, 0.05, 0.03), IRON, (0, y, 2.17))
    for z in (0.4, 1.5, 2.55 + lift / 3):
        box((0.7, 0.08, 0.1), IRON, (0, -0.88, z))
    for x in np.linspace(-0.45, 0.45, 6):
        box((0.03, 0.03, 0.9), IRON, (x, -0.99, lift + 0.5))
    box((0.95, 0.04, 0.05), IRON, (0, -0.99, lift + 0.95))
    with at(0.35, 0.65, 2.18):
        steelwork.beacon()


def pallet_jack() -> None:
    for x in (-0.2, 0.2):
        box((0.16, 1.15, 0.05), ORANGE, (x, -0.55, 0.06), 0.02)
        wheel((x / 2, 0.2, 0.09), 0.09, 0.06)
    box((0.56, 0.12, 0.24), ORANGE, (0, 0.04, 0.16), 0.05)
    cylinder(0.04, 0.3, STEEL, (0, 0.18, 0.15))
    with at(0, 0.2, 0.35, tilt=-14):
        tube([(0, 0, 0), (0, 0, 0.75)], 0.02, IRON)
        with at(z=0.84, size=(1.6, 1, 0.9)):
            hoop(0.11, 0.015, IRON)


def rolling_ladder(height: float) -> None:
    """Climbs along +Y to a railed step."""
    run = height * 0.5
    for x in (-0.35, 0.35):
        tube(
            [(x, 0, 0.08), (x, run, height), (x, run + 0.5, height), (x, run + 0.5, 0)],
            0.025,
            YELLOW,
        )
        rail = [(0.1, 0.3), (0.1, 1.1), (run, height + 0.85), (run + 0.5, height + 0.85)]
        tube([(x, y, z) for y, z in [*rail, (run + 0.5, height)]], 0.02, YELLOW)
        tube([(x, 0, 0.1), (x, run + 0.5, 0.1), (x, run / 2, height / 2)], 0.018, RUST)
    for z in np.arange(0.25, height + 0.01, 0.25):
        box((0.7, 0.2, 0.03), STEEL, (0, z / 2 + 0.05, z))
