"""What the hero stands on, dodges, shoots or walks into. Bodies are centred on their origin."""

from buildings import face
from mesh import Mesh, Paint, join
from palette import (
    ASHLAR,
    BRASS,
    CYAN,
    DANGER,
    GAS,
    HULL,
    IRON,
    PLANKS,
    STEEL,
    STONE,
    TIMBER,
)
from shapes import ball, box, cone, cylinder, facet, lathe, limb, torus, tube

PLANK_LENGTH = 8.0


def _centred(width: float, height: float, depth: float, paint: Paint) -> Mesh:
    return box(width, height, depth, paint).at(y=-height / 2)


def deck() -> Mesh:
    mesh = _centred(2.8, 0.3, 1.8, PLANKS) + _centred(0.14, 0.36, 1.9, IRON).row(3, x=1.3)
    return mesh + ball(0.07, GAS, 6).row(2, x=2.6).at(z=0.98)


def arm() -> Mesh:
    """A chain that hangs from its origin, behind the lane's middle."""
    link = torus(0.085, 0.026, STEEL, 6, 3).turned(x=90).stretched(y=1.7)
    links = join(link.turned(y=90 * index).at(y=-0.24 * index) for index in range(25))
    return links + cylinder(0.28, 0.4, BRASS).turned(x=90).at(z=-0.2)


def gantry() -> Mesh:
    """A crane whose hook is at its origin, and whose post stands behind the lane."""
    mesh = box(0.45, 12, 0.45, TIMBER).at(0, -11, -4.2) + box(0.35, 0.4, 5.2, TIMBER).at(0, 0.2, -2)
    return mesh + limb((0, -2.4, -4.2), (0, 0.3, -1.5), 0.13, TIMBER, 4)


def spiked_wall() -> Mesh:
    mesh = _centred(1.5, 2, 0.3, PLANKS) + _centred(1.6, 0.14, 0.38, IRON).row(4, y=0.6)
    mesh += _centred(0.14, 2.1, 0.4, IRON).row(2, x=1.5)
    spike = cone(0.075, 0.5, STEEL, 5) + cylinder(0.11, 0.05, IRON, 6)
    mesh += spike.turned(x=90).row(3, x=0.45).row(4, y=0.6).at(z=0.19).ring(2)
    mesh += spike.sideways().row(5, y=0.45).at(0.78).paired()
    bridle = limb((0.7, 1, 0), (0, 1.6, 0), 0.03, STEEL, 4).paired()
    return mesh + bridle + ball(0.08, DANGER, 6).row(2, x=1.5).at(y=1.12)


def plank() -> Mesh:
    straps = _centred(0.14, 0.26, 1.5, IRON).row(5, x=1.95)
    return _centred(PLANK_LENGTH, 0.2, 1.4, PLANKS) + straps


def trestle() -> Mesh:
    """Its axle is at its origin."""
    legs = limb((0, 0, 0), (0.8, -1.5, 0), 0.1, TIMBER, 4).paired().row(2, z=1.7)
    return legs + cylinder(0.15, 2, BRASS).turned(x=90).at(z=-1)


def gate() -> Mesh:
    bar = cylinder(0.045, 3, STEEL, 5) + cone(0.08, 0.25, STEEL, 4).turned(x=180)
    rails = _centred(0.7, 0.12, 3, IRON).row(3, y=1.1)
    return bar.row(7, z=0.45).row(2, x=0.5).at(y=-1.4) + rails


def bell() -> Mesh:
    body = lathe([(0, -0.35), (0.45, -0.4), (0.3, -0.15), (0.24, 0.25), (0, 0.4)], BRASS)
    return body + torus(0.62, 0.03, GAS, 20, 4).turned(x=90) + box(1.4, 0.1, 0.1, IRON).at(0.6, 0.4)


