"""Where figures stand, given by their place on the screen, and light that has come off water."""

import functools
from collections.abc import Sequence
from dataclasses import replace

import bpy
from mathutils import Vector

from kit.bench import Point
from kit.cast import BACKGROUND, Blocking, Mark
from kit.finishes import node
from kit.lights import spot
from sets.showboat.palette import MOON, SEA
from studio.studio import Studio

KEY = (1, 0.76, 0.5)
# Flaking paint takes many bytes.
FILM = replace(BACKGROUND, quality=82)


def mark_at(
    studio: Studio, column: int, pixels_per_meter: int, pose: str = "stare", z: float = 0
) -> Mark:
    """The mark that puts a head in a column of the frame, at a size."""
    bpy.context.view_layer.update()
    view, frame = bpy.context.scene.camera.matrix_world, studio.frame
    across = (column - frame.width / 2) / pixels_per_meter
    level = view @ Vector((across, 0, -frame.focal_pixels / pixels_per_meter))
    up = view.to_3x3() @ Vector((0, 1, 0))
    head = level + up * (z + (0.55 if pose == "crawl" else 1.7) - level.z) / up.z
    return Mark(round(head.x, 2), round(head.y, 2), z, pose)


def line_up(
    studio: Studio,
    looks: Sequence[str],
    near: int,
    far: int,
    looming: str = "",
    pose: str = "stare",
) -> Blocking:
    """Four looks from left to right, with a spare behind each gap. Sizes are pixels per meter."""
    marks = {
        look: mark_at(studio, column, round(near * size), "loom" if look == looming else pose)
        for look, column, size in zip(looks, (150, 395, 640, 875), (1, 0.9, 1.05, 0.9), strict=True)
    }
    spares = [mark_at(studio, column, far, pose) for column in (520, 762, 275)]
    return Blocking(marks, spares, KEY, MOON, FILM)


def unmirrored(light: bpy.types.Object) -> None:
    """For a light that stands in for a window: the water should show the window, not the light."""
    light.visible_glossy = False


def shimmer(
    source: Point, target: Point, watts: float, cone: float, cells: float = 9, reach: float = 4.4
) -> bpy.types.Object:
    """A green spot that throws the net of bright lines that ripples make.

    It gathers strength over its first `reach` meters, so that figures near it keep their color.
    The bake does not hash a light's nodes: after changing them, change `watts` too.
    """
    thing = spot(source, target, SEA, watts, cone)
    thing.data.shadow_soft_size, thing.data.use_nodes = 0.004, True
    tree = thing.data.node_tree
    tree.nodes.clear()
    add = functools.partial(node, tree)
    way = add("TexCoord", {}).outputs["Normal"]
    swell = add("TexNoise", {"Vector": way, "Scale": cells * 0.8, "Detail": 0}).outputs["Color"]
    bent = add("VectorMath", {0: swell, 1: (1.3 / cells,) * 3, 2: way}, operation="MULTIPLY_ADD")
    inputs = {"Vector": bent.outputs[0], "Scale": cells}
    edges = add("TexVoronoi", inputs, feature="DISTANCE_TO_EDGE", voronoi_dimensions="2D")
    net = add("MapRange", {0: edges.outputs[0], 1: 0, 2: 0.12, 3: 2.6, 4: 0.5}).outputs[0]
    if reach:
        meters = add("LightPath", {}).outputs["Ray Length"]
        share = add("MapRange", {0: meters, 1: 0, 2: reach}).outputs[0]
        gathered = add("Math", {0: share, 1: 3.5}, operation="POWER").outputs[0]
        net = add("Math", {0: net, 1: gathered}, operation="MULTIPLY").outputs[0]
    add("OutputLight", {0: add("Emission", {"Color": (1, 1, 1), "Strength": net}).outputs[0]})
    return thing
