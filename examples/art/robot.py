"""Writes content/robot.gltf: a robot of boxes that faces north, with a walk and a wave."""

import base64
import json
import math
import struct
from pathlib import Path
from typing import Any, Sequence

Vector = tuple[float, float, float]

STEEL, PAINT, LAMP = range(3)
MATERIALS = [((0.25, 0.27, 0.3), 0.0), ((0.9, 0.35, 0.05), 0.0), ((0.1, 0.9, 1.0), 1.0)]

# The name, parent and joint of each part, then its box's centre, size and material.
PARTS: list[tuple[str, str, Vector, Vector, Vector, int]] = [
    ("hips", "", (0, 0.75, 0), (0, 0, 0), (0.45, 0.18, 0.3), STEEL),
    ("left leg", "hips", (-0.14, 0, 0), (0, -0.4, 0), (0.18, 0.7, 0.2), PAINT),
    ("right leg", "hips", (0.14, 0, 0), (0, -0.4, 0), (0.18, 0.7, 0.2), PAINT),
    ("spine", "hips", (0, 0.1, 0), (0, 0.28, 0), (0.56, 0.54, 0.36), PAINT),
    ("head", "spine", (0, 0.58, 0), (0, 0.17, 0), (0.38, 0.32, 0.34), STEEL),
    ("visor", "head", (0, 0.2, -0.17), (0, 0, 0), (0.3, 0.09, 0.04), LAMP),
    ("left arm", "spine", (-0.36, 0.48, 0), (0, -0.26, 0), (0.14, 0.62, 0.16), STEEL),
    ("right arm", "spine", (0.36, 0.48, 0), (0, -0.26, 0), (0.14, 0.62, 0.16), STEEL),
    ("hand", "right arm", (0, -0.6, 0), (0, 0, 0), (0.17, 0.12, 0.19), PAINT),
]

# For each part that a clip moves: the axis, and the radians at each quarter of a second.
SWING = [0.6, 0, -0.6, 0, 0.6]
BACKSWING = [-angle for angle in SWING]
CLIPS: dict[str, dict[str, tuple[int, Sequence[float]]]] = {
    "walk": {
        "hips": (1, [angle / -4 for angle in SWING]),
        "left leg": (0, SWING),
        "right leg": (0, BACKSWING),
        "left arm": (0, BACKSWING),
        "right arm": (0, SWING),
    },
    "wave": {"right arm": (2, [2.1, 2.9, 2.1, 2.9, 2.1])},
}

root: dict[str, Any] = {"asset": {"version": "2.0"}}
data = bytearray()


def add(array: str, **members: Any) -> int:
    root.setdefault(array, []).append(members)
    return len(root[array]) - 1


def accessor(rows: Sequence[Sequence[float]], code: str = "f") -> int:
    packed = b"".join(struct.pack(f"<{len(row)}{code}", *row) for row in rows)
    view = add("bufferViews", buffer=0, byteOffset=len(data), byteLength=len(packed))
    data.extend(packed)
    return add(
        "accessors",
        bufferView=view,
        componentType=5126 if code == "f" else 5121,
        count=len(rows),
        type="SCALAR" if len(rows[0]) == 1 else f"VEC{len(rows[0])}",
        min=[min(column) for column in zip(*rows)],
        max=[max(column) for column in zip(*rows)],
    )


def add_parts() -> dict[str, int]:
    sides = [(0, 2, 3, 1), (4, 5, 7, 6), (0, 1, 5, 4), (2, 6, 7, 3), (0, 4, 6, 2), (1, 3, 7, 5)]
    indices = accessor([[side[i]] for side in sides for i in (0, 1, 2, 0, 2, 3)], "B")
    nodes: dict[str, int] = {}
    for name, parent, joint, centre, size, material in PARTS:
        corners = [
            [round(centre[axis] + size[axis] * ((i >> axis & 1) - 0.5), 4) for axis in range(3)]
            for i in range(8)
        ]
        box = {"attributes": {"POSITION": accessor(corners)}, "indices": indices}
        mesh = add("meshes", primitives=[{**box, "material": material}])
        nodes[name] = add("nodes", name=name, translation=joint, mesh=mesh)
        if parent:
            root["nodes"][nodes[parent]].setdefault("children", []).append(nodes[name])
    return nodes


def turn(axis: int, angle: float) -> list[float]:
    return [math.sin(angle / 2) * (i == axis) for i in range(3)] + [math.cos(angle / 2)]


def add_clips(nodes: dict[str, int]) -> None:
    times = accessor([[quarter / 4] for quarter in range(5)])
    for name, moves in CLIPS.items():
        outputs = [accessor([turn(axis, a) for a in angles]) for axis, angles in moves.values()]
        targets = [{"node": nodes[part], "path": "rotation"} for part in moves]
        add(
            "animations",
            name=name,
            samplers=[{"input": times, "output": output} for output in outputs],
            channels=[{"sampler": i, "target": target} for i, target in enumerate(targets)],
        )


def main() -> None:
    for color, glow in MATERIALS:
        surface = {"baseColorFactor": [*color, 1], "metallicFactor": 0, "roughnessFactor": 0.5}
        add("materials", pbrMetallicRoughness=surface, emissiveFactor=[c * glow for c in color])
    add_clips(add_parts())
    root["scene"] = add("scenes", nodes=[0])
    uri = "data:application/octet-stream;base64," + base64.b64encode(data).decode()
    add("buffers", byteLength=len(data), uri=uri)
    (Path(__file__).parents[1] / "content/robot.gltf").write_text(json.dumps(root) + "\n")


if __name__ == "__main__":
    main()
