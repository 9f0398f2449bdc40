"""The hero on his scooter, as named parts that the game can turn, hide or swap."""

import math

import weapons
from mesh import Mesh, Paint, Parts
from palette import BLACK, CHROME, GLOW_RED, GLOW_WHITE, IRON, RUBBER, STEEL, WHITE, YELLOW
from shapes import ball, box, cone, curve, cylinder, egg, lathe, limb, panel, torus, tube

FUR = Paint(0xAC6630)
SKIN = Paint(0xF7C795)
INNER_EAR = Paint(0xE08E78)
WHEEL_RADIUS = 0.25
GUN_HAND = (0.25, 1.0, -0.36)
DISH_BASE = (0, 1.49, 0.13)


def _head() -> Mesh:
    skull = egg(0.245, 0.225, 0.225, FUR, 16)
    mask = egg(0.115, 0.13, 0.1, SKIN, 12).at(0.078, 0.035, -0.135).paired()
    muzzle = egg(0.165, 0.105, 0.125, SKIN, 14).at(0, -0.095, -0.17)
    nostrils = ball(0.014, BLACK, 5).at(0.024, -0.035, -0.272).paired()
    grin = tube(
        [
            (
                0.152 * math.sin(angle),
                -0.135 + 0.035 * angle * angle,
                -0.17 - 0.119 * math.cos(angle),
            )
            for angle in (step * 0.275 for step in range(-4, 5))
        ],
        0.01,
        BLACK,
        4,
    )
    ear = (
        torus(0.088, 0.03, SKIN, 12, 5)
        + egg(0.09, 0.018, 0.09, INNER_EAR, 8)
        + egg(0.1, 0.04, 0.1, FUR, 8).at(y=-0.028)
    )
    ears = ear.turned(x=-112, y=-12).at(0.315, 0.02, 0).paired()
    eye = (
        egg(0.066, 0.066, 0.03, WHITE)
        + egg(0.03, 0.034, 0.014, BLACK, 8).at(-0.01, 0, -0.024)
        + torus(0.075, 0.013, BLACK, 12, 4).forward().at(z=-0.015)
    )
    glasses = (
        eye.turned(x=8, y=-12).at(0.085, 0.06, -0.222)
        + tube([(0.158, 0.07, -0.22), (0.235, 0.07, -0.1), (0.245, 0.06, 0)], 0.011, BLACK, 4)
    ).paired()
    tuft = cone(0.035, 0.1, FUR, 5).turned(x=-35).ring(3).turned(x=-25).at(0, 0.19, -0.08)
    head = skull + mask + muzzle + nostrils + grin + ears + glasses + tuft
    return head.turned(x=20).at(0, 1.3, 0)


def _body() -> Mesh:
    trunk = egg(0.185, 0.28, 0.16, FUR, 12).at(0, 0.87, 0.04)
    belly = egg(0.13, 0.18, 0.09, SKIN).at(0, 0.84, -0.05)
    leg = tube(curve([(0.09, 0.72, 0.05), (0.19, 0.5, -0.07), (0.14, 0.3, 0.07)]), 0.058, FUR, 7)
    foot = egg(0.065, 0.04, 0.125, SKIN, 8).at(0.14, 0.31, 0.01)
    gun_arm = tube(curve([(0.12, 1.05, 0.03), (0.33, 0.95, -0.06), GUN_HAND]), 0.05, FUR, 7)
    steering_hand = (-0.19, 0.92, -0.29)
    arm = tube(curve([(-0.12, 1.05, 0.03), (-0.35, 0.9, -0.02), steering_hand]), 0.05, FUR, 7)
    hands = ball(0.068, SKIN, 8).at(*GUN_HAND) + ball(0.068, SKIN, 8).at(*steering_hand)
    return trunk + belly + (leg + foot).paired() + gun_arm + arm + hands


