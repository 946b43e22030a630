"""Pallets, crates, drums and the racks that hold them."""

from collections.abc import Callable, Sequence
from random import choice, gauss, random, uniform

import numpy as np

from kit import junk
from kit.bench import Point, at
from kit.finishes import BLACK, PAPER, RUST, Finish
from kit.shapes import ball, block, box, lathe, lettering, polygon, tube
from sets.warehouse import cloth, heads
from sets.warehouse.palette import BLUE, IRON, ORANGE, PINE, STRAW, YELLOW

PALLET_HEIGHT, BAY, RACK_DEPTH = 0.13, 2.5, 1.0


def board() -> Finish:
    return PINE.shaded(uniform(0.5, 1.1))


def pallet() -> None:
    for x in (-0.5, 0, 0.5):
        box((0.09, 0.95, 0.09), board(), (x, 0, 0.065))
    for y in np.linspace(-0.42, 0.42, 5):
        box((1.1, 0.12, 0.02), board(), (0, y, 0.12), 0.003)
    for y in (-0.42, 0.42):
        box((1.1, 0.12, 0.02), board(), (0, y, 0.01), 0.003)


def pallets(x: float, y: float, count: int, heading: float = 0) -> None:
    for level in range(count):
        with at(x + uniform(-0.05, 0.05), y, level * PALLET_HEIGHT, heading + uniform(-6, 6)):
            pallet()


def straw(half_width: float, count: int) -> None:
    for _ in range(count):
        x, y = uniform(-half_width, half_width), gauss(0, 0.04)
        tip = (x + gauss(0, 0.07), y + gauss(-0.03, 0.05), uniform(-0.01, 0.08))
        tube([(x, y, 0.01), tip], 0.004, STRAW.shaded(uniform(0.5, 1.1)))


def planking(width: float, height: float) -> None:
    """One side of a crate, facing -Y."""
    edges = np.linspace(0, height, max(round(height / 0.17), 2) + 1)
    for low, high in zip(edges, edges[1:]):
        block((-width / 2, width / 2), (0, 0.018), (low + 0.005, high - 0.005), board(), 0.003)


def battens(width: float, height: float, size: float = 0.06) -> None:
    for x in (-width / 2 + size / 2, width / 2 - size / 2):
        box((size, 0.024, height), board(), (x, -0.012, height / 2), 0.004)
    for z in (size / 2, height - size / 2):
        box((width - 2 * size, 0.022, size), board(), (0, -0.012, z), 0.004)


def crate(size: Point, shut: bool = True) -> None:
    """Without its front if it is not `shut`."""
    width, depth, height = size
    for heading in (0, 90, 180, 270):
        across, out = (width, depth) if heading % 180 == 0 else (depth, width)
        with at(heading=heading), at(y=-out / 2):
            battens(across, height, 0.045 if height < 0.7 else 0.08)
            if shut or heading:
                planking(across, height)
    for z in (0.01, height - 0.01):
        box((width, depth, 0.02), board(), (0, 0, z), 0.003)
    if shut:
        with at(y=-depth / 2 - 0.003):
            box((0.16, 0.002, 0.11), PAPER, (width * 0.2, 0, height * 0.35), 0)
            for x in (-width * 0.25, -width * 0.25 + 0.11):
                with at(x, 0, height * 0.55):
                    polygon([(-0.045, 0, 0), (0.045, 0, 0), (0, 0, 0.07)], BLACK)
                    box((0.028, 0.002, 0.1), BLACK, (0, 0, -0.05), 0)


def crated_head(turn: float = 0, detail: int = 36) -> None:
    crate((0.53, 0.5, 0.56), shut=False)
    with at(0, -0.05, 0.03, turn + uniform(-10, 10), roll=uniform(-13, 13)):
        heads.head(choice(("round", "round", "none")), detail=detail)
    with at(0, -0.26, 0.04):
        straw(0.22, 16)


def drum(x: float, y: float, paint: Finish = BLUE) -> None:
    side = [(0.28, z + dz) if dz else (0.295, z) for z in (0.3, 0.58) for dz in (-0.025, 0, 0.025)]
    lid = [(0.28, 0.85), (0.295, 0.87), (0.275, 0.88), (0.27, 0.85), (0, 0.85)]
    lathe([(0.29, 0), (0.28, 0.03), *side, *lid], paint, (x, y, 0))


