"""What a prop is made of: a model, an outline on the floor, lights and particles."""

import math
from dataclasses import dataclass
from typing import Sequence

from mesh import Mesh, Vec2, Vec3

WARM = (1.0, 0.86, 0.66)
COLD = (0.72, 0.86, 1.0)
RED_LIGHT = (1.0, 0.24, 0.18)
AMBER_LIGHT = (1.0, 0.68, 0.34)
GREEN_LIGHT = (0.56, 1.0, 0.46)
CYAN_LIGHT = (0.42, 0.86, 1.0)
BLUE_LIGHT = (0.3, 0.45, 1.0)
PINK_LIGHT = (1.0, 0.46, 0.8)
VIOLET_LIGHT = (0.72, 0.52, 1.0)


@dataclass(frozen=True)
class Light:
    position: Vec3
    color: Vec3
    radius: float
    intensity: float
    flicker: float = 0
    pulse: float = 0


@dataclass(frozen=True)
class Effect:
    name: str  # of a file in the content's effects folder
    position: Vec3
    color: Vec3 | None = None  # in place of its own


@dataclass(frozen=True)
class Prop:
    mesh: Mesh
    outline: Sequence[Vec2] = ()
    lights: Sequence[Light] = ()
    effects: Sequence[Effect] = ()
    shadow: float = 0  # the height up to which it stops light
    loose: tuple[float, float] | None = None  # the radius and mass of a prop that can be pushed


def rectangle(width: float, depth: float, x: float = 0, z: float = 0) -> list[Vec2]:
    return [
        (x - width / 2, z - depth / 2),
        (x + width / 2, z - depth / 2),
        (x + width / 2, z + depth / 2),
        (x - width / 2, z + depth / 2),
    ]


def circle(radius: float, sides: int = 8) -> list[Vec2]:
    angles = ((index + 0.5) * math.tau / sides for index in range(sides))
    return [(radius * math.cos(angle), radius * math.sin(angle)) for angle in angles]
