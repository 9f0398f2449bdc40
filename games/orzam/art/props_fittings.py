"""Parts of the building, and the mess on its floors. Wall fittings have their back at z = 0."""

import math
import random

from lettering import letters
from mesh import Mesh, Paint, Vec3, join
from palette import (
    BLACK,
    BLOOD,
    CHROME,
    COPPER,
    CREAM,
    GLOW_AMBER,
    GLOW_CYAN,
    GLOW_GREEN,
    GLOW_RED,
    GLOW_WHITE,
    IRON,
    RED,
    RUBBER,
    STEEL,
    TEAL,
    WHITE,
    YELLOW,
)
from prop import CYAN_LIGHT, GREEN_LIGHT, RED_LIGHT, Effect, Light, Prop, rectangle
from props_office import banana
from props_science import bone
from shapes import ball, box, curve, cylinder, disc, egg, lathe, patch, plate, stripes, torus, tube

# Far enough above the floor and its inlays not to flicker against them.
PAINT_HEIGHT = 0.025


def wall_lamp(glow: Paint, color: Vec3, flicker: float = 0) -> Prop:
    housing = box(1.3, 0.16, 0.12, IRON).at(0, 2.25, -0.06)
    caps = box(0.1, 0.2, 0.34, IRON).row(2, x=1.25).at(0, 2.23, -0.17)
    bulb = cylinder(0.085, 1.15, glow, 6).sideways().at(-0.575, 2.33, -0.22)
    return Prop(housing + caps + bulb, lights=[Light((0, 2.35, -1.3), color, 8.5, 2, flicker)])


def alarm() -> Prop:
    beacon = box(0.44, 0.1, 0.5, IRON).at(z=-0.25) + lathe(
        [(0.18, 0.1), (0.17, 0.3), (0.1, 0.4), (0, 0.42)], GLOW_RED, 8
    ).at(z=-0.28)
    return Prop(beacon.at(y=2.1), lights=[Light((0, 2.3, -1.1), RED_LIGHT, 8, 2.6, pulse=0.8)])


def pipes() -> Prop:
    def run(height: float, out: float, radius: float, paint: Paint) -> Mesh:
        path = [
            (-1.9, height, 0.05),
            (-1.85, height, -out * 0.8),
            (-1.65, height, -out),
            (1.65, height, -out),
            (1.85, height, -out * 0.8),
            (1.9, height, 0.05),
        ]
        collars = cylinder(radius * 1.35, 0.1, IRON, 6).sideways().row(3, x=1.3)
        return tube(path, radius, paint) + collars.at(-0.05, height, -out)

    valve = torus(0.17, 0.03, RED, 8, 4) + box(0.32, 0.03, 0.04, RED).ring(3)
    return Prop(
        run(1.85, 0.16, 0.1, COPPER) + run(1.4, 0.26, 0.14, TEAL) + valve.at(0.6, 1.6, -0.33)
    )


def _blob(radius: float, paint: Paint, rng: random.Random) -> Mesh:
    phases = [rng.uniform(0, math.tau) for _ in range(3)]
    sides = 28 if radius > 0.3 else 8
    outline = []
    for step in range(sides + 1):
        angle = math.tau * step / sides
        reach = 1 + sum(
            0.13 * math.sin(lobes * angle + phase) for lobes, phase in zip((2, 3, 5), phases)
        )
        outline.append((radius * reach * math.cos(angle), radius * reach * math.sin(angle)))
    return patch([(0, 0), *outline], paint)


def _splash(radius: float, paint: Paint, seed: int) -> Mesh:
    rng = random.Random(seed)
    drops = join(
        _blob(rng.uniform(0.05, 0.15), paint, rng)
        .at(radius * rng.uniform(1.25, 1.7))
        .turned(y=rng.uniform(0, 360))
        for _ in range(8)
    )
    return (_blob(radius, paint, rng) + drops).at(y=PAINT_HEIGHT + 0.008)


