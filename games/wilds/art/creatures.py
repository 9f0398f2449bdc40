"""Boars and wolves on four legs, and trolls on two. Each has idle, walk, run, attack and die."""

import math
from functools import partial

import numpy as np

from blender_creature import Clip, Creature, Pose
from mesh import Floats, Mesh, Paint, join
from motion import SIDES, Bones, Turns, ease, limbs, stride, wave
from shapes import ball, cone, egg, limb

FINE = 18
BLACK = Paint(0x18161C)
IVORY = Paint(0xF6EED8)
AMBER_EYE = Paint(0xFFA020, glows=True)
ICE_EYE = Paint(0x40D0FF, glows=True)

# A blow lands this far through the attack clip, which the game fits to the creature's wind-up.
STRIKE = 0.6

FRONT = {"arm": (0.17, 0.62, -0.3), "forearm": (0.18, 0.32, -0.28)}
HIND = {"thigh": (0.17, 0.62, 0.36), "shin": (0.19, 0.33, 0.44)}
ARM = {"arm": (0.6, 1.6, -0.1), "forearm": (0.86, 1.12, -0.08), "hand": (0.9, 0.66, -0.22)}
LEG = {"thigh": (0.28, 0.75, 0.1), "shin": (0.34, 0.4, 0.02)}


def _brindled(positions: Floats, colors: Floats) -> Floats:
    x, y, z = positions.T
    streaks = np.sin(21 * z + 3 * np.sin(9 * y)) * np.sin(13 * x + 5 * y)
    return np.asarray(colors * (1 + 0.22 * streaks)[:, None]).clip(0, 1)


def _beast_skeleton() -> Bones:
    return {
        "hips": ("", (0, 0.68, 0.2)),
        "chest": ("hips", (0, 0.7, -0.1)),
        "head": ("chest", (0, 0.8, -0.48)),
        "tail": ("hips", (0, 0.76, 0.52)),
        **limbs("chest", FRONT),
        **limbs("hips", HIND),
    }


def _beast_legs(fur: Paint, feet: Paint, thickness: float) -> Mesh:
    legs = Mesh()
    for chain in (FRONT, HIND):
        (upper, top), (lower, (x, y, z)) = chain.items()
        legs += limb(top, (x, y, z), thickness * 1.4, fur).bound(f"right_{upper}")
        shank = limb((x, y, z), (x, 0.08, z - 0.03), thickness, fur)
        legs += (shank + egg(0.075, 0.055, 0.1, feet).at(x, 0.05, z - 0.06)).bound(f"right_{lower}")
    return legs.paired()


def _gait(reach: float, lags: tuple[float, ...], bound: float, phase: float) -> Pose:
    turns: Turns = {
        "hips": (9 * bound * wave(phase, 0.1), 0, 0),
        "chest": (5 * bound * wave(phase), 4 * (1 - bound) * wave(phase), 0),
        "head": (-9 * bound * wave(phase), 0, 0),
        "tail": (12 * bound * wave(phase, 0.4), 14 * wave(phase, 0.2), 0),
    }
    legs = [(side, chain) for chain in (FRONT, HIND) for side, _ in SIDES]
    for (side, (upper, lower)), lag in zip(legs, lags):
        turns[f"{side}_{upper}"] = (reach * wave(phase, lag), 0, 0)
        turns[f"{side}_{lower}"] = (-reach * max(0, wave(phase, lag - 0.25)), 0, 0)
    return Pose(turns, (0, 0.07 * bound * wave(phase, 0.1), 0))


def _sniff(phase: float) -> Pose:
    return Pose(
        {
            "head": (-16 + 14 * wave(phase), 22 * wave(phase, 0.3), 0),
            "tail": (10, 20 * wave(3 * phase), 0),
        }
    )


def _wind_up(phase: float) -> tuple[float, float]:
    """How far it has drawn back, and how far it has struck."""
    strike = ease(phase, STRIKE - 0.13, STRIKE)
    return ease(phase, 0, STRIKE - 0.2) - strike, strike - ease(phase, STRIKE + 0.1, 1)


def _pounce(phase: float) -> Pose:
    crouch, leap = _wind_up(phase)
    turns: Turns = {
        "hips": (-12 * crouch + 14 * leap, 0, 0),
        "head": (-12 * crouch + 16 * leap, 0, 0),
        "tail": (-35 * crouch, 0, 0),
    }
    for side, _ in SIDES:
        turns[f"{side}_arm"] = (55 * crouch + 55 * leap, 0, 0)
        turns[f"{side}_thigh"] = (35 * crouch - 50 * leap, 0, 0)
    return Pose(turns, (0, -0.1 * crouch + 0.12 * leap, 0.25 * crouch - 0.6 * leap))


