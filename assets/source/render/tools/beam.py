"""What a cheap flashlight throws, and the dust in it. Both are computed, with no render."""

from pathlib import Path

import numpy as np

from kit.grime import fractal
from studio import develop
from studio.fingerprint import digest
from studio.studio import Picture, Studio

SIZE = 512
X, Y = np.meshgrid(*[np.linspace(-1, 1, SIZE)] * 2)
# (radius, width, strength): the reflector's zones, and the shadow of the bulb's own glass.
RINGS = ((0.2, 0.03, -0.11), (0.28, 0.022, 0.13), (0.37, 0.035, -0.12), (0.47, 0.02, 0.12))
RINGS += ((0.68, 0.02, 0.05),)


def cloud(seed: int, falloff: float, lowest: float) -> np.ndarray:
    return fractal(seed, falloff, lowest)[:SIZE, :SIZE]


def throw() -> np.ndarray:
    """A gray picture of how much light falls where."""
    turn = np.arctan2(Y, X)
    radius = np.hypot(X, Y) * (1 + 0.012 * np.sin(3 * turn + 1) + 0.006 * cloud(31, 2.4, 10))
    hot = np.exp(-((np.hypot((X - 0.015) * 0.9, Y + 0.02) / 0.2) ** 2.6))
    cone = 1 / (1 + np.exp((radius - 0.5) / 0.016))
    spill = ((0.98 - radius) / 0.5).clip(0, 1) ** 0.8
    uneven = 1 + 0.4 * np.sin(2 * turn + 0.6) + 0.25 * cloud(32, 2.2, 12)
    rings = sum(k * np.exp(-(((radius - at) / width) ** 2)) for at, width, k in RINGS) * uneven
    facets = 0.016 * np.sin(26 * turn + 2 * np.sin(5 * turn)) * (radius / 0.4).clip(0, 1) ** 2
    light = 0.2 * spill + cone * (0.4 + facets) + 0.46 * hot + rings
    return np.dstack([light * (1 + 0.035 * cloud(33, 1.9, 14))] * 3)


def dust() -> np.ndarray:
    """Specks and fibers, the nearest out of focus."""
    random, alpha = np.random.default_rng(34), np.zeros_like(X)
    for _ in range(170):
        x, y = random.normal(0, 0.36, 2)
        size, turn = 0.003 + 0.02 * random.random() ** 7, random.uniform(0, np.pi)
        along = (X - x) * np.cos(turn) + (Y - y) * np.sin(turn)
        across = (Y - y) * np.cos(turn) - (X - x) * np.sin(turn)
        stretch = 1 + 3 * random.random() ** 5 * (size < 0.005)
        speck = np.exp(-((np.hypot(along / stretch, across) / size) ** 3))
        alpha += speck * random.uniform(0.25, 0.9) * (0.003 / size) ** 0.7
    alpha *= ((0.92 - np.hypot(X, Y)) / 0.5).clip(0, 1)
    return np.dstack([np.broadcast_to((1, 0.95, 0.84), (SIZE, SIZE, 3)), alpha])


def keep(studio: Studio, name: str, image: np.ndarray) -> Picture | None:
    if not studio.wants(name):
        return studio.earlier(name)
    develop.save(image, Path(studio.order["pictures"]) / f"{name}.webp", 88)
    picture = {"file": f"{name}.webp", "x": 0, "y": 0, "width": SIZE, "height": SIZE}
    studio.shots[name] = {"hash": digest(round(float(image.sum()), 2)), "picture": picture}
    return picture


def take(studio: Studio) -> dict:
    return {
        "throw": keep(studio, "tools/beam", throw()),
        "dust": keep(studio, "tools/dust", dust()),
    }
