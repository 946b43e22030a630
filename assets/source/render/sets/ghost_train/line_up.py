"""Spreads the cast and the spares evenly across a camera's view."""

from collections.abc import Sequence
from dataclasses import replace

import bpy
import numpy as np

from kit.cast import BACKGROUND, Blocking, Mark
from studio.studio import Film, Studio

SPARE = "spare"
# The cast keeps to the middle, which stays clear of the floor plan when a scene is mirrored.
HEAD_PIXELS = (118, 898)
# Saturated edges cost many bytes, and rows of bulbs cost more.
FILM, CROWDED = replace(BACKGROUND, quality=79), replace(BACKGROUND, quality=73)
KEY, RIM = (1, 0.84, 0.66), (0.45, 0.3, 1)


def mark_at(studio: Studio, head_pixel: float, y: float, pose: str) -> Mark:
    """The place at depth `y` where a figure's head falls on a column of the frame."""
    across = bpy.context.scene.camera.location.x + np.linspace(-6, 6, 241)
    height = 0.55 if pose == "crawl" else 1.8
    pixels = studio.frame.project([(x, y, height) for x in across])[:, 0]
    return Mark(round(float(np.interp(head_pixel, pixels, across)), 2), y, pose=pose)


def line_up(
    studio: Studio,
    places: Sequence[tuple[str, float, str]],
    film: Film = FILM,
    columns: Sequence[float] = (),
) -> Blocking:
    """`places` are the (look or SPARE, depth, pose) from left to right, or at `columns`."""
    columns = columns or np.linspace(*HEAD_PIXELS, len(places))
    marks = [
        (who, mark_at(studio, column, y, pose)) for column, (who, y, pose) in zip(columns, places)
    ]
    spares = [mark for who, mark in reversed(marks) if who == SPARE]
    return Blocking({who: mark for who, mark in marks if who != SPARE}, spares, KEY, RIM, film)
