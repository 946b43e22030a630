"""The doll's face and jumpscare."""

from portraits_sitting import Sitting
from studio.studio import Studio


def bake(studio: Studio) -> dict:
    return {"portraits.json": Sitting(studio, "doll").portraits()}
