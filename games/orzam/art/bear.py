"""The zombie bears: one body and skeleton in three coats."""

import math
from typing import Callable

import numpy as np

from blender_creature import Clip, Creature, Pose
from mesh import Floats, Mesh, Paint, Vec3
from motion import ease, wave
from palette import (
    BLACK,
    BLOOD,
    CHROME,
    CREAM,
    GLOW_AMBER,
    GLOW_GREEN,
    GLOW_RED,
    PINK,
    RED,
    WHITE,
    WOOD,
)
from shapes import ball, box, cone, egg, limb, prism, tube

FLESH_TRIANGLES = 1350
HIP_HEIGHT = 0.56
STRIDE_DEGREES = 34
# Two steps of 2 * HIP_HEIGHT * sin(STRIDE_DEGREES) in this time match 1.57 m/s.
WALK_SECONDS = 0.8

SHOULDER = (0.33, 1.14, -0.06)
ELBOW = (0.43, 1.06, -0.32)
WRIST = (0.39, 1.06, -0.56)
HIP = (0.21, HIP_HEIGHT, 0.06)
KNEE = (0.24, 0.32, 0.01)
ANKLE = (0.24, 0.13, 0.06)


def _skeleton() -> dict[str, tuple[str, Vec3]]:
    bones: dict[str, tuple[str, Vec3]] = {
        "hips": ("", (0, 0.62, 0.06)),
        "chest": ("hips", (0, 0.92, 0.02)),
        "head": ("chest", (0, 1.28, -0.1)),
        "jaw": ("head", (0, 1.39, -0.3)),
    }
    for side, sign in (("right", 1), ("left", -1)):
        for parent, chain in (
            ("chest", {"arm": SHOULDER, "forearm": ELBOW, "paw": WRIST}),
            ("hips", {"thigh": HIP, "shin": KNEE, "foot": ANKLE}),
        ):
            for name, (x, y, z) in chain.items():
                bones[f"{side}_{name}"] = (parent, (x * sign, y, z))
                parent = f"{side}_{name}"
    return bones


def _on_head(mesh: Mesh, bone: str = "head") -> Mesh:
    """The face tilts up, toward a camera that looks down on it."""
    return mesh.turned(x=17).at(0, 1.49, -0.15).bound(bone)


def _flesh(fur: Paint, pale: Paint) -> Mesh:
    fine = 20
    trunk = (
        egg(0.43, 0.42, 0.4, fur, fine).at(0, 0.72, 0.06)
        + egg(0.29, 0.3, 0.2, pale, fine).at(0, 0.74, -0.19)
        + ball(0.11, pale, fine).at(0, 0.62, 0.48)
    ).bound("hips")
    trunk += egg(0.38, 0.3, 0.33, fur, fine).at(0, 1.07, 0.02).bound("chest")
    head = (
        egg(0.32, 0.27, 0.28, fur, fine)
        + egg(0.16, 0.14, 0.15, fur, fine).at(0.18, -0.09, -0.05).paired()
        + egg(0.14, 0.095, 0.2, pale, fine).at(0, -0.045, -0.27)
        + egg(0.13, 0.13, 0.085, fur, fine).at(0.26, 0.22, 0.04).paired()
    )
    arm = (
        limb(SHOULDER, ELBOW, 0.135, fur).bound("right_arm")
        + limb(ELBOW, WRIST, 0.115, fur).bound("right_forearm")
        + egg(0.135, 0.09, 0.13, fur, fine).at(0.385, 1.05, -0.62).bound("right_paw")
    )
    leg = (
        limb(HIP, KNEE, 0.175, fur).bound("right_thigh")
        + limb(KNEE, ANKLE, 0.14, fur).bound("right_shin")
        + egg(0.145, 0.09, 0.21, fur, fine).at(0.25, 0.085, -0.04).bound("right_foot")
    )
    return trunk + _on_head(head) + (arm + leg).paired()


