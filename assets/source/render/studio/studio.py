"""What a job takes its pictures with. A shot that nothing has changed is not taken again."""

import ast
import time
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from fnmatch import fnmatch
from functools import partial
from pathlib import Path

import bpy
import numpy as np

from studio import capture, develop, haze
from studio.fingerprint import digest, scene_fingerprint
from studio.frame import Frame, Rect

Picture = dict[str, object]
SHADOW_MARGIN = 44
PREVIEW_SCALE, PREVIEW_SAMPLES = 0.5, 3


@dataclass(frozen=True)
class Film:
    samples: int = 8
    quality: int = 82
    scale: float = 1  # file pixels to a frame pixel, in eighths
    exposure: float = 1
    brightness: float = 0  # if set, a cutout's exposure is pulled towards this linear level


DEFAULT_FILM = Film()


def darkroom_digest() -> str:
    """Of the syntax trees, so that comments and formatting do not count."""
    sources = (Path(module.__file__).read_text() for module in (develop, haze))
    return digest([ast.dump(ast.parse(source)) for source in sources])


class Studio:
    def __init__(self, order: dict) -> None:
        self.order = order
        self.frame = Frame(1280, 720)
        self.preview: bool = order["preview"]
        self.shots: dict[str, dict] = {}
        capture.configure()

    @property
    def decor(self) -> str | None:
        """The building whose folder of `sets/` the job is in. The pizzeria has none."""
        folders = self.order["module"].split(".")[1:-1]
        return folders[0].replace("_", "-") if folders else None

    def mesh(self, look: str, detail: str) -> Path:
        """A sculpted character, for `character.load`."""
        return Path(self.order["meshes"]) / f"{look}-{detail}"

    def wants(self, name: str) -> bool:
        """False for a shot that `--only` or `--except` leaves out, which need not be staged."""
        named, barred = (
            any(fnmatch(name, pattern) for pattern in self.order[key]) for key in ("only", "except")
        )
        return named and not barred

    def earlier(self, name: str) -> Picture | None:
        """Keeps a shot as it was last baked, if it ever was."""
        if name not in self.order["shots"]:
            return None
        self.shots[name] = self.order["shots"][name]
        return self.shots[name]["picture"]

    def still(
        self, name: str, film: Film = DEFAULT_FILM, size: tuple[int, int] | None = None
    ) -> Picture | None:
        """The whole frame, opaque. `size` shrinks the file, and costs no second render."""
        return self._take(name, self.frame.whole, film, self._opaque, size=size)

    def patch(
        self, name: str, rect: Rect, film: Film = DEFAULT_FILM, fade: int = 16
    ) -> Picture | None:
        """A crop of the frame that fades out at its edges, to lay over a still."""

        def finish(passes: capture.Passes, rect: Rect, film: Film) -> np.ndarray:
            image = self._opaque(passes, rect, film)
            return np.dstack([image, self._feather(image, rect, fade * film.scale)])

        return self._take(name, rect, film, finish, recipe=fade)

    def cutout(
        self,
        name: str,
        things: Iterable[bpy.types.Object],
        film: Film = DEFAULT_FILM,
        rect: Rect | None = None,
        ground: Sequence[bpy.types.Object] = (),
    ) -> Picture | None:
        """`things` on transparency, with their shadow on `ground`. The set still hides them."""
        if not self.wants(name):
            return self.earlier(name)
        subjects, scene = set(things), bpy.context.scene
        rect = rect or self.frame.around(subjects, SHADOW_MARGIN if ground else 4)
        horizon = self.frame.outline(ground)[:, 1].min() if ground else None
        others = [thing for thing in scene.objects if thing not in subjects]

        def isolate(on: bool) -> None:
            scene.render.film_transparent = on
            bpy.context.view_layer.cycles.use_pass_shadow_catcher = on and bool(ground)
            for thing in others:
                # A catcher's own shadows stay out of the pass, and a holdout costs no samples.
                thing.is_shadow_catcher = on and bool(ground)
                thing.is_holdout = on and thing not in ground

        isolate(True)
        picture = self._take(name, rect, film, partial(self._transparent, horizon))
        isolate(False)
        return picture

    def _take(
        self,
        name: str,
        rect: Rect,
        film: Film,
        finish: Callable[[capture.Passes, Rect, Film], np.ndarray],
        size: tuple[int, int] | None = None,
        recipe: object = None,
    ) -> Picture | None:
        if not self.wants(name):
            return self.earlier(name)
        if self.preview:
            film = replace(film, samples=PREVIEW_SAMPLES, scale=min(film.scale, PREVIEW_SCALE))
        scene = bpy.context.scene
        scene.cycles.samples = film.samples
        view = self.frame, rect, film.scale, scene.render.film_transparent
        negative = digest(scene_fingerprint(), view)
        dust = sorted(light["haze"] for light in haze.hazy_lights())
        key = digest(negative, film, size, recipe, dust, darkroom_digest())
        path = Path(self.order["pictures"]) / f"{name}.webp"
        if self.order["shots"].get(name, {}).get("hash") != key or not path.exists():
            started = time.monotonic()
            image = finish(self._negative(negative, rect, film), rect, film)
            develop.save(image, path, film.quality, size)
            kilobytes, seconds = path.stat().st_size / 1000, time.monotonic() - started
            print(f"bake: {name} {kilobytes:.1f} kB, {seconds:.0f} s", flush=True)
        self.shots[name] = {"hash": key, "picture": {"file": f"{name}.webp", **rect._asdict()}}
        return self.shots[name]["picture"]

    def _negative(self, key: str, rect: Rect, film: Film) -> capture.Passes:
        """Renders are cached, so a new exposure or quality only develops them again."""
        path = Path(self.order["negatives"]) / f"{key}.npz"
        if not path.exists():
            path.parent.mkdir(parents=True, exist_ok=True)
            unfinished = path.with_suffix(".part.npz")
            np.savez(unfinished, **capture.capture(self.frame, rect, film.scale))
            unfinished.replace(path)
        return {name: pixels.astype(np.float32) for name, pixels in np.load(path).items()}

    def _feather(self, image: np.ndarray, rect: Rect, pixels: float) -> np.ndarray:
        """Nothing fades at the edge of the frame."""
        right, bottom = rect.x + rect.width, rect.y + rect.height
        inside = (rect.x > 0, rect.y > 0, right < self.frame.width, bottom < self.frame.height)
        return develop.feather(image.shape, tuple(pixels * side for side in inside))

    def _opaque(self, passes: capture.Passes, rect: Rect, film: Film) -> np.ndarray:
        dust = haze.haze(passes["depth"], self.frame, rect)
        light = (passes["color"][..., :3] + dust) * film.exposure
        return develop.tone_map(light + develop.bloom(light, film.scale))

    def _transparent(
        self, horizon: float | None, passes: capture.Passes, rect: Rect, film: Film
    ) -> np.ndarray:
        """`horizon` is the row of the ground's far edge, where the shadow has faded away."""
        body, coverage = passes["color"][..., :3] * film.exposure, passes["color"][..., 3:]
        coverage = coverage.clip(0, 1)
        if film.brightness:
            body = body * develop.legible_gain(body, coverage, film.brightness)
        dust = haze.haze(passes["depth"], self.frame, rect) * film.exposure
        light = body / np.maximum(coverage, 0.01) + develop.bloom(body, film.scale) + dust
        alpha = coverage
        if horizon is not None:
            shade = develop.shadow_alpha(passes["shadow"], coverage, film.scale)
            fade = self._feather(body, rect, SHADOW_MARGIN * film.scale)
            rows = rect.y + np.arange(len(body))[:, None, None] / film.scale
            fade = fade * ((rows - horizon) / SHADOW_MARGIN).clip(0, 1)
            alpha = coverage + (1 - coverage) * shade * fade
        return np.dstack([develop.tone_map(light) * coverage / np.maximum(alpha, 0.001), alpha])
