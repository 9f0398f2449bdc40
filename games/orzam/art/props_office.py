"""Furniture of the rooms where the staff ate, worked and hid."""

from lettering import letters, sign
from mesh import Mesh, Paint, join
from palette import (
    BLACK,
    BLUE,
    CHROME,
    COPPER,
    CREAM,
    DARK_WOOD,
    GLOW_AMBER,
    GLOW_BLUE,
    GLOW_CYAN,
    GLOW_GREEN,
    GLOW_PINK,
    GLOW_RED,
    GLOW_WHITE,
    GREEN,
    IRON,
    NAVY,
    ORANGE,
    PINK,
    PURPLE,
    RED,
    RUBBER,
    STEEL,
    TEAL,
    WHITE,
    WOOD,
    YELLOW,
)
from prop import AMBER_LIGHT, BLUE_LIGHT, PINK_LIGHT, WARM, Light, Prop, circle, rectangle
from shapes import ball, box, curve, cylinder, disc, egg, lathe, panel, plate, tube

TABLE_HEIGHT = 0.85


def table_frame(width: float, depth: float, top: Paint) -> Mesh:
    legs = box(0.08, 0.78, 0.08, IRON).row(2, x=width - 0.25).row(2, z=depth - 0.2)
    return legs + box(width, 0.09, depth, top, 0.03).at(y=TABLE_HEIGHT - 0.09)


def banana() -> Mesh:
    return tube(curve([(-0.17, 0.04, 0), (0, 0.04, 0.15), (0.17, 0.04, 0)]), 0.04, YELLOW, 5)


def _mug(paint: Paint) -> Mesh:
    return cylinder(0.07, 0.13, paint, 7) + disc(0.055, DARK_WOOD, 7).at(y=0.135)


def table() -> Prop:
    tray = box(0.55, 0.025, 0.4, RED) + disc(0.16, WHITE).at(-0.06, 0.035)
    burger = cylinder(0.11, 0.05, DARK_WOOD, 8).at(y=0.04) + egg(0.11, 0.06, 0.11, WOOD, 8).at(
        y=0.1
    )
    lunch = (
        (tray + burger.at(-0.06)).turned(y=12).at(-0.75, 0, -0.15)
        + (tray + banana().at(-0.05, 0.03, -0.05)).turned(y=170).at(0.6, 0, 0.15)
        + _mug(BLUE).at(0, 0, -0.25)
        + _mug(YELLOW).at(-0.2, 0, 0.3)
    )
    bench = table_frame(2.4, 0.38, ORANGE).stretched(y=0.55).row(2, z=1.55)
    return Prop(
        table_frame(2.6, 1.05, WHITE) + lunch.at(y=TABLE_HEIGHT) + bench, rectangle(2.6, 1.9)
    )


def sink_table() -> Prop:
    basin = lathe([(0.33, 0), (0.31, 0.05), (0.25, 0.05), (0.2, 0.01)], CHROME)
    basin += disc(0.22, TEAL).at(y=0.02)
    basin += tube(
        curve([(0, 0, 0.36), (0, 0.42, 0.36), (0, 0.42, 0.08), (0, 0.25, 0.08)]), 0.03, CHROME, 5
    )
    basin += ball(0.05, RED, 6).at(0.16, 0.05, 0.36) + ball(0.05, BLUE, 6).at(-0.16, 0.05, 0.36)
    cabinet = box(2.3, 0.78, 0.85, TEAL, 0.02) + box(2.4, 0.08, 0.95, WHITE, 0.03).at(y=0.77)
    doors = box(0.5, 0.6, 0.03, WHITE).row(4, x=0.56).at(0, 0.1, -0.43)
    return Prop(
        cabinet + doors + basin.row(2, x=1.1).at(0, TABLE_HEIGHT, -0.04), rectangle(2.4, 0.95)
    )


def crash_screen() -> Mesh:
    """A monitor that leans back far enough to be read from above."""
    text = join(
        panel(width, 0.025, GLOW_WHITE).at(-0.02 - width / 2, height)
        for width, height in ((0.28, 0.1), (0.2, 0.03), (0.26, -0.04), (0.12, -0.11))
    )
    picture = panel(0.74, 0.48, GLOW_BLUE) + (text + sign(":(", 0.26, GLOW_WHITE).at(0.19)).at(
        z=-0.006
    )
    screen = box(0.84, 0.58, 0.09, CREAM, 0.025) + picture.at(0, 0.29, -0.05)
    vents = box(0.5, 0.3, 0.12, STEEL, 0.03).at(0, 0.1, 0.08)
    return (screen + vents).turned(x=28).at(y=0.1) + box(0.3, 0.16, 0.24, STEEL).at(z=0.08)


