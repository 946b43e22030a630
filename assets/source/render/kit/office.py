"""Takes an office's pictures: its background, and every patch that the night lays over it."""

from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager
from dataclasses import dataclass

from kit.bench import Point, Things, at, group, hidden, remove, temporary, to_world
from kit.building import Opening
from kit.cast import Mark, stand
from kit.finishes import BLACK, Color
from kit.lights import COLD, PALE, RED, WARM, camera, glow, spot
from kit.shapes import block
from studio.frame import Frame, Rect
from studio.studio import Film, Picture, Studio

# The guard sits at the origin and looks along +Y. Every office has its entrances in these places.
BACK, CEILING = 3.5, 2.95
DOOR = Opening(-0.52, 0.52, 2.25)
DOOR_MIDDLE, DOOR_SLANT = (2.06, 2.76), 48
VENT = Opening(-0.25, 0.7, 2.68, 2.02)
VENT_MIDDLE = (VENT.start + VENT.end) / 2
SIDES = {"left": -1, "right": 1}
BUTTON_COLORS = {"door": (1, 0.015, 0.005), "light": (0.85, 0.95, 1)}
FAN_FRAMES = 4
VISITOR = Film(samples=12, quality=74, brightness=0.07)


@dataclass(frozen=True)
class Office:
    """What builds shapes is called inside a group, and where it says so within the door's wall."""

    # Everything that is always there. It leaves holes for DOOR, twice, and for VENT.
    room: Callable[[], None]
    # Makes and returns all that goes out in a blackout: lights, and groups that glow.
    power: Callable[[], Things]
    # Within the door's wall: the shut door, with a window at head height.
    slab: Callable[[str], None]
    # Within `button_place`: a button's face, as it glows.
    lit_button: Callable[[str], None]
    # Fills the vent in maps that have none.
    vent_plug: Callable[[], None]
    # Within the back wall: the open vent's frame.
    vent_mouth: Callable[[], None]
    # One of FAN_FRAMES frames of something that moves, within `fan_reach` meters of `fan_at`.
    fan: Callable[[int], None]
    fan_at: Point
    # Who has a picture of its own in the doorways. The first comes in a blackout.
    looks: Sequence[str]
    # Within the door's wall: both its buttons, unlit. If the room builds them, it has no bare wall.
    panel: Callable[[str], None] | None = None
    fan_reach: float = 0.19
    hall_light: Color = (0.55, 0.75, 1)
    film: Film = Film(samples=10, quality=86)
    slab_film: Film = Film(samples=12, quality=82)


def door_wall(side: int) -> AbstractContextManager:
    """The slanted wall on the left (-1) or right (1), from the middle of its doorway."""
    return at(side * DOOR_MIDDLE[0], DOOR_MIDDLE[1], heading=-side * DOOR_SLANT)


def wall_of(door: str) -> AbstractContextManager:
    return door_wall(SIDES[door]) if door in SIDES else at(y=BACK)


def button_place(door: str, button: str) -> AbstractContextManager:
    """Within the door's wall. A button is 0.25 wide, and runs from 0.165 below to 0.105 above."""
    lower = button == "light"
    if door == "vent":
        return at(VENT.end + 0.27, -0.09, 2.52 - 0.27 * lower)
    return at(0.85 if door == "left" else -0.85, -0.09, 1.56 - 0.3 * lower)


def darkness() -> Things:
    """Unseen screens that keep the office's lamps out of the halls."""
    with group() as things:
        for door in SIDES:
            with wall_of(door):
                block(DOOR[:2], (0.17, 0.18), (0.45, DOOR.top), BLACK)
    for thing in things:
        thing.visible_camera = thing.visible_diffuse = thing.visible_glossy = False
    return things


def door_mark(door: str) -> Mark:
    """Where the head goes: on the line from the guard through the slab's window."""
    with wall_of(door):
        window = to_world([(0, -0.1, 0) if door in SIDES else (VENT_MIDDLE, -0.1, 0)])[0]
    if door in SIDES:
        return Mark(*(window[:2] * 1.2), pose="door")
    return Mark(*(window[:2] * 1.16), z=2.44, pose="crawl")


