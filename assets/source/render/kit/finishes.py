"""What sets are made of. Colors are linear RGB, ride on the vertices, and are never clean."""

import functools
from collections.abc import Callable
from typing import NamedTuple

import bpy

from kit.grime import METERS, grime_image

Color = tuple[float, float, float]
Socket = bpy.types.NodeSocket

GRIME = (0.018, 0.012, 0.006)
BARE_PLASTER = (0.055, 0.04, 0.028)
# (roughness when clean, roughness when stained, metallic)
SHEENS = {
    "satin": (0.38, 0.7, 0),
    "gloss": (0.12, 0.45, 0),
    "floor": (0.42, 0.14, 0),
    "metal": (0.33, 0.65, 0.8),
}


class Finish(NamedTuple):
    kind: str
    color: Color
    dirt: float

    def shaded(self, factor: float) -> "Finish":
        return self._replace(color=tuple(channel * factor for channel in self.color))


def coat(kind: str, usual_dirt: float) -> Callable[..., Finish]:
    def finish(color: Color, dirt: float = usual_dirt) -> Finish:
        return Finish(kind, color, dirt)

    return finish


matte = coat("matte", 0.7)
satin = coat("satin", 0.75)
gloss = coat("gloss", 0.6)
metal = coat("metal", 0.85)
plaster = coat("plaster", 0.92)
flooring = coat("floor", 0.92)


def glowing(color: Color, strength: float) -> Finish:
    """Seen and reflected, but never sampled: a real light has to do the lighting."""
    return Finish("glow", color, 0).shaded(strength)


BLACK = matte((0.006, 0.006, 0.006))
RUBBER = satin((0.012, 0.012, 0.012))
PAPER = matte((0.58, 0.53, 0.42), 0.55)
CARDBOARD = matte((0.24, 0.15, 0.075))
WOOD = satin((0.085, 0.045, 0.022))
STEEL = metal((0.33, 0.33, 0.32))
RUST = satin((0.15, 0.055, 0.025), 0.9)
BRASS = metal((0.5, 0.33, 0.1))
BEIGE = satin((0.33, 0.29, 0.2))
PARTY_COLORS = [
    (0.36, 0.035, 0.03),
    (0.05, 0.14, 0.3),
    (0.48, 0.33, 0.05),
    (0.06, 0.2, 0.1),
    (0.19, 0.06, 0.22),
]


def node(tree: bpy.types.NodeTree, kind: str, inputs: dict, **settings: object) -> bpy.types.Node:
    """Inputs take sockets or plain values."""
    made = tree.nodes.new("ShaderNode" + kind)
    for name, value in settings.items():
        setattr(made, name, value)
    for key, value in inputs.items():
        socket = made.inputs[key]
        if isinstance(value, Socket):
            tree.links.new(value, socket)
        else:
            socket.default_value = (*value, 1) if socket.type == "RGBA" else value
    return made


def surface(tree: bpy.types.NodeTree, kind: str) -> bpy.types.Node:
    add = functools.partial(node, tree)
    paint = add("Attribute", {}, attribute_name="paint").outputs
    if kind == "glow":
        return add("Emission", {"Color": paint["Color"]})

    def mix(amount: object, first: object, second: object, blend: str = "MIX") -> Socket:
        return add("MixRGB", {0: amount, 1: first, 2: second}, blend_type=blend).outputs[0]

    def soil(color: Socket, mask: Socket) -> Socket:
        amount = add("Math", {0: mask, 1: paint["Alpha"]}, operation="MULTIPLY").outputs[0]
        return mix(amount, color, GRIME)

    position = add("NewGeometry", {}).outputs["Position"]
    at = add("VectorMath", {0: position, 1: (1 / METERS,) * 3}, operation="MULTIPLY").outputs[0]
    grime = add("TexImage", {0: at}, image=grime_image(), projection="BOX").outputs
    stains, runs, grit = add("SeparateColor", {0: grime["Color"]}).outputs
    color = paint["Color"]
    if kind == "plaster":
        color = soil(mix(grime["Alpha"], color, BARE_PLASTER), runs)
        stains = add("Math", {0: stains, 1: 0.6}, operation="MULTIPLY").outputs[0]
    color = mix(1, soil(color, stains), grit, "MULTIPLY")
    if kind not in SHEENS:
        return add("BsdfDiffuse", {"Color": color})
    clean, stained, metallic = SHEENS[kind]
    roughness = add("MapRange", {0: stains, 3: clean, 4: stained}).outputs[0]
    inputs = {"Base Color": color, "Roughness": roughness, "Metallic": metallic, "Specular": 0.3}
    return add("BsdfPrincipled", inputs)


@functools.cache
def material(kind: str) -> bpy.types.Material:
    made = bpy.data.materials.new(kind)
    made.use_nodes = True
    made.cycles.sample_as_light = False
    made.node_tree.nodes.clear()
    node(made.node_tree, "OutputMaterial", {0: surface(made.node_tree, kind).outputs[0]})
    return made
