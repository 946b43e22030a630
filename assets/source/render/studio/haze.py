"""Dust in the beams of spot lights, marched over the depth pass: a Cycles volume costs far more.

The beams ignore walls, so only lights that ask for haze get it.
"""

import math

import bpy
import numpy as np

from studio.develop import blur
from studio.frame import Frame, Rect

STEPS = 14
REACH_METERS = 12
DENSITY = 6e-5


def hazy_lights() -> list[bpy.types.Object]:
    return [t for t in bpy.context.scene.objects if t.get("haze") and not t.hide_render]


def beam(light: bpy.types.Object, points: np.ndarray) -> np.ndarray:
    matrix = np.array(light.matrix_world, np.float32)
    offset = points - matrix[:3, 3]
    squared = np.einsum("...i,...i", offset, offset)
    along = offset @ -matrix[:3, 2] / np.sqrt(squared + 1e-6)
    edge = math.cos(light.data.spot_size / 2)
    inside = ((along - edge) / ((1 - edge) * 0.6)).clip(0, 1)
    return inside * inside / (squared + 0.15)


def haze(depth: np.ndarray, frame: Frame, rect: Rect) -> np.ndarray | float:
    """The light scattered towards each pixel of a crop, worked out at half its size."""
    lights = hazy_lights()
    if not lights:
        return 0
    reach = depth[::2, ::2].clip(0, REACH_METERS)
    across = np.linspace(rect.x, rect.x + rect.width, reach.shape[1]) - frame.width / 2
    down = np.linspace(rect.y, rect.y + rect.height, reach.shape[0]) - frame.height / 2
    x, y = np.meshgrid(across / frame.focal_pixels, -down / frame.focal_pixels)
    camera = np.array(bpy.context.scene.camera.matrix_world, np.float32)
    rays = np.dstack([x, y, -np.ones_like(x)]).astype(np.float32) @ camera[:3, :3].T
    jitter = np.random.default_rng(0).random(reach.shape, np.float32)
    glow = np.zeros((*reach.shape, 3), np.float32)
    for step in range(STEPS):
        points = camera[:3, 3] + rays * (reach * (step + jitter) / STEPS)[..., None]
        for light in lights:
            color = np.array(light.data.color, np.float32) * light.data.energy * light["haze"]
            glow += beam(light, points)[..., None] * color
    glow = blur(glow * (reach * DENSITY / STEPS)[..., None], (1, 1.5))
    return glow.repeat(2, 0).repeat(2, 1)[: depth.shape[0], : depth.shape[1]]
