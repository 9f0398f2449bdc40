"""Where there is room in a tile: proves its ways wide enough, and finds spots for spawn points."""

from typing import Sequence

import numpy as np
from numpy.typing import NDArray

from mesh import Floats, Vec2
from tile import EXITS, HALF_TILE, Tile, clockwise, edges

CELL_METRES = 0.25
WAY_WIDTH = 2.5
SPAWN_CLEARANCE = 1.1
BORDER_MARGIN = 1.5


class FloorPlan:
    def __init__(self, tile: Tile, solids: Sequence[Sequence[Vec2]]) -> None:
        self.tile = tile
        steps = np.arange(-HALF_TILE, HALF_TILE + CELL_METRES, CELL_METRES)
        self.x, self.z = np.meshgrid(steps, steps)
        self.clearance = np.min([self._distance(solid) for solid in solids], axis=0)
        self.exits = [clockwise((0, -HALF_TILE), side) for side in EXITS[tile.type]]
        self.taken = list(self.exits)
        inland = np.maximum(np.abs(self.x), np.abs(self.z)) <= HALF_TILE - BORDER_MARGIN
        self.free = self._reachable(SPAWN_CLEARANCE) & inland

    def _distance(self, solid: Sequence[Vec2]) -> Floats:
        nearest = np.full_like(self.x, np.inf)
        inside = np.zeros(self.x.shape, dtype=bool)
        for (x0, z0), (x1, z1) in edges(solid):
            x, z, dx, dz = self.x - x0, self.z - z0, x1 - x0, z1 - z0
            along = np.clip((x * dx + z * dz) / (dx * dx + dz * dz), 0, 1)
            nearest = np.minimum(nearest, np.hypot(x - along * dx, z - along * dz))
            if dz != 0:
                inside ^= ((self.z < z0) != (self.z < z1)) & (x < z * dx / dz)
        return np.where(inside, 0, nearest)

    def _from(self, point: Vec2) -> Floats:
        return np.asarray(np.hypot(self.x - point[0], self.z - point[1]))

    def _reachable(self, radius: float) -> NDArray[np.bool_]:
        reached: NDArray[np.bool_] = self._from(self.exits[0]) == 0
        while True:
            around = np.pad(reached, 1)
            grown = (
                reached
                | around[2:, 1:-1]
                | around[:-2, 1:-1]
                | around[1:-1, 2:]
                | around[1:-1, :-2]
            )
            grown &= self.clearance >= radius - 1e-6
            if (grown == reached).all():
                return reached
            reached = grown

    def require_ways(self, goals: Sequence[Vec2]) -> None:
        reached = self._reachable(WAY_WIDTH / 2)
        for goal in [*self.exits, *goals]:
            if not reached[self._from(goal) < CELL_METRES].any():
                raise ValueError(f"{self.tile.name}: no way {WAY_WIDTH} m wide leads to {goal}")

    def take_spot(self) -> Vec2:
        """The free spot that is farthest from the exits and from the spots taken so far."""
        room = np.min([self._from(point) for point in self.taken], axis=0) * self.free
        best = np.argmax(room)
        if room.flat[best] < 1:
            raise ValueError(f"{self.tile.name}: too little free floor for its spawn points")
        self.taken.append((float(self.x.flat[best]), float(self.z.flat[best])))
        return self.taken[-1]