class Shoot:
    def __init__(self, studio: Studio, office: Office) -> None:
        self.studio, self.office = studio, office
        self.folder = f"{studio.decor}/" if studio.decor else "office/"

    def switch_on(self, door: str) -> None:
        """The light beyond a doorway."""
        with wall_of(door):
            if door == "vent":
                spot((VENT_MIDDLE - 0.3, 0.17, 1.85), (VENT_MIDDLE, 0.9, 2.9), PALE, 16, 150)
                glow((VENT_MIDDLE + 0.55, 1.2, 2.6), COLD, 14)
            else:
                spot(
                    (SIDES[door] * 0.45, 0.22, 2.6), (0, 1.3, 0.9), self.office.hall_light, 85, 125
                )

    def opening(self, door: str, margin: int) -> Rect:
        hole = DOOR if door in SIDES else VENT
        with wall_of(door):
            corners = to_world([(x, 0, z) for x in hole[:2] for z in hole[2:]])
        pixels = self.studio.frame.project(corners)[:, :2]
        least, most = pixels.min(axis=0) - margin, pixels.max(axis=0) + margin
        return self.studio.frame.snap(*least, *most)

    def visitor(self, door: str, look: str) -> Picture | None:
        name = f"{self.folder}{door}-{look}"
        if not self.studio.wants(name):
            return self.studio.earlier(name)
        with temporary():
            figure = stand(self.studio, look, door_mark(door), "xy" if door in SIDES else "xyz")
            with wall_of(door):
                if door in SIDES:
                    spot((-SIDES[door] * 0.25, -0.4, 0.75), (0, 0.5, 1.9), WARM, 50, 62)
                    glow((SIDES[door] * 0.6, 1.1, 2.1), RED, 16)
                else:
                    spot((VENT_MIDDLE + 0.3, -0.7, 1.9), (VENT_MIDDLE, 0.4, 2.45), PALE, 42, 45)
            return self.studio.cutout(name, figure.parts, VISITOR, self.opening(door, 8))

    def button(self, door: str, button: str) -> Picture | None:
        with temporary():
            with wall_of(door), button_place(door, button):
                with group():
                    self.office.lit_button(button)
                glow((0, -0.12, 0), BUTTON_COLORS[button], 0.5)
                corners = to_world([(-0.125, 0, 0.105), (0.125, 0, -0.165)])
            (left, top), (right, bottom) = self.studio.frame.project(corners)[:, :2]
            x, y = round(min(left, right)) - 4, round(top)
            rect = Rect(x, y, round(abs(right - left)) + 8, round(bottom) - y)
            name = f"{self.folder}{door}-{button}-button"
            return self.studio.patch(name, rect, Film(32, 85), fade=6)

    def panel(self, door: str) -> Things:
        with group() as things, wall_of(door):
            if self.office.panel:
                self.office.panel(door)
        return things

    def bare(self, door: str, panel: Things) -> Picture | None:
        if not panel:
            return None
        rect = self.studio.frame.around(panel, 28)
        with hidden(panel):
            return self.studio.patch(f"{self.folder}{door}-bare", rect, self.office.film, fade=8)

    def doorway(self, door: str, unlit: Things, panel: Things) -> dict:
        studio, stem = self.studio, f"{self.folder}{door}"
        with temporary():
            self.switch_on(door)
            lit = studio.patch(f"{stem}-lit", self.opening(door, 24), Film(8, 76))
            with hidden(unlit):
                visitors = {look: self.visitor(door, look) for look in self.office.looks}
        with temporary():
            with group() as plates, wall_of(door):
                self.office.slab(door)
            slab = studio.cutout(f"{stem}-slab", plates, self.office.slab_film)
        buttons = {f"{button}Button": self.button(door, button) for button in BUTTON_COLORS}
        bare = self.bare(door, panel)
        return {"lit": lit, "visitors": visitors, "slab": slab, **buttons, "bare": bare}

    def fan(self) -> list[Picture | None]:
        x, y, size = self.studio.frame.project([self.office.fan_at])[0]
        reach = self.office.fan_reach * size + 8
        rect = self.studio.frame.snap(x - reach, y - reach, x + reach, y + reach)
        frames = []
        for frame in range(FAN_FRAMES):
            with temporary():
                with group():
                    self.office.fan(frame)
                name = f"{self.folder}fan-{frame}"
                frames.append(self.studio.patch(name, rect, self.office.film, fade=8))
        return frames

    def blackout(self, screens: Things) -> dict:
        studio, look = self.studio, self.office.looks[0]
        name = f"{self.folder}blackout-{look}"
        with temporary():
            spot((0.6, 0.2, 2.4), (-0.3, 3.2, 1.2), (0.2, 0.36, 1), 42, 125)
            dark = studio.still(f"{self.folder}blackout", Film(4, 80, scale=0.75))
            face = studio.earlier(name)
            if studio.wants(name):
                figure = stand(studio, look, door_mark("left"), "xy")
                with wall_of("left"):
                    spot((0.15, -0.3, 1.0), (0, 0.4, 1.85), (0.5, 0.6, 1), 16, 45)
                with hidden(screens):
                    face = studio.cutout(name, figure.parts, Film(8, 82), self.opening("left", 8))
        return {"blackout": dark, "blackoutFace": face, "blackoutFigure": look}


def take_office(studio: Studio, office: Office) -> dict:
    """Returns the office's part of its building's manifest."""
    shoot = Shoot(studio, office)
    studio.frame = Frame(1760, 720)
    camera((0, 0, 1.35), (0, 1, 1.35), 16.8)
    with group():
        office.room()
    with group() as plug:
        office.vent_plug()
    panels = {door: shoot.panel(door) for door in SIDES}
    powered, screens = office.power(), darkness()
    art = {"fan": shoot.fan()}
    with group():
        office.fan(0)
    art["background"] = studio.still(f"{shoot.folder}background", office.film)
    # Visitors are lit from beyond the doorway and from below, since the lamps would flatten them.
    unlit = [*screens, *powered]
    art["doorways"] = {door: shoot.doorway(door, unlit, panels[door]) for door in SIDES}
    with hidden(powered):
        art |= shoot.blackout(screens)
    remove(plug)
    with group() as mouth, wall_of("vent"):
        office.vent_mouth()
    panel = shoot.panel("vent")
    rect = studio.frame.around([*mouth, *panel], 20)
    art["vent"] = studio.patch(f"{shoot.folder}vent", rect, office.film)
    art["doorways"]["vent"] = shoot.doorway("vent", unlit, panel)
    return {f"{studio.decor}.json": {"office": art}} if studio.decor else {"office.json": art}
