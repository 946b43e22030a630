"""Renders a crop with Cycles and hands back its linear, denoised passes."""

import subprocess
import sys
import tempfile
from pathlib import Path

import bpy
import numpy as np

from studio.frame import Frame, Rect

Passes = dict[str, np.ndarray]

OUTPUTS = {
    "color": "Image",
    "albedo": "Denoising Albedo",
    "normal": "Denoising Normal",
    "depth": "Depth",
    "shadow": "Shadow Catcher",
}
FARTHEST_METERS = 30
# Debian's Blender sets sys.executable to the first Python on the PATH, which may not be its own.
PYTHON = Path(sys.prefix) / "bin" / f"python3.{sys.version_info.minor}"


def configure() -> None:
    scene = bpy.context.scene
    scene.render.engine = "CYCLES"
    cycles = scene.cycles
    cycles.use_denoising = cycles.use_adaptive_sampling = False
    cycles.max_bounces, cycles.diffuse_bounces, cycles.glossy_bounces = 2, 1, 1
    cycles.caustics_reflective = cycles.caustics_refractive = False
    cycles.sample_clamp_indirect = 2
    cycles.filter_width = 1.2
    bpy.context.view_layer.cycles.denoising_store_passes = True
    bpy.context.view_layer.use_pass_z = True


def crop_to(frame: Frame, rect: Rect, scale: float) -> None:
    render = bpy.context.scene.render
    render.resolution_x, render.resolution_y = (round(side * scale) for side in frame)
    render.use_border = render.use_crop_to_border = True
    nudge = 0.1  # Blender truncates the border to whole pixels
    render.border_min_x = (rect.x + nudge) / frame.width
    render.border_max_x = (rect.x + rect.width + nudge) / frame.width
    render.border_min_y = 1 - (rect.y + rect.height - nudge) / frame.height
    render.border_max_y = 1 - (rect.y - nudge) / frame.height


def read_exr(path: Path) -> np.ndarray:
    image = bpy.data.images.load(str(path))
    width, height = image.size
    pixels = np.empty(width * height * 4, np.float32)
    image.pixels.foreach_get(pixels)
    bpy.data.images.remove(image)
    return pixels.reshape(height, width, 4)[::-1]


def render_passes(folder: Path) -> Passes:
    """Python cannot read passes from a render, so they go through the compositor and EXR files."""
    scene = bpy.context.scene
    scene.use_nodes = True
    tree = scene.node_tree
    tree.nodes.clear()
    rendered = tree.nodes.new("CompositorNodeRLayers").outputs
    writer = tree.nodes.new("CompositorNodeOutputFile")
    writer.base_path = str(folder)
    writer.format.file_format, writer.format.color_mode = "OPEN_EXR", "RGBA"
    writer.format.exr_codec = "NONE"
    names = [name for name, output in OUTPUTS.items() if output in rendered]
    for name in names:
        tree.links.new(rendered[OUTPUTS[name]], writer.file_slots.new(name))
    bpy.ops.render.render()
    return {name: read_exr(next(folder.glob(f"{name}*.exr"))) for name in names}


def capture(frame: Frame, rect: Rect, scale: float) -> Passes:
    crop_to(frame, rect, scale)
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        passes = render_passes(folder)
        np.savez(folder / "noisy.npz", **passes)
        script = Path(__file__).with_name("denoise.py")
        subprocess.run([PYTHON, "-B", script, folder], check=True)
        kept = {"color": np.load(folder / "clean.npy").clip(0, 1000)}
    kept["depth"] = passes["depth"][..., 0].clip(0, FARTHEST_METERS)
    if "shadow" in passes:
        kept["shadow"] = passes["shadow"][..., :3].clip(0, 2)
    return {name: pixels.astype(np.float16) for name, pixels in kept.items()}
