"""Street furniture, each piece beside what it becomes. All stand on their origin."""

from buildings import face
from mesh import Mesh, Paint, join
from palette import (
    BRASS,
    CYAN,
    GAS,
    HULL,
    IRON,
    MAGENTA,
    PLANKS,
    RED,
    SHELL,
    TIMBER,
    VIOLET,
)
from shapes import ball, box, cone, curve, cylinder, egg, lathe, limb, prism, torus, tube

LAMP_HEIGHT = 3.55


def lamp() -> Mesh:
    post = lathe(
        [(0.2, 0), (0.2, 0.3), (0.12, 0.45), (0.11, 1), (0.15, 1.05), (0.07, 1.2), (0.05, 3.2)],
        IRON,
        8,
    )
    post += limb((-0.4, 2.95, 0), (0.4, 2.95, 0), 0.025, IRON, 4)
    lantern = lathe([(0, 3.28), (0.15, 3.28), (0.28, 3.8)], GAS, 4)
    lantern += lathe([(0, 3.8), (0.36, 3.8), (0.1, 4.05), (0.06, 4.15), (0, 4.35)], IRON, 4)
    return post + lantern + limb((0.1, 3.2, 0.1), (0.21, 3.8, 0.21), 0.022, IRON, 4).ring(4)


def future_lamp() -> Mesh:
    prong = tube(curve([(0.1, 0, 0), (0.08, 2.6, 0), (0.55, 3.4, 0), (0.3, 4.3, 0)]), 0.06, SHELL)
    mesh = prong.paired() + cone(0.35, 0.7, HULL, 6) + cylinder(0.035, 2.6, CYAN, 4)
    return mesh + ball(0.2, CYAN).at(y=LAMP_HEIGHT)


def _edges(thickness: float, paint: Paint) -> Mesh:
    inset = 1.02 - thickness
    uprights = box(thickness, 1, thickness, paint).row(2, x=inset).row(2, z=inset)
    rails = box(1, thickness, thickness, paint).at(z=inset / 2).ring(4)
    return uprights + rails + rails.at(y=1 - thickness)


def crate() -> Mesh:
    brace = box(0.11, 1.2, 0.98, TIMBER).at(y=-0.6).turned(z=45).at(y=0.5)
    return box(0.94, 0.98, 0.94, PLANKS) + _edges(0.11, TIMBER) + brace


def future_crate() -> Mesh:
    mesh = box(0.94, 0.98, 0.94, HULL, 0.05) + _edges(0.09, SHELL)
    return mesh + torus(0.26, 0.035, CYAN, 6, 4).turned(x=90).at(0, 0.5, 0.47).ring(4)


def barrel() -> Mesh:
    body = lathe([(0.3, 0), (0.38, 0.3), (0.38, 0.65), (0.3, 0.95), (0, 0.93)], Paint(0x8A6038))
    hoops = ((0.335, 0.1), (0.385, 0.33), (0.385, 0.62), (0.335, 0.85))
    return body + join(torus(radius, 0.02, IRON, 12, 3).at(y=y) for radius, y in hoops)


def future_barrel() -> Mesh:
    cap = lathe([(0.36, 0), (0.36, 0.16), (0.26, 0.24), (0, 0.24)], SHELL, 8)
    bars = box(0.09, 0.8, 0.09, HULL).at(z=0.29).ring(5)
    return cap + cap.at(y=0.75) + bars + cylinder(0.2, 0.7, MAGENTA, 8).at(y=0.15)


def pillar_box() -> Mesh:
    body = lathe([(0.33, 0.25), (0.31, 1.25), (0.42, 1.32), (0.25, 1.5), (0, 1.68)], RED, 6)
    slot = box(0.3, 0.06, 0.62, IRON).at(y=1.08) + box(0.2, 0.26, 0.6, SHELL).at(y=0.68)
    return cylinder(0.38, 0.26, IRON, 6) + body + slot + ball(0.06, BRASS, 6).at(y=1.7)


