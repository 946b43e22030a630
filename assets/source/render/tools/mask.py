"""The inside of a spare head. It is laid out in pixels of the frame, at a depth in meters."""

import math
from collections.abc import Sequence
from random import choice, uniform

import numpy as np

from kit.bench import add, at, group
from kit.finishes import BRASS, RUBBER, RUST, Finish, gloss, glowing, matte, metal, satin
from kit.grime import fractal
from kit.lights import COLD, RED, WARM, camera, glow, spot
from kit.shapes import ball, box, grid_faces, lathe, lettering, tube
from studio.frame import Frame
from studio.studio import Film, Picture, Studio

Pixel = tuple[float, float]

# Taller than the screen: the jaw passes as the head comes down.
FRAME, FOCAL_PIXELS, CELL_PIXELS = Frame(1280, 848), 640, 3
FILM = Film(samples=12, quality=62)
# (x, y, half width, half height). The doorways are seen through the first two, and the vent
# through the third, where the brow has been torn away.
HOLES = ((312, 296, 232, 196), (966, 300, 236, 190), (738, 132, 140, 108))

FUR, FOAM = matte((0.1, 0.045, 0.018), 0.4), matte((0.27, 0.19, 0.085), 0.95)
CLOTH, TWINE = matte((0.17, 0.125, 0.1), 0.9), matte((0.5, 0.43, 0.3), 0.6)
IRON, TOOTH = metal((0.3, 0.29, 0.27), 1), gloss((0.5, 0.42, 0.26), 0.95)
WIRES = [satin(c, 0.9) for c in ((0.17, 0.012, 0.008), (0.015, 0.04, 0.08), (0.17, 0.12, 0.025))]

X, Y = np.meshgrid(*(np.arange(-12, side + 13, CELL_PIXELS, dtype=float) for side in FRAME))


def seen(x: float, y: float, depth: float) -> np.ndarray:
    across, up = (x - FRAME.width / 2) / FOCAL_PIXELS, (FRAME.height / 2 - y) / FOCAL_PIXELS
    return np.stack(np.broadcast_arrays(across * depth, depth, up * depth), axis=-1)


def dome(x: float, y: float) -> float:
    return 1.12 - 0.3 * ((x - 640) / 640) ** 2 - 0.2 * ((y - 320) / 480) ** 2


def inside(x: float, y: float, clear: float) -> np.ndarray:
    """A point this many meters in from the shell."""
    return seen(x, y, dome(x, y) - clear)


def field(seed: int, falloff: float, lowest: float) -> np.ndarray:
    return fractal(seed, falloff, lowest)[: X.shape[0], : X.shape[1]]


def skin(edge: np.ndarray, clear: np.ndarray, finish: Finish, shades: np.ndarray) -> None:
    """A surface wherever `edge` is above zero, with its border drawn onto that contour."""
    down, across = np.gradient(edge, CELL_PIXELS)
    pull = (edge.clip(max=0) / (across**2 + down**2 + 1e-3)).clip(-3 * CELL_PIXELS, 0)
    x, y = X - (pull * across).clip(-4, 4), Y - (pull * down).clip(-4, 4)
    faces = np.array(grid_faces(X.shape[1] - 1, X.shape[0] - 1))
    kept = faces[(edge.ravel()[faces] > 0).any(axis=1)]
    add(inside(x, y, clear).reshape(-1, 3), kept.tolist(), finish, shades.reshape(X.size, -1))


def fringe(edge: np.ndarray, count: int, pixels: float, clear: float, finish: Finish) -> None:
    """Hairs or threads, in tufts along a torn border."""
    down, across = np.gradient(edge)
    tufts = field(21, 1.6, 40)
    border = np.argwhere((edge > 0) & (edge < 5))
    for _ in range(count):
        cell = tuple(choice(border))
        turn = math.atan2(-down[cell], -across[cell]) + 0.4 * tufts[cell] + uniform(-0.35, 0.35)
        reach = pixels * uniform(0.3, 1) * (1 + max(tufts[cell], -0.5) * 0.6)
        x, y = X[cell], Y[cell]
        dx, dy = reach * math.cos(turn), reach * math.sin(turn)
        path = [inside(x + dx * t, y + dy * t + 0.3 * reach * t * t, clear) for t in (0, 0.5, 1)]
        tube(path, uniform(0.0009, 0.002), finish.shaded(uniform(0.5, 1.6)))


