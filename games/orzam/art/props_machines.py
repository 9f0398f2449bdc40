"""Power plant, and the scientist's plans for the world."""

import random

from lettering import letters
from mesh import Mesh, Paint, Vec3, join
from palette import (
    BLACK,
    BLUE,
    BRASS,
    CHROME,
    COPPER,
    GLOW_AMBER,
    GLOW_CYAN,
    GLOW_GREEN,
    GLOW_PINK,
    GLOW_RED,
    GLOW_VIOLET,
    GLOW_WHITE,
    IRON,
    NAVY,
    OLIVE,
    ORANGE,
    PURPLE,
    RED,
    RUBBER,
    STEEL,
    TEAL,
    WHITE,
    WOOD,
    YELLOW,
)
from prop import (
    AMBER_LIGHT,
    CYAN_LIGHT,
    GREEN_LIGHT,
    PINK_LIGHT,
    RED_LIGHT,
    VIOLET_LIGHT,
    Effect,
    Light,
    Prop,
    circle,
    rectangle,
)
from shapes import (
    ball,
    band,
    box,
    cone,
    curve,
    cylinder,
    disc,
    egg,
    lathe,
    limb,
    patch,
    plate,
    prism,
    stripes,
    torus,
    tube,
)


def _plinth(width: float, depth: float) -> Mesh:
    edges = stripes(width, 0.22, int(width * 3), YELLOW, BLACK).row(2, z=depth - 0.22) + stripes(
        depth - 0.44, 0.22, int(depth * 3), YELLOW, BLACK
    ).turned(y=90).row(2, x=width - 0.22)
    return box(width, 0.18, depth, IRON) + edges.at(y=0.185)


def _dais(radius: float) -> Mesh:
    marks = plate(radius * 0.26, 0.22, YELLOW).at(0, 0.255, radius - 0.3).ring(12)
    return lathe([(radius, 0), (radius - 0.1, 0.25), (0, 0.25)], RUBBER, 24) + marks


def _bolt(start: Vec3, end: Vec3, paint: Paint, seed: int) -> Mesh:
    rng = random.Random(seed)

    def along(axis: int, step: int) -> float:
        jitter = rng.uniform(-0.17, 0.17) if 0 < step < 6 else 0
        return start[axis] + (end[axis] - start[axis]) * step / 6 + jitter

    return tube(
        [(along(0, step), along(1, step), along(2, step)) for step in range(7)], 0.03, paint, 3
    )


def _insulator() -> Mesh:
    return lathe([(0.07, 0), (0.16, 0.04), (0.07, 0.12)], WHITE, 8).row(3, y=0.12).at(
        y=0.12
    ) + ball(0.1, COPPER, 6).at(y=0.44)


def _valve() -> Mesh:
    return torus(0.26, 0.04, RED, 10, 4) + box(0.5, 0.03, 0.05, RED).ring(3)


def turbine() -> Prop:
    casing = lathe(
        [(0, -2), (0.45, -1.9), (0.7, -1.2), (0.75, -0.3), (0.95, 0.4), (0.95, 0.7)], TEAL, 14
    )
    casing += torus(0.76, 0.07, CHROME, 14, 4).row(2, y=0.6).at(y=-0.75)
    casing += band(0.7, 0.8, GLOW_CYAN).at(y=0.7)
    casing += box(0.3, 0.8, 0.05, CHROME).turned(x=18).at(0.8, 0.72, -0.12).ring(14)
    casing += lathe([(0.7, 1.5), (1, 1.5), (1, 1.75), (0.4, 1.8), (0, 2.15)], TEAL, 14)
    feet = box(1.5, 0.6, 0.4, STEEL, 0.05).row(2, z=2.6).at(0, 0.18, -0.3)
    pipe = tube(
        curve([(0, 1.5, 0.8), (0, 2.2, 0.8), (0.95, 2.2, 0.8), (0.95, 0.1, 0.8)]), 0.14, COPPER
    )
    return Prop(
        _plinth(2.4, 4.4) + feet + casing.forward().at(y=1.2) + pipe + _valve().at(0.45, 2.4, 0.8),
        rectangle(2.4, 4.4),
        [Light((0, 2.7, -1.1), CYAN_LIGHT, 6.5, 1.8, pulse=0.2)],
        effects=[Effect("steam", (0.45, 2.3, 0.8))],
    )


def generator_small() -> Prop:
    frame = tube(
        curve([(0.8, 0, -0.5), (0.8, 1.3, -0.5), (0.8, 1.3, 0.5), (0.8, 0, 0.5)]), 0.045, RUBBER
    )
    engine = box(0.7, 0.6, 0.8, IRON, 0.05).at(-0.35, 0.1) + cylinder(
        0.34, 0.7, COPPER
    ).sideways().at(0, 0.42)
    tank = box(1.45, 0.32, 0.9, ORANGE, 0.1).at(y=0.75) + cylinder(0.11, 0.07, BLACK).at(
        -0.45, 1.07
    )
    flash = patch([(0.12, -0.3), (-0.16, 0.05), (0.05, 0.05)], GLOW_WHITE) + patch(
        [(-0.12, 0.3), (0.16, -0.05), (-0.05, -0.05)], GLOW_WHITE
    )
    return Prop(
        frame.paired() + engine + tank + flash.at(0.15, 1.076),
        rectangle(1.7, 1.1),
        effects=[Effect("short_circuit", (0.6, 0.8, -0.5))],
    )


