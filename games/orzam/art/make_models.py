"""Exports ORZAM's models. Runs inside Blender; names after `--` choose some of them."""

from functools import partial
from pathlib import Path

import bear
import pickups
import weapons
from blender_export import Builders, export_models
from catalogue import PROPS
from mesh import Mesh, Paint, Parts
from monkey import monkey
from palette import BLUE, GLOW_GREEN, GLOW_RED, GREEN, RED, YELLOW
from props_fittings import door_leaf, quarantine_gate

MODELS = Path(__file__).resolve().parent.parent / "content" / "models"

BUILDERS: Builders = {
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


def _prop(name: str) -> Mesh | Parts:
    return PROPS[name]().mesh


if __name__ == "__main__":
    export_models(MODELS, {**BUILDERS, **{name: partial(_prop, name) for name in PROPS}})
