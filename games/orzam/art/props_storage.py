"""Things that were stored, stacked or thrown away."""

import random

from lettering import letters
from mesh import Mesh, Paint, join
from palette import (
    BLACK,
    BLUE,
    CREAM,
    DARK_WOOD,
    GLOW_AMBER,
    GLOW_GREEN,
    GREEN,
    IRON,
    OLIVE,
    ORANGE,
    RED,
    RUBBER,
    STEEL,
    WHITE,
    WOOD,
    YELLOW,
)
from prop import AMBER_LIGHT, GREEN_LIGHT, Effect, Light, Prop, circle, rectangle
from props_office import banana
from shapes import ball, band, box, cone, cylinder, disc, egg, lathe, limb, plate


def _crate(size: float, boards: Paint = WOOD, frame: Paint = DARK_WOOD) -> Mesh:
    planks = plate(0.235, 0.96, boards).row(4, x=0.25).at(y=0.485)
    battens = (
        box(1, 0.03, 0.12, frame).row(2, z=0.88)
        + box(0.12, 0.028, 0.78, frame).row(2, x=0.88)
        + box(1.12, 0.024, 0.12, frame).turned(y=45)
    ).at(y=0.48)
    side = planks + battens
    return (box(0.96, 0.96, 0.96, BLACK) + (side + side.forward().ring(4)).at(y=0.5)).scaled(size)


def _carton(width: float, height: float, depth: float, paint: Paint = WOOD) -> Mesh:
    return box(width, height, depth, paint) + plate(0.1, depth, CREAM).at(y=height + 0.004)


def crate() -> Prop:
    return Prop(_crate(1.2), rectangle(1.25, 1.25), shadow=1.1)


def crate_stack() -> Prop:
    pile = (
        _crate(1.2).at(-0.65)
        + _crate(1.2, OLIVE, IRON).turned(y=4).at(0.65)
        + _carton(1, 0.6, 0.8).turned(y=22).at(-0.4, 1.21)
    )
    return Prop(pile, rectangle(2.55, 1.3), shadow=1.1)


def shelf() -> Prop:
    posts = box(0.09, 1.9, 0.09, BLUE).row(2, x=2.9).row(2, z=0.95)
    boards = box(3, 0.07, 1, ORANGE).row(2, y=1).at(y=0.75)
    honey = lathe([(0.14, 0), (0.22, 0.14), (0.2, 0.3), (0.14, 0.36)], YELLOW, 8) + cylinder(
        0.16, 0.05, RED, 8
    ).at(y=0.36)
    top = (
        _carton(0.8, 0.5, 0.8).turned(y=6).at(-0.95)
        + honey.row(2, x=0.48).row(2, z=0.46).at(0.1)
        + _carton(0.6, 0.35, 0.7, WHITE).turned(y=-12).at(1.02)
    )
    return Prop(
        posts + boards + top.at(y=1.32) + _carton(0.8, 0.6, 0.85).row(3, x=0.92).at(y=0.32),
        rectangle(3, 1.05),
    )


def _drum(paint: Paint, contents: Paint) -> Mesh:
    return (
        lathe([(0.38, 0), (0.38, 1.05), (0.34, 1.05), (0.34, 1)], paint)
        + lathe([(0.38, 0), (0.405, 0.03), (0.38, 0.06)], IRON).row(2, y=0.4).at(y=0.5)
        + disc(0.35, contents).at(y=1)
    )


def barrel() -> Prop:
    return Prop(
        _drum(RED, RED)
        + band(0.385, 0.2, WHITE, 12).at(y=0.43)
        + cylinder(0.07, 0.04, STEEL, 6).at(0.17, 1),
        loose=(0.42, 45),
    )


def toxic_barrel() -> Prop:
    drips = join(
        limb((0.37, 1.02, 0), (0.385, low, 0), 0.04, GLOW_GREEN, 4).turned(y=angle)
        for angle, low in ((10, 0.6), (35, 0.8), (170, 0.7), (260, 0.85))
    )
    return Prop(
        _drum(YELLOW, GLOW_GREEN) + drips + ball(0.09, GREEN, 6).at(0.1, 1, 0.08),
        lights=[Light((0, 1.6, 0), GREEN_LIGHT, 4, 1.6, pulse=0.3)],
        loose=(0.42, 60),
    )


def traffic_cone() -> Prop:
    return Prop(
        box(0.5, 0.05, 0.5, ORANGE, 0.02)
        + cone(0.19, 0.75, ORANGE, 10)
        + lathe([(0.125, 0.29), (0.082, 0.46)], WHITE, 10),
        loose=(0.26, 4),
    )


