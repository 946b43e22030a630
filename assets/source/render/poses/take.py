"""One look with no set around it, for any scene. Its stances are in sculpt/anywhere/."""

from dataclasses import replace

import bpy
from mathutils import Vector

import character
from kit.bench import Point, hidden, temporary
from kit.cast import BRIGHTNESS, FIGURE, Mark, ground_under, screen_spot
from kit.lights import camera, spot
from studio.frame import Frame
from studio.studio import Film, Picture, Studio

# The game tints these pictures with each scene's own light.
WHITE, RIM = (1, 1, 1), (0.6, 0.76, 1)
SQUARE, SCREEN = Frame(1200, 1200), Frame(1280, 720)
MARK = Mark(0, 0)
STARING = Film(samples=12, quality=70, scale=0.875)
# Each stage is better lit than the last.
STAGES = {"dormant": 0.6, "rising": 1, "springing": 1.2}


class Model:
    def __init__(self, studio: Studio, look: str) -> None:
        self.studio, self.look = studio, look
        mesh = studio.mesh(look, "room")
        self.poses = character.poses(mesh) | character.poses(studio.mesh(look, "shared"))
        camera((0, -1, 0), (0, 0, 0), 35)
        self.joints, self.parts = character.load(mesh, "stare", (0, 0, 0), 0)

    def whole(self, name: str, pose: str, brightness: float = 1) -> Picture | None:
        """From where a room's camera hangs, or a duct's, with its shadow."""
        self.studio.frame = SQUARE
        low = pose == "crawl"
        self.aim(
            *(((0, -2.4, 0.72), (0, 0, 0.4), 19) if low else ((0, -3.8, 2.3), (0, 0, 1.2), 28))
        )
        face = self.strike(pose)
        pupils = [part for part in self.parts if not part.visible_diffuse]
        with temporary(), hidden(pupils if pose == "dormant" else []):
            spot(face + Vector((-1.25, -1.2, 0.15)), face, WHITE, 85, 66)
            spot(face + Vector((0.6, 0.65, 0.4)), face - Vector((0, 0, 0.3)), RIM, 50, 100)
            # In place of a room's own lamps, so that the legs do not vanish.
            spot((0.9, -1.7, 3.1), (0, 0, 0.4), WHITE, 170, 56)
            film = replace(FIGURE, quality=76, brightness=BRIGHTNESS[self.look] * brightness)
            picture = self.studio.cutout(
                self.named(name), self.parts, film, None, ground_under(MARK)
            )
        return picture and {**picture, "spot": screen_spot(self.studio, MARK)}

    def staring(self) -> Picture | None:
        """Its face is in the middle of the frame, and its body runs off the bottom."""
        self.studio.frame = SCREEN
        self.aim((0, -0.88, 0.2), (0, 0, -0.045), 22)
        face = self.strike("staring")
        with temporary():
            spot(face + Vector((-0.28, -0.82, -0.5)), face + Vector((0, 0, 0.04)), WHITE, 40, 46)
            spot(face + Vector((0.8, 0.45, 0.5)), face, RIM, 45, 70)
            spot(face + Vector((0.7, -1.2, 0)), face - Vector((0, 0, 0.2)), RIM, 7, 70)
            film = replace(STARING, brightness=BRIGHTNESS[self.look])
            return self.studio.cutout(self.named("staring"), self.parts, film)

    def named(self, shot: str) -> str:
        return f"poses/{self.look}-{shot}"

    def strike(self, pose: str) -> Vector:
        """Returns where the face is."""
        character.strike(self.joints, self.poses[pose])
        return self.joints["face"].matrix_world.translation.copy()

    def aim(self, source: Point, target: Point, focal_length: float) -> None:
        """The eyes follow one camera, so it is moved and never replaced."""
        lens = bpy.context.scene.camera
        lens.location, lens.data.lens = source, focal_length
        lens.rotation_euler = (Vector(target) - Vector(source)).to_track_quat("-Z", "Y").to_euler()


def take_poses(studio: Studio, look: str) -> dict:
    model = Model(studio, look)
    poses = {
        "standing": model.whole("standing", "standing"),
        "stages": [model.whole(pose, pose, brightness) for pose, brightness in STAGES.items()],
        "crawling": model.whole("crawling", "crawl"),
        "staring": model.staring(),
    }
    return {"poses.json": {look: poses}}
