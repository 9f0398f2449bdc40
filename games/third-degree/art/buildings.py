"""Houses and landmarks, then and now. Their fronts stand on the origin and face the camera, +Z."""

import math
import random

from glb import Textured
from lettering import letters
from mesh import Mesh, Paint, join
from palette import (
    ASHLAR,
    BRASS,
    BRICK,
    CIRCUITS,
    CLAY,
    CYAN,
    DARK_WINDOW,
    DIM_WINDOW,
    GAS,
    HULL,
    IRON,
    LIT_WINDOW,
    MAGENTA,
    PLANKS,
    SCREENS,
    SHELL,
    SHOP_WINDOW,
    SLATE,
    STAINED_GLASS,
    STOCK_BRICK,
    STONE,
    TIMBER,
    VIOLET,
)
from shapes import ball, box, cone, curve, cylinder, disc, facet, lathe, panel, torus, tube

WIDTH = 6.0
DEPTH = 5.0
STOREY = 2.7
DISTANT = Paint(0x40485A)
DISTANT_WINDOW = Paint(0xE09848, glows=True)


def face(width: float, height: float, paint: Paint) -> Mesh:
    """A rectangle that stands on its origin and faces the camera."""
    return panel(width, height, paint).turned(y=180).at(y=height / 2)


def window(glass: Paint = LIT_WINDOW) -> Mesh:
    trim = box(1.25, 0.1, 0.3, STONE).at(y=-0.1) + box(1.25, 0.22, 0.14, STONE).at(y=1.5)
    return face(0.95, 1.5, glass).at(z=0.02) + trim + box(0.07, 1.5, 0.12, STONE).row(2, x=1.02)


def _any_window(rng: random.Random) -> Mesh:
    return window(rng.choice([LIT_WINDOW, DIM_WINDOW, DIM_WINDOW, DARK_WINDOW, DARK_WINDOW]))


def chimney() -> Mesh:
    pot = lathe([(0.15, 0), (0.11, 0.45), (0.15, 0.5), (0, 0.5)], CLAY, 6)
    stack = box(1.2, 1.7, 0.6, BRICK) + box(1.36, 0.14, 0.76, STONE).at(y=1.55)
    return stack + pot.row(3, x=0.38).at(y=1.7)


def roof(width: float, depth: float, rise: float, wall: Paint) -> Mesh:
    """Its ridge runs along X, over its origin."""
    x, z = width / 2, depth / 2
    eave = [(-x - 0.1, -0.1, z + 0.2), (x + 0.1, -0.1, z + 0.2)]
    slope = facet([*eave, (x + 0.1, rise, 0), (-x - 0.1, rise, 0)], (0, z, rise), SLATE)
    gable = facet([(x, 0, -z), (x, 0, z), (x, rise, 0)], (1, 0, 0), wall)
    return (slope + gable).ring(2) + box(width + 0.2, 0.12, 0.2, IRON).at(y=rise - 0.04)


def _door(paint: Paint) -> Mesh:
    door = face(1, 2, paint).at(z=0.03) + face(1, 0.3, DIM_WINDOW).at(y=2.05, z=0.03)
    door += box(0.3, 0.65, 0.1, paint).row(2, x=0.44).row(2, y=0.85).at(y=0.7)
    return door + box(0.14, 2.4, 0.24, STONE).row(2, x=1.14) + ball(0.05, BRASS, 5).at(0.4, 1, 0.1)


def _shop(name: str, paint: Paint) -> Mesh:
    front = box(5.7, 0.7, 0.3, paint) + face(3.5, 1.6, SHOP_WINDOW).at(-0.8, 0.7, 0.1)
    front += join(box(0.26, 2.4, 0.4, paint).at(x) for x in (-2.7, 1.1, 2.7))
    front += box(5.9, 0.7, 0.5, paint).at(y=2.35) + box(6, 0.1, 0.8, paint).at(y=3.05)
    front += face(4.8, 0.6, Textured(0xFFFFFF, name=f"sign_{name}")).at(y=2.4, z=0.26)
    return front + _door(paint).at(1.9, 0, 0.14)


def house(seed: int, wall: Paint, storeys: int, shop: str = "", trim: int = 0x28483C) -> Mesh:
    rng = random.Random(seed)
    height = storeys * STOREY + 0.5
    mesh = box(WIDTH, height, DEPTH, wall).at(z=-DEPTH / 2)
    mesh += box(WIDTH + 0.1, 0.22, 0.4, STONE).at(y=height - 0.25)
    mesh += roof(WIDTH, DEPTH, 2, wall).at(0, height, -DEPTH / 2)
    mesh += chimney().at(rng.choice((-2.2, 2.2)), height + 1, -2)
    mesh += cylinder(0.06, height, IRON, 5).at(2.92, 0, 0.12)
    for storey in range(1, storeys):
        mesh += join(_any_window(rng).at(x, storey * STOREY + 0.9) for x in (-1.9, 0, 1.9))
    if storeys < 3:
        dormer = box(1.2, 1.2, 1.6, wall) + roof(1.7, 1.2, 0.5, wall).turned(y=90).at(y=1.2)
        mesh += (dormer + face(0.7, 0.9, LIT_WINDOW).at(0, 0.25, 0.82)).at(-0.4, height + 0.2, -1.2)
    if shop:
        return mesh + _shop(shop, Paint(trim))
    mesh += box(WIDTH, 0.6, 0.16, ASHLAR) + _door(Paint(trim)).at(-1.9, 0, 0.08)
    return mesh + window().at(0, 0.9) + _any_window(rng).at(1.9, 0.9)