def _bag(paint: Paint) -> Mesh:
    return (
        egg(0.42, 0.34, 0.38, paint, 8).at(y=0.28)
        + lathe([(0.05, 0.58), (0.13, 0.76), (0, 0.7)], paint, 5)
        + band(0.075, 0.05, YELLOW, 5).at(y=0.6)
    )


def trash_bags() -> Prop:
    heap = join(
        _bag(paint).turned(x=tilt, y=120 * index).at(z=0.42).turned(y=120 * index)
        for index, (paint, tilt) in enumerate(((IRON, 12), (OLIVE, -20), (RUBBER, 25)))
    )
    return Prop(
        heap + _bag(BLUE).scaled(0.8).turned(z=20).at(y=0.42),
        circle(0.85, 6),
        effects=[Effect("flies", (0, 1.3, 0))],
    )


def dumpster() -> Prop:
    rng = random.Random(3)
    bin_ = box(2.5, 1.1, 1.3, GREEN, 0.05).at(y=0.15) + plate(2.3, 1.1, BLACK).at(y=1.255)
    bin_ += box(0.1, 1, 1.4, GREEN).row(4, x=0.7).at(y=0.2)
    wheels = cylinder(0.12, 0.1, RUBBER, 6).sideways().row(2, x=2).row(2, z=1).at(y=0.12)
    lid = box(1.24, 0.07, 1.36, IRON, 0.03) + box(0.08, 0.04, 1.1, RUBBER).row(4, x=0.28).at(y=0.06)
    rubbish = join(
        _bag(paint).scaled(0.75).turned(rng.uniform(-40, 40), 0, rng.uniform(-40, 40)).at(x, 1.1, z)
        for paint, x, z in ((WHITE, 0.35, -0.2), (IRON, 0.9, 0.15), (BLUE, 0.35, 0.3))
    )
    return Prop(
        bin_
        + wheels
        + lid.at(-0.62, 1.26)
        + rubbish
        + banana().at(0.9, 1.3, -0.45)
        + lid.at(z=-0.68).turned(x=80).at(0.62, 1.26, 0.62),
        rectangle(2.5, 1.4),
        effects=[Effect("flies", (0.6, 2, 0))],
    )


def incinerator() -> Prop:
    body = box(3, 1.5, 2, IRON, 0.12) + cylinder(0.42, 1.2, STEEL).at(0.9, 1.5, 0.4)
    body += disc(0.33, GLOW_AMBER, 10).at(0.9, 2.705, 0.4)
    fire = plate(1.5, 1.1, GLOW_AMBER) + box(0.09, 0.05, 1.2, BLACK).row(7, x=0.25)
    name = letters("HOT", 0.36, RED).turned(y=180).at(0.85, 1.505, -0.55)
    return Prop(
        body + fire.at(-0.5, 1.505) + fire.stretched(z=0.7).forward().at(0, 0.7, -1.005) + name,
        rectangle(3, 2),
        [Light((0, 1.2, -1.9), AMBER_LIGHT, 8, 2.6, flicker=0.4)],
        effects=[Effect("embers", (-0.5, 1.55, 0)), Effect("steam", (0.9, 2.7, 0.4))],
    )


def forklift() -> Prop:
    body = box(1.3, 0.7, 1.9, YELLOW, 0.14).at(0, 0.25, 0.5)
    body += box(1.2, 0.3, 0.5, IRON, 0.08).at(0, 0.9, 1.15) + box(0.6, 0.3, 0.55, RUBBER, 0.08).at(
        0, 0.9, 0.5
    )
    wheels = cylinder(0.33, 0.26, RUBBER).sideways().at(0.5, 0.33, 0.5).row(2, z=1.2).paired()
    cage = box(0.07, 1.1, 0.07, BLACK).row(2, x=1.1).row(2, z=1.1).at(0, 0.9, 0.35)
    cage += box(1.2, 0.05, 0.08, YELLOW).row(4, z=0.37).at(0, 2, 0.35)
    mast = box(0.12, 2.1, 0.12, IRON).row(2, x=0.7).at(0, 0.1, -0.52)
    return Prop(
        body
        + wheels
        + cage
        + mast
        + _crate(0.95).at(0, 0.3, -1.1)
        + cylinder(0.1, 0.16, GLOW_AMBER, 6).at(0.4, 2.05, 0.9),
        rectangle(1.5, 3.1),
        [Light((0.4, 2.45, 0.9), AMBER_LIGHT, 5, 1.6, pulse=0.8)],
    )
