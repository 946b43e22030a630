"""What the office's tools show, each alone on transparency, to lay over any office or scene."""

import random

from kit.bench import temporary
from studio.studio import Studio
from tools import beam, mask, music_box, shutter, terminal

TAKES = {
    "mask": mask.take,
    "shutter": shutter.take,
    "box": music_box.take,
    "beam": beam.take,
    "terminal": terminal.take,
    "blank": terminal.take_blank,
}


def bake(studio: Studio) -> dict:
    art = {}
    for name, take in TAKES.items():
        random.seed(name)
        with temporary():
            art[name] = take(studio)
    return {"tools.json": art}
