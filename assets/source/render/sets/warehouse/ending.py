"""After the last night: the seventh crate is nailed shut, and the foreman is on its way home."""

import random

import character
from kit.bench import add, at, group
from kit.finishes import BLACK, STEEL, glowing, satin
from kit.lights import camera, spot
from kit.shapes import ball, box, grid_faces, tube
from sets.warehouse import cloth, floors, goods, steelwork
from sets.warehouse.palette import MERCURY, SODIUM, WORK_LIGHT
from studio.studio import Film, Studio

SKIN = satin((0.5, 0.3, 0.22), 0.45)


def occupied_crate() -> None:
    """One board has been forced, and fingers have come through."""
    goods.seventh_crate(shut=True)
    with at(0, -0.345, 1.5):
        box((0.68, 0.004, 0.075), BLACK, bevel=0)
        for side in (-1, 1):
            for finger, length in enumerate((0.07, 0.085, 0.078, 0.055)):
                x, spread = side * (0.1 + 0.03 * finger), side * (finger - 1) * 0.007
                joints = [(x, 0, -0.02), (x, -0.03, -0.012), (x + spread, -0.036, -0.048)]
                tip = (x + 1.6 * spread, -0.014, -0.025 - length)
                tube([*joints, tip], 0.0105, SKIN)
                for joint in (*joints, tip):
                    ball(0.0115, SKIN, joint)
    for x in (-0.385, 0.385):
        for z in range(1, 13):
            ball(0.008, STEEL, (x + random.uniform(-0.02, 0.02), -0.365, 0.15 * z))
    with at(0.3, -0.38, 1.36):
        cloth.tag()


def daybreak() -> None:
    sky = [(1.5, 0.75, 0.22), (0.9, 0.36, 0.09), (0.3, 0.17, 0.11), (0.08, 0.1, 0.14)]
    points = [(x, 6, z) for z in (0, 1.3, 2.6, 4.5) for x in (-9, 6)]
    add(points, grid_faces(1, 3), glowing((1, 1, 1), 0.7), [color for color in sky for _ in "lr"])
    with at(y=4):
        steelwork.mesh((-5, 3), (0, 2.1), 0.25, 0.007)
        for x in range(-5, 4, 2):
            tube([(x, 0, 0), (x, 0, 2.4)], 0.03, BLACK)


def bake(studio: Studio) -> dict:
    random.seed(7)
    camera((0, 0, 1.35), (0, 5, 1.25), 24)
    with group():
        floors.ground()
        with at(1.27, 2.5, heading=-20):
            occupied_crate()
        with at(1.6, 9, heading=-75):
            goods.rack(2, (0, 1.5, 2.95), lambda *_: goods.head_load(40))
        with at(-4.2, 7.4, heading=15):
            for span in ((-4, -1.5), (1.5, 9)):
                steelwork.shed_wall(span)
            steelwork.roller_door(3, 3.6, 2.7)
            daybreak()
        floors.line((0.5, 1), (1.1, 9))
        floors.litter((-4, 1), (2.5, 7), 20)
    joints, _ = character.load(studio.mesh("endoskeleton", "room"), "stare", (-2.15, 4.3, 0), 15)
    with group() as hat, at(0, -0.03, 0.21, tilt=-8, size=1.3):
        goods.hard_hat()
    for part in hat:
        part.parent = joints["head"]
    spot((-4.3, 8.2, 2.2), (-1.5, 3, 0.3), SODIUM, 1100, 60, haze=0.25)
    spot((0.2, 0.7, 2.5), (1.2, 2.2, 1.35), (1, 0.85, 0.7), 150, 48)
    spot((-0.9, 2.8, 2.3), (-2.1, 4.1, 1.7), WORK_LIGHT, 80, 50)
    spot((0, 3, 4), (2.5, 6.5, 2), MERCURY, 90, 80)
    return {"warehouse.json": {"ending": studio.still("warehouse/ending", Film(12, 80))}}