def warehouse() -> Mesh:
    mesh = box(WIDTH, 6.4, DEPTH, STOCK_BRICK).at(z=-DEPTH / 2)
    mesh += roof(DEPTH, WIDTH, 2.4, STOCK_BRICK).turned(y=90).at(0, 6.4, -DEPTH / 2)
    mesh += box(0.5, 6.4, 0.3, BRICK).row(2, x=5.5) + box(2.4, 2.6, 0.14, PLANKS)
    mesh += box(1.4, 2, 0.14, PLANKS).at(y=4) + box(0.22, 0.26, 2.6, TIMBER).at(y=6.7)
    mesh += cylinder(0.025, 2.4, IRON, 4).at(0, 4.3, 1.1) + box(0.7, 0.7, 0.7, PLANKS).at(
        0, 3.7, 1.1
    )
    mesh += face(4.8, 0.6, Textured(0xFFFFFF, name="sign_wharf")).at(y=2.85, z=0.05)
    return mesh + window(DIM_WINDOW).at(-1.8, 4.2) + window(DARK_WINDOW).at(1.8, 4.2)


def chapel() -> Mesh:
    """One bay of its side, with a lancet of stained glass."""
    mesh = box(WIDTH, 6.5, DEPTH, ASHLAR).at(z=-DEPTH / 2)
    mesh += roof(WIDTH, DEPTH, 3, ASHLAR).at(0, 6.5, -DEPTH / 2)
    pier = box(0.7, 3.5, 1.4, ASHLAR) + box(0.6, 7, 0.7, ASHLAR) + cone(0.45, 1.8, STONE, 4).at(y=7)
    mesh += face(1.8, 4, STAINED_GLASS).at(0, 1.9, 0.03) + box(2.3, 0.16, 0.4, STONE).at(y=1.75)
    return mesh + pier.at(-3) + _lancet_half().paired()


def _lancet_half() -> Mesh:
    """A moulding, and the masonry that cuts the glass to a point."""
    arc = [
        (1.8 * math.cos(step / 5.73) - 0.9, 4.3 + 1.8 * math.sin(step / 5.73), 0.06)
        for step in range(7)
    ]
    spandrel = facet(
        [(0.95, 5.95, 0.06), (0.95, 4.3, 0.06), *arc, (0, 5.95, 0.06)], (0, 0, 1), ASHLAR
    )
    return spandrel + tube([(0.9, 1.9, 0.06), (0.9, 4.1, 0.06), *arc], 0.1, STONE, 4)


def _future_shop(neon: Paint) -> Mesh:
    """A sliding door, a bank of screens, and pipes."""
    door = box(1.7, 2.4, 0.3, HULL, 0.08) + face(0.04, 2, neon).at(0, 0.1, 0.16)
    door += torus(0.45, 0.03, CYAN, 6, 4).turned(x=90).at(0, 1.4, 0.16)
    screens = box(2.7, 1.5, 0.3, IRON, 0.05).at(y=0.75) + face(2.5, 1.3, SCREENS).at(0, 0.85, 0.16)
    pipes = tube(curve([(-2.5, 0.45, 0), (0.2, 0.45, 0), (0.2, 0, 0)]), 0.07, SHELL).row(2, y=0.2)
    return door.at(1.5) + screens.at(-1) + pipes


def _sign_blade(neon: Paint, words: str) -> Mesh:
    column = join(
        letters(letter, 0.5, neon).turned(x=90).at(y=-0.66 * row)
        for row, letter in enumerate(words)
    )
    height = 0.66 * len(words) + 0.3
    return box(0.85, height, 0.7, IRON, 0.06) + column.at(0, height - 0.48, 0.37)


