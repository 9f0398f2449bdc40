"""Exports ORZAM's models. Runs inside Blender; names after `--` choose some of them."""

import sys
from functools import partial
from pathlib import Path
from typing import Callable

import bear
import pickups
import weapons
from blender_creature import Creature, export_creature
from blender_model import export_rigid
from catalogue import PROPS
from mesh import Mesh, Paint, Parts
from monkey import monkey
from palette import BLUE, GLOW_GREEN, GLOW_RED, GREEN, RED, YELLOW
from props_fittings import door_leaf, quarantine_gate

MODELS = Path(__file__).resolve().parent.parent / "content" / "models"

BUILDERS: dict[str, Callable[[], Mesh | Parts | Creature]] = {
    "monkey": partial(monkey, RED),
    "monkey_2": partial(monkey, BLUE),
    "monkey_3": partial(monkey, GREEN),
    "monkey_4": partial(monkey, YELLOW),
    "bear": bear.zombie,
    "bear_small": bear.cub,
    "bear_big": bear.brute,
    "health": pickups.health,
    "ammunition": pickups.ammunition,
    "big_ammunition": pickups.big_ammunition,
    "key_card": pickups.key_card,
    "face_sad": partial(pickups.face, GLOW_RED, -1),
    "face_waiting": partial(pickups.face, Paint(0xFFD820, glows=True), 0),
    "face_happy": partial(pickups.face, GLOW_GREEN, 1),
    "cannon": pickups.cannon,
    "door": door_leaf,
    "door_locked": partial(door_leaf, GLOW_RED),
    "gate": quarantine_gate,
    "pistol": weapons.pistol,
    "uzi": weapons.uzi,
    "shotgun": weapons.shotgun,
    "garand": weapons.garand,
    "m4": weapons.m4,
    "minigun": weapons.minigun,
}


def main() -> None:
    chosen = sys.argv[sys.argv.index("--") + 1 :] if "--" in sys.argv else []
    for name in chosen or [*BUILDERS, *PROPS]:
        model = PROPS[name]().mesh if name in PROPS else BUILDERS[name]()
        if isinstance(model, Creature):
            export_creature(MODELS / f"{name}.glb", model)
        else:
            export_rigid(MODELS / f"{name}.glb", model)


if __name__ == "__main__":
    main()