def _keel_over(phase: float) -> Pose:
    fall = ease(phase, 0, 0.6)
    hop = math.sin(math.pi * fall)
    turns: Turns = {"hips": (0, 0, 95 * fall), "head": (25 * fall, 0, 0)}
    turns |= {"right_arm": (35 * fall, 0, 0), "left_thigh": (-35 * fall, 0, 0)}
    return Pose(turns, (0, 0.35 * hop - 0.4 * fall, 0))


def _beast(flesh: Mesh, details: Mesh) -> Creature:
    clips = {
        "idle": Clip(2.4, _sniff),
        "walk": Clip(0.8, partial(_gait, 26, (0, 0.5, 0.5, 0), 0)),
        "run": Clip(0.47, partial(_gait, 48, (0, 0.1, 0.5, 0.6), 1)),
        "attack": Clip(1, _pounce),
        "die": Clip(0.7, _keel_over),
    }
    return Creature(flesh, details, 1200, _beast_skeleton(), clips, _brindled)


def _wolf(fur: Paint, pale: Paint, mane: Paint, eyes: Paint) -> Creature:
    flesh = egg(0.2, 0.2, 0.38, fur, FINE).at(0, 0.68, 0.2).bound("hips")
    flesh += egg(0.28, 0.29, 0.34, mane, FINE).at(0, 0.72, -0.24).bound("chest")
    head = egg(0.2, 0.18, 0.2, fur, FINE) + egg(0.085, 0.08, 0.2, pale, FINE).at(0, -0.04, -0.2)
    head += egg(0.14, 0.09, 0.1, pale, FINE).at(0.13, -0.05, 0.02).paired()
    flesh += head.at(0, 0.9, -0.6).bound("head")
    tail = egg(0.1, 0.1, 0.28, mane, FINE).at(0, 0.76, 0.76)
    flesh += (tail + egg(0.07, 0.07, 0.14, pale).at(0, 0.76, 1)).bound("tail")
    face = ball(0.045, BLACK, 6).at(0, 0, -0.39) + ball(0.036, eyes, 6).at(0.09, 0.09, -0.14)
    face += cone(0.08, 0.22, mane, 5).turned(x=12, z=-20).at(0.11, 0.11, 0.04)
    face += cone(0.018, 0.08, IVORY, 4).turned(x=180).at(0.055, -0.08, -0.3)
    tuft = cone(0.085, 0.26, mane, 4).turned(x=62).at(y=0.22)
    ruff = join(tuft.turned(z=turn) for turn in range(-100, 101, 40))
    ruff = ruff.at(0, 0.74, -0.36) + ruff.scaled(0.95).at(0, 0.72, -0.16)
    details = face.paired().at(0, 0.9, -0.6).bound("head") + ruff.bound("chest")
    return _beast(flesh + _beast_legs(fur, pale, 0.058), details)


def wolf() -> Creature:
    return _wolf(Paint(0x747A8C), Paint(0xE0DCD4), Paint(0x464A5E), AMBER_EYE)


def frost_wolf() -> Creature:
    return _wolf(Paint(0x6C8CB8), Paint(0xF4F8FF), Paint(0x34487C), ICE_EYE)


def boar() -> Creature:
    fur, bristle = Paint(0x96583A), Paint(0x40241C)
    flesh = egg(0.32, 0.31, 0.4, fur, FINE).at(0, 0.62, 0.2).bound("hips")
    flesh += egg(0.37, 0.38, 0.4, fur, FINE).at(0, 0.68, -0.2).bound("chest")
    head = egg(0.26, 0.25, 0.26, fur, FINE) + limb((0, -0.03, -0.1), (0, -0.1, -0.3), 0.125, fur)
    flesh += head.at(0, 0.66, -0.58).bound("head")
    face = egg(0.115, 0.1, 0.05, Paint(0xE09488), 8).at(0, -0.1, -0.41)
    face += ball(0.036, AMBER_EYE, 6).at(0.13, 0.12, -0.18)
    face += cone(0.09, 0.2, bristle, 5).turned(z=-48).at(0.17, 0.15, 0.02)
    face += cone(0.045, 0.32, IVORY, 5).turned(x=-40, z=-38).at(0.11, -0.13, -0.27)
    spike = cone(0.075, 0.24, bristle, 4).turned(x=35)
    details = face.paired().at(0, 0.66, -0.58).bound("head")
    details += spike.row(5, z=0.11).at(0, 0.98, -0.24).bound("chest")
    details += spike.scaled(0.8).row(4, y=-0.035, z=0.11).at(0, 0.87, 0.26).bound("hips")
    details += limb((0, 0.74, 0.55), (0, 0.62, 0.76), 0.025, bristle, 4).bound("tail")
    return _beast(flesh + _beast_legs(fur, bristle, 0.07), details)