def _face(pale: Paint, eyes: Paint) -> Mesh:
    face = egg(0.075, 0.05, 0.055, BLACK, 7).at(0, 0.025, -0.43)
    face += egg(0.075, 0.075, 0.025, Paint(0x8A4A50), 6).at(0.265, 0.23, -0.03).paired()
    face += egg(0.092, 0.092, 0.04, BLACK, 6).turned(x=25, y=-25).at(0.125, 0.1, -0.215).paired()
    face += ball(0.062, eyes, 6).at(0.125, 0.11, -0.235)
    face += ball(0.04, eyes, 6).at(-0.125, 0.11, -0.245)
    face += cone(0.025, 0.09, WHITE, 4).turned(x=180).at(0.08, -0.1, -0.38).paired()
    jaw = egg(0.11, 0.05, 0.17, pale, 7) + egg(0.085, 0.03, 0.14, BLOOD, 6).at(y=0.035)
    jaw += cone(0.02, 0.07, WHITE, 4).at(0.05, 0.03, -0.12).paired()
    return _on_head(face) + _on_head(jaw.turned(x=-20).at(0, -0.2, -0.25), "jaw")


def _claws() -> Mesh:
    claw = cone(0.03, 0.14, WHITE, 4)
    hand = claw.turned(x=-108).row(3, x=0.075).at(0.385, 1.06, -0.71).bound("right_paw")
    foot = claw.turned(x=-100).row(3, x=0.075).at(0.25, 0.07, -0.19).bound("right_foot")
    return (hand + foot).paired()


def _ribs() -> Mesh:
    rib = tube([(0.02, 0, 0.345), (0.15, -0.01, 0.335), (0.28, -0.03, 0.24)], 0.022, CREAM, 4)
    return (rib.at(y=1.08) + rib.scaled(0.93).at(y=1.17) + rib.scaled(0.78).at(y=1.26)).bound(
        "chest"
    )


def _brain() -> Mesh:
    lobe = egg(0.065, 0.07, 0.13, PINK, 7)
    return _on_head(lobe.row(2, x=0.1).turned(z=10).at(-0.04, 0.235, 0.02))


def _hatchet() -> Mesh:
    blade = prism([(0, -0.19), (0.3, -0.08), (0.3, 0.08), (0, 0.19)], 0.045, CHROME)
    poll = box(0.16, 0.075, 0.18, RED).at(0.3, -0.015)
    handle = limb((0.3, 0.02, -0.13), (0.3, 0.02, 0.66), 0.035, WOOD, 5)
    return _on_head((blade + poll + handle).turned(z=68).turned(x=-12, y=20).at(0, 0.17, -0.03))


def _markings(wounds: list[tuple[Vec3, float]]) -> Callable[[Floats, Floats], Floats]:
    def paint(positions: Floats, colors: Floats) -> Floats:
        x, y, z = positions.T
        mange = np.sin(9 * x + 4 * y) * np.sin(8 * y - 5 * z + 1) * np.sin(10 * z + 3 * x)
        colors = colors * (1 - np.clip(mange * 2, 0, 1)[:, None] * (0.35, 0.5, 0.4))
        for centre, radius in wounds:
            inside = 1 - np.linalg.norm(positions - centre, axis=1, keepdims=True) / radius
            colors = colors + (BLOOD.linear() - colors) * np.clip(inside * 4, 0, 1)
        return colors

    return paint


def _walk(phase: float) -> Pose:
    swing = wave(phase)
    turns: dict[str, Vec3] = {
        "hips": (0, 6 * swing, 5 * wave(phase, 0.25)),
        "chest": (-7 + 3 * wave(2 * phase), -13 * swing, 4 * wave(phase, 0.35)),
        "head": (7 + 5 * wave(2 * phase, 0.2), 6 * swing, 9 + 8 * wave(phase, 0.45)),
        "jaw": (-5 + 9 * wave(2 * phase, 0.35), 0, 0),
    }
    for side, lag, droop in (("right", 0.0, 9), ("left", 0.5, -4)):
        thigh = STRIDE_DEGREES * wave(phase, lag)
        knee = -50 * max(0, wave(phase, lag - 0.22))
        turns[f"{side}_thigh"] = (thigh - knee * 0.35, 0, 0)
        turns[f"{side}_shin"] = (knee, 0, 0)
        turns[f"{side}_foot"] = (-0.8 * thigh - 0.4 * knee, 0, 0)
        turns[f"{side}_arm"] = (droop - 11 * wave(phase, lag + 0.1), 0, 0)
        turns[f"{side}_paw"] = (-16 - 14 * wave(phase, lag + 0.25), 0, 0)
    return Pose(turns, (0, -0.055 * swing * swing, 0))


