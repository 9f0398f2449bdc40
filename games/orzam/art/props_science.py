"""Where the bears were made and kept."""

from lettering import letters
from mesh import Mesh, Paint, join
from palette import (
    BLACK,
    BLOOD,
    CHROME,
    COPPER,
    CREAM,
    DARK_WOOD,
    GLOW_AMBER,
    GLOW_CYAN,
    GLOW_GREEN,
    GLOW_PINK,
    GLOW_RED,
    GLOW_WHITE,
    GREEN,
    IRON,
    NAVY,
    PINK,
    RED,
    RUBBER,
    STEEL,
    TEAL,
    WHITE,
    WOOD,
    YELLOW,
)
from prop import COLD, CYAN_LIGHT, GREEN_LIGHT, Effect, Light, Prop, circle, rectangle
from props_office import TABLE_HEIGHT, banana, crash_screen, fronds, table_frame
from shapes import ball, band, box, curve, cylinder, disc, egg, lathe, limb, plate, torus, tube


def _flask(liquid: Paint) -> Mesh:
    return lathe([(0.17, 0), (0.08, 0.2)], liquid, 8) + lathe(
        [(0.08, 0.2), (0.045, 0.28), (0.055, 0.42), (0, 0.4)], WHITE, 8
    )


def _teddy(fur: Paint) -> Mesh:
    """A sleeping bear, standing, about 1.3 m tall."""
    limbs = limb((0.22, 0.75, 0), (0.45, 0.5, -0.06), 0.1, fur, 6) + limb(
        (0.14, 0.3, 0), (0.22, 0.08, -0.04), 0.12, fur, 6
    )
    face = (
        ball(0.24, fur)
        + egg(0.1, 0.1, 0.06, fur, 6).at(0.19, 0.19).paired()
        + egg(0.11, 0.08, 0.11, CREAM, 7).at(0, -0.05, -0.2)
        + ball(0.04, BLACK, 5).at(0, -0.01, -0.3)
        + egg(0.045, 0.015, 0.02, BLACK, 5).at(0.1, 0.08, -0.21).paired()
    )
    return (
        egg(0.3, 0.38, 0.26, fur).at(y=0.55)
        + egg(0.2, 0.24, 0.1, CREAM, 8).at(0, 0.52, -0.19)
        + limbs.paired()
        + face.at(y=1.05)
    )


def lab_table() -> Prop:
    rack = box(0.6, 0.08, 0.14, WOOD) + cylinder(0.035, 0.26, GLOW_PINK, 5).row(4, x=0.14)
    microscope = (
        box(0.26, 0.05, 0.32, IRON)
        + limb((0, 0.05, 0.12), (0, 0.36, 0.08), 0.04, IRON, 5)
        + limb((0, 0.2, -0.06), (0, 0.52, 0.1), 0.05, CHROME, 6)
    )
    things = (
        _flask(GLOW_GREEN).at(-0.95, 0, 0.12)
        + _flask(GLOW_PINK).scaled(0.8).at(-0.55, 0, -0.2)
        + rack.turned(y=10).at(0.05, 0, 0.25)
        + microscope.at(0.9)
        + plate(0.32, 0.42, CREAM).turned(y=-20).at(0.2, 0.005, -0.2)
    )
    cupboard = box(2.3, 0.7, 0.8, NAVY).at(y=0.06)
    return Prop(
        table_frame(2.6, 1.05, WHITE) + cupboard + things.at(y=TABLE_HEIGHT),
        rectangle(2.6, 1.05),
        shadow=0.8,
    )