def _lumber(reach: float, phase: float) -> Pose:
    turns = stride(phase, reach, reach)
    turns |= {"hips": (-reach / 5, 0, 6 * wave(phase, 0.25)), "chest": (0, -14 * wave(phase), 0)}
    return Pose(turns, (0, -0.07 * wave(phase) ** 2, 0))


def _breathe(phase: float) -> Pose:
    return Pose({"chest": (4 * wave(phase), 0, 0), "head": (0, 25 * wave(phase, 0.2), 0)})


def _slam(phase: float) -> Pose:
    rear, blow = _wind_up(phase)
    turns: Turns = {"chest": (22 * rear - 42 * blow, 0, 0), "head": (25 * blow, 0, 0)}
    for side, sign in SIDES:
        turns[f"{side}_arm"] = (165 * rear + 85 * blow, 0, -sign * 32 * blow)
    return Pose(turns, (0, 0.05 * rear - 0.14 * blow, -0.3 * blow))


def _topple(phase: float) -> Pose:
    fall = min(phase / 0.7, 1) ** 2
    turns: Turns = {"hips": (84 * fall, 0, 0)}
    turns |= {f"{side}_arm": (0, 0, sign * 60 * fall) for side, sign in SIDES}
    return Pose(turns, (0, -0.4 * fall, 0.3 * fall))


def _giant(hide: Paint, pale: Paint, spines: Paint, eyes: Paint) -> Creature:
    shoulder, elbow, wrist = ARM.values()
    hip, knee = LEG.values()
    belly = egg(0.5, 0.45, 0.44, hide, FINE) + egg(0.36, 0.34, 0.25, pale, FINE).at(z=-0.23)
    flesh = belly.at(0, 0.98, 0.05).bound("hips")
    flesh += egg(0.62, 0.45, 0.48, hide, FINE).at(0, 1.52).bound("chest")
    head = egg(0.27, 0.26, 0.27, hide, FINE) + egg(0.28, 0.15, 0.22, pale, FINE).at(0, -0.13, -0.12)
    flesh += (head + ball(0.09, pale).at(0, 0.04, -0.28)).at(0, 1.86, -0.45).bound("head")
    side = limb(shoulder, elbow, 0.21, hide).bound("right_arm")
    side += limb(elbow, wrist, 0.19, hide).bound("right_forearm")
    side += ball(0.25, pale, FINE).at(0.9, 0.52, -0.26).bound("right_hand")
    side += limb(hip, knee, 0.21, hide).bound("right_thigh")
    foot = limb(knee, (0.34, 0.17, 0.06), 0.17, hide) + egg(0.19, 0.1, 0.28, pale).at(
        0.35, 0.1, -0.1
    )
    face = ball(0.05, eyes, 6).at(0.12, 0.13, -0.2)
    face += cone(0.045, 0.22, IVORY, 5).turned(x=-20, z=-15).at(0.17, -0.08, -0.26)
    face += cone(0.085, 0.42, IVORY, 6).turned(x=-15, z=-50).at(0.18, 0.15)
    spine = cone(0.15, 0.5, spines, 4).at(y=0.38)
    back = join(spine.turned(x=x, z=z) for x, z in ((15, -48), (20, -16), (58, -32), (85, -14)))
    details = face.at(0, 1.86, -0.45).bound("head") + back.at(0.05, 1.52).bound("chest")
    bones: Bones = {
        "hips": ("", (0, 0.85, 0.08)),
        "chest": ("hips", (0, 1.2, 0.05)),
        "head": ("chest", (0, 1.75, -0.3)),
        **limbs("chest", ARM),
        **limbs("hips", LEG),
    }
    clips = {
        "idle": Clip(3, _breathe),
        "walk": Clip(1.2, partial(_lumber, 24)),
        "run": Clip(0.8, partial(_lumber, 42)),
        "attack": Clip(1, _slam),
        "die": Clip(0.9, _topple),
    }
    flesh += (side + foot.bound("right_shin")).paired()
    return Creature(flesh, details.paired(), 1800, bones, clips, _brindled)


def troll() -> Creature:
    return _giant(Paint(0x4E8C86), Paint(0xC8C898), Paint(0xA8503C), AMBER_EYE)


def yeti() -> Creature:
    return _giant(Paint(0x5A5480), Paint(0xDCE2EE), Paint(0x58B4F0), ICE_EYE)
