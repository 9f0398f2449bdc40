"""Writes a rigid mesh as GLB, with textures that stay in files of their own. Needs no Blender."""

import json
import struct
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from mesh import Floats, Mesh, Paint, Piece, unit

GLOW_STRENGTH = 2.5
COMPONENT_TYPES = {"int8": 5120, "uint8": 5121, "uint16": 5123, "float32": 5126}


@dataclass(frozen=True)
class Textured(Paint):
    """A paint for flat faces, whose colour multiplies NAME.png.

    NAME_normal.png and NAME_glow.png are used if they exist.
    """

    name: str = ""
    metres: float = 0  # that one copy covers; at 0, one copy is stretched over each piece
    roughness: float = 0.7


def _coordinates(piece: Piece, metres: float) -> Floats:
    """Each face is mapped upright, as seen from its front."""
    across = unit(np.cross((0, 1, 0), piece.normals) + (1e-6, 0, 0))
    down = np.cross(across, piece.normals)
    flat = np.stack([(piece.positions * axis).sum(axis=1) for axis in (across, down)], axis=1)
    return np.asarray(flat / metres if metres else (flat - flat.min(axis=0)) / np.ptp(flat, axis=0))


def _material_name(paint: Paint) -> str:
    if isinstance(paint, Textured):
        return paint.name
    return f"glow_{paint.rgb:06x}" if paint.glows else "paint"


class _File:
    def __init__(self, folder: Path, textures: str) -> None:
        self.folder, self.textures = folder, textures
        self.binary = b""
        self.lists: dict[str, list[Any]] = {}

    def add(self, kind: str, item: dict[str, Any]) -> int:
        self.lists.setdefault(kind, []).append(item)
        return len(self.lists[kind]) - 1

    def accessor(self, values: NDArray[Any], kind: str, **more: Any) -> int:
        view = {"buffer": 0, "byteOffset": len(self.binary), "byteLength": values.nbytes}
        if values.ndim > 1:
            view["byteStride"] = values[0].nbytes
        self.binary += values.tobytes() + bytes(-values.nbytes % 4)
        accessor = {"componentType": COMPONENT_TYPES[values.dtype.name], "count": len(values)}
        more |= {"bufferView": self.add("bufferViews", view), "type": kind}
        return self.add("accessors", accessor | more)

    def texture(self, slot: str, name: str) -> dict[str, Any]:
        uri = f"{self.textures}/{name}.png"
        if not (self.folder / uri).resolve().exists():
            return {}
        return {slot: {"index": self.add("textures", {"source": self.add("images", {"uri": uri})})}}

    def material(self, paint: Paint) -> int:
        surface: dict[str, Any] = {"metallicFactor": 0, "roughnessFactor": 0.55}
        material: dict[str, Any] = {"name": _material_name(paint), "pbrMetallicRoughness": surface}
        if isinstance(paint, Textured):
            surface |= self.texture("baseColorTexture", paint.name)
            surface["roughnessFactor"] = paint.roughness
            material |= self.texture("normalTexture", f"{paint.name}_normal")
            material |= self.texture("emissiveTexture", f"{paint.name}_glow")
        if paint.glows or "emissiveTexture" in material:
            glow = paint.linear().round(4).tolist() if paint.glows else [1] * 3
            material["emissiveFactor"] = glow
            strength = {"emissiveStrength": GLOW_STRENGTH}
            material["extensions"] = {"KHR_materials_emissive_strength": strength}
        return self.add("materials", material)

    def primitive(self, pieces: list[Piece]) -> dict[str, Any]:
        paint = pieces[0].paint
        counts = [len(piece.positions) for piece in pieces]
        if sum(counts) >= 0xFFFF:
            raise ValueError(f"{_material_name(paint)} has too many vertices")
        positions = np.vstack([piece.positions for piece in pieces]).astype(np.float32)
        normals = np.pad(np.vstack([piece.normals for piece in pieces]), ((0, 0), (0, 1)))
        shade = 0.1 if paint.glows else 1
        colors = np.repeat([[*piece.paint.linear() * shade, 1] for piece in pieces], counts, axis=0)
        bounds = {"min": positions.min(axis=0).tolist(), "max": positions.max(axis=0).tolist()}
        attributes = {
            "POSITION": self.accessor(positions, "VEC3", **bounds),
            "NORMAL": self.accessor(np.rint(normals * 127).astype("i1"), "VEC3", normalized=True),
            "COLOR_0": self.accessor(np.rint(colors * 255).astype("u1"), "VEC4", normalized=True),
        }
        if isinstance(paint, Textured):
            flat = np.vstack([_coordinates(piece, paint.metres) for piece in pieces])
            attributes["TEXCOORD_0"] = self.accessor(flat.astype(np.float32), "VEC2")
        starts = np.cumsum([0, *counts])
        triangles = np.vstack([piece.triangles + start for piece, start in zip(pieces, starts)])
        indices = self.accessor(triangles.ravel().astype(np.uint16), "SCALAR")
        return {"attributes": attributes, "indices": indices, "material": self.material(paint)}


def write_glb(path: Path, mesh: Mesh, textures: str = "../textures") -> None:
    """`textures` is the folder of the images, from that of the model."""
    path.parent.mkdir(parents=True, exist_ok=True)
    groups: dict[str, list[Piece]] = {}
    for piece in mesh.pieces:
        groups.setdefault(_material_name(piece.paint), []).append(piece)
    file = _File(path.parent, textures)
    file.add("meshes", {"primitives": [file.primitive(pieces) for pieces in groups.values()]})
    file.add("scenes", {"nodes": [file.add("nodes", {"name": path.stem, "mesh": 0})]})
    file.add("buffers", {"byteLength": len(file.binary)})
    head = {
        "asset": {"version": "2.0"},
        "extensionsUsed": ["KHR_mesh_quantization", "KHR_materials_emissive_strength"],
        "extensionsRequired": ["KHR_mesh_quantization"],
        "scene": 0,
    }
    text = json.dumps({**head, **file.lists}, separators=(",", ":")).encode()
    text += b" " * (-len(text) % 4)
    chunks = struct.pack("<I4s", len(text), b"JSON") + text
    chunks += struct.pack("<I4s", len(file.binary), b"BIN") + file.binary
    path.write_bytes(struct.pack("<4sII", b"glTF", 2, 12 + len(chunks)) + chunks)
