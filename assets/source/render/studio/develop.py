"""Turns linear light into WebP files. Grain and vignette are left to run time."""

import subprocess
import tempfile
from pathlib import Path

import numpy as np

SATURATION = 0.85
LUMINANCE = np.array([0.2126, 0.7152, 0.0722], np.float32)
FAINTEST_SHADOW = 0.14  # weaker shadow is mostly noise
DARKEST_SHADOW = 0.8
BLOOM = ((0.1, 2.5), (0.04, 9), (0.04, 34))  # (strength, radius in pixels)


def blur(image: np.ndarray, *kernels: tuple[float, float]) -> np.ndarray:
    """A sum of (weight, sigma) Gaussian blurs of a (height, width, channels) image."""
    height, width, _ = image.shape
    padded = ((height // 64 + 3) * 64, (width // 64 + 3) * 64)
    frequency = np.hypot(np.fft.fftfreq(padded[0])[:, None], np.fft.rfftfreq(padded[1]))
    response = sum(k * np.exp(-2 * (np.pi * sigma * frequency) ** 2) for k, sigma in kernels)
    spectrum = np.fft.rfft2(image, padded, axes=(0, 1)) * response[..., None]
    return np.fft.irfft2(spectrum, padded, axes=(0, 1))[:height, :width].astype(np.float32)


def bloom(linear: np.ndarray, scale: float) -> np.ndarray:
    return blur(np.clip(linear - 1, 0, 12), *[(k, radius * scale) for k, radius in BLOOM])


def tone_map(linear: np.ndarray) -> np.ndarray:
    """Linear light to display values, through a filmic curve with deep blacks."""
    gray = (linear @ LUMINANCE)[..., None]
    light = np.maximum(gray + SATURATION * (linear - gray), 0)
    curved = light * (2.51 * light + 0.06) / (light * (2.43 * light + 0.59) + 0.14)
    return curved.clip(0, 1) ** (1 / 2.2)


def feather(shape: tuple[int, ...], fades: tuple[float, float, float, float]) -> np.ndarray:
    """Alpha that fades out over (left, top, right, bottom) pixels."""

    def ramp(size: int, start: float, end: float) -> np.ndarray:
        middles = np.arange(size) + 0.5
        return np.minimum(middles / max(start, 0.5), middles[::-1] / max(end, 0.5)).clip(0, 1)

    left, top, right, bottom = fades
    return np.outer(ramp(shape[0], top, bottom), ramp(shape[1], left, right))[..., None]


def extent(coverage: np.ndarray) -> tuple[int, int, int]:
    """The top row, height and width of a figure."""
    rows, columns = np.nonzero(coverage[..., 0] > 0.5)
    if rows.size == 0:
        raise ValueError("The set hides the whole figure.")
    return rows.min(), np.ptp(rows) + 1, np.ptp(columns) + 1


def contact_shadow(coverage: np.ndarray, scale: float) -> np.ndarray:
    """Dark around the feet, which side lights alone leave looking adrift."""
    top, height, _ = extent(coverage)
    depth = (np.arange(len(coverage))[:, None, None] - top) / height
    feet = coverage * ((depth - 0.86) / 0.06).clip(0, 1)
    return (2.6 * blur(np.roll(feet, round(4 * scale), axis=0), (1, 8 * scale))).clip(0, 1)


def shadow_alpha(ratio: np.ndarray, coverage: np.ndarray, scale: float) -> np.ndarray:
    """Browsers blend display values, so the share of light lost is given a display gamma."""
    open_floor = (coverage < 0.05).astype(np.float32)
    lost = (1 - ratio @ LUMINANCE)[..., None] * open_floor
    spread = blur(np.dstack([lost, open_floor]), (1, 3.5 * scale))
    lost = (spread[..., :1] / np.maximum(spread[..., 1:], 0.02)).clip(0, 1)
    alpha = np.maximum(1 - (1 - lost) ** 0.75, contact_shadow(coverage, scale))
    return ((alpha - FAINTEST_SHADOW) / (1 - FAINTEST_SHADOW)).clip(0, DARKEST_SHADOW)


def legible_gain(body: np.ndarray, coverage: np.ndarray, brightness: float) -> float:
    """The gain that brings the lit side of a figure's head towards `brightness`."""
    top, height, width = extent(coverage)
    head = slice(top, top + round(max(0.28 * height, 0.45 * width)))
    solid = (body[head] @ LUMINANCE)[coverage[head, :, 0] > 0.5]
    return float(np.clip((brightness / max(np.percentile(solid, 70), 1e-4)) ** 0.75, 0.5, 3))


def save(image: np.ndarray, path: Path, quality: int, size: tuple[int, int] | None = None) -> None:
    height, width, channels = image.shape
    kind = "RGB_ALPHA" if channels == 4 else "RGB"
    header = f"P7\nWIDTH {width}\nHEIGHT {height}\nDEPTH {channels}\nMAXVAL 255\nTUPLTYPE {kind}\n"
    pixels = (image.clip(0, 1) * 255).round().astype(np.uint8)
    options = ["-quiet", "-m", "5", "-sharp_yuv", "-q", str(quality), "-alpha_q", "70"]
    resize = ["-resize", *map(str, size)] if size else []
    path.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.NamedTemporaryFile(suffix=".pam") as source:
        source.write(f"{header}ENDHDR\n".encode() + pixels.tobytes())
        source.flush()
        subprocess.run(["cwebp", *options, *resize, source.name, "-o", path], check=True)
