"""The office: its background, and every patch that the night lays over it."""

import random
from contextlib import AbstractContextManager

from kit import fixtures
from kit.bench import Things, at, group, hidden, remove, temporary, to_world
from kit.cast import LOOKS, Mark, stand
from kit.finishes import BLACK
from kit.lights import COLD, PALE, RED, WARM, camera, glow, spot
from kit.shapes import block
from sets import office_desk as desk
from sets import office_room as room
from studio.frame import Frame, Rect
from studio.studio import Film, Picture, Studio

ROOM = Film(samples=10, quality=86)
VISITOR = Film(samples=12, quality=74, brightness=0.07)
FAN_FRAMES = 4
SIDES = {"left": -1, "right": 1}
VENT_MIDDLE = (room.VENT.start + room.VENT.end) / 2


def wall_of(door: str) -> AbstractContextManager:
    return room.door_wall(SIDES[door]) if door in SIDES else at(y=room.BACK)


def power() -> Things:
    """Everything that goes out in a blackout."""
    with group() as things:
        with at(-0.4, 2.3, 2.25, size=0.8):
            fixtures.pendant(WARM, 0.75)
        desk.live_screens()
    return [
        *things,
        spot((-0.4, 2.3, 2.2), (-0.15, 2.45, 0), WARM, 85, 165, haze=0.7),
        spot((0.25, 1.1, 2.1), (0.1, 3.5, 1.75), WARM, 66, 76),
        spot((-0.7, 1.3, 2.2), (-1.6, 3.1, 1.35), (1, 0.85, 0.7), 62, 72),
        spot((0.7, 1.3, 2.2), (1.6, 3.1, 1.35), (0.6, 0.78, 1), 72, 72),
        glow((-0.55, 2.0, 1.05), desk.SCREEN_COLOR, 1.2),
    ]


def darkness() -> Things:
    """Unseen screens that keep the office's lamps out of the halls."""
    with group() as things:
        for door in SIDES:
            with wall_of(door):
                block(room.DOOR[:2], (0.17, 0.18), (0.45, room.DOOR.top), BLACK)
    for thing in things:
        thing.visible_camera = thing.visible_diffuse = thing.visible_glossy = False
    return things


def switch_on(door: str) -> None:
    """The light beyond a doorway."""
    with wall_of(door):
        if door == "vent":
            spot((VENT_MIDDLE - 0.3, 0.17, 1.85), (VENT_MIDDLE, 0.9, 2.9), PALE, 16, 150)
            glow((VENT_MIDDLE + 0.55, 1.2, 2.6), COLD, 14)
        else:
            spot((SIDES[door] * 0.45, 0.22, 2.6), (0, 1.3, 0.9), (0.55, 0.75, 1), 85, 125)


def opening(studio: Studio, door: str, margin: int) -> Rect:
    hole = room.DOOR if door in SIDES else room.VENT
    with wall_of(door):
        corners = to_world([(x, 0, z) for x in hole[:2] for z in hole[2:]])
    pixels = studio.frame.project(corners)[:, :2]
    return studio.frame.snap(*(pixels.min(axis=0) - margin), *(pixels.max(axis=0) + margin))


def door_mark(door: str) -> Mark:
    """Where the head goes: on the line from the guard through the slab's window."""
    with wall_of(door):
        window = to_world([(0, -0.1, 0) if door in SIDES else (VENT_MIDDLE, -0.1, 0)])[0]
    if door in SIDES:
        return Mark(*(window[:2] * 1.2), pose="door")
    return Mark(*(window[:2] * 1.16), z=2.44, pose="crawl")


def take_visitor(studio: Studio, door: str, look: str) -> Picture | None:
    name = f"office/{door}-{look}"
    if not studio.wants(name):
        return studio.earlier(name)
    with temporary():
        figure = stand(studio, look, door_mark(door), "xy" if door in SIDES else "xyz")
        with wall_of(door):
            if door in SIDES:
                spot((-SIDES[door] * 0.25, -0.4, 0.75), (0, 0.5, 1.9), WARM, 50, 62)
                glow((SIDES[door] * 0.6, 1.1, 2.1), RED, 16)
            else:
                spot((VENT_MIDDLE + 0.3, -0.7, 1.9), (VENT_MIDDLE, 0.4, 2.45), PALE, 42, 45)
        return studio.cutout(name, figure.parts, VISITOR, opening(studio, door, 8))


