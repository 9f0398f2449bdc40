"""Exports Wilds' models. Runs inside Blender; names after `--` choose some of them."""

import sys
from functools import partial
from pathlib import Path
from typing import Callable

import creatures
import hero
import plants
import stonework
from blender_creature import Creature, export_creature
from blender_model import export_rigid
from mesh import Mesh, Paint, Parts

MODELS = Path(__file__).resolve().parent.parent / "content" / "models"

BUILDERS: dict[str, Callable[[], Mesh | Parts | Creature]] = {
    "hero": hero.hero,
    "sword": hero.sword,
    "boar": creatures.boar,
    "wolf": creatures.wolf,
    "frost_wolf": creatures.frost_wolf,
    "troll": creatures.troll,
    "yeti": creatures.yeti,
    "oak": partial(plants.broadleaf, plants.SUMMER, plants.BARK, 1),
    "birch": partial(plants.broadleaf, plants.AUTUMN, Paint(0xDCD8CC), 2),
    "cherry": partial(plants.broadleaf, plants.BLOSSOM, plants.BARK, 3),
    "pine": plants.pine,
    "bush": plants.bush,
    "daisies": partial(plants.flowers, 0xFFFFF4, 1),
    "poppies": partial(plants.flowers, 0xF04028, 2),
    "bluebells": partial(plants.flowers, 0x8C84F8, 3),
    "reeds": plants.reeds,
    "lilies": plants.lilies,
    "rock": partial(stonework.rock, 1),
    "crag": partial(stonework.rock, 7),
    "pillar": partial(stonework.pillar, 4),
    "pillar_broken": partial(stonework.pillar, 2),
    "shrine": stonework.shrine,
    "campfire": stonework.campfire,
    "tent": stonework.tent,
    "log": stonework.log,
    "jetty": stonework.jetty,
    "heart": stonework.heart,
}


def main() -> None:
    chosen = sys.argv[sys.argv.index("--") + 1 :] if "--" in sys.argv else []
    for name in chosen or BUILDERS:
        model = BUILDERS[name]()
        if isinstance(model, Creature):
            export_creature(MODELS / f"{name}.glb", model)
        else:
            export_rigid(MODELS / f"{name}.glb", model)


if __name__ == "__main__":
    main()
