"""Painted triangle meshes as values that can be added, moved, turned and repeated.

Coordinates are the engine's: metres, Y up, facing -Z. Angles are in degrees.
"""

from __future__ import annotations

import math
from dataclasses import dataclass, replace
from typing import Callable, Iterable, Mapping

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]
Indices = NDArray[np.int64]
Vec2 = tuple[float, float]
Vec3 = tuple[float, float, float]


@dataclass(frozen=True)
class Paint:
    """An sRGB colour written as 0xRRGGBB. A glowing paint gives off that colour."""

    rgb: int
    glows: bool = False

    def srgb(self) -> Floats:
        return np.array([self.rgb >> 16, self.rgb >> 8 & 255, self.rgb & 255]) / 255

    def linear(self) -> Floats:
        srgb = self.srgb()
        return np.where(srgb < 0.04045, srgb / 12.92, ((srgb + 0.055) / 1.055) ** 2.4)


@dataclass(frozen=True)
class Piece:
    """Triangles of one paint that follow one bone."""

    positions: Floats
    normals: Floats
    triangles: Indices
    paint: Paint
    bone: str = ""


def unit(vectors: Floats) -> Floats:
    lengths = np.linalg.norm(vectors, axis=-1, keepdims=True)
    return np.asarray(vectors / np.maximum(lengths, 1e-12))


def rotation(x: float, y: float, z: float) -> Floats:
    """The matrix Ry Rx Rz, as scene files compose it."""
    sx, sy, sz = (math.sin(math.radians(angle)) for angle in (x, y, z))
    cx, cy, cz = (math.cos(math.radians(angle)) for angle in (x, y, z))
    about_x = np.array([[1, 0, 0], [0, cx, -sx], [0, sx, cx]])
    about_y = np.array([[cy, 0, sy], [0, 1, 0], [-sy, 0, cy]])
    about_z = np.array([[cz, -sz, 0], [sz, cz, 0], [0, 0, 1]])
    return np.asarray(about_y @ about_x @ about_z)


@dataclass(frozen=True)
class Mesh:
    pieces: tuple[Piece, ...] = ()

    def __add__(self, other: Mesh) -> Mesh:
        return Mesh(self.pieces + other.pieces)

    def _each(self, change: Callable[[Piece], Piece]) -> Mesh:
        return Mesh(tuple(change(piece) for piece in self.pieces))

    def _transformed(self, matrix: Floats) -> Mesh:
        winding = -1 if np.linalg.det(matrix) < 0 else 1
        inverse = np.linalg.inv(matrix)
        return self._each(
            lambda piece: replace(
                piece,
                positions=piece.positions @ matrix.T,
                normals=unit(piece.normals @ inverse),
                triangles=piece.triangles[:, ::winding],
            )
        )

    def at(self, x: float = 0, y: float = 0, z: float = 0) -> Mesh:
        return self._each(lambda piece: replace(piece, positions=piece.positions + (x, y, z)))

    def turned(self, x: float = 0, y: float = 0, z: float = 0) -> Mesh:
        return self._transformed(rotation(x, y, z))

    def scaled(self, factor: float) -> Mesh:
        return self.stretched(factor, factor, factor)

    def stretched(self, x: float = 1, y: float = 1, z: float = 1) -> Mesh:
        return self._transformed(np.diag([x, y, z]))

    def forward(self) -> Mesh:
        """Tips the mesh over, so that what pointed up points along -Z."""
        return self.turned(x=-90)

    def sideways(self) -> Mesh:
        """Tips the mesh over, so that what pointed up points along +X."""
        return self.turned(z=-90)

    def bound(self, bone: str) -> Mesh:
        return self._each(lambda piece: replace(piece, bone=bone))

    def paired(self) -> Mesh:
        """Adds the mirror image across X, in which the right bones become the left ones."""
        return self + self.stretched(x=-1)._each(
            lambda piece: replace(piece, bone=piece.bone.replace("right", "left"))
        )

    def ring(self, count: int) -> Mesh:
        """Repeats the mesh around the Y axis."""
        return join(self.turned(y=360 * index / count) for index in range(count))

    def row(self, count: int, x: float = 0, y: float = 0, z: float = 0) -> Mesh:
        """Repeats the mesh by the given step, centred on where it stands."""
        offsets = (index - (count - 1) / 2 for index in range(count))
        return join(self.at(x * offset, y * offset, z * offset) for offset in offsets)


# A model's named nodes: each is a mesh about its own origin, and where that origin stands.
Parts = Mapping[str, tuple[Mesh, Vec3]]


def join(meshes: Iterable[Mesh]) -> Mesh:
    return sum(meshes, Mesh())
