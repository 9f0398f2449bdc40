"""The convict and the constable, who share a skeleton and clips. Runs inside Blender.

In every clip but `die`, `fly` and `focus` the right arm points the revolver straight ahead, and the
game turns it from there.
"""

import numpy as np

from blender_creature import Clip, Creature, Pose, export_creature
from mesh import Floats, Mesh, Paint, join
from motion import SIDES, Bones, Turns, ease, limbs, stride, unmarked, wave
from palette import BRASS, CONTENT, CYAN, DANGER, HULL, IRON, RED, STEEL, TIMBER
from shapes import ball, box, cone, cylinder, egg, lathe, limb, torus

SKIN = Paint(0xE0AC88)
CANVAS = Paint(0xFFF4DC)
TROUSERS = Paint(0xF0E2C4)
BOOT = Paint(0x3A2C24)
SERGE = Paint(0x3C58A0)
WHITE = Paint(0xE8E4D8)
HAIR = Paint(0x4A3428)

SHOULDER = (0.24, 1.42, 0.0)
ELBOW = (0.31, 1.14, 0.0)
WRIST = (0.33, 0.88, 0.0)
HIP = (0.1, 0.9, 0.0)
KNEE = (0.125, 0.5, -0.01)
ANKLE = (0.135, 0.11, 0.02)


def _skeleton() -> Bones:
    return {
        "hips": ("", (0, 0.95, 0)),
        "chest": ("hips", (0, 1.08, 0)),
        "head": ("chest", (0, 1.53, 0)),
        "tail": ("chest", (0, 1.5, 0.1)),
        **limbs("chest", {"arm": SHOULDER, "forearm": ELBOW, "hand": WRIST}),
        **limbs("hips", {"thigh": HIP, "shin": KNEE}),
    }


def _flesh(coat: Paint, legs: Paint, hands: Paint, belly: float) -> Mesh:
    trunk = egg(0.18, 0.2, belly, coat, 16).at(y=1.0).bound("hips")
    trunk += egg(0.22, 0.27, 0.19, coat, 16).at(y=1.29).bound("chest")
    trunk += limb((0, 1.5, 0), (0, 1.6, -0.01), 0.062, SKIN).bound("head")
    arm = limb(SHOULDER, ELBOW, 0.084, coat).bound("right_arm")
    arm += limb(ELBOW, WRIST, 0.062, coat).bound("right_forearm")
    arm += ball(0.066, hands, 12).at(0.33, 0.82).bound("right_hand")
    leg = limb(HIP, KNEE, 0.108, legs).bound("right_thigh")
    shin = limb(KNEE, ANKLE, 0.082, legs) + limb((0.132, 0.26, 0.01), ANKLE, 0.09, BOOT)
    shin += egg(0.075, 0.065, 0.16, BOOT).at(0.135, 0.065, -0.05)
    return trunk + (arm + leg + shin.bound("right_shin")).paired()


def _face() -> Mesh:
    face = egg(0.115, 0.14, 0.13, SKIN, 12) + egg(0.085, 0.07, 0.08, SKIN, 8).at(0, -0.08, -0.045)
    face += cone(0.028, 0.06, SKIN).forward().at(0, -0.015, -0.12)
    return face + egg(0.015, 0.03, 0.02, SKIN, 6).at(0.115, -0.01, 0.01).paired()


def _revolver() -> Mesh:
    """It hangs from the hand, barrel down."""
    gun = cylinder(0.022, 0.3, STEEL, 6).at(y=-0.38) + cylinder(0.045, 0.1, IRON, 6).at(y=-0.14)
    gun += box(0.04, 0.06, 0.15, TIMBER).at(0, -0.02, 0.06)
    return gun.at(0.33, 0.84, -0.06).bound("right_hand")


