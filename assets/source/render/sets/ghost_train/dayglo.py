"""Fluorescent paint, and the ultraviolet lamps that it glows under.

Cycles has no fluorescence, so the paint emits by its distance from the lamps and its angle to them.
"""

import functools
from typing import NamedTuple

import bpy

from kit.bench import Point, Things
from kit.finishes import Color, Finish, Socket, material, node
from kit.grime import METERS, grime_image
from kit.lights import spot

ULTRAVIOLET, TUNGSTEN = (0.24, 0.09, 1), (1, 0.6, 0.26)
GREEN, ORANGE, YELLOW = (0.17, 0.8, 0.008), (1, 0.15, 0.002), (0.95, 0.62, 0.01)
PINK, SCARLET, PURPLE = (0.9, 0.02, 0.22), (0.6, 0.012, 0.004), (0.12, 0.02, 0.6)
BONE, SOOT = (0.5, 0.56, 0.85), (0.004, 0.003, 0.007)


class Blacklight(NamedTuple):
    """Paint glows at `strength` beside it, and at a quarter of that `reach` meters away."""

    source: Point
    target: Point
    watts: float
    reach: float = 4.5
    strength: float = 1
    cone: float = 125
    haze: float = 0.5


def dim(color: Color, factor: float) -> Color:
    return tuple(channel * factor for channel in color)


def dayglo(color: Color, wear: float = 0.9) -> Finish:
    return Finish("dayglo", color, wear)


def arithmetic(tree: bpy.types.NodeTree, operation: str, *terms: object) -> Socket:
    return node(tree, "Math", dict(enumerate(terms)), operation=operation).outputs[0]


def excitement(tree: bpy.types.NodeTree, lamp: Blacklight, geometry: object) -> Socket:
    calc = functools.partial(arithmetic, tree)

    def vector(operation: str, *terms: object) -> object:
        return node(tree, "VectorMath", dict(enumerate(terms)), operation=operation).outputs

    offset = vector("SUBTRACT", tuple(lamp.source), geometry["Position"])[0]
    squared = vector("DOT_PRODUCT", offset, offset)["Value"]
    facing = vector("DOT_PRODUCT", vector("NORMALIZE", offset)[0], geometry["Normal"])["Value"]
    facing = calc("MULTIPLY_ADD", calc("MAXIMUM", facing, 0), lamp.strength, 0.06 * lamp.strength)
    return calc(
        "MULTIPLY", facing, calc("POWER", calc("MULTIPLY_ADD", squared, lamp.reach**-2, 1), -2)
    )


def charge(*lamps: Blacklight) -> None:
    """Makes the paint glow under these lamps and no others."""
    tree = material("dayglo").node_tree
    tree.nodes.clear()
    add, calc = functools.partial(node, tree), functools.partial(arithmetic, tree)
    paint = add("Attribute", {}, attribute_name="paint").outputs
    geometry = add("NewGeometry", {}).outputs
    place = add(
        "VectorMath", {0: geometry["Position"], 1: (1.3 / METERS,) * 3}, operation="MULTIPLY"
    )
    grime = add("TexImage", {0: place.outputs[0]}, image=grime_image(), projection="BOX").outputs
    stains, runs, grit = add("SeparateColor", {0: grime["Color"]}).outputs
    left = grit
    for mask, weight in ((stains, 0.75), (runs, 0.7), (grime["Alpha"], 1.1)):
        kept = calc("MULTIPLY_ADD", calc("MULTIPLY", mask, paint["Alpha"]), -weight, 1)
        left = calc("MULTIPLY", left, calc("MAXIMUM", kept, 0.02))
    color = add("MixRGB", {0: 1, 1: paint["Color"], 2: left}, blend_type="MULTIPLY").outputs[0]
    strength: object = 0
    for lamp in lamps:
        strength = calc("ADD", strength, excitement(tree, lamp, geometry))
    lit = add("BsdfDiffuse", {"Color": color}).outputs[0]
    glowing = add("Emission", {"Color": color, "Strength": strength}).outputs[0]
    add("OutputMaterial", {0: add("AddShader", {0: lit, 1: glowing}).outputs[0]})


def switch_on(*lamps: Blacklight) -> Things:
    charge(*lamps)
    return [
        spot(lamp.source, lamp.target, ULTRAVIOLET, lamp.watts, lamp.cone, lamp.haze)
        for lamp in lamps
        if lamp.watts
    ]
