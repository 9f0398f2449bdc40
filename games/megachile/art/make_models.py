"""Exports Chow, the items and the props. Runs inside Blender; names after `--` choose some."""

import sys
from pathlib import Path

from blender_creature import export_creature
from blender_model import export_rigid
from chow import chow
from items import ITEMS
from props import PROPS

MODELS = Path(__file__).resolve().parent.parent / "content" / "models"


def main() -> None:
    builders = ITEMS | PROPS
    chosen = sys.argv[sys.argv.index("--") + 1 :] if "--" in sys.argv else ["chow", *builders]
    for name in chosen:
        if name == "chow":
            export_creature(MODELS / "chow.glb", chow())
        else:
            export_rigid(MODELS / f"{name}.glb", builders[name]())


if __name__ == "__main__":
    main()
