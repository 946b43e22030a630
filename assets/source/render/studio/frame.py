"""Rectangles of the frame, and where things in the scene fall in it."""

import math
from collections.abc import Iterable, Sequence
from typing import NamedTuple

import bpy
import numpy as np

GRID = 8  # crops snap to this, so that any scale in eighths gives whole pixels


class Rect(NamedTuple):
    x: int
    y: int
    width: int
    height: int


class Frame(NamedTuple):
    width: int
    height: int

    @property
    def whole(self) -> Rect:
        return Rect(0, 0, self.width, self.height)

    @property
    def focal_pixels(self) -> float:
        lens = bpy.context.scene.camera.data
        return lens.lens / lens.sensor_width * max(self)

    def project(self, points: Iterable[Sequence[float]]) -> np.ndarray:
        """Rows of (x, y, pixels per meter) for points in the world."""
        bpy.context.view_layer.update()
        to_camera = np.array(bpy.context.scene.camera.matrix_world.inverted())
        seen = np.array(points, float) @ to_camera[:3, :3].T + to_camera[:3, 3]
        size = self.focal_pixels / np.maximum(-seen[:, 2], 0.02)
        x, y = self.width / 2 + seen[:, 0] * size, self.height / 2 - seen[:, 1] * size
        return np.column_stack([x, y, size])

    def outline(self, things: Iterable[bpy.types.Object]) -> np.ndarray:
        """Rows of (x, y) for every vertex of some objects."""
        bpy.context.view_layer.update()
        points = np.vstack([world_points(thing) for thing in things if thing.type == "MESH"])
        return self.project(points)[:, :2]

    def around(self, things: Iterable[bpy.types.Object], margin: int = 4) -> Rect:
        """The crop that holds some objects."""
        pixels = self.outline(things)
        return self.snap(*(pixels.min(axis=0) - margin), *(pixels.max(axis=0) + margin))

    def snap(self, left: float, top: float, right: float, bottom: float) -> Rect:
        x, y = (max(math.floor(edge / GRID) * GRID, 0) for edge in (left, top))
        width = min(math.ceil(right / GRID) * GRID, self.width) - x
        height = min(math.ceil(bottom / GRID) * GRID, self.height) - y
        if width <= 0 or height <= 0:
            raise ValueError("The subject is outside the frame.")
        return Rect(x, y, width, height)


def local_points(mesh: bpy.types.Mesh) -> np.ndarray:
    points = np.empty(len(mesh.vertices) * 3, np.float32)
    mesh.vertices.foreach_get("co", points)
    return points.reshape(-1, 3)


def world_points(thing: bpy.types.Object) -> np.ndarray:
    matrix = np.array(thing.matrix_world, np.float32)
    return local_points(thing.data) @ matrix[:3, :3].T + matrix[:3, 3]
