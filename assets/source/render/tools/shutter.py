"""A roller shutter at the left edge of a camera's picture. It has no lettering, so it mirrors."""

import math
from random import uniform

import numpy as np
from mathutils import Vector, noise

from kit.bench import add, at, group, hidden, to_world
from kit.finishes import RUBBER, RUST, STEEL, gloss, glowing, metal, satin
from kit.lights import RED, camera, glow, spot
from kit.shapes import ball, block, grid_faces, hoop, polygon, sagging, tube
from studio.frame import Frame, Rect
from studio.studio import Film, Picture, Studio

# The lens is level, so that the curtain travels straight up the frame. The screen starts at TOP.
FRAME, TOP = Frame(1280, 1456), 560
CURTAIN, SURROUND = Rect(0, TOP, 272, 896), Rect(0, TOP, 352, 720)
FILM = Film(samples=8, quality=68)
WIDTH, HEIGHT, SLAT, BAR = 1.35, 2.15, 0.085, 0.2
# The curtain's far edge is at x = 0, and it runs toward the camera.
PLACE = {"x": -1.38, "y": 3.1, "heading": 58}
PAINT, YELLOW = satin((0.055, 0.065, 0.062), 0.95), satin((0.5, 0.31, 0.03), 1)
# (x, z, radius, depth): something has been at it from the other side.
DENTS = ((-0.33, 1.45, 0.16, 0.075), (-0.55, 1.02, 0.13, 0.05), (-0.2, 0.62, 0.1, -0.035))


def bulge(x: float, z: float) -> float:
    blows = sum(d * math.exp(-((x - a) ** 2 + (z - b) ** 2) / r**2) for a, b, r, d in DENTS)
    return blows * (1 + 0.7 * noise.noise(Vector((x * 11, z * 11, 0))))


def slat(z: float) -> None:
    section = ((0, 0.012), (0.1, 0.012), (0.14, -0.004), (0.3, -0.015), (0.55, -0.019))
    section += ((0.8, -0.014), (0.96, -0.002), (1.12, 0.014))
    points, shades, tone = [], [], uniform(0.7, 1.15)
    for up, out in section:
        for x in np.linspace(-WIDTH, 0.03, 110):
            height = z + up * SLAT
            warp = noise.noise(Vector((x * 5, z * 40, 3)))
            bent = bulge(x, height)
            points.append((x, out - bent + 0.005 * warp, height + 0.003 * warp - 0.22 * bent))
            streak = noise.fractal(Vector((x * 13, height * 1.7, 7)), 0.6, 2, 4)
            rust = min(max(1.5 * streak + 0.5 * (out > -0.005) + 0.3 - 0.25 * height, 0), 1)
            shade = np.array((1, 1, 1)) * (1 - rust) + np.array((0.42, 0.17, 0.07)) * rust
            shades.append(shade * tone * (0.15 if out > 0 else 1))
    add(points, grid_faces(109, len(section) - 1), satin((0.17, 0.19, 0.19), 1), shades)


def curtain() -> None:
    for z in np.arange(BAR, HEIGHT + 0.3, SLAT):
        slat(z)
    for claw in range(4):
        x, top = -0.5 + 0.055 * claw, 1.28 - 0.03 * abs(claw - 1.5)
        path = [(x + 0.2 * t * t, top - uniform(0.49, 0.5) * t) for t in np.linspace(0, 1, 24)]
        tube([(x, -0.016 - bulge(x, z), z) for x, z in path], 0.004, satin((0.6, 0.6, 0.56), 0.5))
    block((-WIDTH, 0), (-0.035, 0.02), (0.02, BAR), RUBBER)
    block((-WIDTH, 0), (-0.07, 0.02), (0, 0.03), STEEL)
    for x in np.arange(-WIDTH, -0.15, 0.22):
        corners = ((x, 0.035), (x + 0.11, 0.035), (x + 0.22, BAR - 0.01), (x + 0.11, BAR - 0.01))
        polygon([(a, -0.037, z) for a, z in corners], YELLOW)
    grip = [(-0.5, -0.02), (-0.5, -0.07), (-0.32, -0.07), (-0.32, -0.02)]
    tube([(x, y, 0.33) for x, y in grip], 0.011, STEEL)


