"""The lie of the land, as fields over the terrain's points. North is -Z, and the lake is at 0."""

from dataclasses import dataclass
from typing import Sequence

import numpy as np

from mesh import Floats, Paint, Vec2
from noise import blur, clouds, ramp
from shapes import curve

POINTS = 257
SPACING = 0.75
HALF = (POINTS - 1) * SPACING / 2
X, Z = np.meshgrid(np.linspace(-HALF, HALF, POINTS), np.linspace(-HALF, HALF, POINTS))

CAMP = (-5.0, 44.0)
SHRINES = {"meadow": (-46.0, 16.0), "lake": (36.0, 14.0), "height": (8.0, -60.0)}
SNOW_LINE = 4.2

ROADS: Sequence[Sequence[Vec2]] = (
    (CAMP, (-14, 40), (-22, 44), (-36, 38), (-38, 27), SHRINES["meadow"]),
    (SHRINES["meadow"], (-36, 4), (-22, 8), (-10, 0), (6, -1), (22, -6), (35, 0), SHRINES["lake"]),
    (CAMP, (-6, 32), (-15, 20), (-13, 10), (-10, 0)),
    ((35, 0), (45, -8), (44, -22), (34, -35), (16, -33), (-2, -36), (-20, -34), (-27, -48)),
    ((-27, -48), (-22, -60), (-6, -63), SHRINES["height"]),
)
BROOK = ((-24.0, -13.0), (-10.0, -14.0), (-2.0, -6.0), (0.0, 5.0), (8.0, 11.0), (12.0, 24.0))


def field(metres: float, seed: int, octaves: int = 3) -> Floats:
    return clouds(POINTS, metres / SPACING, seed, octaves)


def from_point(point: Vec2) -> Floats:
    return np.asarray(np.hypot(X - point[0], Z - point[1]))


def from_path(path: Sequence[Vec2]) -> Floats:
    points = [(x, z) for x, _, z in curve([(x, 0, z) for x, z in path], 3)]
    nearest = np.full_like(X, np.inf)
    for (x, z), (next_x, next_z) in zip(points, points[1:]):
        east, south = next_x - x, next_z - z
        along = np.clip(((X - x) * east + (Z - z) * south) / (east**2 + south**2), 0, 1)
        nearest = np.minimum(nearest, np.hypot(X - x - along * east, Z - z - along * south))
    return nearest


def at(values: Floats, point: Vec2) -> float:
    """Between the four nearest points."""
    column, row = (min(max((part + HALF) / SPACING, 0), POINTS - 1.001) for part in point)
    block = values[int(row) : int(row) + 2, int(column) : int(column) + 2]
    return float(np.array([1 - row % 1, row % 1]) @ block @ np.array([1 - column % 1, column % 1]))


@dataclass(frozen=True)
class Land:
    height: Floats
    slope: Floats  # rise over run
    road: Floats  # these are metres from the nearest one
    clearing: Floats
    shore: Floats  # negative in the water
    outside: Floats  # negative where the hero may go


def _soften(values: Floats, metres: float) -> Floats:
    """A blur that does not wrap around."""
    return blur(np.pad(values, 32, mode="edge"), metres / SPACING)[32:-32, 32:-32]


def _lake() -> Floats:
    basin = (np.hypot((X - 32) / 29, (Z - 36) / 27) - 1) * 27 + field(4, 1) * 1.1
    headland = 8.6 - from_path(((36, 0), (36, 8), SHRINES["lake"])) + field(2, 2) * 0.45
    return _soften(np.maximum(basin, headland), 1.6)


def _highland(road: Floats) -> Floats:
    """Two steps of cliff, which the road climbs on a ramp of the same land blurred."""
    north = -Z + field(5, 3, 4) * 1.7
    cliffs = sum(
        rise * ramp(north, edge - 2.2, edge + 2.2) for edge, rise in ((22, 5), (46, 5.5), (76, 6))
    )
    cliffs = cliffs + field(0.8, 4, 2) * 0.22 * ramp(_slope(np.asarray(cliffs)), 0.5, 1.2)
    ramps = _soften(cliffs, 5.5)
    return np.asarray(cliffs + (ramps - cliffs) * ramp(road, 6.5, 3))


def _slope(height: Floats) -> Floats:
    return np.asarray(np.hypot(*np.gradient(height, SPACING)))


def shape() -> Land:
    road = np.min([from_path(path) for path in ROADS], axis=0)
    places = [CAMP, *SHRINES.values()]
    lake = _lake()
    brook = np.minimum(from_path(BROOK) - 1.9, from_point(BROOK[0]) - 5) + field(2, 5) * 0.4
    shore = np.minimum(lake, brook)
    outside = ((X / 66) ** 4 + ((Z + 5) / 68) ** 4) ** 0.25 * 66 - 66 + field(5, 6) * 1.6
    hills = (
        1.1 + 0.42 * field(7, 7).clip(-1.6, 3) + 1.3 * ramp(from_point(SHRINES["meadow"]), 22, 7)
    )
    dry = 0.5 * (1 - np.exp(-np.maximum(shore, 0) / 4)) + hills * ramp(shore, 2, 14)
    dry += _highland(road) * ramp(shore, 0, 4) + 2 * ramp(outside, -1, 9) * ramp(shore, 0, 8)
    depth = np.maximum(3.4 * ramp(lake, 2, -15) * (lake < 0) + 0.25 * ramp(lake, 0, -1), 0)
    height = _soften(dry - np.maximum(depth, 0.3 * ramp(brook, 0, -1.2)), 0.4)
    for place in places:
        height += (
            (at(height, place) - height) * ramp(from_point(place), 7.5, 4.4) * ramp(shore, 0, 2)
        )
    clearing = np.min([from_point(place) for place in places], axis=0)
    return Land(height, _slope(height), road, clearing, shore, outside)


def paint(land: Land) -> dict[str, Floats]:
    """The images of `eggs terrain`, by the names of its options."""
    ragged = field(0.9, 8, 2)
    rock = ramp(land.slope + ragged * 0.05, 0.55, 0.8)
    snow = ramp(land.height + field(3, 9, 4) * 0.8, SNOW_LINE, SNOW_LINE + 2.2) * ramp(Z, -14, -22)
    dirt = np.maximum(
        ramp(land.road + ragged * 0.22, 1.55, 0.7), ramp(land.clearing + ragged * 0.4, 4.6, 3)
    )
    sand = ramp(land.shore + ragged * 0.25 + field(6, 10) * 0.5, 2.3, 1)
    snow *= (1 - rock) * (1 - 0.45 * dirt)
    dirt *= (1 - rock) * (1 - snow) * (1 - sand)
    bare = np.clip(rock + snow + dirt + sand, 0, 1)
    tint = np.ones((POINTS, POINTS, 3))
    for rgb, share in (
        (0xA8D8B8, ramp(field(5, 11), 0, 1.6)),
        (0xFFE8A0, ramp(field(6, 12), 0.2, 1.8)),
        (0xF0C8A8, ramp(land.height, 3, 6)),
    ):
        tint += (Paint(rgb).srgb() - tint) * share[..., None]
    blocked = (land.outside > 0).astype(float)
    return {
        "layer1": dirt,
        "layer2": sand * (1 - rock),
        "layer3": rock,
        "layer4": snow,
        "grass": ramp(bare, 0.55, 0.05) * (0.55 + 0.45 * ramp(field(2.5, 13), -1.4, 0)),
        "tint": tint,
        "passage": np.dstack([blocked, 0 * blocked, 0 * blocked]),
    }