def _artefact() -> Mesh:
    """A crown of prongs, and the spine that feeds it."""
    crown = torus(0.128, 0.024, HULL, 12, 5) + torus(0.142, 0.014, CYAN, 12, 4)
    crown += join(
        cone(0.026, 0.2, CYAN, 4).turned(x=18).at(z=0.12).turned(y=turn) for turn in (-70, 0, 70)
    )
    eyes = ball(0.02, CYAN, 5).at(0.05, 0.02, -0.113).paired()
    spine = egg(0.1, 0.2, 0.07, HULL, 8).at(0, 1.3, 0.18)
    spine += ball(0.04, CYAN, 6).row(3, y=0.11).at(0, 1.3, 0.24)
    return (crown.turned(x=12).at(y=0.06) + eyes).at(y=1.69).bound("head") + spine.bound("chest")


def _hoops(positions: Floats, colors: Floats) -> Floats:
    """Dark bands across the pale cloth."""
    height = positions[:, 1]
    banded = (colors[:, 2] > 0.5) & (np.sin(height * 30) > 0.1)
    return np.where(banded[:, None], colors * 0.03, colors)


def _convict_details() -> Mesh:
    head = _face() + egg(0.118, 0.11, 0.125, HAIR).at(0, 0.045, 0.018)
    head += egg(0.09, 0.055, 0.08, HAIR, 8).at(0, -0.105, -0.05)
    scarf = torus(0.085, 0.04, RED, 10, 5).at(y=1.53).bound("chest")
    scarf += egg(0.035, 0.2, 0.045, RED, 6).at(0.06, 1.33, 0.16).bound("tail")
    fetter = torus(0.1, 0.026, STEEL, 8, 4).at(0.135, 0.2, 0.015).bound("right_shin")
    return head.at(y=1.69).bound("head") + scarf + fetter + _artefact() + _revolver()


def _constable_details() -> Mesh:
    hat = lathe([(0, 0), (0.2, 0), (0.2, 0.02), (0.12, 0.03), (0.135, 0.3), (0, 0.3)], IRON)
    hat += torus(0.124, 0.014, WHITE, 12, 4).at(y=0.06)
    head = _face() + hat.at(y=0.07) + ball(0.024, DANGER, 5).at(0.06, 0.02, -0.108).paired()
    head += egg(0.035, 0.08, 0.06, HAIR, 6).at(0.095, -0.06, -0.03).paired()
    head += egg(0.07, 0.02, 0.025, HAIR, 6).at(0, -0.055, -0.125)
    coat = lathe([(0.27, 0.62), (0.19, 1.02)], SERGE) + torus(0.195, 0.032, WHITE).at(y=1.04)
    coat += cylinder(0.05, 0.12, DANGER, 6).at(0, 0.9, -0.24)
    buttons = ball(0.02, BRASS, 5).row(4, y=0.09).at(0, 1.28, -0.19)
    buttons += torus(0.08, 0.028, WHITE, 10, 4).at(y=1.54)
    return head.at(y=1.69).bound("head") + coat.bound("hips") + buttons.bound("chest") + _revolver()


def _aimed(turns: Turns, lean: float, rise: float = 0) -> Pose:
    aim: Turns = {"right_arm": (90 - lean, 0, -12), "right_forearm": (0, 0, 0)}
    return Pose(turns | aim | {"chest": (lean, 0, 0), "head": (-0.7 * lean, 0, 0)}, (0, rise, 0))


def _idle(phase: float) -> Pose:
    turns: Turns = {
        "tail": (-14 - 6 * wave(phase, 0.2), 0, 0),
        "left_arm": (-8, 0, 0),
        "left_forearm": (26 + 4 * wave(phase), 0, 0),
        "right_thigh": (-9, 0, 3),
        "right_shin": (-8, 0, 0),
        "left_thigh": (19, 0, -3),
        "left_shin": (-17, 0, 0),
    }
    return _aimed(turns, -4 + 2 * wave(phase), 0.008 * wave(phase) - 0.03)


def _walk(phase: float) -> Pose:
    return _aimed(stride(phase, 24, 38), 0, -0.03 * wave(phase) ** 2)


