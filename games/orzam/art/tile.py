"""The plan of a tile, and the walls that follow from its room and its exits.

Plans are drawn with north (-Z) up and east (+X) to the right; rooms run clockwise.
"""

import math
from dataclasses import dataclass
from typing import Sequence

from mesh import Vec2

HALF_TILE = 8.0
HALF_EXIT = 2.0
WALL_HEIGHT = 2.5

# Quarter turns clockwise from north.
EXITS = {
    "end": (0,),
    "hallway": (0, 2),
    "corner": (0, 1),
    "tee": (0, 1, 3),
    "crossing": (0, 1, 2, 3),
}

# The way a prop faces, as its rotation about Y.
NORTH, WEST, SOUTH, EAST = 0, 90, 180, -90


@dataclass(frozen=True)
class Place:
    prop: str
    x: float
    z: float
    facing: float | None = NORTH  # None backs the prop against the nearest wall


@dataclass(frozen=True)
class Block:
    """A wall that stands free in the room."""

    outline: Sequence[Vec2]
    low: bool = False


@dataclass(frozen=True)
class Tile:
    name: str
    type: str
    floor: str
    wall: str
    room: Sequence[Vec2]
    props: Sequence[Place]
    blocks: Sequence[Block] = ()
    inlays: Sequence[tuple[str, Sequence[Vec2]]] = ()  # patches of another floor
    spawns: Sequence[tuple[str, float]] = ()  # kinds and likelihoods, beyond those of every tile
    role: str = ""
    weight: float = 1


def put(prop: str, *spots: tuple[float, ...]) -> list[Place]:
    """Each spot is x, z and, optionally, the way the prop faces."""
    return [Place(prop, *spot) for spot in spots]


def by_wall(prop: str, *spots: Vec2) -> list[Place]:
    return [Place(prop, x, z, None) for x, z in spots]


def room(west: float, north: float, east: float, south: float, cut: float = 0) -> list[Vec2]:
    """A rectangle, with its corners cut off if `cut` is given."""
    return simplified(
        [
            (west + cut, north),
            (east - cut, north),
            (east, north + cut),
            (east, south - cut),
            (east - cut, south),
            (west + cut, south),
            (west, south - cut),
            (west, north + cut),
        ]
    )


def clockwise(point: Vec2, quarters: int) -> Vec2:
    x, z = point
    for _ in range(quarters % 4):
        x, z = -z, x
    return x, z


def edges(outline: Sequence[Vec2]) -> list[tuple[Vec2, Vec2]]:
    return list(zip(outline, [*outline[1:], outline[0]]))


def simplified(outline: Sequence[Vec2]) -> list[Vec2]:
    """Drops repeated points and those on a straight line."""
    points = [start for start, end in edges(outline) if start != end]
    return [
        b
        for a, b, c in zip([points[-1], *points], points, [*points[1:], points[0]])
        if abs((b[0] - a[0]) * (c[1] - b[1]) - (b[1] - a[1]) * (c[0] - b[0])) > 1e-9
    ]


def _doorway(tile: Tile, side: int) -> tuple[int, float]:
    """The edge of the room that the exit on this side pierces, and its distance from the centre."""
    for index, edge in enumerate(edges(tile.room)):
        (x0, z0), (x1, z1) = (clockwise(point, -side) for point in edge)
        if z0 == z1 < 0 and x0 <= -HALF_EXIT and x1 >= HALF_EXIT:
            return index, -z0
    raise ValueError(f"{tile.name}: no straight wall faces the exit {'NESW'[side]}")


def walls(tile: Tile) -> list[list[Vec2]]:
    """One solid from each exit round to the next, between the room and the tile's border."""
    sides = EXITS[tile.type]
    solids = []
    for side, following in zip(sides, [*sides[1:], sides[0] + 4]):
        first, leaving = _doorway(tile, side)
        last, arriving = _doorway(tile, following % 4)
        count = (last - first) % len(tile.room) or len(tile.room)
        solids.append(
            simplified(
                [
                    clockwise((HALF_EXIT, -HALF_TILE), side),
                    clockwise((HALF_EXIT, -leaving), side),
                    *(tile.room[(first + 1 + step) % len(tile.room)] for step in range(count)),
                    clockwise((-HALF_EXIT, -arriving), following),
                    clockwise((-HALF_EXIT, -HALF_TILE), following),
                    *(
                        clockwise((-HALF_TILE, -HALF_TILE), corner)
                        for corner in range(following, side, -1)
                    ),
                ]
            )
        )
    return solids


def against_wall(tile: Tile, place: Place, depth: float) -> Place:
    """Turns a prop's back to the nearest wall, with its origin `depth` in front of it."""
    options = []
    outlines = [tile.room, *(block.outline[::-1] for block in tile.blocks if not block.low)]
    for (x0, z0), (x1, z1) in (edge for outline in outlines for edge in edges(outline)):
        length = math.hypot(x1 - x0, z1 - z0)
        dx, dz = (x1 - x0) / length, (z1 - z0) / length
        along = min(max((place.x - x0) * dx + (place.z - z0) * dz, 0), length)
        x, z = x0 + dx * along, z0 + dz * along
        options.append(
            (
                math.hypot(place.x - x, place.z - z),
                x - dz * depth,
                z + dx * depth,
                math.degrees(math.atan2(dz, -dx)),
            )
        )
    return Place(place.prop, *min(options)[1:])


def placed(outline: Sequence[Vec2], place: Place) -> list[Vec2]:
    angle = math.radians(place.facing or 0)
    sine, cosine = math.sin(angle), math.cos(angle)
    return [(place.x + x * cosine + z * sine, place.z - x * sine + z * cosine) for x, z in outline]