def tower(height: float, neon: Paint, words: str) -> Mesh:
    """What a house becomes."""
    mesh = box(WIDTH - 0.5, height, DEPTH, CIRCUITS).at(z=-DEPTH / 2 - 0.2)
    mesh += box(3.4, 2.2, 3, CIRCUITS).at(-0.6, height, -2.5)
    mesh += box(0.4, height + 0.8, 0.9, HULL, 0.1).row(2, x=WIDTH - 0.5)
    mesh += face(0.07, height, neon).row(2, x=WIDTH - 0.5).at(0, 0.4, 0.46)
    mesh += box(WIDTH, 1, 1, HULL, 0.15).at(y=2.7) + face(5, 0.06, neon).at(0, height - 0.2, -0.1)
    mesh += letters(words, 0.55, neon).turned(x=90).at(0, 3.2, 0.52)
    mesh += _future_shop(neon) + box(WIDTH - 1, 0.04, 0.1, neon).at(0, 2.66, 0.3)
    fan = box(1, 0.8, 0.6, SHELL, 0.06) + disc(0.3, IRON).turned(x=90).at(0, 0.4, 0.31)
    mesh += fan.at(-1.6, 3.75) + box(WIDTH - 0.6, 0.14, 0.7, HULL).row(
        int(height / 2) - 1, y=1.6
    ).at(y=height / 2 + 2)
    if height > 6:
        mesh += _sign_blade(MAGENTA if neon == CYAN else CYAN, "OPEN" if height > 7 else "BAR").at(
            1.7, 4, 0.3
        )
    return (
        mesh
        + cylinder(0.04, 4, SHELL, 4).at(2, height, -1)
        + ball(0.14, neon, 6).at(2, height + 4, -1)
    )


def skyline(seed: int) -> Mesh:
    """48 m of distant roofs, for the fog to flatten."""
    rng = random.Random(seed)
    mesh = Mesh()
    for x in range(-22, 24, 4):
        height = rng.uniform(7, 13)
        block = box(4.2, height, 3, DISTANT)
        block += cone(3, rng.uniform(1, 2.6), DISTANT, 4).at(y=height)
        block += box(0.7, rng.choice((2.6, 3, 3.4, 8)), 0.7, DISTANT).at(rng.uniform(-2, 2), height)
        for _ in range(rng.randint(1, 4)):
            place = rng.choice((-1.2, 0, 1.2)), height - rng.choice((1.5, 3.3, 5.1)), 1.55
            block += face(0.45, 0.75, DISTANT_WINDOW).at(*place)
        mesh += block.at(x, 0, rng.uniform(-2, 2))
    return mesh


def future_skyline(seed: int) -> Mesh:
    rng = random.Random(seed)
    mesh = Mesh()
    for x in range(-21, 24, 6):
        height, neon = rng.uniform(11, 25), rng.choice((CYAN, MAGENTA, VIOLET))
        block = box(4.4, height, 3, CIRCUITS) + cone(1, 5, HULL, 4).at(y=height)
        block += face(0.14, height, neon).at(2, 0, 1.55) + box(4.6, 0.16, 3.2, neon).at(y=height)
        mesh += block.at(x, 0, rng.uniform(-2, 2))
    return mesh


def clock_tower() -> Mesh:
    mesh = box(4.4, 19, 4.4, DISTANT) + box(5.4, 5, 5.4, DISTANT).at(y=18)
    mesh += box(0.4, 18, 0.4, DISTANT).row(4, x=1.35).at(z=2.3)
    mesh += lathe([(3.9, 23), (2, 26), (2, 27.5), (2.4, 27.6), (0, 34)], DISTANT, 4)
    mesh += cone(0.5, 3, DISTANT, 4).at(2.5, 23, 2.5).ring(4)
    hands = face(0.2, 1.7, IRON).turned(z=14) + face(0.28, 1.15, IRON).turned(z=-115)
    return mesh + (disc(1.9, GAS, 20).turned(x=90) + hands.at(z=0.1)).at(0, 20.5, 2.75)


def cathedral() -> Mesh:
    dome = [(6.5 * math.cos(a / 4), 19 + 7.5 * math.sin(a / 4)) for a in range(6)]
    mesh = box(30, 12, 10, DISTANT) + lathe([(7.6, 12), (7.6, 17.6), *dome, (1, 27)], DISTANT, 18)
    mesh += lathe([(1.1, 26), (1.1, 29), (0.1, 31), (0.1, 33)], DISTANT, 8)
    mesh += box(1.4, 0.25, 0.25, DISTANT).at(y=32)
    mesh += face(0.5, 2, DISTANT_WINDOW).at(0, 14.5, 7.65).ring(18)
    return mesh + lathe([(2.2, 12), (2.2, 18), (1.4, 19), (0, 24)], DISTANT, 8).row(2, x=25)


def spire() -> Mesh:
    mesh = lathe([(7, 0), (2.6, 12), (1.6, 22), (4.5, 24), (1.2, 26), (0, 40)], HULL, 10)
    rings = ((6.5, 24, CYAN), (4.2, 18, MAGENTA), (3, 29, MAGENTA), (4.6, 13, CYAN))
    return mesh + join(torus(r, 0.2, neon, 24, 4).turned(x=12).at(y=y) for r, y, neon in rings)
