"""The corner outside the right door: the house rules, a pay phone and old newspapers."""

import random

from kit import building, fixtures, junk, paper
from kit.bench import at, group
from kit.cast import Blocking, take_scene
from kit.finishes import PAPER, RUBBER, STEEL, satin
from kit.lights import RED, WARM, glow, spot
from kit.shapes import ball, box, tube
from sets import corner
from sets.corner import on_wall
from studio.studio import Studio

RULES = """1. Stay in your seat
2. Do not wind the band
3. Do not ask their names
4. Clap when they stop
5. Be home by midnight"""


def house_rules() -> None:
    page = paper.Page(0.95, 1.0, paper.CREAM, 0.7)
    page.write("HOUSE RULES", 0.36, 0.8, paper.BLOOD)
    page.write(RULES, -0.06, 0.85, paper.INK)


def pay_phone() -> None:
    box((0.42, 0.06, 0.75), satin((0.03, 0.07, 0.2)), (0, -0.03, 0.05))
    box((0.24, 0.14, 0.5), STEEL, (0, -0.1, 0), 0.015)
    for key in range(12):
        box((0.03, 0.012, 0.03), RUBBER, (0.04 * (key % 3 - 1), -0.172, 0.06 - 0.04 * (key // 3)))
    with at(0, -0.055, 0.34):
        fixtures.sign("PHONE", (0.34, 0.1), satin((0.03, 0.07, 0.2)), PAPER)
    tube([(-0.1, -0.15, -0.2), (-0.15, -0.17, -0.4), (-0.14, -0.16, -0.7)], 0.006, STEEL)
    tube([(-0.14, -0.16, -0.7), (-0.14, -0.16, -0.9)], 0.018, RUBBER)
    for z in (-0.7, -0.9):
        ball(0.036, RUBBER, (-0.12, -0.17, z))


def dressing() -> None:
    with on_wall(1, 1.0, 1.9):
        house_rules()
    with on_wall(-1, 0.95, 1.55):
        pay_phone()
    headlines = (
        "PARTY GOES DARK",
        "BAND PLAYS ON",
        "NO CHARGES",
        "GUARD MISSING",
        "ODOR REPORTED",
        "TO REOPEN",
    )
    for index, headline in enumerate(headlines):
        with on_wall(1, 1.85 + 0.36 * (index // 2), 1.6 + 0.45 * (index % 2)), at(size=1.15):
            paper.notice(headline, photo=True)
    with on_wall(1, 3.3, 1.85):
        paper.poster("chicken", "DIG IN!", "CLEAN YOUR PLATE", (0.25, 0.1, 0.02), eyeless=True)
    with on_wall(-1, 1.3, 2.55):
        fixtures.caged_lamp(RED)
    with at(0, 4.4, size=(1.3, 1.3, 2.1)):
        junk.bucket()
    with at(1.3, 3.3):
        junk.mop((0.15, 0.15, 1.3))
    junk.cables((-1.4, 3.4, 3.1), (1.6, 3.2, 3.2), 0.3, 4)
    junk.puddle(0.2, 2.9, 0.45)


def bake(studio: Studio) -> dict:
    random.seed(11)
    with group():
        courses = building.party_wall((0.22, 0.26, 0.28), (0.03, 0.06, 0.1), (0.012, 0.012, 0.015))
        corner.build(-1, courses, building.checker(0.41, (0.3, 0.32, 0.32)))
        dressing()
    spot((-0.3, 2.2, 3.2), (0.8, 3.7, 1.1), (0.6, 0.82, 1), 170, 105, haze=0.6)
    glow((-0.72, 3.78, 2.55), RED, 16)
    spot((-2.3, 4.1, 2.2), (-0.4, 2.3, 0), WARM, 170, 80)
    glow((-2.4, 3.8, 2.3), WARM, 18)
    blocking = Blocking(
        dict(zip(("chicken", "rabbit", "bear", "fox"), corner.MARKS)), corner.SPARES, (1, 0.9, 0.8)
    )
    return take_scene(studio, "corner-right", blocking)
