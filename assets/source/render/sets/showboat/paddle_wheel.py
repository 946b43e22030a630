"""The wheel, which the deck and the views of the whole boat share."""

import numpy as np

from kit.bench import at
from kit.shapes import box, cylinder, hoop, tube
from sets.showboat import rigging
from sets.showboat.palette import BLACK_IRON, WHEEL_RED

PADDLES = 14


def paddle_wheel(radius: float, width: float, weeds: int = 0) -> None:
    """Its shaft runs from the origin along +Y. `weeds` is how many clumps hang from a paddle."""
    tube([(0, -0.3, 0), (0, width + 0.3, 0)], 0.13, BLACK_IRON)
    for y in np.linspace(0, width, 3):
        with at(y=y + 0.1, tilt=90):
            cylinder(radius * 0.17, 0.2, BLACK_IRON)
        for share in (0.5, 0.82):
            hoop(radius * share, 0.05, WHEEL_RED, (0, y - 0.05, 0))
    for paddle in range(PADDLES):
        turn = 360 * (paddle + 0.3) / PADDLES
        with at(roll=turn):
            for y in np.linspace(0, width, 3):
                box((0.12, 0.09, radius), WHEEL_RED, (0, y, radius / 2), 0.015)
            for share in (0.84, 0.95)[: 1 if paddle % 5 == 3 else 2]:
                box((0.06, width + 0.3, radius * 0.1), WHEEL_RED, (0.08, width / 2, radius * share))
        x, z = radius * 0.84 * np.sin(np.radians(turn)), radius * 0.84 * np.cos(np.radians(turn))
        rigging.weed((x, -0.15, z), (x, width / 2, z), 1.1, weeds)
