"""Hashes what Cycles would see, so that only an edit that changes a picture renders it again."""

import hashlib
from collections.abc import Iterator

import bpy
import numpy as np

from studio.frame import local_points

VISIBILITY = ("is_holdout", "is_shadow_catcher", "visible_camera", "visible_diffuse")
VISIBILITY += ("visible_glossy", "visible_shadow")
LIGHT = ("type", "color", "energy", "shadow_soft_size", "spot_size", "spot_blend", "size", "size_y")
NODE = ("bl_idname", "operation", "blend_type", "attribute_name", "projection", "interpolation")
SAMPLING = ("samples", "max_bounces", "diffuse_bounces", "glossy_bounces", "filter_width")


def digest(*values: object) -> str:
    return hashlib.sha256(repr(values).encode()).hexdigest()[:16]


def plain(value: object) -> object:
    """Rounded, so that the last bits of a float do not count."""
    if isinstance(value, float):
        return round(value, 4) + 0.0
    if value is None or isinstance(value, str | int):
        return value
    return [plain(item) for item in value]


def fields(thing: object, names: tuple[str, ...]) -> object:
    return plain([getattr(thing, name, None) for name in names])


def array_digest(values: np.ndarray) -> str:
    return hashlib.sha1(
        np.rint(np.nan_to_num(values) * 2000).astype(np.int32).tobytes()
    ).hexdigest()


def describe_nodes(tree: bpy.types.NodeTree) -> Iterator[object]:
    for node in tree.nodes:
        yield fields(node, NODE), [fields(socket, ("default_value",)) for socket in node.inputs]
        if getattr(node, "image", None):
            yield node.image.get("digest", node.image.name)
    for link in tree.links:
        yield link.from_node.name, link.from_socket.name, link.to_node.name, link.to_socket.name


def describe_mesh(mesh: bpy.types.Mesh) -> Iterator[object]:
    yield len(mesh.polygons), array_digest(local_points(mesh))
    for attribute in mesh.color_attributes:
        colors = np.empty(len(attribute.data) * 4, np.float32)
        attribute.data.foreach_get("color", colors)
        yield array_digest(colors)
    for material in mesh.materials:
        yield list(describe_nodes(material.node_tree))


def describe(thing: bpy.types.Object) -> str:
    if thing.type == "MESH":
        content = list(describe_mesh(thing.data))
    elif thing.type == "LIGHT":
        content = fields(thing.data, LIGHT)
    else:
        focus = fields(thing.data.dof, ("use_dof", "focus_distance", "aperture_fstop"))
        content = fields(thing.data, ("lens", "shift_x", "shift_y")), focus
    return digest(plain(thing.matrix_world), fields(thing, VISIBILITY), content)


def scene_fingerprint() -> str:
    scene = bpy.context.scene
    bpy.context.view_layer.update()
    seen = [t for t in scene.objects if t.type in ("MESH", "LIGHT") and not t.hide_render]
    world = scene.world and scene.world.node_tree and list(describe_nodes(scene.world.node_tree))
    things = sorted(describe(thing) for thing in [scene.camera, *seen])
    return digest(things, world, fields(scene.cycles, SAMPLING))
