"""One tiling picture of dirt that every material reads: far cheaper than noise nodes."""

import functools
import hashlib

import bpy
import numpy as np

SIZE = 1024
METERS = 2.7


def fractal(seed: int, falloff: float, lowest: float, stretch: float = 1) -> np.ndarray:
    """Noise with unit spread and nothing larger than 1/`lowest` of the picture."""
    cycles = np.hypot(np.fft.fftfreq(SIZE)[:, None] * stretch, np.fft.rfftfreq(SIZE)) * SIZE
    white = np.fft.rfft2(np.random.default_rng(seed).standard_normal((SIZE, SIZE)))
    field = np.fft.irfft2(white * (cycles > 0) / np.hypot(cycles, lowest) ** falloff)
    return field / field.std()


def ramp(field: np.ndarray, low: float, high: float) -> np.ndarray:
    return ((field - low) / (high - low)).clip(0, 1)


@functools.cache
def grime_image() -> bpy.types.Image:
    """Red is stains, green is damp running down, blue is grit and cracks, alpha is lost paint."""
    damp = fractal(1, 1.45, 4)
    tide_marks = ramp(abs(damp - 0.75), 0.07, 0) * 0.22
    stains = ramp(damp, -0.9, 1.7) + tide_marks + ramp(fractal(2, 1.3, 70), 2.0, 2.6) * 0.6
    runs = ramp(fractal(3, 1.5, 7, stretch=9) + 0.9 * fractal(4, 1.8, 3), -0.9, 2.3)
    cracks = ramp(abs(fractal(5, 1.9, 4)), 0.022, 0.004) * ramp(fractal(6, 2, 4), 0.3, 0.9)
    peeling = fractal(7, 1.55, 5)
    curled_edges = ramp(abs(peeling - 1.33), 0.07, 0.02)
    grit = (0.86 + 0.075 * fractal(8, 0.8, 50)) * (1 - 0.85 * cracks)
    channels = [stains, runs, grit, np.maximum(ramp(peeling, 1.35, 1.4) * 0.7, curled_edges)]
    pixels = (np.dstack(channels).clip(0, 1) * 255).round()
    image = bpy.data.images.new("grime", SIZE, SIZE, alpha=True, is_data=True)
    image.alpha_mode = "CHANNEL_PACKED"
    image.pixels.foreach_set((pixels / 255).astype(np.float32).ravel())
    image["digest"] = hashlib.sha1(pixels.astype(np.uint8).tobytes()).hexdigest()
    return image
