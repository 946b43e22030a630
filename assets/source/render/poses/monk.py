from poses.take import take_poses
from studio.studio import Studio


def bake(studio: Studio) -> dict:
    return take_poses(studio, "monk")