def generator_big() -> Prop:
    drum = lathe([(0, -1.3), (0.8, -1.3), (1, -1.1), (1, -0.6)], RED, 14)
    drum += drum.stretched(y=-1) + band(0.8, 1.2, GLOW_AMBER, 14).at(y=-0.6)
    drum += torus(0.88, 0.09, COPPER, 14, 4).row(4, y=0.3)
    cabinet = box(1, 1.5, 2, STEEL, 0.06).at(1.45, 0.18) + _insulator().row(3, z=0.6).at(1.45, 1.68)
    cables = tube(curve([(1.45, 2.15, 0), (0.9, 2.5, 0), (0.4, 1.9, 0)]), 0.045, RUBBER, 4).row(
        3, z=0.6
    )
    return Prop(
        _plinth(4.3, 2.7) + drum.sideways().at(-0.45, 1.15) + cabinet + cables,
        rectangle(4.3, 2.7),
        [Light((-0.45, 2.8, 0), AMBER_LIGHT, 7, 2.2, flicker=0.25)],
        effects=[Effect("short_circuit", (1.45, 2.2, 0))],
    )


def tank() -> Prop:
    shell = lathe([(0.95, 0), (0.95, 1.5), (0.8, 1.85), (0.45, 2.05), (0, 2.1)], WHITE, 14)
    pipe = tube(curve([(0.4, 1.9, 0), (0.9, 2.3, 0), (1.1, 1.6, 0), (1.05, 0, 0)]), 0.09, COPPER)
    return Prop(
        shell
        + band(0.96, 0.3, BLUE, 14).row(2, y=0.9).at(y=0.7)
        + pipe.turned(y=-60)
        + cylinder(0.07, 0.2, IRON, 5).at(y=2.08)
        + _valve().at(y=2.28),
        circle(1.05),
        shadow=1.5,
    )


def tokamak() -> Prop:
    plasma = torus(1.6, 0.42, GLOW_PINK, 24, 8).at(y=1.1)
    magnet = torus(0.62, 0.13, COPPER, 10, 4).stretched(y=1.8).turned(x=90).at(1.6, 1.1)
    magnet += box(0.35, 1.2, 0.42, NAVY, 0.05).at(2.3, 0.25)
    magnet += limb((0.4, 2.05, 0), (1.6, 1.85, 0), 0.05, CHROME, 4)
    core = lathe([(0.75, 0.25), (0.55, 0.8), (0.55, 2.1), (0.35, 2.25)], STEEL)
    return Prop(
        _dais(2.8) + plasma + magnet.ring(10) + core + disc(0.35, GLOW_WHITE).at(y=2.25),
        circle(2.8, 12),
        [Light((0, 3.4, 0), PINK_LIGHT, 10, 2.6, pulse=0.35)],
        effects=[Effect("energy", (0, 2.3, 0), PINK_LIGHT)],
    )


def tesla_coil() -> Prop:
    tower = lathe([(0.8, 0.25), (0.7, 0.6), (0.3, 0.7), (0.3, 2.3)], IRON, 10)
    tower += torus(0.36, 0.08, COPPER, 10, 4).row(8, y=0.17).at(y=1.4)
    crown = torus(0.62, 0.26, CHROME, 16, 8).at(y=2.4) + ball(0.3, GLOW_VIOLET).at(y=2.6)
    arcs = join(
        (
            _bolt((0.8, 2.4, 0), (1.35, 0.8, 0), GLOW_WHITE, seed)
            + _insulator().scaled(1.2).at(1.35, 0.25)
        ).turned(y=72 * seed)
        for seed in range(5)
    )
    return Prop(
        _dais(1.7) + tower + crown + arcs,
        circle(1.7, 10),
        [Light((0, 3.4, 0), VIOLET_LIGHT, 9, 2.8, flicker=0.7)],
        effects=[Effect("energy", (0, 2.6, 0)), Effect("short_circuit", (1.35, 0.9, 0))],
    )