def vat() -> Prop:
    """An open tank with a bear soaking in it."""
    tank = lathe([(0.98, 0), (0.98, 0.25), (0.85, 0.35)], IRON, 14) + band(
        0.82, 0.8, GLOW_GREEN, 14
    ).at(y=0.3)
    tank += torus(0.83, 0.1, STEEL).at(y=1.12) + disc(0.8, GLOW_GREEN, 14).at(y=1.08)
    tank += box(0.2, 0.85, 0.1, IRON).at(0, 0.25, 0.84).ring(8)
    hose = tube(curve([(0, 1.65, 0.3), (0, 2.1, 0.7), (0, 1.4, 1.05), (0, 0.1, 0.95)]), 0.06, RED)
    bubbles = ball(0.08, GREEN, 5).at(0.5, 1.09, -0.2).ring(3)
    return Prop(
        tank + _teddy(COPPER).scaled(1.25).turned(x=28).at(0, 0.35, -0.45) + hose + bubbles,
        circle(1),
        [Light((0, 2.3, -0.8), GREEN_LIGHT, 5.5, 1.7, pulse=0.25)],
        effects=[Effect("bubbles", (0, 1.1, 0))],
    )


def operating_table() -> Prop:
    bed = cylinder(0.45, 0.7, IRON) + box(1.3, 0.16, 2.3, CHROME, 0.06).at(y=0.7)
    patient = _teddy(DARK_WOOD).scaled(1.45).turned(x=90).at(0, 1.05, -0.95)
    straps = (
        tube(
            curve([(-0.64, 0.82, 0), (-0.4, 1.5, 0), (0.4, 1.5, 0), (0.64, 0.82, 0)], 1),
            0.03,
            RED,
            4,
        )
        .stretched(z=3)
        .at(z=-0.15)
    )
    lamp = lathe([(0.42, 0), (0.3, 0.17), (0, 0.22)], WHITE) + torus(0.41, 0.04, GLOW_WHITE, 12, 4)
    arm = tube(curve([(1, 0, 1), (1, 2.5, 1), (0.75, 2.3, 0.75)]), 0.05, STEEL)
    tray = table_frame(0.6, 0.9, TEAL) + box(0.04, 0.02, 0.4, CHROME).row(3, x=0.15).at(
        y=TABLE_HEIGHT
    )
    return Prop(
        bed
        + patient
        + straps
        + arm
        + lamp.turned(x=20, z=-20).at(0.75, 2.1, 0.75)
        + tray.at(-1.05, 0, -0.4)
        + disc(0.3, BLOOD, 7).at(0.3, 0.865, -0.85),
        rectangle(2.5, 2.3, -0.1),
        [Light((0.2, 2.4, -0.2), COLD, 7, 1.5)],
    )


def bone() -> Mesh:
    return limb((-0.2, 0.04, 0), (0.2, 0.04, 0), 0.035, CREAM, 4) + ball(0.055, CREAM, 5).row(
        2, x=0.46
    ).row(2, z=0.07).at(y=0.05)


def cage() -> Prop:
    """Its bars are bent outward: the tenant has left."""
    bars = band(0.035, 1.8, CHROME, 4).row(7, x=0.36).at(z=1.1)
    bent = join(
        tube(curve([(x, 0, -1.1), (x * 1.9, 0.9, -1.4), (x, 1.8, -1.1)], 1), 0.035, CHROME, 4)
        for x in (-0.54, -0.25, 0.25, 0.54)
    )
    frame = box(2.3, 0.1, 0.1, RED).at(0, 1.8, 1.1) + box(0.12, 1.92, 0.12, RED).at(1.1, 0, 1.1)
    inside = (
        box(2.3, 0.1, 2.3, IRON)
        + egg(0.75, 0.12, 0.6, YELLOW, 7).at(0.2, 0.1, 0.3)
        + bone().turned(y=40).at(-0.5, 0.1, -0.5)
        + lathe([(0.26, 0), (0.2, 0.14), (0, 0.06)], TEAL, 8).at(0.65, 0.1, -0.65)
    )
    roof = band(0.03, 2.2, CHROME, 4).sideways().row(3, z=0.55).at(-1.1, 1.85)
    return Prop(
        join(bars.turned(y=angle) for angle in (-90, 0, 90)) + bent + frame.ring(4) + inside + roof,
        rectangle(2.35, 2.35),
    )


