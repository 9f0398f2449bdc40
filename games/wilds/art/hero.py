"""The hero and her sword. Swings and casts move only `chest` and what hangs from it."""

from functools import partial

from blender_creature import Clip, Creature, Pose
from mesh import Mesh, Paint
from motion import SIDES, Bones, Turns, ease, limbs, stride, unmarked, wave
from shapes import ball, box, cone, curve, egg, facet, lathe, limb, torus, tube

TUNIC = Paint(0x2F62C8)
CAPE = Paint(0xD8302A)
SKIN = Paint(0xF2C098)
HAIR = Paint(0xF0B838)
LEATHER = Paint(0x6E4426)
LINEN = Paint(0xE8DFC6)
STEEL = Paint(0xC8D2DE)
GOLD = Paint(0xF0BE40)
DARK = Paint(0x201C24)

SHOULDER = (0.25, 1.2, 0.0)
ELBOW = (0.35, 0.99, 0.0)
WRIST = (0.39, 0.78, 0.0)
HIP = (0.115, 0.72, 0.0)
KNEE = (0.135, 0.41, -0.01)
ANKLE = (0.14, 0.11, 0.01)


def _skeleton() -> Bones:
    return {
        "hips": ("", (0, 0.78, 0)),
        "chest": ("hips", (0, 0.92, 0)),
        "head": ("chest", (0, 1.32, 0)),
        "braid": ("head", (0, 1.62, 0.2)),
        "cape": ("chest", (0, 1.27, 0.15)),
        "hem": ("cape", (0, 0.88, 0.26)),
        **limbs("chest", {"arm": SHOULDER, "forearm": ELBOW, "hand": WRIST}),
        **limbs("hips", {"thigh": HIP, "shin": KNEE}),
    }


def _flesh() -> Mesh:
    fine = 18
    trunk = egg(0.22, 0.2, 0.17, TUNIC, fine).at(y=0.79).bound("hips")
    trunk += egg(0.23, 0.25, 0.16, TUNIC, fine).at(y=1.09).bound("chest")
    arm = limb(SHOULDER, ELBOW, 0.075, LINEN).bound("right_arm")
    arm += limb(ELBOW, WRIST, 0.068, LEATHER).bound("right_forearm")
    arm += ball(0.08, SKIN, fine).at(0.39, 0.73).bound("right_hand")
    leg = limb(HIP, KNEE, 0.09, LINEN).bound("right_thigh")
    boot = limb(KNEE, ANKLE, 0.088, LEATHER) + egg(0.09, 0.07, 0.16, LEATHER).at(0.14, 0.07, -0.05)
    return trunk + (arm + leg + boot.bound("right_shin")).paired()


def _head() -> Mesh:
    face = egg(0.2, 0.2, 0.19, SKIN, 14) + ball(0.03, SKIN, 6).at(0, -0.03, -0.19)
    face += egg(0.026, 0.042, 0.02, DARK, 6).at(0.08, 0.01, -0.172).paired()
    face += cone(0.045, 0.16, SKIN).turned(x=20, z=-70).at(0.17).paired()
    face += egg(0.225, 0.2, 0.215, HAIR, 14).at(0, 0.06, 0.045)
    face += egg(0.11, 0.06, 0.07, HAIR, 8).turned(z=-28).at(0.09, 0.13, -0.14).paired()
    face += torus(0.226, 0.022, CAPE).turned(x=14).at(0, 0.12, 0.03)
    braid = egg(0.085, 0.09, 0.15, HAIR).at(0, 1.62, 0.32)
    braid += egg(0.06, 0.13, 0.07, HAIR, 8).turned(x=-25).at(0, 1.5, 0.45)
    return face.turned(x=10).at(y=1.51).bound("head") + braid.bound("braid")


def _cape() -> Mesh:
    """Folds that hang side by side."""
    cape = torus(0.15, 0.06, CAPE).at(y=1.31).bound("chest")
    for fold in (-1.5, -0.5, 0.5, 1.5):
        back = 0.24 - 0.02 * abs(fold)
        upper = egg(0.085, 0.27, 0.04, CAPE, 8).turned(x=-14, z=7 * fold)
        lower = egg(0.1, 0.24, 0.035, CAPE, 8).turned(x=-10, z=8 * fold)
        cape += upper.at(0.09 * fold, 1.06, back - 0.03).bound("cape")
        cape += lower.at(0.125 * fold, 0.76, back + 0.05).bound("hem")
    return cape


def _gear() -> Mesh:
    skirt = lathe([(0.29, 0.58), (0.22, 0.86)], TUNIC, 14) + torus(0.29, 0.018, GOLD).at(y=0.58)
    belt = (skirt + torus(0.215, 0.035, LEATHER).at(y=0.88)).stretched(z=0.8)
    belt += box(0.09, 0.09, 0.03, GOLD).at(0, 0.835, -0.2)
    plate = egg(0.135, 0.085, 0.13, STEEL) + torus(0.125, 0.016, GOLD, 10, 4).at(y=-0.02)
    pauldrons = plate.turned(z=-25).at(0.28, 1.25).bound("right_arm").paired()
    return belt.bound("hips") + pauldrons