def archway() -> Mesh:
    """The dressings of a gatehouse 3 m wide, whose front is at its origin."""
    wedge = box(0.36, 0.6, 0.3, ASHLAR, 0.03).at(y=3)
    mesh = join(wedge.turned(z=7 * step) for step in range(-4, 5)).at(y=0.22)
    mesh += box(0.42, 0.8, 0.44, STONE, 0.04).at(y=3.15) + box(3.2, 0.25, 0.3, ASHLAR).at(y=6.6)
    corbel = join(
        box(0.5 - 0.14 * step, 0.22, 0.36, ASHLAR).at(0.07 * step, -0.22 * step)
        for step in range(3)
    )
    mesh += corbel.at(1.3, 2.85).paired()
    lantern = lathe([(0, 0), (0.09, 0), (0.15, 0.32)], GAS, 4) + cone(0.2, 0.18, IRON, 4).at(y=0.32)
    mesh += (lantern + box(0.04, 0.04, 0.6, IRON).at(0, 0.48, -0.3)).at(0, 3.5, 0.7)
    return mesh + box(0.4, 0.45, 0.2, ASHLAR).row(15, y=0.9).row(2, x=2.7).at(y=10.3)


def _crystal() -> Mesh:
    """Each facet has a glow of its own, since no light shades what glows."""
    mesh = Mesh()
    for side, rgb in enumerate((0x6838C8, 0xB890FF, 0x40208C, 0x8C58F0, 0x502CA8)):
        glow, tip = Paint(rgb, glows=True), (0, 1.7, 0)
        shoulders = [(-0.13, 1.15, 0.18), (0.13, 1.15, 0.18)]
        shaft = facet([(0.06, 0, 0.08), (-0.06, 0, 0.08), *shoulders], (0, 0, 1), glow)
        mesh += shaft.turned(y=72 * side) + facet([*shoulders, tip], (0, 0.3, 1), glow).turned(
            y=72 * side + 72
        )
    return mesh


def shard() -> Mesh:
    """Where the two times touch."""
    around = _crystal().scaled(0.5).turned(z=-32).at(0.2) + cone(0.3, 0.4, HULL, 4).at(0.4)
    return _crystal().turned(y=20, z=6) + around.ring(5)


def brazier() -> Mesh:
    legs = limb((0.1, 0.7, 0), (0.32, 0, 0), 0.03, IRON, 4).ring(3)
    return legs + lathe([(0, 0.65), (0.22, 0.68), (0.4, 1.05), (0.34, 1.05), (0, 0.9)], IRON, 8)


def portal() -> Mesh:
    ring = torus(1.7, 0.2, HULL, 24, 6) + torus(1.48, 0.06, CYAN, 24, 4)
    ring += cone(0.2, 0.7, STEEL, 4).sideways().at(1.8).ring(9)
    return ring.turned(x=90).at(y=1.6)


def headstone() -> Mesh:
    cross = box(0.18, 1.5, 0.14, STONE) + box(0.75, 0.18, 0.14, STONE).at(y=1)
    return cross + box(0.6, 0.3, 0.4, ASHLAR) + face(0.06, 0.1, GAS).at(0.2, 0.3, 0.2)


def washing() -> Mesh:
    """A line 12 m long, which sags from its origin's height."""

    def sag(x: float) -> float:
        return (x / 6) ** 2 - 1

    mesh = tube([(x, sag(x), 0) for x in range(-6, 7)], 0.015, IRON, 3)
    for x, drop, rgb in ((-3, 0.7, 0xB8B0A0), (-1.8, 1, 0x8890A0), (1, 0.8, 0xA07868)):
        top = [(x, sag(x), 0), (x + 0.8, sag(x + 0.8), 0)]
        hem = [(x + 0.85, sag(x) - drop, 0.1), (x + 0.1, sag(x) - drop, 0.1)]
        mesh += facet(top + hem, (0, 0, 1), Paint(rgb))
    return mesh


def hoarding() -> Mesh:
    """The frame of a poster 4.5 m by 3 m, whose middle is 3.4 m up."""
    lamps = (box(0.3, 0.08, 0.2, GAS) + box(0.4, 0.08, 0.3, IRON).at(y=0.08)).row(3, x=1.5)
    mesh = box(4.8, 3.3, 0.15, TIMBER).at(0, 1.75, -0.1) + lamps.at(0, 5.1, 0.3)
    return mesh + box(0.22, 2, 0.22, TIMBER).row(2, x=3.8).at(z=-0.1)
