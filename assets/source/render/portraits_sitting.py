"""Lights and shoots one look from close by. Its poses are in sculpt/close-ups/."""

from dataclasses import replace

import bpy
from mathutils import Vector

import character
from kit.lights import COLD, RED, WARM, camera, glow, spot
from studio.frame import Frame, Rect
from studio.studio import Film, Picture, Studio

SCREEN, FACE = Frame(1280, 720), Frame(128, 128)
TWITCH = Rect(560, 0, 720, 720)
RUSH_FRAMES, HELD_FRAMES = 3, 2
# Motion hides softness, so only the frames that the eye comes to rest on are large.
RUSH_FILM = Film(samples=8, quality=60, scale=0.5)
SCREAM_FILM = Film(samples=10, quality=56, scale=0.5)
HELD_FILM = Film(samples=12, quality=58, scale=0.75)
# Ribs and hair compress badly, so these give up some quality to keep a jumpscare under 400 kB.
QUALITY_CUT = {"endoskeleton": 26, "doll": 8}
THROAT_WATTS = 0.45
# Pale fur needs less light than dark fur.
KEY_WATTS = {"bear": 74, "rabbit": 76, "chicken": 58, "fox": 76}
KEY_WATTS |= {"endoskeleton": 48, "doll": 40, "monk": 62}


class Sitting:
    """One character and one camera, kept loaded from shot to shot."""

    def __init__(self, studio: Studio, look: str) -> None:
        self.studio, self.look = studio, look
        self.camera = camera((0, 0, 0), (0, 1, 0), 20)
        self.lights: list[bpy.types.Object] = []
        path = studio.mesh(look, "close")
        self.poses = character.poses(path)
        self.joints, self.parts = character.load(path, "face", (0, 0, 0), 0)
        bpy.context.scene.render.use_persistent_data = True

    def portraits(self) -> dict[str, dict]:
        """This look's share of portraits.json."""
        return {"faces": {self.look: self._face()}, "jumpscares": {self.look: self._jumpscare()}}

    def title(self) -> dict[str, object]:
        """A face half lost in the dark, on the right of the screen."""
        self.studio.frame = SCREEN
        self._frame_up((-0.26, -1.16, -0.03), focal_length=35, focus=1.12, f_stop=4)
        self._relight(
            spot((-0.95, -0.62, -0.42), (0, 0, 0.04), WARM, 52, cone=42),
            spot((1, -0.02, 0.5), (0, 0.05, 0.03), COLD, 80, cone=48),
            spot((-0.8, 0.85, 0.25), (0, 0.1, 0), RED, 55, cone=55),
        )
        resting, *twitching = self._numbered("title")
        character.strike(self.joints, resting)
        background = self.studio.still("portraits/title", Film(samples=24, quality=86))
        twitches = []
        for index, pose in enumerate(twitching):
            character.strike(self.joints, pose)
            film = Film(samples=8, quality=62, scale=0.625)
            twitches.append(self.studio.patch(f"portraits/twitch-{index}", TWITCH, film))
        return {"background": background, "twitches": twitches}

    def _face(self) -> str | None:
        self.studio.frame = FACE
        character.strike(self.joints, self.poses["face"])
        self._frame_up((0, -1.3, -0.02), focal_length=72, focus=1.3, f_stop=32)
        self._relight(
            spot((-0.6, -1.3, 0.15), (0, 0, 0.03), WARM, 1.5 * KEY_WATTS[self.look], cone=42),
            spot((1.1, -0.3, 0.4), (0, 0, 0.05), COLD, 90, cone=50),
        )
        name, film = f"portraits/{self.look}-face", Film(samples=48, quality=85)
        picture = self.studio.cutout(name, self.parts, film, FACE.whole)
        return picture and picture["file"]

    def _jumpscare(self) -> list[Picture | None]:
        self.studio.frame = SCREEN
        poses = self._numbered("lunge")
        films = [RUSH_FILM] * RUSH_FRAMES + [SCREAM_FILM] * (len(poses) - RUSH_FRAMES - HELD_FRAMES)
        frames = []
        for index, (pose, film) in enumerate(zip(poses, films + [HELD_FILM] * HELD_FRAMES)):
            character.strike(self.joints, pose)
            face = self.joints["face"].matrix_world.translation
            self._frame_up((0, 0, 0), focal_length=20, focus=face.y - 0.06, f_stop=5.6)
            self._light_lunge(face, index / (len(poses) - 1))
            saved = replace(film, quality=film.quality - QUALITY_CUT.get(self.look, 0))
            frames.append(self.studio.cutout(f"portraits/{self.look}-{index}", self.parts, saved))
        return frames

    def _light_lunge(self, face: Vector, progress: float) -> None:
        """A lamp from below, two rims, and a throat that lights up as the scream builds."""
        throat = self.joints["head"].matrix_world @ Vector((0, -0.125, -0.07))
        muzzle = face + Vector((0, -0.1, -0.08))
        ember = glow(throat, RED, THROAT_WATTS * progress**2)
        ember.data.shadow_soft_size = 0.012
        self._relight(
            spot(face + Vector((-0.55, -1, -0.36)), muzzle, WARM, KEY_WATTS[self.look], cone=46),
            spot(face + Vector((0.95, -0.1, 0.55)), face, COLD, 70, cone=70),
            spot(face + Vector((-0.9, 0.7, 0.35)), face, RED, 90, cone=75),
            ember,
        )

    def _numbered(self, name: str) -> list[character.Pose]:
        return [pose for label, pose in self.poses.items() if label.startswith(name)]

    def _frame_up(
        self, at: tuple[float, float, float], focal_length: float, focus: float, f_stop: float
    ) -> None:
        self.camera.location, self.camera.data.lens = at, focal_length
        blur = self.camera.data.dof
        blur.use_dof, blur.focus_distance, blur.aperture_fstop = True, focus, f_stop

    def _relight(self, *lights: bpy.types.Object) -> None:
        for light in self.lights:
            bpy.data.lights.remove(light.data)
        self.lights = list(lights)
