"""Stands the looks in a set and takes a camera scene's pictures."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

import bpy
from mathutils import Matrix, Vector

import character
from kit.bench import Point, Things, at, group, temporary
from kit.finishes import Color, matte
from kit.lights import COLD, PALE, WARM, spot
from kit.paper import FUR
from kit.shapes import ball, block, outline
from studio.studio import Film, Picture, Studio

# The pizzeria's cast.
LOOKS = ("bear", "rabbit", "chicken", "fox")
BACKGROUND = Film(samples=8, quality=84, exposure=1.3)
FIGURE = Film(samples=10, quality=80)
# Red and blue fur glare at the luminance that suits yellow.
BRIGHTNESS = {"bear": 0.078, "rabbit": 0.062, "chicken": 0.08, "fox": 0.056}
BRIGHTNESS |= {"endoskeleton": 0.11, "doll": 0.12, "monk": 0.085}
THUMBNAIL = (192, 108)
# Layers run on above and below the screen.
OVERSCAN = 240


class Mark(NamedTuple):
    """Where a look stands. It faces the camera, give or take `turn` degrees."""

    x: float
    y: float
    z: float = 0
    pose: str = "stare"
    turn: float = 0
    screened: bool = False  # furniture stands in front, so no other look can take this mark


class Figure(NamedTuple):
    parts: Things
    head: Vector


@dataclass(frozen=True)
class Blocking:
    marks: dict[str, Mark]
    spares: Sequence[Mark]
    key: Color = WARM
    rim: Color = COLD
    film: Film = BACKGROUND


def towards_camera(point: Point) -> Vector:
    return (bpy.context.scene.camera.location - Vector(point)).to_2d().to_3d().normalized()


def stand(studio: Studio, look: str, mark: Mark, by_head: str = "") -> Figure:
    """`by_head` names the axes, such as "xy", along which the head is on the mark, not the feet."""
    way = towards_camera(mark[:3])
    heading = math.degrees(math.atan2(way.x, -way.y)) + mark.turn
    joints, parts = character.load(studio.mesh(look, "room"), mark.pose, mark[:3], heading)
    root = head = joints["head"]
    while root.parent:
        root = root.parent
    for axis in by_head:
        offset = getattr(mark, axis) - getattr(head.matrix_world.translation, axis)
        setattr(root.location, axis, getattr(root.location, axis) + offset)
    bpy.context.view_layer.update()
    return Figure(parts, head.matrix_world.translation.copy())


def light_figure(studio: Studio, head: Vector, key: Color, rim: Color) -> None:
    """A narrow key on the face and a rim from behind. The legs are left to the room's light."""
    side = 1 if studio.frame.project([head])[0, 0] > studio.frame.width / 2 else -1
    way, low = towards_camera(head), head.z < 1
    key_way = Matrix.Rotation(math.radians(-46 * side), 3, "Z") @ way
    rim_way = Matrix.Rotation(math.radians(140 * side), 3, "Z") @ way
    chest = head - Vector((0, 0, 0.1 if low else 0.3))
    spot(head + key_way * 1.7 + Vector((0, 0, 0.25 if low else 0)), head, key, 85, 62)
    spot(head + rim_way * 0.85 + Vector((0, 0, 0.4)), chest, rim, 50, 100)


def ground_under(mark: Mark) -> Things:
    """A patch of floor to catch a look's shadow: catching it on the whole set doubles the cost."""
    with group() as things, at(*mark[:3]):
        block((-1.3, 1.3), (-0.9, 1.2), (0.008, 0.01), matte((0.1, 0.1, 0.1), 0))
    return things


def screen_spot(studio: Studio, mark: Mark) -> dict[str, int]:
    """The size is taken at chest height, which is what the eye judges it by."""
    feet, chest = studio.frame.project([mark[:3], (mark.x, mark.y, mark.z + 1.1)])
    return {"x": round(feet[0]), "y": round(feet[1]), "pixelsPerMeter": round(chest[2])}


def take_layer(studio: Studio, name: str, look: str, blocking: Blocking) -> Picture | None:
    mark = blocking.marks[look]
    if studio.wants(name):
        screen = studio.frame
        studio.frame = screen._replace(height=screen.height + 2 * OVERSCAN)
        with temporary():
            figure = stand(studio, look, mark)
            light_figure(studio, figure.head, blocking.key, blocking.rim)
            film = replace(FIGURE, brightness=BRIGHTNESS[look])
            picture = studio.cutout(name, figure.parts, film, ground=ground_under(mark))
        studio.frame = screen
    else:
        picture = studio.earlier(name)
    place = {"spot": screen_spot(studio, mark)} | ({"screened": True} if mark.screened else {})
    return picture and {**picture, "y": picture["y"] - OVERSCAN, **place}


def take_blocking(studio: Studio, name: str, blocking: Blocking) -> None:
    """A preview with a dummy on each mark and a disc on each spare: it needs no meshes."""
    with temporary():
        with group():
            for look, mark in blocking.marks.items():
                with at(*mark[:3], size=(1, 1, 0.4 if mark.pose == "crawl" else 1)):
                    ball((0.42, 0.3, 0.85), matte(FUR.get(look, PALE)), (0, 0, 0.85))
                    ball(0.23, matte(FUR.get(look, PALE)), (0, 0, 1.9))
            for mark in blocking.spares:
                ball((0.3, 0.3, 0.03), matte((0, 0.8, 0)), mark[:3])
        studio.still(name)


def display_color(color: Color) -> str:
    return "#" + "".join(f"{round(255 * (part / max(color)) ** (1 / 2.2)):02x}" for part in color)


def take_scene(studio: Studio, scene: str, blocking: Blocking) -> dict:
    """Returns the scene's part of its building's manifest."""
    if studio.preview:
        take_blocking(studio, f"{scene}/blocking", blocking)
    background = studio.still(f"{scene}/background", blocking.film)
    thumbnail = studio.still(
        f"{scene}/thumbnail", Film(BACKGROUND.samples, 70, exposure=2), THUMBNAIL
    )
    art = {
        "background": background,
        "thumbnail": thumbnail and thumbnail["file"],
        # Every piece of lettering passes through this cache.
        "lettered": outline.cache_info().currsize > 0,
        "light": display_color(blocking.key),
        "layers": {
            look: take_layer(studio, f"{scene}/{look}", look, blocking) for look in blocking.marks
        },
        "spares": [screen_spot(studio, mark) for mark in blocking.spares],
    }
    return {f"{studio.decor or 'scenes'}.json": {"scenes": {scene: art}}}
