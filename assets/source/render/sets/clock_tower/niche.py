"""The niche that a figure stands in, set into a wall that has a hole for its arch."""

from kit.bench import at
from kit.finishes import Finish, matte, plaster
from kit.shapes import ball, block, lathe, polygon, tube
from sets.clock_tower import stone
from sets.clock_tower.forms import band, polar, prism
from sets.clock_tower.palette import DRESSED, GILT
from sets.clock_tower.stone import Arch

SILL, DEPTH = 0.87, 0.5
SOOT = plaster((0.02, 0.035, 0.085))
# The right half of a standing figure, from its feet to the top of its head.
BODY = [
    (0.27, 0),
    (0.2, 0.8),
    (0.28, 1.05),
    (0.26, 1.36),
    (0.09, 1.48),
    (0.13, 1.62),
    (0.1, 1.76),
    (0, 1.82),
]


def opening(x: float) -> Arch:
    return Arch(x, 0.95, 2.35, SILL)


def niche(x: float, lining: Finish = SOOT) -> None:
    arch = opening(x)
    stone.dress(arch, 0.2)
    band(arch.outline(0.1), arch.outline(0.002), (0.3, DEPTH), lining)
    block((x - 0.7, x + 0.7), (DEPTH, DEPTH + 0.1), (0, 3.4), lining)
    with at(x):
        corbel = [
            (0.06, -0.75),
            (0.12, -0.6),
            (0.1, -0.55),
            (0.3, -0.25),
            (0.28, -0.2),
            (0.44, -0.08),
        ]
        lathe([*corbel, (0.44, 0.02), (0, 0.02)], DRESSED, (0, 0.1, SILL), 8)
        block((-0.5, 0.5), (0.2, DEPTH), (SILL - 0.1, SILL), DRESSED)
        for side in (-1, 1):
            prism(
                [(side * 0.74, 2.75), (side * 0.74, 2.92), (0, 4.1), (0, 3.93)], (-0.17, 0), DRESSED
            )
            for t in (0.2, 0.4, 0.6, 0.8):
                ball(0.055, DRESSED, (side * 0.79 * (1 - t), -0.1, 2.93 + 1.2 * t))
        ball((0.11, 0.08, 0.06), DRESSED, (0, -0.1, 4.2))
        for height in (1.3, 1.8, 2.3, 2.7):
            for across in (-0.36, 0.36) if height < 2.5 else (-0.2, 0.2):
                star = [polar(0.05 if n % 2 else 0.018, 36 * n + 36) for n in range(10)]
                polygon(
                    [(across + u, DEPTH - 0.003, height + v) for u, v in star],
                    GILT._replace(kind="matte"),
                )


def pier(x: float) -> None:
    with at(x, -0.14):
        stone.column(2.8, 0.065)
        with at(z=2.8):
            stone.pinnacle(0.17, 0.4, 0.7)


def clean_shape(x: float, wide: float, tall: float) -> None:
    """Where a figure kept the soot off the wall, and the bolts that held it there."""
    outline = BODY + [(-u, v) for u, v in BODY[-2::-1]]
    points = [(x + u * wide, DEPTH - 0.006, SILL + v * tall) for u, v in outline]
    polygon(points, matte((0.2, 0.22, 0.26), 0.9))
    for side in (-1, 1):
        tube(
            [
                (x + side * 0.12, 0, SILL),
                (x + side * 0.13, 0, SILL + 0.1),
                (x + side * 0.2, -0.05, SILL + 0.16),
            ],
            0.013,
            GILT,
        )