def banana_tree() -> Prop:
    bed = lathe([(1.05, 0), (1.05, 0.4), (0.9, 0.4), (0.9, 0.3)], WHITE, 8)
    bed += disc(0.92, DARK_WOOD, 8).at(y=0.32) + band(1.06, 0.07, GLOW_PINK, 8).at(y=0.24)
    trunk = tube(curve([(0, 0.3, 0), (0.15, 1.1, 0), (0, 1.8, 0)]), 0.13, WOOD)
    crown = fronds(1.45, 5, -8, GREEN) + fronds(1.1, 5, 28, Paint(0x74C447)).turned(y=36)
    bunch = banana().scaled(1.4).turned(z=-50).at(0.14).ring(4).at(0.36, 1.5, -0.5)
    return Prop(bed + trunk + crown.at(y=1.8) + bunch + banana().at(-0.5, 0.32, -0.4), circle(1.05))


def freezer() -> Prop:
    pod = box(1.3, 0.6, 2.4, WHITE, 0.16) + box(1, 0.08, 1.95, GLOW_CYAN, 0.03).at(y=0.56)
    sleeper = _teddy(Paint(0x8FB4E0)).scaled(1.2).stretched(x=0.75).turned(x=90).at(0, 0.62, -0.8)
    hoses = tube(curve([(0.35, 0.4, 1.1), (0.35, 0.6, 1.5), (0.35, 0, 1.45)]), 0.07, NAVY).paired()
    return Prop(
        pod + sleeper + hoses,
        rectangle(1.3, 2.4),
        [Light((0, 1.8, -0.4), CYAN_LIGHT, 4.5, 1.2)],
        effects=[Effect("frost", (0, 1, 0))],
    )


def console() -> Prop:
    buttons = join(
        box(
            0.11,
            0.03,
            0.11,
            (GLOW_RED, GLOW_GREEN, GLOW_AMBER, CHROME, CHROME)[(column * 3 + line * 2) % 5],
        ).at(0.15 + 0.19 * column, 0.12, -0.25 + 0.19 * line)
        for column in range(5)
        for line in range(3)
    )
    lever = limb((0, 0.1, 0), (0, 0.4, -0.12), 0.025, CHROME, 4) + ball(0.07, RED, 6).at(
        0, 0.42, -0.13
    )
    desk = (
        box(2.4, 0.12, 0.9, STEEL, 0.04)
        + buttons
        + lever.at(-0.95)
        + cylinder(0.22, 0.15, YELLOW).at(-0.4)
        + egg(0.16, 0.1, 0.16, GLOW_RED, 8).at(-0.4, 0.15)
    )
    return Prop(
        box(2.3, 0.85, 1, IRON, 0.04).at(z=0.1)
        + desk.turned(x=-14).at(0, 0.84, -0.1)
        + crash_screen().row(2, x=1).at(0, 1.0, 0.35),
        rectangle(2.4, 1.2),
    )


def brain_jar() -> Prop:
    folds = join(
        egg(0.22, 0.2, 0.26, PINK, 7).at(x, y, z)
        for x, y, z in (
            (0.2, 0.18, -0.3),
            (0.22, 0.3, 0),
            (0.2, 0.2, 0.3),
            (0.38, 0.08, -0.12),
            (0.38, 0.08, 0.2),
        )
    )
    eye = ball(0.13, WHITE, 8) + ball(0.06, BLACK, 6).at(0, 0.06, -0.08)
    base = lathe([(0.95, 0), (0.8, 0.7), (0.9, 0.8)], RUBBER) + disc(0.9, GLOW_CYAN).at(y=0.8)
    ribs = tube(curve([(0.88, 0.8, 0), (0.95, 1.7, 0), (0.3, 1.9, 0)]), 0.035, CHROME, 4).ring(4)
    return Prop(
        base
        + torus(0.88, 0.07, STEEL).at(y=0.8)
        + ribs.turned(y=45)
        + (folds + eye.at(0.18, 0.15, -0.6)).paired().at(y=0.95)
        + letters("IQ", 0.25, WHITE).turned(x=78, y=180).at(0, 0.4, -0.86),
        circle(0.95),
        [Light((0, 2.4, -0.5), CYAN_LIGHT, 6, 1.5, pulse=0.4)],
    )