def take_button(studio: Studio, door: str, button: str) -> Picture | None:
    with temporary():
        with wall_of(door), room.button_place(door, button):
            with group():
                room.button_face(button, lit=True)
            glow((0, -0.12, 0), room.BUTTON_COLORS[button], 0.5)
            corners = to_world([(-0.125, 0, 0.105), (0.125, 0, -0.165)])
        (left, top), (right, bottom) = studio.frame.project(corners)[:, :2]
        x, y = round(min(left, right)) - 4, round(top)
        rect = Rect(x, y, round(abs(right - left)) + 8, round(bottom) - y)
        return studio.patch(f"office/{door}-{button}-button", rect, Film(32, 85), fade=6)


def take_doorway(studio: Studio, door: str, unlit: Things) -> dict:
    with temporary():
        switch_on(door)
        lit = studio.patch(f"office/{door}-lit", opening(studio, door, 24), Film(8, 76))
        with hidden(unlit):
            visitors = {look: take_visitor(studio, door, look) for look in LOOKS}
    with temporary():
        with group() as plates, wall_of(door):
            (room.door_slab if door in SIDES else room.vent_slab)()
        shut = studio.cutout(f"office/{door}-slab", plates, Film(12, 82))
    buttons = {
        f"{button}Button": take_button(studio, door, button) for button in room.BUTTON_COLORS
    }
    return {"lit": lit, "visitors": visitors, "slab": shut, **buttons}


def blades(frame: int) -> Things:
    with group() as things:
        desk.fan_blades(360 / desk.BLADES * frame / FAN_FRAMES)
    return things


def take_fan(studio: Studio) -> list[Picture | None]:
    x, y, size = studio.frame.project([[desk.FAN[axis] for axis in "xyz"]])[0]
    reach = 0.19 * size + 8
    rect = studio.frame.snap(x - reach, y - reach, x + reach, y + reach)
    frames = []
    for frame in range(FAN_FRAMES):
        with temporary():
            blades(frame)
            frames.append(studio.patch(f"office/fan-{frame}", rect, ROOM, fade=8))
    return frames


def take_blackout(studio: Studio, screens: Things) -> dict:
    with temporary():
        spot((0.6, 0.2, 2.4), (-0.3, 3.2, 1.2), (0.2, 0.36, 1), 42, 125)
        dark = studio.still("office/blackout", Film(4, 80, scale=0.75))
        face = studio.earlier("office/blackout-face")
        if studio.wants("office/blackout-face"):
            figure = stand(studio, "bear", door_mark("left"), "xy")
            with wall_of("left"):
                spot((0.15, -0.3, 1.0), (0, 0.4, 1.85), (0.5, 0.6, 1), 16, 45)
            rect = opening(studio, "left", 8)
            with hidden(screens):
                face = studio.cutout("office/blackout-face", figure.parts, Film(8, 82), rect)
    return {"blackout": dark, "blackoutFace": face}


def bake(studio: Studio) -> dict:
    random.seed(6)
    studio.frame = Frame(1760, 720)
    camera((0, 0, 1.35), (0, 1, 1.35), 16.8)
    with group():
        room.shell()
        desk.desk()
    with group() as plug:
        room.vent_plug()
    powered, screens = power(), darkness()
    art = {"fan": take_fan(studio)}
    blades(0)
    art["background"] = studio.still("office/background", ROOM)
    # Visitors are lit from beyond the doorway and from below, since the lamps would flatten them.
    unlit = [*screens, *powered]
    art["doorways"] = {door: take_doorway(studio, door, unlit) for door in SIDES}
    with hidden(powered):
        art |= take_blackout(studio, screens)
    remove(plug)
    with group() as mouth, wall_of("vent"):
        room.vent_mouth()
    art["vent"] = studio.patch("office/vent", studio.frame.around(mouth, 20), ROOM)
    art["doorways"]["vent"] = take_doorway(studio, "vent", unlit)
    return {"office.json": art}
