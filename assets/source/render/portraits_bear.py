"""The title screen, and the bear's face and jumpscare."""

from portraits_sitting import Sitting
from studio.studio import Studio


def bake(studio: Studio) -> dict:
    sitting = Sitting(studio, "bear")
    return {"portraits.json": {"title": sitting.title(), **sitting.portraits()}}
