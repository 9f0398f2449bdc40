"""Curves, skeletons and strides for creatures."""

import math
from typing import Mapping

from mesh import Floats, Vec3

Bones = dict[str, tuple[str, Vec3]]
Turns = dict[str, Vec3]

SIDES = (("right", 1), ("left", -1))


def wave(phase: float, lag: float = 0) -> float:
    return math.sin(math.tau * (phase - lag))


def ease(phase: float, start: float, end: float) -> float:
    part = min(max((phase - start) / (end - start), 0), 1)
    return part * part * (3 - 2 * part)


def limbs(parent: str, chain: Mapping[str, Vec3]) -> Bones:
    """A chain of joints on the right, and its mirror image on the left."""
    bones: Bones = {}
    for side, sign in SIDES:
        above = parent
        for name, (x, y, z) in chain.items():
            bones[f"{side}_{name}"] = (above, (x * sign, y, z))
            above = f"{side}_{name}"
    return bones


def stride(phase: float, reach: float, lift: float) -> Turns:
    """Two legs and two arms, swinging by `reach` degrees, with knees that bend by `lift`."""
    turns: Turns = {}
    for side, lag in (("right", 0.0), ("left", 0.5)):
        thigh = reach * wave(phase, lag)
        knee = -lift * max(0, wave(phase, lag - 0.3)) - 8
        turns[f"{side}_thigh"] = (thigh - knee * 0.3, 0, 0)
        turns[f"{side}_shin"] = (knee, 0, 0)
        turns[f"{side}_arm"] = (-0.8 * thigh, 0, 0)
        turns[f"{side}_forearm"] = (lift * 0.5 - 0.2 * thigh, 0, 0)
    return turns


def unmarked(_positions: Floats, colors: Floats) -> Floats:
    return colors
