"""The finishes named in sculpt/kit/parts.ts. Color comes from each mesh's vertices."""

from typing import NamedTuple

import bpy

GRIME = (0.014, 0.01, 0.006, 1)
PUPIL_STRENGTH = 11


class Finish(NamedTuple):
    """Roughness runs between its two values with a fine grain, which also pits the color."""

    roughness: tuple[float, float]
    specular: float
    metallic: float = 0
    pitting: float = 0


FINISHES = {
    "cloth": Finish((1, 1), 0.02, pitting=0.5),
    # Pure metal would mirror the black room and vanish.
    "metal": Finish((0.3, 0.55), 0.5, metallic=0.68, pitting=0.7),
    "plastic": Finish((0.18, 0.42), 0.4, pitting=0.55),
    "rubber": Finish((0.25, 0.6), 0.18),
    "wet": Finish((0.1, 0.1), 0.12),
    "felt": Finish((1, 1), 0),
    "glow": Finish((1, 1), 0),
}


def _grain(tree: bpy.types.NodeTree) -> bpy.types.NodeSocket:
    """Noise in object space, so that it stays put when the pose changes."""
    noise = tree.nodes.new("ShaderNodeTexNoise")
    noise.inputs["Scale"].default_value = 230
    noise.inputs["Detail"].default_value = 1
    tree.links.new(tree.nodes.new("ShaderNodeTexCoord").outputs["Object"], noise.inputs["Vector"])
    return noise.outputs["Fac"]


def _remap(value: bpy.types.NodeSocket, *ranges: float) -> bpy.types.NodeSocket:
    """Maps from the first two of `ranges` onto the last two."""
    tree = value.id_data
    node = tree.nodes.new("ShaderNodeMapRange")
    tree.links.new(value, node.inputs[0])
    for index, limit in enumerate(ranges, start=1):
        node.inputs[index].default_value = limit
    return node.outputs[0]


def character_material(name: str) -> bpy.types.Material:
    """The material for one finish, made on first use."""
    label = f"character {name}"
    if label in bpy.data.materials:
        return bpy.data.materials[label]
    material = bpy.data.materials.new(label)
    material.use_nodes = True
    tree, finish = material.node_tree, FINISHES[name]
    surface = tree.nodes["Principled BSDF"].inputs
    surface["Specular"].default_value = finish.specular
    surface["Metallic"].default_value = finish.metallic
    paint = tree.nodes.new("ShaderNodeAttribute")
    paint.attribute_name = "paint"
    grain = _grain(tree)
    pitted = tree.nodes.new("ShaderNodeMixRGB")
    pitted.inputs[2].default_value = GRIME
    tree.links.new(_remap(grain, 0.5, 0.72, 0, finish.pitting), pitted.inputs[0])
    tree.links.new(paint.outputs["Color"], pitted.inputs[1])
    tree.links.new(pitted.outputs[0], surface["Base Color"])
    tree.links.new(_remap(grain, 0.3, 0.7, *finish.roughness), surface["Roughness"])
    if name == "glow":
        tree.links.new(paint.outputs["Color"], surface["Emission"])
        surface["Emission Strength"].default_value = PUPIL_STRENGTH
        # Sampling the pupils as lamps would take samples from the real ones.
        material.cycles.sample_as_light = False
    return material