def computer() -> Prop:
    keyboard = box(0.6, 0.03, 0.2, CREAM) + plate(0.54, 0.035, IRON).row(3, z=0.055).at(y=0.035)
    desktop = (
        crash_screen().at(0.1, 0, 0.02)
        + keyboard.turned(y=-6).at(0.1, 0, -0.3)
        + _mug(RED).at(0.72, 0, -0.2)
        + box(0.3, 0.06, 0.4, WHITE).turned(y=15).at(-0.65)
    )
    drawers = box(0.5, 0.76, 0.8, STEEL, 0.02).at(-0.62)
    return Prop(
        table_frame(1.9, 0.95, WOOD) + drawers + desktop.at(y=TABLE_HEIGHT),
        rectangle(1.9, 0.95),
        [Light((0.1, 1.5, -0.7), BLUE_LIGHT, 3.5, 2, flicker=0.15)],
    )


def chair() -> Prop:
    foot = (box(0.06, 0.05, 0.34, IRON).at(0, 0.04, 0.17)).ring(5) + cylinder(0.04, 0.45, CHROME, 6)
    seat = box(0.54, 0.12, 0.52, RED, 0.05).at(y=0.42)
    back = box(0.5, 0.5, 0.11, RED, 0.05).turned(x=10).at(0, 0.58, 0.24)
    arms = box(0.06, 0.05, 0.36, RUBBER).at(0.3, 0.68, 0.05).paired()
    return Prop(foot + seat + back + arms, loose=(0.36, 12))


def toilet() -> Prop:
    bowl = lathe([(0.22, 0), (0.17, 0.2), (0.3, 0.42), (0.3, 0.47)], WHITE)
    bowl += lathe([(0.32, 0.46), (0.3, 0.51), (0.2, 0.51), (0.17, 0.42)], WHITE)
    bowl += disc(0.19, GLOW_GREEN).at(y=0.44)
    tank = box(0.62, 0.55, 0.26, WHITE, 0.04).at(0, 0.42, 0.36)
    roll = cylinder(0.09, 0.15, PINK, 8) + disc(0.035, BLACK, 6).at(y=0.155)
    return Prop(
        (
            bowl.stretched(z=1.25).at(z=-0.15)
            + tank
            + roll.at(0.17, 0.97, 0.36)
            + cylinder(0.05, 0.02, CHROME, 6).at(-0.1, 0.97, 0.36)
        ).scaled(1.2),
        rectangle(0.8, 1.25),
    )


def vending_machine() -> Prop:
    body = box(1.3, 2, 0.9, RED, 0.06) + panel(0.8, 1.2, GLOW_WHITE).at(0.15, 1.15, -0.455)
    stock = join(
        box(0.13, 0.2, 0.04, paint).row(4, x=0.19).at(0.15, 0.62 + 0.28 * shelf, -0.47)
        for shelf, paint in enumerate((BLUE, YELLOW, GREEN, ORANGE))
    )
    slots = panel(0.8, 0.2, BLACK).at(0.15, 0.3, -0.455) + panel(0.12, 0.08, GLOW_PINK).row(
        4, y=0.16
    ).at(-0.45, 1.3, -0.455)
    name = plate(1.1, 0.6, BLACK) + letters("POP", 0.4, GLOW_PINK).turned(y=180).at(y=0.006)
    return Prop(
        body + stock + slots + name.at(y=2.005),
        rectangle(1.3, 0.9),
        [Light((0, 1.5, -1.2), PINK_LIGHT, 5, 1.8, flicker=0.2)],
    )


def counter() -> Prop:
    dishes = join(
        (box(0.72, 0.04, 0.62, CHROME) + egg(0.31, 0.09, 0.26, food, 8).at(y=0.03)).at(x)
        for x, food in ((-1.4, GREEN), (-0.5, ORANGE), (0.4, PINK))
    )
    plates = cylinder(0.2, 0.18, WHITE).at(1.15) + cylinder(0.2, 0.09, WHITE).at(1.62, 0, -0.1)
    heater = box(0.05, 0.6, 0.05, CHROME).row(2, x=2.8).at(-0.5, 0, 0.42) + box(
        2.9, 0.06, 0.1, GLOW_AMBER
    ).at(-0.5, 0.6, 0.42)
    body = box(3.9, 0.85, 1, ORANGE, 0.03) + box(4, 0.07, 1.15, STEEL, 0.03).at(y=0.85)
    return Prop(
        body + (dishes + plates + heater).at(y=0.92),
        rectangle(4, 1.15),
        [Light((-0.5, 2.1, -0.4), AMBER_LIGHT, 5, 1.5)],
    )