def slime() -> Prop:
    bubbles = join(
        ball(0.06 + 0.025 * step, GLOW_GREEN, 6).at(0.15 + 0.15 * step, 0.03).turned(y=140 * step)
        for step in range(4)
    )
    return Prop(
        _splash(0.95, Paint(0x2E8C14, glows=True), 1) + bubbles,
        lights=[Light((0, 0.9, 0), GREEN_LIGHT, 4, 1.6, pulse=0.25)],
        effects=[Effect("bubbles", (0, 0.05, 0))],
    )


def blood() -> Prop:
    return Prop(_splash(0.6, BLOOD, 2) + bone().turned(y=30).at(0.2, PAINT_HEIGHT))


def paw_prints() -> Prop:
    paw = disc(0.11, BLOOD, 7).stretched(x=1.2) + join(
        disc(0.042, BLOOD, 5).at(z=-0.19).turned(y=angle) for angle in (-48, -16, 16, 48)
    )
    return Prop(
        join(
            paw.at(
                0.22 * (-1) ** step + 0.25 * math.sin(step * 0.7),
                PAINT_HEIGHT + 0.008,
                1.9 - 0.55 * step,
            )
            for step in range(8)
        )
    )


def papers() -> Prop:
    rng = random.Random(5)
    sheet = plate(0.3, 0.42, WHITE) + plate(0.2, 0.02, STEEL).row(4, z=0.075).at(y=0.003)
    return Prop(
        join(
            sheet.turned(y=rng.uniform(0, 180)).at(
                rng.uniform(-1, 1), PAINT_HEIGHT + 0.005 * index, rng.uniform(-0.8, 0.8)
            )
            for index in range(7)
        )
    )


def litter() -> Prop:
    can = cylinder(0.06, 0.2, RED, 6).sideways().at(y=0.07)
    return Prop(
        can.turned(y=30).at(0.6, 0, 0.2)
        + can.turned(y=110).at(-0.5, 0, -0.6)
        + banana().at(-0.2, 0.01, 0.5)
        + bone().turned(y=70).at(0.2, 0.01, -0.5)
        + egg(0.12, 0.08, 0.1, CREAM, 5).at(0.85, 0.07).ring(3)
    )


def cables() -> Prop:
    def cable(sway: float, paint: Paint) -> Mesh:
        path = [(-2 + step, 0.045, sway * math.sin(step * 1.9 + sway * 9)) for step in range(5)]
        return tube(curve(path), 0.045, paint, 4)

    socket = box(0.3, 0.1, 0.95, IRON, 0.03) + plate(0.08, 0.08, GLOW_GREEN).at(0, 0.105, 0.3)
    return Prop(cable(0.4, RUBBER) + cable(-0.25, YELLOW) + cable(0.15, RED) + socket.row(2, x=4))


def vent() -> Prop:
    slats = plate(1.1, 0.09, RUBBER).row(6, z=0.19).at(y=0.05)
    return Prop(
        box(1.35, 0.04, 1.35, STEEL, 0.015)
        + slats
        + plate(1.1, 1.1, Paint(0xC85410, glows=True)).at(y=0.044),
        effects=[Effect("steam", (0, 0.05, 0))],
    )


def drain() -> Prop:
    return Prop(cylinder(0.4, 0.045, IRON, 12) + plate(0.5, 0.05, BLACK).row(4, z=0.12).at(y=0.05))


def hazard_line() -> Prop:
    return Prop(stripes(4, 0.4, 10, YELLOW, BLACK).at(y=PAINT_HEIGHT))


def hazard_ring() -> Prop:
    dashes = plate(0.62, 0.2, YELLOW).at(z=3.6).ring(24)
    return Prop((dashes + lathe([(3.35, 0), (3.27, 0)], WHITE, 48)).at(y=PAINT_HEIGHT))


def floor_text(text: str, paint: Paint) -> Prop:
    return Prop(letters(text, 0.75, paint).at(y=PAINT_HEIGHT))


