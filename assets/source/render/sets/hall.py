"""The shape that both halls share. They mirror each other, so that one run suits both."""

from collections.abc import Sequence

from kit import building, junk
from kit.building import Course, Opening, Tiles
from kit.cast import Mark
from kit.finishes import RUST, STEEL
from kit.lights import camera

ROOM = building.Room((-1.65, 1.65), (-1, 11), 3.1)
SIDE_DOOR = Opening(6.2, 7.2)
# From near to far. They are not mirrored, because the floor plan always covers the right.
MARKS = [Mark(-1.0, 2.9), Mark(1.05, 4.05), Mark(-0.42, 5.1), Mark(0.4, 6.3)]
SPARES = [Mark(0, 8), Mark(0.1, 3.6)]


def build(side: int, courses: Sequence[Course], ground: Tiles) -> None:
    """`side` is -1 for the left hall and 1 for the right."""
    camera((side * 0.15, 0, 2.3), (0, 6, 1.2), 24)
    outer = "left" if side < 0 else "right"
    ROOM.build(courses, ground, back=[Opening(-0.6, 0.6)], **{outer: [SIDE_DOOR]})
    ROOM.drop_ceiling()
    for z, radius, finish in ((2.85, 0.06, RUST), (2.68, 0.03, STEEL)):
        junk.pipe([(-side * 1.55, 0, z), (-side * 1.55, 11, z)], radius, finish)
    junk.debris((-1.5, 1.5), (2.8, 10), 36)