def _tail() -> Mesh:
    """Its curl lies nearly flat, where the camera sees all of it."""
    path = [
        (0, 0.68, 0.14),
        (0.05, 0.56, 0.32),
        (-0.12, 0.62, 0.5),
        (-0.36, 0.76, 0.42),
        (-0.38, 0.88, 0.2),
        (-0.22, 0.9, 0.24),
        (-0.26, 0.86, 0.35),
    ]
    path = [(x * 1.05, y, z + 0.06 * index / len(path)) for index, (x, y, z) in enumerate(path)]
    return tube(curve(path), 0.036, FUR) + ball(0.046, SKIN, 7).at(*path[-1])


def _backpack(team: Paint) -> Mesh:
    bag = box(0.3, 0.32, 0.19, team, 0.05).at(0, 0.76, 0.25)
    pocket = box(0.2, 0.14, 0.06, WHITE, 0.02).at(0, 0.8, 0.355)
    strap = tube(
        curve([(0.1, 1.04, 0.2), (0.12, 1.14, 0), (0.13, 0.95, -0.13), (0.17, 0.8, 0.1)], 1),
        0.02,
        team,
        4,
    )
    banana = tube(curve([(0.08, 1.0, 0.28), (0.11, 1.17, 0.3), (0.22, 1.22, 0.35)]), 0.035, YELLOW)
    return bag + pocket + strap.paired() + banana + ball(0.036, BLACK, 5).at(0.22, 1.22, 0.35)


def _dish() -> Mesh:
    bowl = lathe(
        [(0, -0.015), (0.08, 0), (0.135, 0.045), (0.125, 0.05), (0.07, 0.016), (0, 0.005)],
        WHITE,
        14,
    )
    feed = cylinder(0.009, 0.15, IRON, 5) + ball(0.028, GLOW_RED, 6).at(y=0.16)
    return (
        cylinder(0.06, 0.04, IRON, 8).at(y=-0.025)
        + cylinder(0.016, 0.14, STEEL, 6)
        + (bowl + feed).turned(x=-52).at(y=0.15)
    )


def _scooter(team: Paint) -> Mesh:
    deck = box(0.56, 0.11, 0.42, WHITE, 0.04).at(y=0.16) + box(0.48, 0.02, 0.32, RUBBER).at(y=0.26)
    arch = [
        (0, WHEEL_RADIUS + 0.28 * math.cos(angle), 0.28 * math.sin(angle))
        for angle in (step * 0.36 for step in range(-3, 4))
    ]
    fender = tube(arch, 0.025, team).stretched(x=3.4).at(x=0.36)
    stem = limb((0, 0.22, -0.2), (0, 0.9, -0.3), 0.03, CHROME, 6)
    bar = limb((-0.26, 0.92, -0.29), (0.2, 0.92, -0.29), 0.026, RUBBER, 6)
    shield = egg(0.12, 0.22, 0.05, team).turned(x=-8).at(0, 0.62, -0.29)
    lamp = cylinder(0.07, 0.09, CHROME) + egg(0.06, 0.035, 0.06, GLOW_WHITE, 8).at(y=0.09)
    rear_lamps = panel(0.12, 0.04, GLOW_RED).turned(y=180).at(0.15, 0.215, 0.212).paired()
    return (
        deck + fender.paired() + stem + bar + shield + lamp.forward().at(0, 0.84, -0.3) + rear_lamps
    )


def _wheels(team: Paint) -> Mesh:
    tyre = torus(WHEEL_RADIUS - 0.07, 0.07, RUBBER, 16)
    hub = cylinder(0.14, 0.07, CHROME).at(y=-0.035) + box(0.05, 0.1, 0.24, team).at(y=-0.05)
    return (tyre + hub).sideways().at(x=0.36).paired()


def monkey(team: Paint) -> Parts:
    return {
        "monkey": (_head() + _body() + _tail() + _backpack(team) + _scooter(team), (0, 0, 0)),
        "wheels": (_wheels(team), (0, WHEEL_RADIUS, 0)),
        "dish": (_dish(), DISH_BASE),
        "pistol": (weapons.pistol(), GUN_HAND),
    }
