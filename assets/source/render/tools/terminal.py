"""The service terminal and a blank for a missing button, laid out in pixels of the frame."""

from collections.abc import Iterator
from contextlib import contextmanager
from random import uniform

import numpy as np

from kit.bench import add, at, group, hidden
from kit.finishes import BLACK, RUBBER, RUST, STEEL, Finish, glowing, matte, metal, satin
from kit.lights import COLD, WARM, camera, glow, spot
from kit.shapes import ball, block, box, grid_faces, lathe, lettering, outline, tube
from studio.frame import Frame, Rect
from studio.studio import Film, Picture, Studio

FRAME, METERS_A_PIXEL, DISTANCE = Frame(1280, 720), 0.002, 4
FILM = Film(samples=8, quality=68)
REPORT = Rect(336, 416, 608, 168)
PHOSPHOR, CASE = (0.1, 0.75, 0.22), satin((0.2, 0.185, 0.13), 1)
STEPS = ("HALTING", "TESTING MEMORY", "SPINNING UP", "COUNTING STAFF", "LOADING", "STARTING")


@contextmanager
def in_pixels() -> Iterator[None]:
    """X is a column of the frame, and Z is minus a row."""
    camera((0, -DISTANCE, 0), (0, 0, 0), 36 * DISTANCE / METERS_A_PIXEL / FRAME.width)
    with at(size=METERS_A_PIXEL), at(-FRAME.width / 2, 0, FRAME.height / 2):
        yield


def slab(x: tuple, rows: tuple, y: tuple, finish: Finish, bevel: float = 2) -> None:
    block(x, y, (-rows[0], -rows[1]), finish, bevel)


def screw(x: float, row: float, y: float, radius: float) -> None:
    with at(x, y, -row, roll=uniform(0, 180), size=radius):
        ball((1.35, 0.15, 1.35), RUST.shaded(0.4))
        ball((1, 0.5, 1), STEEL)
        box((1.9, 0.2, 0.3), BLACK, (0, -0.45, 0))


def shell() -> None:
    """Rings of a rounded box, from its outside in to the tube."""
    turns = np.linspace(0, 2 * np.pi, 161)
    rings = []
    # (half width, top row, bottom row, depth, squareness)
    for half, top, bottom, y, power in (
        (392, 118, 800, 80, 22),
        (392, 118, 800, -22, 22),
        (384, 126, 792, -34, 22),
        (354, 154, 630, -34, 16),
        (348, 160, 624, -28, 14),
        (332, 174, 610, 4, 11),
    ):
        x, z = (np.sign(v) * abs(v) ** (2 / power) for v in (np.cos(turns), np.sin(turns)))
        rows = (top + bottom) / 2 + z * (bottom - top) / 2
        rings += list(np.column_stack([640 + half * x, y + 0 * x, -rows]))
    add(rings, grid_faces(160, 5), CASE)


def tube_face() -> None:
    x, rows = np.meshgrid(np.linspace(296, 984, 40), np.arange(166, 620, 1.5))
    middle = (1.1 - ((x - 640) / 400) ** 2 - ((rows - 390) / 280) ** 2).clip(0.04, 1)
    lines = np.where(np.arange(len(rows))[:, None] % 3 == 0, 0.45, 1)
    points = np.dstack([x, 5 + 0 * x, -rows]).reshape(-1, 3)
    add(points, grid_faces(39, len(rows) - 1), glowing(PHOSPHOR, 0.018), (middle * lines).ravel())


def line(words: str, row: float, size: float, strength: float) -> None:
    points, faces = outline(words, "vt323")
    placed = (points - (points[:, 0].min(), 0, 0)) * size + (344, 0, -row)
    add(placed, faces, glowing(PHOSPHOR, strength))


def fittings() -> None:
    for x in range(320, 520, 13):
        slab((x, x + 6), (650, 704), (-35, -30), BLACK)
    for x, row in ((278, 150), (1002, 150), (278, 690), (1002, 690)):
        screw(x, row, -34, 7)
    with at(640, -35, -674, roll=-2):
        box((190, 1, 40), matte((0.42, 0.37, 0.24), 0.9))
        lettering("DO NOT SWITCH OFF", 172, BLACK, (0, -1.5, 0), "special-elite", 0)
    for x in (800, 868):
        with at(x, -34, -674, tilt=90, roll=uniform(-60, 60)):
            lathe([(23, 0), (23, 4), (17, 6), (15, 26), (0, 26)], RUBBER, sides=12)
            box((3, 13, 2), matte((0.6, 0.55, 0.4)), (0, 8, 26))
    ball((11, 4, 11), STEEL, (940, -34, -674))
    ball(7, glowing((1, 0.36, 0.03), 3), (940, -37, -674))
    tube([(500, 0, -120), (510, 0, -92), (770, 0, -92), (780, 0, -120)], 9, metal((0.2, 0.2, 0.19)))
    for x in (258, 1022):
        slab((x - 20, x + 20), (250, 560), (-42, 60), RUBBER, 10)
        for row in range(270, 550, 18):
            slab((x - 21, x + 21), (row, row + 7), (-46, 40), RUBBER, 3)


def take(studio: Studio) -> dict:
    studio.frame = FRAME
    spot((-1.3, -1.1, 2), (0, 0, 0), WARM, 150, 70)
    spot((2.2, -0.7, 0), (0, 0, 0), COLD, 40, 70)
    glow((0, -0.22, -0.1), PHOSPHOR, 2.4)
    with in_pixels():
        with group() as case:
            shell()
            tube_face()
            fittings()
            line("BUILDING SERVICES", 212, 40, 0.9)
            for rows in ((232, 234), (374, 375.5), (402.5, 404)):
                slab((340, 940), rows, (0, 1), glowing(PHOSPHOR, 0.6), 0)
        with group() as report:
            for index, step in enumerate(STEPS):
                result = "1 EXPECTED, 2 FOUND" if step == "COUNTING STAFF" else "OK"
                line(f"{step + ' ':.<24} {result}", REPORT.y + 13 + 28 * index, 34, 0.45)
    with hidden(report):
        case_picture = studio.cutout("tools/terminal", case, FILM)
    with hidden(case):
        report_picture = studio.cutout("tools/terminal-report", report, FILM, REPORT)
    return {"case": case_picture, "report": report_picture}


def take_blank(studio: Studio) -> Picture | None:
    """Sheet steel, screwed over a button and its label."""
    studio.frame = FRAME
    spot((-0.7, -1, 1.4), (0, 0, 0), WARM, 42, 60)
    with in_pixels(), group() as things:
        slab((574, 706), (284, 436), (2, 3), BLACK)
        slab((577, 703), (285, 431), (-5, 2), satin((0.17, 0.17, 0.16), 1), 3)
        for x in (593, 687):
            for row in (301, 415):
                screw(x, row, -5, 6.5)
        for _ in range(14):
            x, z = uniform(595, 670), -uniform(310, 400)
            scratch = [(x, -5, z), (x + uniform(5, 26), -5, z + uniform(-20, 20))]
            tube(scratch, 0.5, RUST if uniform(0, 1) < 0.5 else STEEL)
    film = Film(samples=12, quality=75, scale=0.5)
    return studio.cutout("tools/blank", things, film, Rect(568, 280, 144, 160))
