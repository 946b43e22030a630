"""The ride's emblem: a papier-mache devil, whose mouth the track runs into. He faces -Y."""

from random import uniform

import numpy as np

from kit.bench import add, at
from kit.finishes import BLACK, Color, glowing
from kit.shapes import ball, grid_faces
from sets.ghost_train import ride
from sets.ghost_train.brush import Shape, arch, curve, spaced, upright
from sets.ghost_train.dayglo import GREEN, ORANGE, PINK, PURPLE, SCARLET, SOOT, YELLOW, dayglo, dim

# Half of each line: x is mirrored.
OUTLINE = curve(
    [
        (1.45, 0),
        (1.75, 0.8),
        (2.0, 1.8),
        (2.3, 2.6),
        (1.85, 3.1),
        (1.95, 3.8),
        (1.3, 4.35),
        (0, 4.45),
    ]
)
LIP = curve(
    [
        (1.0, 0),
        (1.15, 0.7),
        (1.4, 1.7),
        (1.55, 2.35),
        (1.55, 2.35),
        (0.9, 2.1),
        (0.35, 2.25),
        (0, 2.14),
    ]
)
BROW = curve([(0.16, 3.22), (0.55, 3.45), (1.2, 3.85), (1.7, 3.7)])
EYE = (0.86, 3.2)
CREASES = [
    [(0.48, 2.72), (1.0, 2.42), (1.6, 2.65), (1.85, 2.3), (1.5, 1.2)],
    [(0.35, 3.0), (0.85, 2.8), (1.45, 3.1)],
    [(0.07, 3.3), (0.1, 3.6), (0.25, 3.85)],
    [(0, 3.92), (0.45, 3.85), (0.95, 4.12)],
    [(0, 4.1), (0.35, 4.05), (0.7, 4.24)],
    [(1.45, 3.3), (1.7, 3.25), (1.85, 3.05)],
    [(1.95, 2.1), (1.7, 1.2), (1.4, 0.3)],
]
COLUMNS, ROWS = 230, 220


def distance(x: np.ndarray, z: np.ndarray, line: Shape) -> np.ndarray:
    nearest = np.full(x.shape, 9.0)
    for u, v in spaced(line, 0.015):
        nearest = np.minimum(nearest, np.hypot(x - u, z - v))
    return nearest


def face() -> None:
    across, z = np.meshgrid(np.linspace(-1, 1, COLUMNS + 1), np.linspace(0, 4.44, ROWS + 1))
    signed = across * np.interp(z, OUTLINE[:, 1], OUTLINE[:, 0])
    x = abs(signed)

    def ridge(line: Shape, width: float) -> np.ndarray:
        return np.exp(-((distance(x, z, line) / width) ** 2))

    def mound(u: float, v: float, wide: float, tall: float) -> np.ndarray:
        return np.exp(-(((x - u) / wide) ** 2) - ((z - v) / tall) ** 2)

    crease = np.max([ridge(curve(line), 0.04) for line in CREASES], axis=0)
    brow, cheek, lip = ridge(BROW, 0.15), mound(1.4, 2.8, 0.48, 0.24), ridge(LIP, 0.17)
    nose = (
        mound(0, 2.68, 0.2, 0.24)
        + 0.55 * mound(0, 3.0, 0.15, 0.4)
        + 0.55 * mound(0.3, 2.6, 0.15, 0.14)
    )
    socket, nostril = mound(*EYE, 0.55, 0.27), mound(0.24, 2.5, 0.1, 0.06)
    dome = 0.6 * np.sqrt(1 - across**2) * np.sqrt((1 - (z / 4.45) ** 8).clip(0))
    depth = (
        dome + 0.3 * brow + 0.3 * cheek + 0.5 * nose + 0.12 * lip - 0.22 * socket - 0.05 * crease
    )
    colors = np.ones((*x.shape, 3)) * dim(SCARLET, 0.7)
    coats = [
        (1 - across**2 - 0.25, dim(ORANGE, 0.7)),
        (cheek + 0.7 * nose + 0.8 * mound(0.5, 4.0, 0.6, 0.25) - 0.25, (1, 0.36, 0.005)),
        (abs(across) ** 6, dim(PURPLE, 0.4)),
        (1.9 * socket - 0.25, SOOT),
        (2.2 * brow - 0.5, SOOT),
        (ridge(BROW + (0, 0.04), 0.045) * 1.3, GREEN),
        (1.3 * crease + 2 * nostril + 1.3 * lip - 0.1, SOOT),
    ]
    for mask, color in coats:
        colors += (np.array(color) - colors) * mask.clip(0, 1)[..., None]
    corner = LIP[:, 0].argmax()
    cheeks, roof = LIP[: corner + 1], LIP[corner:][::-1]
    hole = ((x < np.interp(z, cheeks[:, 1], cheeks[:, 0])) & (z < np.interp(x, *roof.T))).ravel()
    faces = [quad for quad in grid_faces(COLUMNS, ROWS) if not hole[quad[0]]]
    add(
        np.dstack([signed, -depth, z]).reshape(-1, 3),
        faces,
        dayglo((1, 1, 1), 0.85),
        colors.reshape(-1, 3),
    )