def lining() -> None:
    """Fur outside, then foam, then quilted cloth. Each has torn back further than the last."""
    holes = np.min([(np.hypot((X - x) / a, (Y - y) / b) - 1) * b for x, y, a, b in HOLES], axis=0)
    chin = 826 - 70 * ((X - 640) / 640) ** 2 - Y
    edge = np.minimum(holes, chin) + 7 * field(11, 1.9, 22)
    skin(edge, -0.03 + 0 * X, FUR, 1 + 0.3 * field(12, 0.6, 60))
    fringe(edge, 3000, 17, -0.02, FUR)

    foam = edge - 6 + 5 * field(13, 1.6, 45)
    pits = (field(14, 1.1, 150) - 0.5).clip(0, 2)
    gouges = field(15, 1.7, 35)
    swell = 0.085 * np.sqrt((foam / 34).clip(0, 1)) + 0.0045 * gouges.clip(max=1) - 0.004 * pits
    skin(foam, swell, FOAM, (1 - 0.36 * pits) * (0.85 + 0.2 * gouges).clip(0.3, 1.2))

    rips = field(16, 2, 11)
    cloth = np.minimum(edge - 40 + 15 * field(17, 1.9, 20), (1.05 - rips) * 45)
    quilt = np.sqrt(abs(np.sin((X + Y * 0.9) / 46) * np.sin((X - Y * 0.9) / 46)))
    puff = 0.094 + 0.022 * quilt * (cloth / 20).clip(0, 1) + 0.004 * field(18, 2, 40)
    weave = 1 + 0.2 * ((X + Y) / CELL_PIXELS % 2 - 0.5) + 0.14 * field(19, 0.3, 60)
    frayed = 1 + 1.6 * (1 - cloth / 7).clip(0, 1)
    skin(cloth, puff, CLOTH, weave * frayed * (0.4 + 0.7 * quilt))
    fringe(cloth, 900, 15, 0.105, TWINE.shaded(0.45))


def curve(knots: Sequence[Pixel], count: int = 30) -> np.ndarray:
    """A Bezier curve."""
    t, last = np.linspace(0, 1, count)[:, None], len(knots) - 1
    return sum(
        math.comb(last, n) * t**n * (1 - t) ** (last - n) * np.array(knot)
        for n, knot in enumerate(knots)
    )


def sideways(path: np.ndarray) -> np.ndarray:
    along = np.gradient(path, axis=0)
    return along[:, ::-1] * (1, -1) / np.linalg.norm(along, axis=1)[:, None]


def seam(knots: Sequence[Pixel], count: int) -> None:
    """A split that someone sewed up in a hurry."""
    path = curve(knots, count)
    tube([inside(*point, 0.112) for point in path], 0.009, matte((0.008, 0.004, 0.003)))
    for point, side in zip(path, sideways(path)):
        reach = side * uniform(11, 19) + (uniform(-6, 6), uniform(-6, 6))
        arch = ((-1, 0.1), (-0.6, 0.13), (0.6, 0.13), (1, 0.1))
        tube([inside(*(point + reach * t), clear) for t, clear in arch], 0.003, TWINE)


def bolt(x: float, y: float, clear: float, radius: float = 0.012) -> None:
    with at(*inside(x, y, clear), tilt=90, roll=uniform(0, 60), size=radius):
        lathe([(1.5, 0), (1.5, 0.25), (0, 0.25)], RUST)
        lathe([(1, 0), (1, 0.8), (0.75, 1.05), (0, 1.05)], IRON.shaded(1.5), sides=6)


def strut(path: np.ndarray, half: float, clear: float, every: int = 5) -> None:
    """A bolted steel channel."""
    section = ((-1, -0.03), (-1, 0.01), (-0.75, 0.012), (-0.65, 0), (0.65, 0), (0.75, 0.012))
    section += ((1, 0.01), (1, -0.03))
    points = [
        inside(*(point + side * half * t), clear + lift)
        for point, side in zip(path, sideways(path))
        for t, lift in section
    ]
    add(points, grid_faces(len(section) - 1, len(path) - 1), IRON)
    for point in path[1::every]:
        bolt(*point, clear, half * 0.00062)


def spring(start: Pixel, end: Pixel, clear: float) -> None:
    ends = [inside(*point, clear) for point in (start, end)]
    t = np.linspace(0, 1, 260)[:, None]
    coil = 0.019 * np.hstack([np.cos(t * 120), np.sin(t * 120), 0 * t])
    tube(ends[0] + (ends[1] - ends[0]) * t + coil, 0.0036, IRON.shaded(1.5))
    tube(ends, 0.008, RUST)
    for point in (start, end):
        bolt(*point, clear + 0.015, 0.015)


def loom(knots: Sequence[Pixel], count: int, clear: float) -> None:
    for index in range(count):
        path = curve([(x + uniform(-20, 20), y + uniform(-20, 20)) for x, y in knots])
        twist = clear + 0.012 * np.sin(np.linspace(0, 14, len(path)) + 2 * index)
        tube(inside(*path.T, twist), 0.0042, [*WIRES, RUBBER][index % 4])