def _run(phase: float) -> Pose:
    turns = stride(phase, 48, 100)
    turns["tail"] = (-68 + 14 * wave(2 * phase, 0.2), 0, 0)
    return _aimed(turns, -16, 0.08 * wave(phase) ** 2 - 0.07)


def _airborne(tuck: float, flutter: float) -> Pose:
    turns: Turns = {
        "tail": (-125 + 85 * tuck + 10 * flutter, 0, 0),
        "left_arm": (-70 + 25 * tuck, 0, -20),
        "left_forearm": (45, 0, 0),
        "left_thigh": (35 + 42 * tuck + 3 * flutter, 0, 0),
        "left_shin": (-40 - 60 * tuck, 0, 0),
        "right_thigh": (-4 - 18 * tuck, 0, 0),
        "right_shin": (-50 + 5 * flutter, 0, 0),
    }
    return _aimed(turns, -4 - 8 * tuck)


def _fly(phase: float) -> Pose:
    turns: Turns = {"head": (22, 0, 0), "tail": (-16 + 12 * wave(phase), 0, 0)}
    turns |= {"left_arm": (168, 0, 0), "right_arm": (-28, 0, 10), "right_forearm": (18, 0, 0)}
    turns |= {"left_thigh": (26, 0, 0), "left_shin": (-55 + 5 * wave(phase), 0, 0)}
    return Pose(turns | {"right_thigh": (-8, 0, 0), "right_shin": (-10, 0, 0)})


def _focus(phase: float) -> Pose:
    shudder = 2 * wave(2 * phase)
    turns: Turns = {"chest": (-22 + shudder, 0, 0), "head": (-14, 3 * wave(phase), 0)}
    turns["tail"] = (-130 + 15 * wave(phase), 0, 0)
    for side, sign in SIDES:
        turns[f"{side}_arm"] = (75 + shudder, 0, sign * 8)
        turns[f"{side}_forearm"] = (128, 0, 0)
        turns[f"{side}_thigh"] = (32 - sign * 22, 0, 0)
        turns[f"{side}_shin"] = (-58, 0, 0)
    return Pose(turns, (0, -0.17, 0))


def _die(phase: float) -> Pose:
    reel, fall = ease(phase, 0, 0.25), ease(phase, 0.2, 0.8)
    turns: Turns = {"hips": (88 * fall, 0, 0), "chest": (22 * reel - 22 * fall, 0, 0)}
    for side, sign in SIDES:
        turns[f"{side}_arm"] = (70 * reel + (20 + sign * 70) * fall - 10 * fall, 0, sign * 20)
        turns[f"{side}_thigh"] = ((22 - sign * 18) * reel, 0, 0)
        turns[f"{side}_shin"] = ((-45 + sign * 35) * reel, 0, 0)
    return Pose(turns, (0, -0.79 * fall, 0.45 * fall))


CLIPS = {
    "idle": Clip(2.4, _idle),
    "walk": Clip(1.0, _walk),
    "run": Clip(0.6, _run),
    "jump": Clip(0.4, lambda phase: _airborne(1, wave(phase))),
    "fall": Clip(0.4, lambda phase: _airborne(0, wave(phase))),
    "fly": Clip(0.3, _fly),
    "focus": Clip(0.4, _focus),
    "die": Clip(0.9, _die),
}


def main() -> None:
    flesh = _flesh(CANVAS, TROUSERS, SKIN, 0.16)
    convict = Creature(flesh, _convict_details(), 4200, _skeleton(), CLIPS, _hoops)
    export_creature(CONTENT / "models" / "convict.glb", convict)
    flesh = _flesh(SERGE, SERGE, WHITE, 0.19)
    constable = Creature(flesh, _constable_details(), 1100, _skeleton(), CLIPS, unmarked)
    export_creature(CONTENT / "models" / "constable.glb", constable)


if __name__ == "__main__":
    main()
