"""Writes nodes as the XML of a scene file."""

from pathlib import Path
from typing import Sequence

from mesh import Vec2

Value = str | float | Sequence[float] | None
Lines = list[str]


def _text(value: str | float | Sequence[float]) -> str:
    if isinstance(value, str):
        return value
    if isinstance(value, Sequence):
        return " ".join(_text(number) for number in value)
    return f"{round(value, 2) + 0.0:g}"


def node(element: str, children: Sequence[str] = (), **properties: Value) -> Lines:
    """Properties that are None are left out."""
    head = element + "".join(
        f' {name}="{_text(value)}"' for name, value in properties.items() if value is not None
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
