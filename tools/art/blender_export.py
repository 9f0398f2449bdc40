"""Exports a game's models, rigid or not. Runs only inside Blender."""

import sys
from pathlib import Path
from typing import Callable, Mapping

from blender_creature import Creature, export_creature
from blender_model import export_rigid
from mesh import Mesh, Parts

Builders = Mapping[str, Callable[[], Mesh | Parts | Creature]]


def export_models(folder: Path, builders: Builders) -> None:
    """Writes NAME.glb for each, or only for those that Blender was given after `--`."""
    chosen = sys.argv[sys.argv.index("--") + 1 :] if "--" in sys.argv else []
    for name in chosen or builders:
        model = builders[name]()
        if isinstance(model, Creature):
            export_creature(folder / f"{name}.glb", model)
        else:
            export_rigid(folder / f"{name}.glb", model)