def surround() -> None:
    """The guide, the hood that the curtain rolls into, and the hand chain."""
    block((-0.03, 0.1), (-0.075, 0.07), (-0.3, HEIGHT), PAINT)
    block((0.1, 0.13), (-0.1, 0.07), (-0.3, HEIGHT), RUST.shaded(0.5))
    for z in np.arange(0.1, HEIGHT, 0.21):
        ball(0.013, STEEL, (0.04, -0.076, z))
    for z in np.arange(0, 0.9, 0.2):
        corners = ((-0.02, z), (0.095, z + 0.08), (0.095, z + 0.18), (-0.02, z + 0.1))
        polygon([(x, -0.0765, up) for x, up in corners], YELLOW.shaded(0.7))
    block((-WIDTH, 0.15), (-0.17, 0.15), (HEIGHT, HEIGHT + 0.7), PAINT, 0.05)
    block((-WIDTH, 0.16), (-0.18, -0.12), (HEIGHT + 0.03, HEIGHT + 0.06), RUST)
    for x in (-0.85, -0.4, 0.1):
        block((x, x + 0.05), (-0.182, 0.15), (HEIGHT - 0.006, HEIGHT + 0.7), STEEL.shaded(0.5))
        for z in (0.1, 0.2, 0.3):
            ball(0.011, STEEL, (x + 0.025, -0.183, HEIGHT + z))
    for y, drop in ((-0.13, 1.2), (-0.16, 0.85)):
        for link in range(round(drop / 0.034)):
            with at(0.13 - y / 9, y, HEIGHT - link * 0.034, heading=90 * link, size=(0.6, 1, 1)):
                hoop(0.021, 0.005, metal((0.3, 0.27, 0.23)))
    tube(sagging((-0.9, -0.19, HEIGHT + 0.2), (0.02, -0.19, HEIGHT + 0.1), 0.12), 0.008, RUBBER)
    block((-0.02, 0.1), (-0.11, -0.07), (1.84, 2), RUBBER)
    ball((0.043, 0.05, 0.055), gloss((0.07, 0.004, 0.003), 0.3), (0.04, -0.12, 1.92))


def lowered(picture: Picture | None) -> Picture | None:
    return picture and {**picture, "y": picture["y"] - TOP}


def take(studio: Studio) -> dict:
    studio.frame = FRAME
    camera((0, 0, 1.83), (0, 1, 1.83), 21.1)
    spot((-0.2, 1.5, 2.9), (-1.45, 2.9, 1.0), (1, 0.95, 0.88), 140, 74)
    spot((0.4, 4.4, 1.2), (-1.5, 2.8, 0.9), (0.8, 0.88, 1), 22, 70)
    with at(**PLACE):
        with group() as slats:
            curtain()
        with group() as frame:
            surround()
        with group() as bulb:
            ball((0.045, 0.052, 0.057), glowing(RED, 0.9), (0.04, -0.12, 1.92))
            ball(0.018, glowing((1, 0.2, 0.06), 3), (0.02, -0.158, 1.92))
        near, far = FRAME.project(to_world([(-0.6, 0, 0), (0, 0, 0)]))
        with hidden(frame + bulb):
            lamp = glow((-0.05, -0.22, 1.92), RED, 1.6)
            slats_picture = studio.cutout("tools/shutter-curtain", slats, FILM, CURTAIN)
            lamp.hide_render = True
    with hidden(slats + bulb):
        frame_picture = studio.cutout("tools/shutter-frame", frame, FILM, SURROUND)
    with hidden(slats + frame):
        lamp_picture = studio.cutout("tools/shutter-lamp", bulb, FILM)
    scales = np.polyval(np.polyfit((near[0], far[0]), (near[2], far[2]), 1), (0, CURTAIN.width))
    return {
        "curtain": lowered(slats_picture),
        "frame": lowered(frame_picture),
        "lamp": lowered(lamp_picture),
        "travel": [round((HEIGHT - BAR) * scale) for scale in scales],
    }
