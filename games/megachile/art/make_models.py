"""Exports Chow, the items and the props. Runs inside Blender; names after `--` choose some."""

from pathlib import Path

from blender_export import export_models
from chow import chow
from items import ITEMS
from props import PROPS

MODELS = Path(__file__).resolve().parent.parent / "content" / "models"

if __name__ == "__main__":
    export_models(MODELS, {"chow": chow, **ITEMS, **PROPS})
