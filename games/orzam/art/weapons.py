"""The guns, oversized so that they read from above. Each has its origin at its grip."""

from mesh import Mesh, Paint
from palette import (
    BLACK,
    BRASS,
    CHROME,
    DARK_WOOD,
    IRON,
    OLIVE,
    ORANGE,
    RED,
    RUBBER,
    STEEL,
    WOOD,
    YELLOW,
)
from shapes import box, cylinder


def _grip(paint: Paint) -> Mesh:
    return box(0.055, 0.16, 0.07, paint, 0.012).turned(x=-14).at(0, -0.09, 0.025)


def _barrel(radius: float, start: float, length: float, paint: Paint) -> Mesh:
    return cylinder(radius, length, paint, 8).forward().at(0, 0.1, -start)


def _stock(paint: Paint) -> Mesh:
    return box(0.07, 0.12, 0.26, paint, 0.02).turned(x=12).at(0, 0.0, 0.18)


def pistol() -> Mesh:
    return (
        _grip(DARK_WOOD)
        + box(0.07, 0.08, 0.3, CHROME, 0.014).at(0, 0.06, -0.09)
        + _barrel(0.023, 0.22, 0.05, BLACK)
        + box(0.02, 0.025, 0.03, RED).at(0, 0.14, -0.2)
    )


def uzi() -> Mesh:
    return (
        _grip(RUBBER)
        + box(0.09, 0.11, 0.36, IRON, 0.015).at(0, 0.045, -0.05)
        + box(0.04, 0.16, 0.05, STEEL).at(0, -0.23, 0.03)
        + _barrel(0.022, 0.22, 0.13, CHROME)
        + box(0.095, 0.02, 0.03, ORANGE).row(3, z=0.07).at(0, 0.145, -0.08)
    )


def shotgun() -> Mesh:
    return (
        _grip(DARK_WOOD)
        + _stock(DARK_WOOD)
        + _barrel(0.032, 0.05, 0.56, STEEL).row(2, x=0.06)
        + box(0.12, 0.1, 0.16, BRASS, 0.02).at(0, 0.045, -0.02)
        + box(0.14, 0.07, 0.22, RED, 0.025).at(0, 0.03, -0.3)
    )


def garand() -> Mesh:
    return (
        _stock(WOOD)
        + box(0.08, 0.1, 0.66, WOOD, 0.025).at(0, 0.03, -0.25)
        + box(0.06, 0.04, 0.22, IRON, 0.01).at(0, 0.12, -0.06)
        + box(0.09, 0.11, 0.025, IRON).row(2, z=0.17).at(0, 0.025, -0.42)
        + _barrel(0.02, 0.55, 0.26, STEEL)
    )


def m4() -> Mesh:
    return (
        _grip(RUBBER)
        + _stock(OLIVE)
        + box(0.08, 0.11, 0.3, IRON, 0.015).at(0, 0.04, -0.08)
        + _barrel(0.05, 0.22, 0.26, OLIVE)
        + _barrel(0.018, 0.48, 0.17, STEEL)
        + _barrel(0.03, 0.62, 0.06, BLACK)
        + _barrel(0.03, 0, 0.2, BLACK).at(y=0.09)
        + box(0.045, 0.2, 0.08, STEEL).turned(x=15).at(0, -0.14, -0.19)
    )


def minigun() -> Mesh:
    barrels = cylinder(0.024, 0.6, CHROME, 6).at(x=0.065).ring(6)
    clamps = cylinder(0.1, 0.04, IRON).row(2, y=0.26).at(y=0.38)
    return (
        (barrels + clamps).forward().at(0, 0.1, -0.15)
        + _barrel(0.125, -0.12, 0.3, RED)
        + cylinder(0.12, 0.14, YELLOW).sideways().at(0.11, 0.06, -0.02)
        + _grip(RUBBER)
    )
