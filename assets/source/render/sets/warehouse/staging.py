"""Every camera is at the origin and looks along +Y, so marks are given by where they show."""

from dataclasses import replace

from kit.cast import BACKGROUND, Mark
from kit.lights import camera

FOCAL_PIXELS = 747
# Racking and mesh cost more bytes than plaster does.
FILM = replace(BACKGROUND, quality=80)


def security_camera(height: float = 2.25, horizon: float = 265) -> None:
    """`horizon` is a row of the frame."""
    camera((0, 0, height), (0, FOCAL_PIXELS, height - (360 - horizon)), 21)


def mark(column: float, depth: float, pose: str = "stare", turn: float = 0, z: float = 0) -> Mark:
    """`column` is a column of the frame, and `depth` is in meters."""
    return Mark((column - 640) / FOCAL_PIXELS * depth, depth, z, pose, turn)
