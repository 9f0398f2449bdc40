"""Writes nodes as the XML of a scene file."""

from pathlib import Path
from typing import Sequence

from mesh import Vec2

Value = str | float | Sequence[float]
Lines = list[str]

# Saved scenes leave out what is at its default, and these must come out as the editor saves them.
DEFAULTS = {
    "TilesetNode": {"TileSize": "16", "ExitWidth": "4"},
    "TileInfoNode": {"Type": "end", "Role": "", "Weight": "1", "FloorTextureSize": "4"},
    "PolygonNode": {"TextureSize": "4"},
    "PointLightNode": {"Radius": "5", "Intensity": "1", "Flicker": "0", "Pulse": "0"},
    "ModelNode": {"Fades": "false"},
    "ParticleNode": {"Color": ""},
    "SpawnPointNode": {"Kind": "Random", "Likelihood": "1"},
    "SceneNode": {"Tags": "", "Position": "0 0 0", "Rotation": "0 0 0"},
}


def _text(value: Value) -> str:
    if isinstance(value, str):
        return value
    if isinstance(value, Sequence):
        return " ".join(_text(number) for number in value)
    return f"{round(value, 2) + 0.0:g}"


def node(element: str, children: Sequence[str] = (), /, **properties: Value) -> Lines:
    defaults = DEFAULTS.get(element, {})
    head = element + "".join(
        f' {name}="{_text(value)}"'
        for name, value in properties.items()
        if _text(value) != defaults.get(name)
    )
    if not children:
        return [f"<{head}/>"]
    return [f"<{head}>", *(f"  {line}" for line in children), f"</{element}>"]


def points(outline: Sequence[Vec2]) -> Lines:
    return [line for point in outline for line in node("Point", Position=point)]


def write_scene(path: Path, nodes: Lines) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    lines = ['<?xml version="1.0" encoding="UTF-8"?>', *node("Scene", nodes, Version=1)]
    path.write_text("\n".join(lines) + "\n", encoding="utf-8")
