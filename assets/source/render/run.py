"""Blender's entry point: runs one job for assets/source/bake/blender.ts.

Usage: blender --background --python run.py -- ORDER_JSON
"""

import importlib
import json
import sys
from pathlib import Path

import bpy

sys.path.insert(0, str(Path(__file__).parent))  # Blender leaves the script's folder off the path
sys.dont_write_bytecode = True

from studio.studio import Studio  # noqa: E402


def main() -> None:
    order = json.loads(sys.argv[-1])
    bpy.ops.wm.read_factory_settings(use_empty=True)
    studio = Studio(order)
    art = importlib.import_module(order["module"]).bake(studio)
    Path(order["result"]).write_text(json.dumps({"shots": studio.shots, "art": art}))


main()
