"""The dead end outside an office door. The camera looks into the angle of two walls."""

from collections.abc import Sequence
from contextlib import AbstractContextManager

from kit import building, fixtures, junk
from kit.bench import at
from kit.building import Course, Opening, Tiles
from kit.cast import Mark
from kit.finishes import PAPER, RUBBER, RUST, STEEL, metal, satin
from kit.lights import camera
from kit.shapes import block, box

APEX, CEILING, LENGTH = 4.9, 3.3, 6.5
DOOR_DISTANCE = 2.3
# From left to right. They are not mirrored, because the floor plan always covers the right.
MARKS = [Mark(-1.35, 2.35), Mark(-0.72, 3.35), Mark(0.05, 2.6, pose="loom"), Mark(1.05, 3.1)]
SPARES = [Mark(-0.55, 2.2), Mark(0.65, 2.2)]


def on_wall(side: int, distance: float = 0, z: float = 0) -> AbstractContextManager:
    """The wall on the left (-1) or right (1), at a distance from the angle."""
    along = distance * 0.5**0.5
    return at(side * along, APEX - along, z, heading=-side * 45)


def office_door() -> None:
    for x in (-0.6, 0.6):
        block((x - 0.08, x + 0.08), (-0.07, 0.17), (0, CEILING), metal((0.14, 0.15, 0.15)))
        for stripe in range(14):
            finish = satin((0.55, 0.37, 0.03), 0.9) if stripe % 2 else RUBBER
            box((0.1, 0.006, 0.16), finish, (x, -0.072, 0.08 + 0.16 * stripe), 0.001)
    block((-0.55, 0.55), (-0.07, 0.17), (2.25, 2.6), STEEL.shaded(0.5))
    with at(0, -0.07, 2.43):
        fixtures.sign("SECURITY", (0.8, 0.2), RUBBER, PAPER)


def build(door_side: int, courses: Sequence[Course], ground: Tiles) -> None:
    camera((0, -0.1, 2.65), (0, 3.6, 1.35), 21)
    for side in (-1, 1):
        door = Opening(side * DOOR_DISTANCE - 0.52, side * DOOR_DISTANCE + 0.52)
        with on_wall(side):
            span = (min(side * LENGTH, 0), max(side * LENGTH, 0))
            building.wall(span, CEILING, courses, [door] if side == door_side else [])
            junk.pipe(
                [(side * 0.15, -0.1, 0), (side * 0.15, -0.1, 2.9), (side * LENGTH, -0.1, 2.9)],
                0.04,
                RUST,
            )
    with on_wall(door_side, DOOR_DISTANCE):
        office_door()
        with at(y=1.5):
            building.wall((-3, 3), CEILING, courses)
    with on_wall(1):
        building.floor((-2, LENGTH), (-LENGTH, 2), ground)
    block((-6, 6), (-1, 8), (CEILING, CEILING + 0.1), PAPER.shaded(0.15))
    junk.cobweb((0, APEX - 0.25, 2.9), (-0.6, APEX - 0.75, 2.9), (0, APEX - 0.25, 2.2))
    junk.debris((-1.6, 1.6), (2, 3.6), 20)