def _idle(phase: float) -> Pose:
    turns: dict[str, Vec3] = {
        "chest": (-5 + 3 * wave(2 * phase), 7 * wave(phase), 4 * wave(phase, 0.2)),
        "head": (3, 24 * wave(phase, 0.1), 12 * wave(phase, 0.3)),
        "jaw": (-4 + 9 * wave(2 * phase, 0.2), 0, 0),
    }
    for side, lag in (("right", 0.0), ("left", 0.3)):
        turns[f"{side}_arm"] = (-30 + 7 * wave(phase, lag), 0, 0)
        turns[f"{side}_paw"] = (-22 + 8 * wave(phase, lag + 0.2), 0, 0)
    return Pose(turns, (0, 0.008 * wave(2 * phase), 0))


def _bite(phase: float) -> Pose:
    rear = ease(phase, 0, 0.3) - ease(phase, 0.3, 0.5)
    lunge = ease(phase, 0.3, 0.5) - ease(phase, 0.6, 1)
    turns: dict[str, Vec3] = {
        "hips": (5 * rear - 12 * lunge, 0, 0),
        "chest": (14 * rear - 22 * lunge, 0, 0),
        "head": (14 * rear + 12 * lunge, 0, 0),
        "jaw": (-32 * rear + 18 * lunge, 0, 0),
    }
    for side, inward in (("right", 1), ("left", -1)):
        turns[f"{side}_arm"] = (45 * rear + 20 * lunge, inward * (14 * lunge - 40 * rear), 0)
        turns[f"{side}_forearm"] = (0, inward * 30 * lunge, 0)
        turns[f"{side}_thigh"] = (-4 * lunge, 0, 0)
    return Pose(turns, (0, -0.03 * lunge, 0.04 * rear - 0.16 * lunge))


def _die(phase: float) -> Pose:
    fall = min(phase / 0.55, 1) ** 2
    bounce = math.sin(math.pi * ease(phase, 0.55, 0.8))
    flail = ease(phase, 0, 0.25) - ease(phase, 0.5, 0.9)
    slump = ease(phase, 0.5, 1)
    turns: dict[str, Vec3] = {
        "hips": (88 * fall - 7 * bounce, 0, 0),
        "chest": (14 * flail + 6 * slump, 0, 0),
        "head": (18 * flail, 32 * slump, 0),
        "jaw": (-24 * ease(phase, 0, 0.3), 0, 0),
    }
    for side, outward in (("right", 1), ("left", -1)):
        turns[f"{side}_arm"] = (55 * flail + (12 + 16 * outward) * slump, -88 * outward * slump, 0)
        turns[f"{side}_thigh"] = (30 * flail + 20 * bounce - 14 * slump, 0, 24 * outward * fall)
    return Pose(turns, (0, -0.26 * fall + 0.07 * bounce, 0.1 * fall))


def _bear(
    fur: Paint, pale: Paint, eyes: Paint, extras: Mesh, wounds: list[tuple[Vec3, float]]
) -> Creature:
    clips = {
        "walk": Clip(WALK_SECONDS, _walk),
        "idle": Clip(2.4, _idle),
        "bite": Clip(0.6, _bite),
        "die": Clip(1.0, _die),
    }
    return Creature(
        _flesh(fur, pale),
        _face(pale, eyes) + _claws() + extras,
        FLESH_TRIANGLES,
        _skeleton(),
        clips,
        _markings(wounds),
    )


SKULL_WOUND = ((-0.04, 1.74, -0.06), 0.19)
BACK_WOUND = ((0.16, 1.17, 0.27), 0.24)
BELLY_WOUND = ((-0.2, 0.82, -0.3), 0.15)


def zombie() -> Creature:
    return _bear(
        Paint(0x9CB06C), CREAM, GLOW_RED, _ribs() + _brain(), [SKULL_WOUND, BACK_WOUND, BELLY_WOUND]
    )


def cub() -> Creature:
    """What the cannons fire. The game scales it."""
    return _bear(Paint(0xF6C828), Paint(0xFFF0C0), GLOW_GREEN, Mesh(), [BELLY_WOUND])


def brute() -> Creature:
    """What a cub grows into. The game scales it."""
    return _bear(
        Paint(0xA2643A),
        Paint(0xD8B080),
        GLOW_AMBER,
        _ribs() + _hatchet(),
        [SKULL_WOUND, BACK_WOUND, BELLY_WOUND],
    )
