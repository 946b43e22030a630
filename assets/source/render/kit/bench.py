"""Gathers thousands of small shapes into a few meshes. Meters and degrees, Z up."""

import math
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field

import bpy
import numpy as np
from mathutils import Euler, Matrix

from kit.finishes import Finish, material

Point = Sequence[float]
Things = list[bpy.types.Object]


@dataclass
class Batch:
    points: list[np.ndarray] = field(default_factory=list)
    paint: list[np.ndarray] = field(default_factory=list)
    faces: list[list[int]] = field(default_factory=list)
    count: int = 0


transforms = [np.identity(4)]
groups: list[dict[str, Batch]] = []


@contextmanager
def at(
    x: float = 0,
    y: float = 0,
    z: float = 0,
    heading: float = 0,
    tilt: float = 0,
    roll: float = 0,
    size: float | Point = 1,
) -> Iterator[None]:
    """Moves what is built inside it. `tilt` turns about X, `roll` about Y, `heading` about Z."""
    turn = Euler([math.radians(angle) for angle in (tilt, roll, heading)])
    scale = size if isinstance(size, Sequence) else (size,) * 3
    transforms.append(transforms[-1] @ np.array(Matrix.LocRotScale((x, y, z), turn, scale)))
    yield
    transforms.pop()


def to_world(points: Sequence[Point]) -> np.ndarray:
    return np.array(points, float) @ transforms[-1][:3, :3].T + transforms[-1][:3, 3]


def add(
    points: Sequence[Point],
    faces: Sequence[Sequence[int]],
    finish: Finish,
    shades: Sequence[float | Point] | None = None,
) -> None:
    """`shades` multiplies the color of each point, by one factor or by three."""
    batch = groups[-1][finish.kind]
    paint = np.tile((*finish.color, finish.dirt), (len(points), 1)).astype(np.float32)
    if shades is not None:
        paint[:, :3] *= np.reshape(shades, (len(points), -1))
    batch.points.append(to_world(points))
    batch.paint.append(paint)
    batch.faces += [[batch.count + index for index in face] for face in faces]
    batch.count += len(points)


def link(data: bpy.types.ID) -> bpy.types.Object:
    thing = bpy.data.objects.new(data.name, data)
    bpy.context.scene.collection.objects.link(thing)
    return thing


def build(kind: str, batch: Batch) -> bpy.types.Object:
    mesh = bpy.data.meshes.new(kind)
    mesh.from_pydata(np.vstack(batch.points).tolist(), [], batch.faces)
    mesh.polygons.foreach_set("use_smooth", [True] * len(batch.faces))
    mesh.use_auto_smooth, mesh.auto_smooth_angle = True, math.radians(42)
    colors = mesh.attributes.new("paint", "FLOAT_COLOR", "POINT")
    colors.data.foreach_set("color", np.vstack(batch.paint).ravel())
    mesh.materials.append(material(kind))
    thing = link(mesh)
    thing.visible_shadow = thing.visible_diffuse = kind != "glow"
    return thing


@contextmanager
def group() -> Iterator[Things]:
    """Every shape is built inside a group, whose list holds its objects once it closes."""
    things: Things = []
    groups.append(defaultdict(Batch))
    yield things
    things += [build(kind, batch) for kind, batch in groups.pop().items()]


def remove(things: Things) -> None:
    meshes = [thing.data for thing in things if thing.type == "MESH"]
    bpy.data.batch_remove([*things, *meshes])


@contextmanager
def temporary() -> Iterator[None]:
    """Strikes every object that is made inside it."""
    before = set(bpy.context.scene.objects)
    yield
    remove([thing for thing in bpy.context.scene.objects if thing not in before])


@contextmanager
def hidden(things: Things) -> Iterator[None]:
    for thing in things:
        thing.hide_render = True
    yield
    for thing in things:
        thing.hide_render = False
