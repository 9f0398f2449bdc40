"""Chow's clips. Turns about X tip what points up backward, and what hangs forward."""

import math

from blender_creature import Clip, Creature, Pose
from mesh import Vec3
from motion import Turns, ease, unmarked, wave
from rabbit import body, clothes, face, head, skeleton


def _both(**bones: Vec3) -> Turns:
    """The turns of bones on the right, mirrored on the left."""
    turns: Turns = {}
    for name, (x, y, z) in bones.items():
        turns |= {f"right_{name}": (x, y, z), f"left_{name}": (x, -y, -z)}
    return turns


def _idle(phase: float) -> Pose:
    twitch = ease(phase, 0.55, 0.6) - ease(phase, 0.66, 0.74)
    turns = _both(ear=(4 + 4 * wave(2 * phase, 0.1), 0, -4), arm=(8, 0, -8 + 3 * wave(2 * phase)))
    turns |= {
        "chest": (2 * wave(2 * phase), 0, 0),
        "head": (5, 26 * wave(phase), 4 * wave(phase)),
        "right_ear_tip": (-38 + 26 * twitch, 0, -22),
        "left_ear_tip": (-6 - 30 * twitch, 0, 4),
        "scarf": (48 + 8 * wave(2 * phase, 0.2), 8 * wave(phase), 0),
        "tail": (0, 22 * wave(8 * phase) * twitch, 0),
    }
    return Pose(turns, (0, 0.008 * wave(2 * phase), 0))


def _run(phase: float) -> Pose:
    """One bound, which leaves the ground at 0."""
    turns = _both(
        thigh=(-48 * wave(phase, -0.05), 0, 0),
        foot=(-28 - 30 * wave(phase), 0, 0),
        arm=(25 + 45 * wave(phase, 0.05), 0, 8),
        ear=(26 + 20 * wave(phase, 0.05), 0, -8),
        ear_tip=(16 + 30 * wave(phase, 0.2), 0, 0),
    )
    turns |= {
        "hips": (-16 - 8 * wave(phase), 0, 0),
        "head": (14 + 6 * wave(phase, 0.1), 0, 0),
        "scarf": (8 + 24 * wave(phase, 0.1), 10 * wave(2 * phase), 0),
        "tail": (20 * wave(phase, 0.2), 0, 0),
    }
    return Pose(turns, (0, 0.3 * math.sin(math.pi * phase) - 0.02, 0))


def _crouch(phase: float) -> Pose:
    turns = _both(
        thigh=(62, -10, 0),
        foot=(-36, 0, 0),
        arm=(-45, 0, 18),
        ear=(42, 0, -26),
        ear_tip=(18 + 6 * wave(phase, 0.2), 0, -8),
    )
    turns |= {
        "hips": (-26, 7 * wave(phase), 0),
        "head": (34, -7 * wave(phase), 0),
        "scarf": (40, 12 * wave(phase, 0.2), 0),
        "tail": (0, 28 * wave(phase, 0.1), 0),
    }
    return Pose(turns, (0, -0.1, 0.04))


def _fly(phase: float) -> Pose:
    turns = _both(
        thigh=(-14, 0, 14),
        foot=(-62 + 8 * wave(phase), 0, 0),
        arm=(10, 0, 62 + 8 * wave(phase)),
        ear=(38 + 7 * wave(phase), 0, -30),
        ear_tip=(22 + 20 * wave(phase, 0.25), 0, -12),
    )
    turns |= {"head": (30, 0, 0), "scarf": (62 + 14 * wave(2 * phase), 14 * wave(phase), 0)}
    return Pose(turns)


def _fall(phase: float) -> Pose:
    turns = _both(
        arm=(0, 0, 75 + 22 * wave(phase)), ear=(-4, 0, -14), ear_tip=(16 * wave(phase, 0.2), 0, 8)
    )
    turns |= {
        "right_thigh": (20 + 28 * wave(phase), 0, 10),
        "left_thigh": (20 - 28 * wave(phase), 0, -10),
        "head": (-10, 0, 0),
        "scarf": (-30 + 18 * wave(phase), 0, 0),
    }
    return Pose(turns)


