"""Writes the terrain, the props' scenes and the map: its scenery, creatures and triggers."""

import math
import os
import subprocess
import tempfile
from pathlib import Path
from typing import Sequence

import numpy as np
from PIL import Image

import land
import scenery
from land import CAMP, SHRINES, Land
from mesh import Vec2

ROOT = Path(__file__).resolve().parents[3]
CONTENT = ROOT / "games" / "wilds" / "content"
EGGS = Path(os.environ.get("EGGS_BIN", ROOT / "build" / "bin")) / "eggs"
HERO_LAYER = 2

# The half width and half depth of what stops bodies, and whether the hero shows through it.
SOLIDS = {
    "oak": (0.3, 0.3, True),
    "birch": (0.3, 0.3, True),
    "cherry": (0.3, 0.3, True),
    "pine": (0.4, 0.4, True),
    "rock": (0.7, 0.6, False),
    "crag": (0.75, 0.65, False),
    "pillar": (0.4, 0.4, True),
    "pillar_broken": (0.4, 0.4, False),
    "tent": (1.1, 1.3, False),
    "log": (1.1, 0.15, False),
    "campfire": (0.4, 0.4, False),
    "jetty": (0.7, 2.8, False),
}
LOW_PLANTS = ("daisies", "poppies", "bluebells", "lilies")

Band = tuple[str, int, Vec2]  # a kind of creature, how many, and where

PATROLS: Sequence[Band] = (
    ("boar", 2, (-36, 50)),
    ("boar", 2, (-28, 18)),
    ("wolf", 2, (-52, -6)),
    ("boar", 2, (-18, -4)),
    ("wolf", 3, (14, -12)),
    ("troll", 1, (54, 2)),
    ("frost_wolf", 2, (20, -38)),
    ("yeti", 1, (-42, -36)),
    ("frost_wolf", 2, (-12, -56)),
)

# Where each trigger lies, its radius, and who springs out.
AMBUSHES: dict[str, tuple[Vec2, float, Sequence[Band]]] = {
    "copse": ((-30, 35), 10, (("wolf", 2, (-36, 30)), ("wolf", 1, (-24, 26)))),
    "ford": ((3, 5), 10, (("wolf", 3, (6, -4)), ("boar", 1, (7, 4)))),
    "pass": ((0, -35), 10, (("frost_wolf", 3, (-8, -38)), ("frost_wolf", 2, (16, -33)))),
}

# For each shrine, its waves; places count from the shrine.
WAVES: dict[str, Sequence[Sequence[Band]]] = {
    "meadow": (
        (("boar", 2, (9, 9)),),
        (("wolf", 3, (-12, 3)),),
        (("boar", 2, (8, -10)), ("wolf", 1, (-6, 11))),
        (("wolf", 2, (13, 4)), ("boar", 2, (-11, 7))),
    ),
    "lake": (
        (("wolf", 3, (-2, -14)),),
        (("troll", 1, (2, -13)),),
        (("boar", 2, (-6, -13)), ("wolf", 2, (5, -14))),
        (("troll", 1, (0, -13)), ("wolf", 3, (-4, -15))),
    ),
    "height": (
        (("frost_wolf", 3, (-13, -2)),),
        (("yeti", 1, (13, 0)), ("frost_wolf", 1, (0, -10))),
        (("frost_wolf", 2, (11, -6)), ("frost_wolf", 2, (-12, 3))),
        (("yeti", 1, (-12, -3)), ("frost_wolf", 3, (12, 3))),
    ),
}

# The weather that each trigger brings, where it lies, its size, and whether it acts only once.
FRONTS = (
    ("snow", (40, -23), (36, 3), False),
    ("fair", (44, -14), (30, 3), False),
    ("blizzard", (-18, -58), (3, 26), True),
)


def _node(element: str, children: Sequence[str] = (), **properties: object) -> list[str]:
    def text(value: object) -> str:
        if isinstance(value, tuple):
            return " ".join(text(part) for part in value)
        return f"{round(value, 2) + 0:g}" if isinstance(value, float) else str(value)

    tag = " ".join([element, *(f'{name}="{text(value)}"' for name, value in properties.items())])
    if not children:
        return [f"<{tag}/>"]
    return [f"<{tag}>", *(f"  {line}" for line in children), f"</{element}>"]


def _save_scene(name: str, nodes: Sequence[str]) -> None:
    path = CONTENT / name
    path.parent.mkdir(exist_ok=True)
    lines = ['<?xml version="1.0" encoding="UTF-8"?>', *_node("Scene", nodes, Version=1), ""]
    path.write_text("\n".join(lines))


def _save_terrain(ground: Land) -> None:
    low, high = math.floor(ground.height.min()), math.ceil(ground.height.max())
    images = {
        name: np.round(image * 255).astype(np.uint8) for name, image in land.paint(ground).items()
    }
    heights = np.round((ground.height - low) / (high - low) * 65535).astype(np.uint16)
    options = [f"--low={low}", f"--high={high}", f"--spacing={land.SPACING}"]
    with tempfile.TemporaryDirectory() as folder:
        for name, image in [*images.items(), ("heights", heights)]:
            Image.fromarray(image).save(f"{folder}/{name}.png")
            options += [f"--{name}", f"{folder}/{name}.png"]
        subprocess.run([EGGS, "terrain", "-o", CONTENT / "wilds.terrain", *options], check=True)


