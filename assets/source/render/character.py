"""Loads a character written by sculpt/export.ts and poses it."""

import json
import math
from collections.abc import Sequence
from pathlib import Path
from typing import Any, BinaryIO

import bpy
import numpy as np
from mathutils import Matrix

from character_materials import character_material

# The joint named None is the root: the mark on the floor.
Joints = dict[str | None, bpy.types.Object]
# For each joint, its X, Y and Z axes and its origin.
Pose = dict[str, list[list[float]]]

EYES = ("eyeLeft", "eyeRight")


def load(
    path: Path, pose_name: str, at: Sequence[float], heading: float
) -> tuple[Joints, list[bpy.types.Object]]:
    """Returns the joints by name and the part objects. `path` is the export without its suffix.

    At a `heading` of 0 degrees the character faces -Y. Its eyes follow the scene's camera.
    """
    manifest = json.loads(path.with_suffix(".json").read_text())
    pose = manifest["poses"][pose_name]
    root = _add(path.name, None, None)
    root.location, root.rotation_euler = at, (0, 0, math.radians(heading))
    joints: Joints = {None: root, **{name: _add(name, None, root) for name in pose}}
    for eye in EYES:
        gaze = joints[eye].constraints.new("DAMPED_TRACK")
        gaze.target, gaze.track_axis = bpy.context.scene.camera, "TRACK_NEGATIVE_Y"

    parts = []
    for part, mesh in zip(manifest["parts"], _meshes(path, manifest["parts"]), strict=True):
        thing = _add(mesh.name, mesh, joints[part["joint"]])
        # Pupils are seen but light nothing, which keeps the sockets black.
        thing.visible_diffuse = thing.visible_glossy = part["material"] != "glow"
        parts.append(thing)
    strike(joints, pose)
    return joints, parts


def poses(path: Path) -> dict[str, Pose]:
    """Every pose in an export, by name."""
    return json.loads(path.with_suffix(".json").read_text())["poses"]


def strike(joints: Joints, pose: Pose) -> None:
    """Moves a loaded character into a pose."""
    for name, columns in pose.items():
        joints[name].matrix_basis = Matrix([*zip(*columns, strict=True), (0, 0, 0, 1)])
    bpy.context.view_layer.update()


def _add(
    name: str, mesh: bpy.types.Mesh | None, parent: bpy.types.Object | None
) -> bpy.types.Object:
    thing = bpy.data.objects.new(name, mesh)
    thing.parent = parent
    bpy.context.scene.collection.objects.link(thing)
    return thing


def _meshes(path: Path, parts: list[dict[str, Any]]) -> list[bpy.types.Mesh]:
    """Reads an export only if Blender does not hold its meshes already."""
    names = [f"{path.name} {index}" for index in range(len(parts))]
    if all(name in bpy.data.meshes for name in names):
        return [bpy.data.meshes[name] for name in names]
    with path.with_suffix(".bin").open("rb") as arrays:
        return [_read_mesh(arrays, name, part) for name, part in zip(names, parts, strict=True)]


def _read_mesh(arrays: BinaryIO, name: str, part: dict[str, Any]) -> bpy.types.Mesh:
    vertex_count, triangle_count = part["vertexCount"], part["triangleCount"]
    points = np.fromfile(arrays, np.float32, vertex_count * 3)
    colors = np.ones((vertex_count, 4), np.float32)
    colors[:, :3] = np.fromfile(arrays, np.float32, vertex_count * 3).reshape(-1, 3)
    indices = np.fromfile(arrays, np.int32, triangle_count * 3)

    mesh = bpy.data.meshes.new(name)
    mesh.vertices.add(vertex_count)
    mesh.vertices.foreach_set("co", points)
    mesh.loops.add(len(indices))
    mesh.loops.foreach_set("vertex_index", indices)
    mesh.polygons.add(triangle_count)
    mesh.polygons.foreach_set("loop_start", np.arange(0, len(indices), 3, dtype=np.int32))
    mesh.polygons.foreach_set("loop_total", np.full(triangle_count, 3, np.int32))
    mesh.polygons.foreach_set("use_smooth", np.ones(triangle_count, bool))
    mesh.attributes.new("paint", "FLOAT_COLOR", "POINT").data.foreach_set("color", colors.ravel())
    mesh.materials.append(character_material(part["material"]))
    mesh.update(calc_edges=True)
    return mesh
