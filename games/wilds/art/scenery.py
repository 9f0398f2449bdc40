"""Where the map's trees, rocks, flowers and ruins stand."""

import math
from dataclasses import dataclass

import numpy as np

from land import CAMP, HALF, SHRINES, SNOW_LINE, Land, Z, at, field
from mesh import Floats, Vec2
from noise import ramp


@dataclass(frozen=True)
class Prop:
    model: str
    place: Vec2
    heading: float = 0
    scale: float = 1
    height: float | None = None  # on the ground


def _around(centre: Vec2, east: float, south: float) -> Vec2:
    return (centre[0] + east, centre[1] + south)


def _landmarks() -> list[Prop]:
    props = [
        Prop("tent", _around(CAMP, -3.6, -4.6), 205),
        Prop("campfire", CAMP),
        Prop("log", _around(CAMP, 0.6, -2.6), -15, 0.9),
        Prop("birch", _around(CAMP, -9.5, 3.5), 40),
        Prop("cherry", _around(CAMP, 2.5, -8.5), 0, 0.95),
        Prop("jetty", _around(CAMP, 12, 1.3), -82, 1, 0.26),
        Prop("cherry", _around(SHRINES["meadow"], -9.5, -5.5), 0, 1.15),
        Prop("cherry", _around(SHRINES["meadow"], 0.5, -10.5), 70),
        Prop("cherry", _around(SHRINES["meadow"], 11.5, -2), 160, 1.05),
        Prop("cherry", _around(SHRINES["lake"], -7.5, -7.5), 20),
        Prop("birch", _around(SHRINES["lake"], 8, -8.5), 20),
    ]
    for centre in SHRINES.values():
        for index, turn in enumerate((25, 65, 120, 205, 240, 320)):
            east, south = 5.8 * math.cos(math.radians(turn)), 5.8 * math.sin(math.radians(turn))
            model = "pillar" if index > 2 and index != 4 else "pillar_broken"
            props.append(Prop(model, _around(centre, east, south), -turn, 0.9))
    return props


def _scatter(
    props: list[Prop], model: str, density: Floats, gap: float, scales: Vec2, floats: bool = False
) -> None:
    """Adds about `density` to each 100 m², none nearer than `gap` to an earlier prop."""
    rng = np.random.default_rng(list(model.encode()))
    most = float(density.max())
    taken = np.array([prop.place for prop in props])
    for x, z in rng.uniform(-HALF, HALF, (round(most * (2 * HALF) ** 2 / 100), 2)):
        if rng.uniform(0, most) < at(density, (x, z)) and np.hypot(*(taken - (x, z)).T).min() > gap:
            height = 0.06 if floats else None
            props.append(Prop(model, (x, z), rng.uniform(0, 360), rng.uniform(*scales), height))
            taken = np.vstack([taken, (x, z)])


def place(land: Land) -> list[Prop]:
    seen = land.outside < 17
    clear = (land.road > 3.6) & (land.clearing > 12.5) & seen
    firm = (clear & (land.shore > 2.5) & (land.slope < 0.55)).astype(float)
    high = ramp(land.height, SNOW_LINE - 1.5, SNOW_LINE) * (Z < -14)
    edge = ramp(land.outside, -1.5, 0.5)
    woods = 0.6 + 4 * ramp(field(4, 20), 0.3, 1.1) + 9 * edge
    lawn = (
        (1 - high)
        * (land.road > 1.9)
        * (land.clearing > 4.8)
        * (land.shore > 2.4)
        * (land.outside < 2)
    )
    lawn *= land.slope < 0.5
    scree = ramp(land.slope, 0.45, 0.9) * 12 + 0.35 + 2.5 * (np.abs(land.shore) < 1.5)
    scree *= (land.shore > -3) * (land.outside < 8)

    props = _landmarks()
    _scatter(props, "pine", firm * (high * (woods + 1) + 0.8 * edge), 3.1, (0.75, 1.25))
    _scatter(
        props,
        "birch",
        firm * (1 - high) * woods * 0.4 * ramp(field(9, 21), -0.5, 1),
        3.8,
        (0.8, 1.1),
    )
    _scatter(props, "oak", firm * (1 - high) * woods, 3.8, (0.85, 1.25))
    _scatter(
        props, "crag", clear * (scree + 7 * high * (np.abs(land.outside - 0.5) < 1)), 2, (0.8, 1.7)
    )
    _scatter(
        props,
        "rock",
        (land.road > 2.6) * (land.clearing > 7) * seen * scree * 1.4,
        1.6,
        (0.35, 0.9),
    )
    _scatter(props, "log", firm * lawn * 0.07, 3, (0.9, 1.2))
    hedge = 30 * (np.abs(land.outside - 0.6) < 0.9)
    _scatter(
        props,
        "bush",
        lawn * (land.road > 2.6) * (land.clearing > 7) * (hedge + 1.3),
        1.4,
        (0.8, 1.4),
    )
    for seed, flower in enumerate(("daisies", "poppies", "bluebells")):
        drifts = 0.35 + 13 * ramp(field(3, 30 + seed), 0.9, 1.7) + 3 * ramp(land.clearing, 11, 7)
        _scatter(props, flower, lawn * drifts, 1.1, (0.95, 1.25))
    beds = ramp(field(3, 40), -0.2, 0.8) * (land.road > 3) * seen
    _scatter(
        props, "reeds", 36 * beds * (land.height < 0.04) * (land.height > -0.4), 0.8, (0.8, 1.25)
    )
    _scatter(
        props,
        "lilies",
        9 * beds * (land.height < -0.5) * (land.height > -1.8),
        1.8,
        (0.9, 1.3),
        True,
    )
    return props