def _save_solid(model: str) -> None:
    width, depth, fades = SOLIDS[model]
    corners = ((-width, -depth), (width, -depth), (width, depth), (-width, depth))
    nodes = _node(
        "ModelNode",
        Name="model",
        Model=f"models/{model}.glb",
        **({"Fades": "true"} if fades else {}),
    )
    points = [line for corner in corners for line in _node("Point", Position=corner)]
    nodes += _node("PhysicsPolygonNode", points, Name="footprint")
    if model == "campfire":
        nodes += _node("ParticleNode", Name="fire", Position=(0, 0.15, 0), Size=0.8)
    _save_scene(f"props/{model}.xml", nodes)


def _on(ground: Land, place: Vec2) -> tuple[float, float, float]:
    return (float(place[0]), land.at(ground.height, place), float(place[1]))


def _scenery(ground: Land) -> list[str]:
    groups: dict[str, list[str]] = {}
    for index, prop in enumerate(scenery.place(ground)):
        x, y, z = _on(ground, prop.place)
        y = (
            y - 0.3 * prop.scale * land.at(ground.slope, prop.place)
            if prop.height is None
            else prop.height
        )
        look: dict[str, object] = {"Model": f"models/{prop.model}.glb"}
        if prop.model in SOLIDS:
            look = {"Scene": f"props/{prop.model}.xml"}
        elif prop.model in LOW_PLANTS:
            look["CastsShadows"] = "false"
        groups.setdefault(prop.model, []).extend(
            _node(
                "SceneNode" if prop.model in SOLIDS else "ModelNode",
                (),
                Name=f"{prop.model}_{index}",
                Position=(x, y, z),
                Rotation=(0, round(prop.heading), 0),
                Scale=(float(prop.scale),) * 3,
                **look,
            )
        )
    return [
        line for name, group in groups.items() for line in _node("ObjectNode", group, Name=name)
    ]


def _areas(ground: Land, bands: Sequence[Band], signal: str, radius: float) -> list[str]:
    return [
        line
        for index, (kind, count, place) in enumerate(bands, 1)
        for line in _node(
            "SpawnAreaNode",
            Name=f"{signal or 'patrol'}: {kind} {index}",
            Position=_on(ground, place),
            Kind=kind,
            Count=count,
            Radius=radius,
            Signal=signal,
        )
    ]


def _encounters(ground: Land) -> list[str]:
    nodes = _areas(ground, PATROLS, "", 8)
    for name, (place, radius, bands) in AMBUSHES.items():
        nodes += _node(
            "TriggerNode",
            Name=name,
            Position=_on(ground, place),
            Radius=radius,
            Mask=HERO_LAYER,
            Once="true",
            Signal=name,
        )
        nodes += _areas(ground, bands, name, 2.5)
    for name, waves in WAVES.items():
        x, z = SHRINES[name]
        for number, wave in enumerate(waves, 1):
            placed = [(kind, count, (x + east, z + south)) for kind, count, (east, south) in wave]
            nodes += _areas(ground, placed, f"{name} {number}", 2.5)
    for weather, place, size, once in FRONTS:
        nodes += _node(
            "TriggerNode",
            Name=f"to {weather}",
            Position=_on(ground, place),
            Shape="box",
            Size=size,
            Mask=HERO_LAYER,
            Once=str(once).lower(),
            Signal=weather,
        )
    return nodes


def _terrain() -> list[str]:
    layers = [
        line
        for name, size in (("grass", 6), ("dirt", 5), ("sand", 6), ("rock", 7), ("snow", 9))
        for line in _node(
            "Layer",
            Name=name,
            Texture=f"textures/{name}.png",
            NormalMap=f"textures/{name}_normal.png",
            SpecularMap=f"textures/{name}_specular.png",
            Size=size,
            Specular=0.4,
        )
    ]
    return _node(
        "TerrainNode",
        layers,
        Name="ground",
        Terrain="wilds.terrain",
        GrassColor=(0.56, 0.71, 0.29),
        GrassDensity=12,
        GrassHeight=0.42,
    )


def main() -> None:
    ground = land.shape()
    _save_terrain(ground)
    for model in SOLIDS:
        _save_solid(model)
    x, y, z = _on(ground, CAMP)
    nodes = _node("SceneNode", Name="sky", Scene="sky.xml") + _terrain()
    nodes += _node("WaterNode", Name="water", Position=(18, 0, 22), Size=(104, 92), FoamDepth=0.13)
    nodes += _node(
        "CameraNode",
        Name="title",
        Position=(x - 4, y + 8, z + 13),
        Rotation=(-31, -14, 0),
        FieldOfView=42,
        Near=1,
        Far=120,
    )
    nodes += _node("ObjectNode", Name="start", Tags="start", Position=(x + 1.8, y, z + 1.6))
    for name, place in SHRINES.items():
        nodes += _node(
            "SceneNode", Name=name, Tags="shrine", Position=_on(ground, place), Scene="shrine.xml"
        )
    nodes += _node("ObjectNode", _encounters(ground), Name="encounters")
    _save_scene("map.xml", nodes + _node("ObjectNode", _scenery(ground), Name="scenery"))


if __name__ == "__main__":
    main()