def _stoop(phase: float) -> Pose:
    down = ease(phase, 0, 0.35) - ease(phase, 0.45, 0.8)
    up = ease(phase, 0.45, 0.8) - ease(phase, 0.85, 1)
    turns = _both(
        arm=(70 * down + 130 * up, 0, 0), ear=(-35 * down + 20 * up, 0, -8), thigh=(35 * down, 0, 0)
    )
    turns |= {"hips": (-35 * down, 0, 0), "chest": (-15 * down + 8 * up, 0, 0), "scarf": (40, 0, 0)}
    return Pose(turns, (0, 0.08 * up - 0.04 * down, 0))


def _knock(phase: float) -> Pose:
    """He raps at 0.5, 0.75 and 1 s of 3, and then peers out."""
    reach = ease(phase, 0, 0.1) - ease(phase, 0.42, 0.55)
    rap = max(max(0, 1 - abs(phase * 3 - when) / 0.125) for when in (0.5, 0.75, 1))
    peer = ease(phase, 0.42, 0.55) - ease(phase, 0.9, 1)
    turns: Turns = {
        "hips": (-6 * reach - 6 * peer, 0, 0),
        "chest": (-7 * rap, 16 * reach + 8 * rap, 0),
        "head": (8, -18 * reach, 16 * peer),
        "right_arm": (reach * (140 - 36 * rap), 0, -12 * reach),
        "left_arm": (10, 0, 0),
        "right_ear_tip": (-30 - 14 * rap - 25 * peer, 0, -18),
        "left_ear_tip": (-16 * rap, 0, 10 * peer),
        "scarf": (50, 0, 0),
    }
    return Pose(turns)


def _greet(phase: float) -> Pose:
    turns = dict(_idle(phase).turns)
    turns |= {"right_arm": (25, 0, 82 + 20 * wave(4 * phase)), "head": (6, 0, 8 + 4 * wave(phase))}
    return Pose(turns, (0, 0.008 * wave(2 * phase), 0))


def _cheer(phase: float) -> Pose:
    hop = math.sin(math.pi * phase)
    turns = _both(
        arm=(20, 0, 45 + 55 * hop),
        thigh=(0, 0, 28 * hop),
        foot=(-40 * hop, 0, 0),
        ear=(0, 0, -14 - 16 * wave(phase, 0.05)),
        ear_tip=(0, 0, -28 * wave(phase, 0.2)),
    )
    turns |= {"head": (14 * hop, 0, 0), "scarf": (30 + 30 * wave(phase), 0, 0)}
    return Pose(turns, (0, 0.45 * hop, 0))


def _mourn(phase: float) -> Pose:
    sigh = wave(phase)
    turns = _both(
        thigh=(80, -18, 0), arm=(30, 0, -14), ear=(-10, 0, -72), ear_tip=(0, 0, -58 + 4 * sigh)
    )
    turns |= {"chest": (-8 + 3 * sigh, 0, 0), "head": (-12 + 3 * sigh, 0, 0), "scarf": (65, 0, 0)}
    return Pose(turns, (0, -0.13, 0))


def chow() -> Creature:
    clips = {
        "idle": Clip(4, _idle),
        "run": Clip(0.4, _run),
        "crouch": Clip(0.4, _crouch),
        "fly": Clip(0.4, _fly),
        "fall": Clip(0.4, _fall),
        "stoop": Clip(0.4, _stoop),
        "knock": Clip(3, _knock),
        "greet": Clip(2.4, _greet),
        "cheer": Clip(0.6, _cheer),
        "mourn": Clip(2, _mourn),
    }
    return Creature(head() + body(), face() + clothes(), 3000, skeleton(), clips, unmarked)