def start_pad() -> Prop:
    """Where a scooter charges."""
    ring = lathe([(0.85, 0), (0.76, 0)], GLOW_CYAN, 20).at(y=0.035)
    arrow = patch([(0, -0.5), (0.4, 0.3), (0, 0.08), (-0.4, 0.3)], WHITE).at(y=0.035)
    return Prop(
        cylinder(0.95, 0.03, IRON, 20) + ring + arrow,
        lights=[Light((0, 1.9, 0), CYAN_LIGHT, 3.2, 0.7)],
    )


def _lift(glow: Paint, text: str) -> Mesh:
    deck = box(3.8, 0.04, 3.8, IRON) + stripes(3.4, 0.35, 10, YELLOW, BLACK).at(
        0.17, 0.045, 1.72
    ).ring(4)
    deck += letters(text, 0.5, glow).at(0, 0.045, 1.15).ring(4)
    chevron = patch(
        [(0, 0.3), (0.55, -0.15), (0.55, -0.38), (0, 0.05), (-0.55, -0.38), (-0.55, -0.15)], glow
    )
    deck += chevron.row(2, z=0.55).at(y=0.045)
    post = (
        box(0.4, 2.7, 0.4, IRON, 0.05)
        + box(0.12, 2, 0.44, glow).at(y=0.35)
        + cylinder(0.13, 0.18, glow, 8).at(y=2.7)
    )
    doors = box(1.45, 2.3, 0.15, CHROME, 0.03).row(2, x=1.49).at(0, 0.04, 2.2)
    board = box(3, 0.12, 1.1, BLACK, 0.04) + letters(text, 0.7, glow).turned(y=180).at(y=0.125)
    return (
        deck
        + post.at(1.75, 0, 2.1).paired()
        + doors
        + board.turned(x=-30).at(0, 2.65, 2.15)
        + box(0.16, 0.24, 0.04, GLOW_WHITE).at(1.3, 1.2, 2.1)
    )


def lift() -> Prop:
    return Prop(
        _lift(GLOW_GREEN, "EXIT"),
        rectangle(3.9, 0.5, z=2.15),
        [Light((0, 2.4, -0.4), GREEN_LIGHT, 9, 2.2, pulse=0.3)],
    )


def broken_lift() -> Prop:
    tape = stripes(3.6, 0.3, 12, YELLOW, BLACK).forward()
    return Prop(
        _lift(GLOW_RED, "NOPE")
        + tape.turned(z=25).at(0, 1.2, 1.86)
        + tape.turned(z=-25).at(0, 1.2, 1.85),
        rectangle(3.9, 0.5, z=2.15),
        [Light((0, 2.4, -0.4), RED_LIGHT, 8, 2, flicker=0.6)],
    )


def door_leaf(glow: Paint = GLOW_AMBER) -> Mesh:
    """Half of a sliding door, 2 m wide and centred on its origin."""
    face = (
        (
            stripes(1.9, 0.45, 6, YELLOW, BLACK).at(z=-0.75)
            + plate(1.3, 0.14, glow).at(z=0.7)
            + box(1.5, 0.03, 0.8, IRON)
        )
        .forward()
        .at(0, 1.2, -0.205)
    )
    return box(2, 2.4, 0.4, STEEL, 0.04) + face.ring(2) + plate(1.8, 0.12, glow).at(y=2.405)


def quarantine_gate() -> Mesh:
    """Two emitters and a sill across a doorway 4 m wide. The game draws the beams."""
    post = box(0.36, 2.6, 0.7, YELLOW, 0.05) + box(0.46, 0.25, 0.8, IRON, 0.04)
    post += cylinder(0.2, 0.1, IRON).at(y=2.6) + ball(0.17, GLOW_AMBER).at(y=2.76)
    for beam in range(1, 6):
        post += box(0.44, 0.13, 0.3, GLOW_WHITE).at(y=0.4 * beam - 0.065)
    sill = box(4, 0.04, 0.3, IRON) + stripes(3.7, 0.3, 10, YELLOW, BLACK).at(y=0.03, z=0.32).ring(2)
    return sill + post.at(x=1.98).ring(2)