def star_tracer() -> Prop:
    """A ray gun the size of an observatory, for writing one's name on the moon."""
    barrel = lathe(
        [(0, -1.3), (0.55, -1.2), (0.7, -0.6), (0.7, 0.4), (0.3, 0.9), (0.16, 2.6)], WHITE, 14
    )
    barrel += band(0.715, 0.3, RED, 14).at(y=-0.3) + ball(0.26, GLOW_WHITE).at(y=2.75)
    barrel += join(
        torus(0.62 - 0.12 * step, 0.065, GLOW_CYAN, 14, 4).at(y=1.2 + 0.4 * step)
        for step in range(4)
    )
    barrel += (
        prism([(0.5, 0.1), (1.15, 1.2), (1.1, 1.5), (0.5, 1.1)], 0.07, RED).turned(x=90).ring(3)
    )
    mount = (
        cylinder(1.2, 0.25, STEEL, 16).at(y=0.25)
        + box(0.25, 1.4, 0.8, NAVY, 0.1).at(0.86, 0.5).paired()
    )
    mount += cylinder(0.3, 2.2, BRASS).sideways().at(-1.1, 1.6)
    star = join(
        patch([(0, -0.2), (0.06, 0), (-0.06, 0)], GLOW_WHITE).turned(y=72 * point)
        for point in range(5)
    )
    return Prop(
        _dais(2.3) + mount + barrel.turned(x=-62).at(y=1.6) + star.at(1.55, 0.256).ring(8),
        circle(2.3, 12),
        [Light((0, 3.6, -1.4), CYAN_LIGHT, 10, 2.4, pulse=0.3)],
        effects=[Effect("energy", (0, 2.9, -2.43), CYAN_LIGHT)],
    )


def fat_boy() -> Prop:
    shell = egg(1.1, 1.6, 1.1, OLIVE, 18) + lathe([(0.7, -1.2), (0.2, -2.3)][::-1], OLIVE)
    shell += lathe([(0.99, 0.75), (0.8, 1.14)], YELLOW, 18) + ball(0.2, GLOW_RED, 8).at(y=1.58)
    fins = (
        box(0.8, 0.9, 0.06, RED).at(0.5, -2.45).turned(y=45)
        + box(1.3, 0.55, 0.06, IRON).at(0, -2.45, 0.63)
    ).ring(4)
    timer = box(1.25, 0.25, 0.6, RUBBER, 0.04) + letters("0:01", 0.36, GLOW_RED).at(y=0.255)
    cradle = box(2, 0.55, 0.35, WOOD, 0.04).row(2, z=1.5).at(0, 0.18, -0.4)
    return Prop(
        _plinth(2.7, 4.6)
        + cradle
        + (shell + fins).forward().at(0, 1.4, -0.4)
        + timer.turned(y=90).at(0, 2.33, -0.3),
        rectangle(2.7, 4.6),
        [Light((0, 2.4, -2.6), RED_LIGHT, 8, 2.4, pulse=0.8)],
    )


def doomsday_device() -> Prop:
    """The Ludicrous Doomsday Device: a skull, a cage of hoops, and one enormous button."""
    skull = (
        egg(0.85, 0.8, 0.85, WHITE, 14)
        + box(0.9, 0.5, 0.7, WHITE, 0.14).at(0, -0.85, -0.35)
        + (egg(0.26, 0.28, 0.12, BLACK, 8) + ball(0.13, GLOW_GREEN, 6).at(z=-0.07))
        .turned(y=-22)
        .at(0.33, -0.03, -0.7)
        .paired()
        + cone(0.11, 0.22, BLACK, 3).at(0, -0.48, -0.74)
        + box(0.035, 0.26, 0.02, BLACK).row(4, x=0.16).at(0, -0.8, -0.705)
    )
    altar = lathe([(1.7, 0.25), (1.4, 0.8), (1.1, 0.9)], PURPLE, 8) + disc(1.12, GLOW_GREEN, 8).at(
        y=0.89
    )
    claw = tube(curve([(2, 0.2, 0), (2.5, 1.5, 0), (1.6, 2.5, 0)]), 0.15, PURPLE)
    claw += ball(0.25, BRASS, 8).at(1.6, 2.5) + cylinder(0.34, 0.3, BRASS, 8).at(2.03, 0.25)
    arcs = join(
        _bolt((1.5, 2.5, 0), (0.7, 2.1, 0), GLOW_GREEN, seed).turned(y=45 + 90 * seed)
        for seed in range(4)
    )
    button = cylinder(0.55, 0.6, YELLOW, 12) + egg(0.43, 0.22, 0.43, GLOW_RED, 12).at(y=0.6)
    horn = (
        lathe([(0.06, 0), (0.1, 0.6), (0.36, 0.95), (0, 0.7)], BRASS, 8)
        .turned(x=40)
        .at(0, 0.6, 1.4)
    )
    return Prop(
        _dais(2.8)
        + altar
        + skull.turned(x=66).at(y=1.85)
        + claw.ring(4).turned(y=45)
        + arcs
        + torus(1.3, 0.06, CHROME, 20, 4).turned(z=14).at(y=1.4)
        + button.at(0, 0.25, -1.95)
        + join(horn.turned(y=angle) for angle in (-90, 0, 90)),
        circle(2.8, 12),
        [Light((0, 4.4, -1), GREEN_LIGHT, 11, 2, pulse=0.5)],
        effects=[Effect("energy", (0, 2.2, 0), GREEN_LIGHT)],
    )
