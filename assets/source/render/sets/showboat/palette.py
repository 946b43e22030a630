"""What the steamer is made of. Everything aboard is stained up to the line of an old flood."""

import functools

import bpy

from kit.finishes import GRIME, Color, Finish, Socket, material, matte, metal, node, satin
from kit.grime import METERS, grime_image

SEA, MOON, OIL = (0.2, 1, 0.72), (0.52, 0.95, 0.88), (1, 0.62, 0.28)
ALGAE = (0.012, 0.034, 0.016)
TIDE_METERS = 0.5
# (what shows where the coat is lost, what runs down it, roughness, how soon it flakes)
COATS = {
    "flaking": ((0.075, 0.07, 0.055), (0.05, 0.06, 0.035), 0.6, 0.66),
    "plate": ((0.085, 0.028, 0.012), (0.11, 0.04, 0.014), 0.42, 0.72),
    "timber": ((0.06, 0.045, 0.03), GRIME, 0.3, 1.0),
}


def coat_shader(tree: bpy.types.NodeTree, kind: str) -> Socket:
    add = functools.partial(node, tree)
    bare, run_color, roughness, flakes_at = COATS[kind]
    paint = add("Attribute", {}, attribute_name="paint").outputs
    position = add("NewGeometry", {}).outputs["Position"]

    def grime(*repeats: float) -> list[Socket]:
        scale = tuple(repeat / METERS for repeat in repeats)
        at = add("VectorMath", {0: position, 1: scale}, operation="MULTIPLY").outputs[0]
        image = add("TexImage", {0: at}, image=grime_image(), projection="BOX")
        return list(add("SeparateColor", {0: image.outputs["Color"]}).outputs)

    def mix(amount: object, first: object, second: object, blend: str = "MIX") -> Socket:
        return add("MixRGB", {0: amount, 1: first, 2: second}, blend_type=blend).outputs[0]

    def scaled(value: Socket, factor: object, offset: object = 0) -> Socket:
        return add("Math", {0: value, 1: factor, 2: offset}, operation="MULTIPLY_ADD").outputs[0]

    def ramp(value: Socket, low: float, high: float, most: float = 1) -> Socket:
        return add("MapRange", {0: value, 1: low, 2: high, 4: most}).outputs[0]

    stains, runs, grit = grime(1, 1, 1)
    fine, _, _ = grime(9, 1.6, 0.6) if kind == "timber" else grime(2.3, 2.3, 1.1)
    color = mix(scaled(runs, paint["Alpha"]), paint["Color"], run_color)
    if kind == "timber":
        color = mix(scaled(fine, 0.6), color, GRIME)
    wear = scaled(stains, 0.5, scaled(fine, 0.62))
    color = mix(ramp(wear, flakes_at, flakes_at + 0.03, 0.9), color, bare)
    level = scaled(stains, -0.3, add("SeparateXYZ", {0: position}).outputs["Z"])
    color = mix(ramp(level, TIDE_METERS, TIDE_METERS - 0.07, 0.55), color, ALGAE)
    inputs = {"Base Color": mix(1, color, grit, "MULTIPLY"), "Specular": 0.3}
    return add("BsdfPrincipled", {**inputs, "Roughness": scaled(fine, 0.25, roughness)}).outputs[0]


def water_shader(tree: bpy.types.NodeTree) -> Socket:
    add = functools.partial(node, tree)
    silt = add("BsdfDiffuse", {"Color": add("Attribute", {}, attribute_name="paint").outputs[0]})
    mirror = add("BsdfGlossy", {"Color": (0.34, 0.5, 0.44), "Roughness": 0.07})
    return add("AddShader", {0: silt.outputs[0], 1: mirror.outputs[0]}).outputs[0]


@functools.cache
def wired(kind: str) -> str:
    """Gives a kind of finish a shader of its own in place of the kit's."""
    tree = material(kind).node_tree
    tree.nodes.clear()
    node(
        tree,
        "OutputMaterial",
        {0: coat_shader(tree, kind) if kind in COATS else water_shader(tree)},
    )
    return kind


def flaking(color: Color, dirt: float = 0.8) -> Finish:
    return Finish(wired("flaking"), color, dirt)


def plate(color: Color, dirt: float = 0.9) -> Finish:
    return Finish(wired("plate"), color, dirt)


def timber(color: Color, dirt: float = 0.5) -> Finish:
    return Finish(wired("timber"), color, dirt)


WATER = Finish(wired("water"), (0.003, 0.014, 0.01), 0)
WHITE, GREEN = flaking((0.56, 0.58, 0.5)), flaking((0.07, 0.24, 0.19))
WHEEL_RED = flaking((0.42, 0.045, 0.025), 0.6)
WHITE_IRON, GREEN_IRON = plate((0.42, 0.47, 0.41)), plate((0.06, 0.22, 0.17))
BLACK_IRON = plate((0.035, 0.04, 0.04), 0.5)
MAHOGANY, TEAK = timber((0.17, 0.042, 0.02)), timber((0.34, 0.27, 0.18))
OAK = timber((0.27, 0.17, 0.08))
BRASS, GILT = metal((0.78, 0.52, 0.17), 0.6), satin((0.55, 0.36, 0.09), 0.7)
HEMP, CANVAS = matte((0.38, 0.29, 0.16), 0.6), matte((0.5, 0.47, 0.37), 0.8)
VELVET, WEED = matte((0.26, 0.02, 0.03), 0.7), satin((0.03, 0.085, 0.025), 0.5)
CHALK, TAR = matte((0.75, 0.75, 0.68), 0.25), matte((0.008, 0.009, 0.008))
