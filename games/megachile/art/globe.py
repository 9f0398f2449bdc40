"""A planet as a blown-up cube, whose six faces lie three by two in its textures."""

import json
import struct
from pathlib import Path
from typing import Any, Callable

import numpy as np
from PIL import Image

from mesh import Floats, Indices, Paint, unit
from surface import Surface

Shape = Callable[[Floats], Floats]  # unit directions to metres from the centre

FACE_TEXELS = 400
GUTTER = 1.06  # each face's picture runs on past its edge, so that filtering shows no seam
FACE_QUADS = 20


def _face(index: int, steps: Floats) -> Floats:
    """Directions by row and column, for steps from -1 to 1."""
    across, down = np.meshgrid(np.tan(steps * np.pi / 4), np.tan(steps * np.pi / 4))
    side = 1 if index < 3 else -1
    return unit(np.roll(np.dstack([across * side, -down, np.full_like(down, side)]), index, axis=2))


def waves(points: Floats, frequency: float, seed: int) -> Floats:
    """Smooth noise in space, with a deviation of about 1."""
    rng = np.random.default_rng(seed)
    count = 20
    ways = unit(rng.normal(size=(count, 3))) * rng.uniform(0.6, 1.4, (count, 1)) * frequency
    total = np.zeros(points.shape[:-1])
    for way, lag in zip(ways, rng.uniform(0, 7, count)):
        total += np.sin((points @ way + lag).astype(np.float32))
    return np.asarray(total / np.sqrt(count / 2))


def cells(points: Floats, frequency: float, seed: int) -> tuple[Floats, Floats, Floats]:
    """The distance to the nearest of scattered seeds, to its cell's edge, and a number for it."""
    period = 16
    table = np.random.default_rng(seed).uniform(0.15, 0.85, (period**3, 3)).astype(np.float32)
    place = (points * frequency).astype(np.float32)
    corner = np.floor(place - 0.5)
    nearest, second = np.full((2, *place.shape[:-1]), 9, dtype=np.float32)
    number = np.zeros_like(nearest)
    for step in np.ndindex(2, 2, 2):
        cell = corner + np.array(step, dtype=np.float32)
        jitter = table[(cell.astype(int) % period) @ (1, period, period**2)]
        distance = np.linalg.norm(cell + jitter - place, axis=-1)
        number = np.where(distance < nearest, jitter[..., 0] * 97 % 1, number)
        second = np.minimum(second, np.maximum(nearest, distance))
        nearest = np.minimum(nearest, distance)
    return nearest.astype(float), (second - nearest).astype(float), number.astype(float)