def _idle(phase: float) -> Pose:
    turns: Turns = {
        "chest": (2 * wave(2 * phase), -8, 0),
        "head": (0, 8 + 14 * wave(phase), 0),
        "cape": (-7 - 4 * wave(2 * phase, 0.1), 0, 3 * wave(phase)),
        "hem": (-7 - 7 * wave(2 * phase, 0.3), 0, 0),
        "right_arm": (6, -15, 6),
        "right_forearm": (22 + 3 * wave(2 * phase), 0, 0),
        "right_hand": (-30, 0, 0),
        "left_forearm": (18, 0, 0),
        "right_thigh": (-6, 0, 5),
        "left_thigh": (8, 0, -5),
    }
    return Pose(turns, (0, 0.008 * wave(2 * phase) - 0.01, 0))


def _run(phase: float) -> Pose:
    swing = wave(phase)
    turns = stride(phase, 50, 85)
    turns |= {
        "hips": (-9, 9 * swing, 0),
        "chest": (-6, -20 * swing, 0),
        "head": (12, 10 * swing, 0),
        "braid": (-25 + 18 * wave(2 * phase, 0.2), 14 * wave(phase, 0.2), 0),
        "cape": (-34 + 7 * wave(2 * phase, 0.15), 12 * swing, 0),
        "hem": (-18 + 18 * wave(2 * phase, 0.4), 0, 0),
        "right_arm": (-12 - 20 * swing, -25, 14),
        "right_hand": (-25, -15, 0),
    }
    return Pose(turns, (0, 0.07 * swing * swing - 0.04, 0))


def _swing(way: int, phase: float) -> Pose:
    """A level cut, from right to left if `way` is 1."""
    across = way * (2 * ease(phase, 0.12, 0.68) - 1)
    trailing = way * (2 * ease(phase, 0.2, 0.75) - 1)
    return Pose(
        {
            "chest": (-8, 48 * across + 8, 0),
            "head": (8, -36 * across, 0),
            "cape": (-40, -30 * trailing, 0),
            "hem": (-22, 0, 0),
            "right_arm": (84, 36 * across - 8, -22),
            "right_forearm": (6, 0, 0),
            "right_hand": (-84, 0, 24 * trailing),
            "left_arm": (-25, 0, -35),
            "left_forearm": (60, 0, 0),
        }
    )


def _cast(phase: float) -> Pose:
    push = ease(phase, 0.15, 0.45)
    return Pose(
        {
            "chest": (6 - 16 * push, 30 - 70 * push, 0),
            "head": (6, -20 + 52 * push, 0),
            "cape": (-20 - 30 * push, 0, 0),
            "left_arm": (-30 + 122 * push, 34 * push, 0),
            "left_forearm": (100 - 95 * push, 0, 0),
            "right_arm": (-30 * push, -30, 30),
            "right_forearm": (30, 0, 0),
        }
    )


def _cheer(phase: float) -> Pose:
    hop = max(0, wave(phase))
    turns: Turns = {
        "head": (18, 0, 0),
        "cape": (-25 + 12 * wave(phase, 0.2), 0, 0),
        "right_arm": (160 + 8 * hop, 0, 0),
        "right_hand": (-70, 0, 0),
        "left_arm": (0, 0, -40),
        "left_shin": (-60 * hop, 0, 0),
    }
    return Pose(turns, (0, 0.22 * hop, 0))


def _die(phase: float) -> Pose:
    kneel, fall = ease(phase, 0, 0.35), ease(phase, 0.4, 0.85)
    turns: Turns = {"hips": (-86 * fall, 0, 0), "head": (-20 * kneel, 50 * fall, 0)}
    for side, sign in SIDES:
        turns[f"{side}_shin"] = (-90 * kneel + 70 * fall, 0, 0)
        turns[f"{side}_arm"] = (20 * fall, 0, sign * 75 * fall)
    return Pose(turns, (0, -0.3 * kneel - 0.26 * fall, -0.35 * fall))


def hero() -> Creature:
    clips = {
        "idle": Clip(3.0, _idle),
        "run": Clip(0.6, _run),
        "forehand": Clip(0.4, partial(_swing, 1)),
        "backhand": Clip(0.4, partial(_swing, -1)),
        "cast": Clip(0.4, _cast),
        "cheer": Clip(0.8, _cheer),
        "die": Clip(1.2, _die),
    }
    return Creature(_flesh(), _head() + _cape() + _gear(), 1500, _skeleton(), clips, unmarked)


def sword() -> Mesh:
    """The origin is the wrist. The blade lies flat, from 0.15 m to 1.3 m along -Z."""
    side = facet(
        [(0, 0.02, -0.15), (0.06, 0, -0.15), (0.075, 0, -1.08), (0, 0, -1.3), (0, 0.02, -1.08)],
        (0.35, 1, 0),
        STEEL,
    ).paired()
    guard = tube(curve([(-0.18, 0, -0.2), (0, 0, -0.08), (0.18, 0, -0.2)]), 0.03, GOLD)
    grip = limb((0, 0, 0.1), (0, 0, -0.1), 0.028, LEATHER) + ball(0.045, GOLD, 6).at(z=0.14)
    return (side + side.stretched(y=-1) + guard + grip).at(y=-0.05)
