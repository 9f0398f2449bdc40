"""What players collect, and the cannon that guards it."""

from mesh import Mesh, Paint, Parts
from palette import (
    BLACK,
    BRASS,
    CHROME,
    COPPER,
    GLOW_AMBER,
    GLOW_GREEN,
    GLOW_RED,
    IRON,
    OLIVE,
    PURPLE,
    RED,
    RUBBER,
    STEEL,
    WHITE,
    YELLOW,
)
from shapes import ball, band, box, cylinder, disc, egg, lathe, plate, tube


def health() -> Mesh:
    cross = box(0.36, 0.02, 0.12, GLOW_GREEN).ring(4).at(y=0.275)
    handle = tube(
        [(-0.12, 0.15, 0.24), (-0.1, 0.15, 0.33), (0.1, 0.15, 0.33), (0.12, 0.15, 0.24)], 0.022, RED
    )
    return (
        box(0.66, 0.28, 0.5, WHITE, 0.06)
        + box(0.675, 0.05, 0.515, RED, 0.02).at(y=0.11)
        + cross
        + handle
    )


def _round(length: float) -> Mesh:
    radius = length / 6.5
    tip = lathe([(radius, 0), (radius * 0.75, length * 0.22), (0, length * 0.4)], COPPER, 8)
    return cylinder(radius, length * 0.6, BRASS, 8) + tip.at(y=length * 0.6)


def _ammunition_box(paint: Paint, rounds: Mesh) -> Mesh:
    return (
        box(0.6, 0.2, 0.5, paint, 0.03)
        + box(0.62, 0.04, 0.52, GLOW_AMBER).at(y=0.1)
        + rounds.forward().at(0, 0.26, 0.21)
    )


def ammunition() -> Mesh:
    return _ammunition_box(OLIVE, _round(0.42).row(3, x=0.17))


def big_ammunition() -> Mesh:
    return _ammunition_box(RED, _round(0.46).stretched(x=0.75).row(5, x=0.11)).scaled(1.3)


def key_card() -> Mesh:
    card = (
        box(0.7, 0.04, 0.46, WHITE, 0.015)
        + plate(0.66, 0.12, GLOW_RED).at(0, 0.043, -0.13)
        + plate(0.16, 0.14, BRASS).at(-0.2, 0.043, 0.08)
        + plate(0.3, 0.035, BLACK).row(2, z=0.09).at(0.12, 0.043, 0.08)
    )
    return card.turned(x=25).at(y=0.2)


def face(glow: Paint, smile: float) -> Mesh:
    """Lies on the floor while an item is away. The smile runs from -1 to 1."""
    mouth = [(x, 0, 0.17 + smile * (0.06 - 2.6 * x * x)) for x in (-0.22, -0.12, 0, 0.12, 0.22)]
    features = tube(mouth, 0.032, BLACK, 4) + disc(0.06, BLACK).at(0.14, 0.005, -0.12).paired()
    return cylinder(0.47, 0.04, IRON, 20) + (disc(0.41, glow, 20) + features).at(y=0.045)


def cannon() -> Parts:
    """The Defence-O-Magic. Its turret turns about Y, and its muzzle is at (0, 1.1, -1.15)."""
    base = lathe([(0.8, 0), (0.8, 0.14), (0.55, 0.3), (0.4, 0.6), (0, 0.6)], IRON, 12)
    base += box(0.26, 0.2, 0.34, YELLOW, 0.04).at(z=0.68).ring(6)
    barrel = lathe([(0.27, 0), (0.24, 0.6), (0.36, 0.85), (0.36, 0.92), (0.27, 0.92)], CHROME, 12)
    barrel += lathe([(0.27, 0.92), (0.16, 0.7), (0, 0.7)], BLACK, 12)
    barrel += band(0.275, 0.07, GLOW_GREEN, 12).row(2, y=0.16).at(y=0.42)
    ear = egg(0.17, 0.17, 0.08, PURPLE) + egg(0.1, 0.1, 0.04, RUBBER, 8).at(z=-0.06)
    turret = (
        egg(0.55, 0.48, 0.58, PURPLE, 14).at(y=0.4)
        + ear.at(0.4, 0.85, 0.1).paired()
        + ball(0.09, GLOW_RED, 7).at(0.2, 0.77, -0.3).paired()
        + cylinder(0.22, 1.2, STEEL).sideways().at(-0.6, 0.4)
        + barrel.forward().at(0, 0.5, -0.25)
    )
    return {"base": (base, (0, 0, 0)), "turret": (turret, (0, 0.6, 0))}