def loose_wire(knots: Sequence[Pixel], finish: Finish) -> None:
    path = curve(knots)
    tube(inside(*path.T, 0.2), 0.0036, finish)
    for _ in range(7):
        tip = path[-1] + (uniform(-9, 9), uniform(8, 19))
        tube([inside(*path[-1], 0.2), inside(*tip, 0.2)], 0.0009, BRASS)


def servo(x: float, y: float, roll: float) -> None:
    with at(*inside(x, y, 0.2), roll=roll):
        box((0.17, 0.06, 0.1), satin((0.03, 0.03, 0.032)))
        box((0.22, 0.02, 0.06), IRON, (0, 0.015, 0))
        box((0.085, 0.002, 0.06), matte((0.4, 0.35, 0.22), 0.9), (-0.03, -0.031, 0))
        lettering("DO NOT\nWEAR", 0.07, matte((0.1, 0.006, 0.004)), (-0.03, -0.034, 0), weight=0.02)
        with at(0.06, -0.03, 0.015, tilt=90):
            lathe([(0.036, 0), (0.036, 0.012), (0.012, 0.012), (0.01, 0.024), (0, 0.024)], BRASS)
            for turn in range(0, 360, 24):
                with at(heading=turn):
                    box((0.014, 0.008, 0.012), BRASS, (0.04, 0, 0.006), 0.002)


def jaw() -> None:
    """The teeth from behind, each on its stud."""
    rail = curve([(300, 640), (640, 560), (980, 650)], 45)
    strut(rail, 13, 0.2, 4)
    for x, y in rail[3:-2:4]:
        with at(*inside(x, y + 12, 0.17), roll=uniform(-9, 9), size=(1, 0.6, uniform(0.8, 1.2))):
            profile = [(0.02, 0), (0.04, -0.015), (0.043, -0.05), (0.032, -0.1), (0.012, -0.145)]
            lathe([*profile, (0, -0.152)], TOOTH.shaded(uniform(0.5, 1)), sides=9)


def works() -> None:
    strut(curve([(535, -20), (535, 200), (660, 300), (644, 600)], 36), 17, 0.19)
    for (x, y, a, b), start, end in ((HOLES[0], 20, 300), (HOLES[1], -75, 165)):
        turns = np.radians(np.linspace(start, end, 56))
        strut(
            np.column_stack([x + (a + 52) * np.cos(turns), y + (b + 52) * np.sin(turns)]), 12, 0.15
        )
    seam([(40, 560), (150, 600), (230, 730)], 11)
    seam([(1010, 40), (1130, 40), (1260, 150)], 12)
    seam([(700, 440), (730, 540), (860, 580)], 9)
    seam([(380, 580), (520, 570), (585, 450)], 10)
    spring((292, 650), (130, 500), 0.24)
    spring((985, 655), (1165, 505), 0.24)
    servo(1085, 628, 14)
    jaw()
    loom([(-20, 130), (120, -10), (400, 100), (550, 10)], 5, 0.21)
    loom([(570, 20), (500, 260), (720, 380), (560, 640), (1050, 600)], 4, 0.235)
    loom([(1110, 620), (1290, 520), (1290, 200), (1150, -20)], 5, 0.22)
    loom([(-20, 420), (80, 700), (300, 560), (420, 760)], 3, 0.21)
    loose_wire([(470, 40), (520, 100), (470, 130), (492, 196)], WIRES[0])
    loose_wire([(1090, -10), (1170, 80), (1110, 120), (1136, 190)], WIRES[2])
    ball(0.008, glowing(RED, 14), inside(1032, 588, 0.25))


def take(studio: Studio) -> Picture | None:
    studio.frame = FRAME
    if not studio.wants("tools/mask"):
        return studio.earlier("tools/mask")
    camera((0, 0, 0), (0, 1, 0), 36 * FOCAL_PIXELS / FRAME.width)
    with group() as things:
        lining()
        works()
    # The office's lamp falls on the rims. The rest is what the wearer's face throws back.
    spot((0.1, 2.1, 1.3), (0, 1, 0.1), WARM, 160, 90)
    glow(inside(350, 330, 0.24), WARM, 2.8)
    glow(inside(930, 320, 0.24), (0.75, 0.8, 0.9), 2.2)
    glow((-0.1, 0.35, -0.05), WARM, 2.6)
    glow(inside(560, 800, 0.36), COLD, 0.6)
    glow(inside(1015, 575, 0.3), RED, 0.22)
    return studio.cutout("tools/mask", things, FILM, FRAME.whole)