def head_load(turn: float = 0) -> None:
    for x in (-0.28, 0.28):
        for z in (0, 0.57):
            with at(x, -0.2 + uniform(-0.03, 0.03), z, uniform(-4, 4)):
                if random() < 0.9:
                    crated_head(turn)
                else:
                    crate((0.53, 0.5, 0.56), shut=False)


def mixed_load() -> None:
    luck = random()
    if luck < 0.38:
        crate((1, 0.85, uniform(0.7, 1.1)))
    elif luck < 0.6:
        for x in (-0.27, 0.27):
            for level in range(choice((2, 2, 3))):
                with at(x, -0.1, level * 0.36, uniform(-7, 7)):
                    junk.carton((0.5, 0.6, 0.355))
    elif luck < 0.78:
        cloth.sheeted(0.9, 0.8, uniform(0.7, 1.1))
    elif luck < 0.92:
        for x in (-0.29, 0.29):
            drum(x, -0.15, choice((BLUE, YELLOW, RUST)))


def upright(height: float) -> None:
    for y in (0, RACK_DEPTH):
        box((0.1, 0.08, height), BLUE, (0, y, height / 2))
    box((0.16, 0.15, 0.42), YELLOW, (0, -0.01, 0.21), 0.02)
    for z in np.arange(0.55, min(height, 4.5), 0.13):
        box((0.022, 0.002, 0.045), BLACK, (0, -0.041, z), 0)
    for index, z in enumerate(np.arange(0.2, height - 0.7, 0.7)):
        near, far = (0, RACK_DEPTH)[:: 1 if index % 2 else -1]
        tube([(0, near, z), (0, far, z + 0.7)], 0.018, BLUE)


def rack(
    bays: int, levels: Sequence[float], load: Callable[[int, int], None] | None = None
) -> None:
    """Runs from the origin along X, with its face at y = 0. `load` takes a slot and a level."""
    for bay in range(bays + 1):
        with at(bay * BAY):
            upright(levels[-1] + 1.3)
    for level, z in enumerate(levels):
        for y in (-0.02, RACK_DEPTH) if z else ():
            block((0, bays * BAY), (y - 0.035, y + 0.035), (z - 0.13, z), ORANGE)
        for slot in range(2 * bays):
            with at(0.66 + slot // 2 * BAY + slot % 2 * 1.18, 0.45, z):
                if z:
                    box((0.2, 0.002, 0.075), PAPER, (0, -0.507, -0.065), 0)
                    for x in np.linspace(-0.07, 0.07, 6):
                        box((uniform(0.005, 0.02), 0.002, 0.05), IRON, (x, -0.509, -0.065), 0)
                with at(heading=uniform(-3, 3)):
                    pallet()
                    with at(z=PALLET_HEIGHT):
                        load(slot, level) if load else mixed_load()


def hard_hat() -> None:
    with at(size=(1, 1.15, 1)):
        dome = [(0.14, 0), (0.115, 0.015), (0.11, 0.06), (0.085, 0.11), (0.04, 0.135), (0, 0.14)]
        lathe(dome, YELLOW._replace(kind="gloss", dirt=0.6))
    ball((0.11, 0.09, 0.008), YELLOW, (0, -0.12, 0.005))
    ball((0.018, 0.125, 0.11), YELLOW, (0, 0, 0.045))


def seventh_crate(shut: bool) -> None:
    """As tall and as wide as a person."""
    crate((0.85, 0.6, 1.95), shut=False)
    if shut:
        with at(y=-0.34):
            seventh_lid()
    else:
        for z in np.arange(0.03, 1.9, 0.08):
            for x in (-0.33, 0.33) if z > 0.1 else (-0.2, 0, 0.2):
                with at(x, -0.15, z):
                    straw(0.05 + 0.12 * (z > 1.5), 14)


def seventh_lid() -> None:
    planking(0.85, 1.95)
    battens(0.85, 1.95, 0.08)
    lettering("7", 0.3, BLACK, (0, -0.003, 0.95), weight=0.03)
    lettering("STAFF", 0.55, BLACK, (0, -0.003, 0.55), "special-elite")
