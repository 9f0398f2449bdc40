"""The seven planets: their size, air, item and props."""

from dataclasses import dataclass
from typing import Callable

import terrains
from globe import Globe, Shape
from mesh import Floats, Vec3


@dataclass(frozen=True)
class Scatter:
    model: str
    count: int
    scale: float = 1
    solid: bool = False
    tint: Vec3 = (1, 1, 1)
    hidden: bool = False  # until the planet is healed


@dataclass(frozen=True)
class World:
    radius: float
    hills: Shape
    paint: Callable[[Globe], None]
    air: Vec3
    item: str
    props: tuple[Scatter, ...]

    def shape(self, points: Floats) -> Floats:
        return self.hills(points) + self.radius


WORLDS = {
    "garden": World(
        5.5,
        terrains.garden_hills,
        terrains.garden_paint,
        (0.45, 0.75, 1),
        "carrot",
        (
            Scatter("cottage", 1, 1.1, True),
            Scatter("apple_tree", 6, 0.95, True),
            Scatter("haystack", 3, 0.9, True),
            Scatter("fence", 4),
            Scatter("daisies", 8),
            Scatter("tuft", 8),
        ),
    ),
    "meadow": World(
        5,
        terrains.meadow_hills,
        terrains.meadow_paint,
        (0.4, 0.85, 1),
        "flower",
        (
            Scatter("cherry_tree", 7, 1, True),
            Scatter("rock", 3, 0.7, True, (0.75, 0.78, 0.85)),
            Scatter("posy", 9),
            Scatter("tuft", 7),
        ),
    ),
    "grove": World(
        4.6,
        terrains.grove_hills,
        terrains.grove_paint,
        (0.7, 0.45, 1),
        "mushroom",
        (
            Scatter("blue_toadstool", 6, 1.8, True),
            Scatter("pink_toadstool", 5, 1.4, True),
            Scatter("blue_toadstool", 9, 0.45),
        ),
    ),
    "volcano": World(
        4.8,
        terrains.volcano_hills,
        terrains.volcano_paint,
        (1, 0.45, 0.25),
        "pepper",
        (Scatter("lava_spires", 6, 0.8, True), Scatter("rock", 7, 0.5, False, (0.4, 0.32, 0.38))),
    ),
    "ice": World(
        4.4,
        terrains.ice_hills,
        terrains.ice_paint,
        (0.55, 0.8, 1),
        "crystal",
        (
            Scatter("snowman", 1, 1, True),
            Scatter("pine", 8, 1, True),
            Scatter("ice_spires", 5, 0.7, True),
        ),
    ),
    "dunes": World(
        4.4,
        terrains.dunes_hills,
        terrains.dunes_paint,
        (1, 0.7, 0.4),
        "cactus",
        (Scatter("saguaro", 6, 1.9, True), Scatter("rock", 7, 0.55, False, (0.85, 0.48, 0.35))),
    ),
    "pluto": World(
        5,
        terrains.pluto_hills,
        terrains.pluto_paint,
        (1, 0.55, 0.75),
        "",
        (
            Scatter("bare_tree", 7, 0.8, True),
            Scatter("rock", 4, 0.5, False, (0.7, 0.58, 0.62)),
            Scatter("posy", 18, 1.4, hidden=True),
        ),
    ),
}