def terminal() -> Mesh:
    screen = face(0.7, 0.05, CYAN).row(5, y=0.12).at(0, 1.6, 0.1)
    return box(0.5, 1.1, 0.4, SHELL, 0.1) + face(0.1, 0.7, VIOLET).at(0, 0.2, 0.21) + screen


def cab() -> Mesh:
    """A hansom, resting on its shafts."""
    spokes = box(0.04, 0.04, 1.5, RED).ring(12) + ball(0.1, BRASS, 6)
    wheel = (torus(0.78, 0.045, RED, 20, 4) + spokes).turned(x=90).at(y=0.82)
    body = box(1.5, 1.6, 1.2, Paint(0x2C3038), 0.2).at(y=0.7) + box(1.9, 0.08, 1.3, IRON).at(0.15, 2.28)
    body += face(0.6, 0.5, Paint(0x985C28, glows=True)).at(0.2, 1.62, 0.61)
    body += box(0.5, 0.5, 0.6, TIMBER).at(-0.95, 1.8) + box(0.14, 0.2, 0.14, GAS).at(0.8, 1.8, 0.66)
    shaft = tube(curve([(0.6, 0.9, 0), (1.7, 0.8, 0), (2.9, 0.05, 0)]), 0.04, TIMBER)
    return body + wheel.row(2, z=1.45) + shaft.row(2, z=1)


def skimmer() -> Mesh:
    body = egg(2, 0.42, 0.8, SHELL, 14).at(0.4, 1) + egg(0.95, 0.45, 0.6, HULL).at(0.3, 1.3)
    body += torus(1, 0.035, MAGENTA, 20, 4).stretched(2.02, 1, 0.82).at(0.4, 1)
    body += box(0.5, 0.9, 0.08, HULL).turned(z=35).at(-1.1, 1.1)
    return body + torus(0.35, 0.06, CYAN, 10, 4).row(2, x=1.9).at(0.4, 0.45)


def bollard() -> Mesh:
    return lathe([(0.2, 0), (0.14, 0.7), (0.2, 0.75), (0.14, 0.92), (0, 0.98)], IRON, 8)


def future_bollard() -> Mesh:
    return cone(0.22, 0.7, HULL, 4) + ball(0.1, CYAN, 4).stretched(y=1.6).at(y=0.9)


def railing() -> Mesh:
    """3 m of it."""
    bar = cylinder(0.018, 0.85, IRON, 4) + cone(0.045, 0.16, IRON, 4).at(y=0.85)
    return bar.row(12, x=0.25) + box(3, 0.04, 0.04, IRON).row(2, y=0.6).at(y=0.42)


def future_railing() -> Mesh:
    beams = box(3, 0.02, 0.02, VIOLET).row(2, y=0.35).at(y=0.5)
    return box(0.1, 0.9, 0.1, HULL).row(2, x=2.9) + beams


def ship() -> Mesh:
    """A collier at her moorings, with her sails furled."""
    side = [(-6, -1.4), (4, -1.6), (7, 0), (4, 1.6), (-6, 1.4)]
    mesh = prism(side, 1.3, PLANKS) + box(3, 1.4, 2.2, PLANKS).at(-4, 1.2)
    mesh += prism(side, 0.16, RED).scaled(1.03).at(y=1.3) + ball(0.14, GAS, 6).at(3, 3.4, 0.3)
    mesh += face(0.4, 0.4, GAS).row(3, x=0.8).at(-4, 1.9, 1.12)
    mesh += limb((6, 1, 0), (10, 2.8, 0), 0.09, TIMBER, 4)
    for x, height in ((-1.5, 12.5), (3, 11)):
        mesh += cylinder(0.13, height, TIMBER, 5).at(x)
        for share, span in ((0.45, 2.6), (0.66, 2), (0.85, 1.3)):
            yard = limb((-span, 0, -1), (span, 0, 1), 0.13, Paint(0xA8A090), 4)
            mesh += yard.at(x, height * share)
        mesh += join(tube([(x, height, 0), (to, 1.6, 0)], 0.025, IRON, 3) for to in (-6, x + 2, 8))
    return mesh
