"""Street furniture, each piece beside what it becomes. All stand on their origin."""

import math

from buildings import face
from mesh import Mesh, Paint, Vec3, join
from palette import (
    BRASS,
    CANVAS,
    CYAN,
    DIM_WINDOW,
    GAS,
    HULL,
    IRON,
    LIT_WINDOW,
    MAGENTA,
    PLANKS,
    RED,
    SHELL,
    STEEL,
    STONE,
    TAR,
    TIMBER,
    VIOLET,
)
from shapes import ball, box, cone, curve, cylinder, disc, egg, facet, lathe, limb, torus, tube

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
    body = box(1.5, 1.6, 1.2, Paint(0x2C3038), 0.2).at(y=0.7) + box(1.9, 0.08, 1.3, IRON).at(
        0.15, 2.28
    )
    body += face(0.6, 0.55, DIM_WINDOW).at(0.2, 1.62, 0.61)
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


def _hull() -> Mesh:
    """Five strakes on the side that shows, rising toward the bow and the stern."""

    def rib(station: int, share: float) -> Vec3:
        along = station / 6 - 1
        beam = 1.7 * (1 - max(along, 0) ** 2.5) * (1 - 0.35 * min(along, 0) ** 2)
        top = 1.5 + 0.9 * along**2
        return (along * (5.4 + 1.4 * share), top * share, beam * (0.6 + 0.4 * math.sqrt(share)))

    mesh = Mesh()
    strakes = (
        (0, 0.3, TAR),
        (0.3, 0.55, TAR),
        (0.55, 0.78, CANVAS),
        (0.78, 0.93, TAR),
        (0.93, 1, TIMBER),
    )
    for station in range(12):
        for low, high, paint in strakes:
            corners = [
                rib(station, low),
                rib(station + 1, low),
                rib(station + 1, high),
                rib(station, high),
            ]
            mesh += facet(corners, (max(station - 7, 0) / 6, low - 0.6, 1), paint)
        rail = [rib(station, 0.9), rib(station + 1, 0.9)]
        mesh += facet(rail + [(x, y, -z) for x, y, z in reversed(rail)], (0, 1, 0), PLANKS)
    ports = (face(0.34, 0.28, TAR).at(*rib(station, 0.58)) for station in range(2, 10))
    return mesh + join(ports).at(z=0.08)


def ship() -> Mesh:
    """A collier at her moorings, with her sails furled."""
    mesh = (
        _hull() + box(2.8, 1.2, 1.8, PLANKS).at(-4.4, 1.7) + box(3.1, 0.1, 2.1, TAR).at(-4.4, 2.9)
    )
    mesh += face(0.4, 0.55, LIT_WINDOW).row(3, x=0.8).at(-4.4, 2.2, 0.92)
    mesh += limb((6, 2.1, 0), (10.5, 3.6, 0), 0.09, TIMBER, 4) + ball(0.12, GAS, 6).at(3, 3.6, 0.3)
    for x, height in ((-1.5, 12.5), (3, 11)):
        mesh += lathe([(0.16, 1), (0.06, height)], TIMBER, 5).at(x)
        mesh += box(0.9, 0.08, 0.9, TAR).at(x, height * 0.55)
        for share, span in ((0.45, 2.6), (0.66, 2), (0.85, 1.3)):
            yard = limb((-span, 0, -1), (span, 0, 1), 0.05, TAR, 4)
            for bunt in (-0.66, 0, 0.66):
                yard += egg(span * 0.38, 0.17, 0.2, CANVAS, 6).at(bunt * span, -0.13, bunt)
            mesh += yard.at(x, height * share)
        mesh += join(tube([(x, height, 0), (to, 2.6, 0)], 0.02, TAR, 3) for to in (-6.6, 8))
        for foot in (-0.7, -0.2, 0.3):
            mesh += tube([(x, height * 0.55, 0), (x + foot, 1.5, 1.6)], 0.02, TAR, 3)
    return mesh


def fender() -> Mesh:
    """6 m of the quay's face, below its origin: two piles, a swag of chain and a drain."""
    pile = box(0.36, 3, 0.3, PLANKS).at(y=-3.1) + box(0.42, 0.1, 0.36, IRON).row(2, y=1).at(y=-1)
    swag = tube(
        [(step / 2, (step - 6) ** 2 / 60 - 1.1, 0.08) for step in range(13)], 0.035, STEEL, 4
    )
    drain = (torus(0.5, 0.11, STONE, 12, 4) + disc(0.5, Paint(0x08080C)).at(y=0.02)).turned(x=90)
    drain += box(0.04, 0.9, 0.1, IRON).row(4, x=0.2).at(y=-0.45)
    return pile + pile.at(6) + swag + drain.at(3, -1.85)


def timber() -> Mesh:
    """A stack 3 m wide and 0.9 m high."""
    log = cylinder(0.21, 2.4, TIMBER, 9) + disc(0.18, Paint(0xD0A870), 9).at(y=2.41)
    logs = join(
        log.turned(x=90).at(
            0.43 * (column - 3), 0.21 + 0.41 * row, 0.1 * math.sin(column * 5 + row * 2) - 1.2
        )
        for row in range(2)
        for column in range(7)
    )
    return logs + box(3, 0.08, 2.2, PLANKS).at(y=0.82)
