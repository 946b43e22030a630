"""Lights and cameras. Cycles picks one light for each sample, so every light adds noise."""

import math

import bpy
from mathutils import Vector

from kit.bench import Point, link, to_world
from kit.finishes import Color

WARM, COLD, RED = (1, 0.74, 0.46), (0.36, 0.62, 1), (1, 0.04, 0.02)
SICKLY, PALE, VIOLET = (0.68, 1, 0.72), (0.8, 0.9, 1), (0.55, 0.22, 1)


def aimed(data: bpy.types.ID, source: Point, target: Point) -> bpy.types.Object:
    thing = link(data)
    thing.location, end = (Vector(point) for point in to_world([source, target]))
    thing.rotation_euler = (end - thing.location).to_track_quat("-Z", "Y").to_euler()
    return thing


def spot(
    source: Point, target: Point, color: Color, watts: float, cone: float, haze: float = 0
) -> bpy.types.Object:
    light = bpy.data.lights.new("spot", "SPOT")
    light.color, light.energy, light.shadow_soft_size = color, watts, 0.05
    light.spot_size, light.spot_blend = math.radians(cone), 0.7
    thing = aimed(light, source, target)
    thing["haze"] = haze
    return thing


def glow(source: Point, color: Color, watts: float) -> bpy.types.Object:
    light = bpy.data.lights.new("glow", "POINT")
    light.color, light.energy, light.shadow_soft_size = color, watts, 0.06
    thing = link(light)
    thing.location = to_world([source])[0]
    return thing


def camera(source: Point, target: Point, focal_length: float) -> bpy.types.Object:
    lens = bpy.data.cameras.new("camera")
    lens.lens, lens.clip_start = focal_length, 0.02
    bpy.context.scene.camera = aimed(lens, source, target)
    return bpy.context.scene.camera