def tooth(root: tuple[float, float, float], length: float, lean: float = 0) -> None:
    """A positive `length` points up."""
    x, y, z = root
    spine = curve([root, (x, y - 0.12, z + length * 0.5), (x + lean, y - 0.05, z + length)])
    girth = 0.06 + abs(length) * 0.11
    ride.horn(
        spine, (girth, girth, girth * 0.6, 0.004), dayglo((0.7, 0.75, 0.6), 0.7), (0.15, 0.8, 1.2)
    )


def half_of_features() -> None:
    ride.horn(
        upright(spaced(LIP, 0.04), -0.62), (0.11, 0.1, 0.07, 0.12, 0.11), dayglo(dim(PINK, 0.55))
    )
    for x, length in ((0.12, 0.27), (0.36, 0.3), (0.6, 0.25), (0.88, 0.72), (1.16, 0.3)):
        tooth((x, -0.58, 2.13), -length * uniform(0.85, 1.1), -0.04)
    for x, y, length in ((1.0, -0.75, 0.75), (0.8, -0.95, 0.3)):
        tooth((x, y, 0), length, 0.07)
    spine = curve(
        [(1.15, -0.3, 3.95), (1.9, -0.55, 4.15), (2.45, -0.6, 4.45), (2.3, -0.6, 5.15)], rounds=4
    )
    rings = [shade * (0.5 + ring / 14) for ring in range(12) for shade in (1, 0.25)]
    ride.horn(spine, (0.36, 0.3, 0.21, 0.11, 0.005), dayglo(GREEN), rings)
    with at(y=-0.1, size=(1, 0.35, 1)):
        ear = curve([(1.95, 0, 2.6), (2.45, 0, 2.9), (2.95, 0, 3.75)])
        ride.horn(ear, (0.2, 0.36, 0.22, 0.005), dayglo(dim(ORANGE, 0.6)), (0.2, 0.6, 1))
        ride.horn(ear + (0, -0.28, 0), (0.02, 0.19, 0.09, 0.005), BLACK)


def eyes(gaze: float = 0, iris: Color = GREEN) -> None:
    """He looks `gaze` meters toward +X."""
    for side in (-1, 1):
        with at(side * EYE[0], -0.42, EYE[1]):
            with at(roll=-22 * side):
                ball((0.42, 0.16, 0.19), dayglo(dim(YELLOW, 1.5), 0.5))
            with at(gaze - 0.03 * side, z=0.3 * gaze * side):
                ball((0.16, 0.05, 0.16), glowing(iris, 1.1), (0, -0.13, 0))
                ball((0.04, 0.03, 0.14), BLACK, (0, -0.17, 0))


def devil(dead_bulbs: float = 0.2) -> None:
    """All but his eyes."""
    face()
    for side in (-1, 1):
        with at(size=(side, 1, 1)):
            half_of_features()
            ride.bulbs(
                upright(OUTLINE[OUTLINE[:, 1] < 2.5] + (0.1, 0.05), -0.15), 0.22, dead=dead_bulbs
            )


def gullet(length: float) -> None:
    """Painted ribs that dwindle into the dark behind the mouth."""
    for index, y in enumerate(np.arange(0.5, length, 0.8)):
        rib = upright(arch(1.2 - 0.07 * index, 1.2, 0.9 - 0.06 * index), y)
        with at(0.05 * index**1.5):
            ride.horn(rib, (0.05, 0.05), dayglo(dim(SCARLET, 1.5)))