def lockers() -> Prop:
    door = (
        box(0.54, 1.7, 0.04, BLUE, 0.015)
        + panel(0.34, 0.03, BLACK).row(3, y=0.08).at(0, 1.42, -0.023)
        + box(0.04, 0.16, 0.04, CHROME).at(-0.18, 0.8, -0.03)
    )
    doors = door.row(3, x=0.6).at(-0.3, 0.1, -0.31) + door.turned(y=-50).at(1.0, 0.1, -0.52)
    hat = egg(0.17, 0.15, 0.2, YELLOW, 8) + disc(0.25, YELLOW).at(y=0.02)
    return Prop(
        box(2.44, 1.9, 0.6, NAVY, 0.03)
        + doors
        + panel(0.5, 1.66, BLACK).at(0.9, 0.95, -0.305)
        + hat.at(0.5, 1.9)
        + box(0.6, 0.25, 0.4, WOOD).turned(y=10).at(-0.6, 1.9),
        rectangle(2.44, 0.7),
    )


def sofa() -> Prop:
    frame = box(2.3, 0.3, 0.9, NAVY, 0.05) + box(0.25, 0.65, 0.95, PURPLE, 0.09).row(2, x=2.15)
    cushions = (
        box(0.92, 0.22, 0.75, PURPLE, 0.08).at(0, 0.28, -0.1)
        + box(0.92, 0.6, 0.26, PURPLE, 0.09).turned(x=10).at(0, 0.38, 0.3)
    ).row(2, x=0.95)
    pillow = box(0.42, 0.14, 0.42, YELLOW, 0.06).turned(x=-35, y=25).at(0.65, 0.58)
    return Prop(frame + cushions + pillow, rectangle(2.4, 0.95))


def fronds(length: float, count: int, lift: float, paint: Paint) -> Mesh:
    leaf = egg(length * 0.17, 0.025, length / 2, paint, 6).at(z=-length / 2)
    return leaf.turned(x=lift).ring(count)


def plant() -> Prop:
    pot = lathe([(0.24, 0), (0.34, 0.5), (0.29, 0.5)], COPPER) + disc(0.3, DARK_WOOD).at(y=0.47)
    leaves = fronds(0.75, 6, 25, GREEN) + fronds(0.75, 4, 58, Paint(0x74C447)).turned(y=30)
    return Prop(pot + leaves.at(y=0.5), loose=(0.38, 30))


def server() -> Prop:
    lamps = join(
        panel(0.07, 0.05, (GLOW_GREEN, GLOW_CYAN, GLOW_GREEN, GLOW_RED)[(slot * 7 + shelf) % 4]).at(
            0.32 - 0.13 * slot, 0.3 + 0.26 * shelf, -0.535
        )
        for shelf in range(6)
        for slot in range(1 + shelf * 5 % 4)
    )
    fan = lathe([(0.3, 0), (0.25, 0.02)], GLOW_CYAN) + disc(0.25, BLACK).at(y=0.01)
    fan += plate(0.42, 0.07, STEEL).ring(3).at(y=0.025)
    rack = (
        box(0.96, 1.9, 1, STEEL, 0.03)
        + box(0.82, 0.2, 0.06, RUBBER).row(6, y=0.26).at(0, 0.85, -0.5)
        + lamps
        + fan.at(y=1.905)
    )
    return Prop(rack.row(3, x=1), rectangle(3, 1.05), shadow=1.8)


def reception() -> Prop:
    desk = lathe([(1.5, 0), (1.6, 0.9)], NAVY, 16) + lathe(
        [(1.68, 0.9), (1.68, 1), (0, 1)], WHITE, 16
    )
    desk += lathe([(1.56, 0.4), (1.58, 0.52)], GLOW_CYAN, 16)
    screens = crash_screen().at(0, 1, -1).ring(3)
    globe = cylinder(0.3, 0.2, STEEL).at(y=1) + ball(0.5, BLUE, 12).at(y=1.65)
    globe += egg(0.26, 0.16, 0.2, GREEN, 6).turned(z=-40).at(0.24, 1.93).ring(3)
    return Prop(
        desk + screens + globe, circle(1.7, 10), [Light((0, 3.4, 0), WARM, 7, 1.8)], shadow=0.85
    )
