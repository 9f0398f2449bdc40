"""Exports Wilds' models. Runs inside Blender; names after `--` choose some of them."""

from functools import partial
from pathlib import Path

import creatures
import hero
import plants
import stonework
from blender_export import Builders, export_models
from mesh import Paint

MODELS = Path(__file__).resolve().parent.parent / "content" / "models"

BUILDERS: Builders = {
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


if __name__ == "__main__":
    export_models(MODELS, BUILDERS)