class Globe(Surface):
    """A surface whose heights are metres of fine detail, and whose texels are `points`."""

    def __init__(self, radius: float, shape: Shape) -> None:
        super().__init__(1, 0, 0)
        steps = ((np.arange(FACE_TEXELS) + 0.5) / FACE_TEXELS * 2 - 1) * GUTTER
        faces = [_face(index, steps) for index in range(6)]
        self.points = np.vstack([np.hstack(faces[:3]), np.hstack(faces[3:])])
        self.shape = shape
        self.level = shape(self.points) - radius
        self.size = round(FACE_TEXELS / (radius * np.pi / 2))
        self.color, self.glow = np.zeros((2, *self.points.shape))
        self.height, self.shine = np.zeros((2, *self.level.shape))

    def fill(self, rgb: int) -> None:
        self.color[:] = Paint(rgb).srgb()

    def _mesh(self) -> tuple[Floats, Floats, Floats, Indices]:
        steps = np.linspace(-1, 1, FACE_QUADS + 1)
        ways = np.vstack([_face(index, steps).reshape(-1, 3) for index in range(6)])
        within = np.dstack(np.meshgrid(steps, steps)).reshape(-1, 2) / GUTTER / 2 + 0.5
        uvs = np.vstack([(within + (index % 3, index // 3)) / (3, 2) for index in range(6)])
        # Rounded, so that faces agree exactly along their edges and leave no crack.
        ways = np.asarray(np.round(ways, 9), dtype=np.float64)
        heights = self.shape(ways)
        nudge = 0.03
        slope = np.stack(
            [
                self.shape(unit(ways + axis)) - self.shape(unit(ways - axis))
                for axis in np.eye(3) * nudge
            ],
            axis=1,
        )
        normals = unit(ways - slope / (2 * nudge * heights[:, None]))
        row = FACE_QUADS + 1
        first = np.arange(6 * row * row).reshape(6, row, row)[:, :-1, :-1].reshape(-1, 1)
        return ways * heights[:, None], normals, uvs, first + (0, row, 1, 1, row, row + 1)

    def save(self, folder: Path, name: str) -> None:
        maps = {"": self.color, "_normal": self._normals()}
        if self.glow.any():
            maps["_glow"] = self.glow
        folder.mkdir(parents=True, exist_ok=True)
        for ending, values in maps.items():
            pixels = np.round(np.clip(values, 0, 1) * 255).astype(np.uint8)
            image = Image.fromarray(pixels).reduce(2 if ending == "_glow" else 1)
            image.save(folder / f"{name}{ending}.webp", quality=60)
        _write_glb(folder / f"{name}.glb", self._mesh(), [f"{name}{end}.webp" for end in maps])


def _material(maps: int) -> dict[str, Any]:
    paint = {"baseColorTexture": {"index": 0}, "metallicFactor": 0, "roughnessFactor": 0.7}
    glow = {"emissiveTexture": {"index": 2}, "emissiveFactor": [1, 1, 1]} if maps > 2 else {}
    return {"pbrMetallicRoughness": paint, "normalTexture": {"index": 1}, **glow}


def _write_glb(path: Path, mesh: tuple[Floats, Floats, Floats, Indices], maps: list[str]) -> None:
    floats, shorts = 5126, 5123
    columns = [values.astype("<f4") for values in mesh[:3]]
    blocks = [values.tobytes() for values in columns] + [mesh[3].astype("<u2").tobytes()]
    accessors: list[dict[str, Any]] = [
        {"componentType": floats, "count": len(values), "type": f"VEC{values.shape[1]}"}
        for values in columns
    ]
    accessors[0] |= {"min": columns[0].min(axis=0).tolist(), "max": columns[0].max(axis=0).tolist()}
    accessors.append({"componentType": shorts, "count": mesh[3].size, "type": "SCALAR"})
    attributes = {"POSITION": 0, "NORMAL": 1, "TEXCOORD_0": 2}
    data = b"".join(blocks)
    document = {
        "asset": {"version": "2.0"},
        "extensionsUsed": ["EXT_texture_webp"],
        "extensionsRequired": ["EXT_texture_webp"],
        "scene": 0,
        "scenes": [{"nodes": [0]}],
        "nodes": [{"name": path.stem, "mesh": 0}],
        "meshes": [{"primitives": [{"attributes": attributes, "indices": 3, "material": 0}]}],
        "materials": [_material(len(maps))],
        "textures": [{"extensions": {"EXT_texture_webp": {"source": i}}} for i in range(len(maps))],
        "images": [{"uri": name} for name in maps],
        "accessors": [{"bufferView": i, **accessor} for i, accessor in enumerate(accessors)],
        "bufferViews": [
            {"buffer": 0, "byteOffset": sum(map(len, blocks[:i])), "byteLength": len(block)}
            for i, block in enumerate(blocks)
        ],
        "buffers": [{"byteLength": len(data)}],
    }
    text = json.dumps(document).encode()
    text += b" " * (-len(text) % 4)
    chunks = struct.pack("<I4s", len(text), b"JSON") + text
    chunks += struct.pack("<I4s", len(data), b"BIN\0") + data
    path.write_bytes(struct.pack("<4sII", b"glTF", 2, 12 + len(chunks)) + chunks)
