"""Chow's shape. He is 1.15 m to the top of his head, and 1.8 m to the tips of his ears."""

from mesh import Mesh, Paint, join
from motion import Bones, limbs
from shapes import ball, curve, egg, limb, torus, tube

FUR = Paint(0xFFF4E4)
PINK = Paint(0xFF9CB0)
SUIT = Paint(0x3F8CF0)
SCARF = Paint(0xF4402C)
GOLD = Paint(0xFFD040)
DARK = Paint(0x281C34)
WHITE = Paint(0xFFFFFF)

FINE = 20
HEAD = 0.9
SHOULDER = (0.17, 0.6, 0.0)
PAW = (0.33, 0.42, -0.03)
HIP = (0.13, 0.27, 0.02)
ANKLE = (0.15, 0.07, 0.03)
EAR = (0.11, 1.08, 0.03)
EAR_TIP = (0.17, 1.42, 0.03)


def skeleton() -> Bones:
    return {
        "hips": ("", (0, 0.3, 0)),
        "chest": ("hips", (0, 0.45, 0)),
        "head": ("chest", (0, 0.7, 0)),
        "tail": ("hips", (0, 0.28, 0.2)),
        "scarf": ("chest", (0.06, 0.68, 0.17)),
        **limbs("head", {"ear": EAR, "ear_tip": EAR_TIP}),
        **limbs("chest", {"arm": SHOULDER}),
        **limbs("hips", {"thigh": HIP, "foot": ANKLE}),
    }


def head() -> Mesh:
    skull = egg(0.3, 0.255, 0.26, FUR, FINE).at(y=HEAD)
    skull += egg(0.17, 0.13, 0.16, FUR, FINE).at(0.17, HEAD - 0.09, -0.06).paired()
    skull += egg(0.075, 0.06, 0.07, FUR, FINE).at(0.05, HEAD - 0.075, -0.23).paired()
    ear = egg(0.085, 0.25, 0.05, FUR, FINE).turned(z=-10).at(0.145, 1.29, 0.03).bound("right_ear")
    tip = egg(0.108, 0.26, 0.05, FUR, FINE).turned(z=-10).at(0.19, 1.54, 0.03)
    return skull.bound("head") + (ear + tip.bound("right_ear_tip")).paired()


def body() -> Mesh:
    trunk = egg(0.25, 0.22, 0.22, SUIT, FINE).at(y=0.34).bound("hips")
    trunk += egg(0.19, 0.2, 0.17, SUIT, FINE).at(y=0.54).bound("chest")
    arm = limb(SHOULDER, PAW, 0.062, FUR) + ball(0.082, FUR, FINE).at(*PAW)
    leg = limb(HIP, (0.15, 0.14, 0.02), 0.1, SUIT).bound("right_thigh")
    foot = egg(0.1, 0.07, 0.2, FUR, FINE).turned(y=-12).at(0.165, 0.065, -0.08)
    return trunk + (arm.bound("right_arm") + leg + foot.bound("right_foot")).paired()


def face() -> Mesh:
    eye = egg(0.047, 0.066, 0.03, DARK, 12) + ball(0.018, WHITE, 8).at(0.008, 0.026, -0.022)
    half = eye.turned(x=8, y=-24).at(0.125, 0.035, -0.222)
    half += egg(0.055, 0.035, 0.015, PINK).turned(y=-36).at(0.225, -0.065, -0.202)
    half += egg(0.022, 0.042, 0.012, WHITE, 8).at(0.021, -0.145, -0.262)
    half += join(
        tube(
            curve([(0.14, -0.08, -0.24), (0.3, y, -0.25), (0.42, y - 0.02, -0.2)], 1),
            0.004,
            DARK,
            3,
        )
        for y in (-0.05, -0.11)
    )
    nose = egg(0.04, 0.027, 0.03, Paint(0xF86888)).at(0, -0.03, -0.283)
    lining = egg(0.058, 0.19, 0.022, PINK, 12).turned(z=-10).at(0.19, 1.54, -0.006)
    return (half.paired() + nose).at(y=HEAD).bound("head") + lining.bound("right_ear_tip").paired()


def clothes() -> Mesh:
    collar = torus(0.165, 0.062, SCARF, 16, 8).at(y=0.675) + ball(0.07, SCARF).at(0.06, 0.68, 0.2)
    buttons = ball(0.032, GOLD, 8).at(0.08, 0.53, -0.16).paired()
    end = egg(0.075, 0.022, 0.22, SCARF).at(z=0.2)
    ends = (end.turned(y=24) + end.scaled(0.8).turned(x=12, y=-8)).at(0.06, 0.68, 0.19)
    puff = ball(0.1, WHITE) + ball(0.06, WHITE, 8).at(0.06, 0.02).ring(5).turned(x=90)
    return (
        (collar + buttons).bound("chest")
        + ends.bound("scarf")
        + puff.at(0, 0.27, 0.27).bound("tail")
    )
