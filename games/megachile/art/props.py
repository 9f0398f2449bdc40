"""What stands on the planets. Each reaches below its origin, where the ground curves away."""

from functools import partial
from typing import Callable

import numpy as np

from items import CREAM, LEAF, RED, STEM, YELLOW, leaves, saguaro, shard, toadstool
from mesh import Mesh, Paint, join
from shapes import ball, box, cone, curve, cylinder, egg, lathe, limb, torus, tube

BARK = Paint(0x94603C)
WOOD = Paint(0xE0B078)
SNOW = Paint(0xF4FAFF)
DARK = Paint(0x302438)
SOIL = Paint(0x6C4028)


def _trunk(paint: Paint, height: float) -> Mesh:
    return lathe([(0.3, -0.25), (0.17, 0.15), (0.12, height)], paint, 7)


def tree(crown: Paint, fruit: Paint) -> Mesh:
    puffs = ball(0.62, crown).at(y=1.72) + ball(0.45, crown, 8).at(0.46, 1.35).ring(4)
    return _trunk(BARK, 1.3) + puffs + ball(0.1, fruit, 5).at(0.56, 1.68, 0.3).ring(5)


def pine() -> Mesh:
    tier = lathe([(0, 0.05), (0.7, 0), (0.42, 0.36)], Paint(0x2C8880), 9)
    tier += lathe([(0.48, 0.32), (0, 0.86)], SNOW, 9)
    return _trunk(BARK, 0.6) + join(tier.scaled(1 - 0.22 * i).at(y=0.4 + 0.5 * i) for i in range(3))


def _branches(paint: Paint) -> Mesh:
    bough = tube(curve([(0, 0.7, 0), (0.45, 0.95, 0), (0.5, 1.5, 0)], 1), 0.07, paint, 5)
    bough += limb((0.42, 1.05, 0), (0.8, 1.25, 0.1), 0.04, paint, 4)
    bough += cone(0.07, 0.25, paint, 5).at(0.5, 1.5)
    return _trunk(paint, 0.9) + bough.ring(3) + cone(0.12, 0.9, paint, 7).at(y=0.9)


def blossom() -> Mesh:
    """The crown of a bare tree, about the point where it grows from."""
    pink = Paint(0xFFA8D0)
    return ball(0.62, pink).at(y=0.45) + ball(0.42, Paint(0xFFC8E0), 8).at(0.58, 0.15).ring(5)


def rock(paint: Paint) -> Mesh:
    big = egg(0.5, 0.45, 0.42, paint, 6).turned(z=20).at(y=0.12)
    return big + egg(0.3, 0.24, 0.28, paint, 5).at(0.5, 0, 0.2)


def flowers(*petals: int) -> Mesh:
    def one(index: int, rgb: int) -> Mesh:
        head = egg(0.07, 0.02, 0.09, Paint(rgb), 4).at(z=0.1).ring(5) + ball(0.055, YELLOW, 4)
        stalk = cone(0.025, 0.42, STEM, 3).at(y=-0.1) + head.at(y=0.3)
        return stalk.scaled(1 - 0.12 * index).turned(z=-18).at(0.2).turned(y=125 * index)

    return join(one(index, rgb) for index, rgb in enumerate(petals)) + leaves(3, 0.3, 45)


def tuft() -> Mesh:
    blade = cone(0.06, 0.45, LEAF, 3).at(y=-0.08)
    return blade + blade.scaled(0.8).turned(z=-26).at(0.05).ring(5)


def cottage() -> Mesh:
    walls = cylinder(0.85, 1.4, CREAM, 12).at(y=-0.4)
    roof = lathe(
        [(0, 0.95), (1.15, 0.9), (0.95, 1.25), (0.45, 1.75), (0, 2.25)], Paint(0xF06038), 12
    )
    door = egg(0.3, 0.48, 0.1, Paint(0x2C88C8)).at(0, 0.2, -0.8) + ball(0.04, YELLOW, 5).at(
        0.15, 0.3, -0.9
    )
    window = (
        egg(0.17, 0.17, 0.05, Paint(0xFFD070, True), 8) + torus(0.18, 0.035, BARK, 10, 4).forward()
    )
    windows = join(window.at(0, 0.55, -0.83).turned(y=turn) for turn in (60, 150, 210, 300))
    return (
        walls
        + roof
        + door
        + windows
        + cylinder(0.14, 0.7, WOOD, 6).at(0.55, 1.35)
        + leaves(4, 0.5, 30).at(y=2.15)
    )


def fence() -> Mesh:
    post = box(0.13, 0.8, 0.07, CREAM).at(y=-0.25) + cone(0.09, 0.12, CREAM, 4).at(y=0.55)
    return post.row(3, x=0.32) + box(1, 0.07, 0.05, WOOD).at(0, 0.3, 0.05)


def haystack() -> Mesh:
    hay = lathe(
        [(0.5, -0.2), (0.56, 0.2), (0.42, 0.62), (0.1, 0.9), (0.16, 1.05), (0, 1)],
        Paint(0xF4C850),
        9,
    )
    return hay + torus(0.12, 0.04, RED, 8, 4).at(y=0.9)


def snowman() -> Mesh:
    snow = ball(0.48, SNOW).at(y=0.3) + ball(0.33, SNOW).at(y=0.95)
    snow += egg(0.08, 0.28, 0.05, SNOW, 6).turned(z=-12).at(0.14, 1.45).paired()
    face = ball(0.04, DARK, 5).at(0.12, 1.03, -0.29).paired()
    face += cone(0.06, 0.3, Paint(0xFF8420)).forward().at(0, 0.94, -0.3)
    return snow + face + torus(0.27, 0.07, RED, 10, 5).at(y=0.7)


def spires(first: Paint, second: Paint) -> Mesh:
    small = shard(second).turned(z=-28).at(0.18).ring(3)
    return (shard(first).scaled(1.7) + small).at(y=-0.2)


def bed() -> Mesh:
    """Where an item grows."""
    stones = egg(0.17, 0.13, 0.2, CREAM, 5).at(0.72, -0.02).ring(10)
    return egg(0.72, 0.2, 0.72, SOIL).at(y=-0.08) + stones


def plot() -> Mesh:
    stones = egg(0.19, 0.2, 0.26, YELLOW, 6).at(1.2, -0.08).ring(14)
    mounds = egg(0.36, 0.14, 0.36, Paint(0x8C5834), 8).at(0.5, 0.06).paired()
    return egg(1.25, 0.3, 1.25, SOIL, 14).at(y=-0.2) + stones + mounds


def rings() -> Mesh:
    def band(inner: float, outer: float, rgb: int) -> Mesh:
        return lathe(
            [(inner, 0), (outer, 0), ((inner + outer) / 2, 0.06), (inner, 0)], Paint(rgb), 48
        )

    return band(7.2, 7.7, 0xFFD8A0) + band(7.9, 8.1, 0xF09868)


def bee() -> Mesh:
    """Megachile, who keeps the dying planet."""
    heights = np.linspace(-0.5, 0.5, 11)
    radii = 0.38 * np.sqrt(1 - (heights / 0.5) ** 2)
    fuzz = join(
        lathe(list(zip(radii[i : i + 3], heights[i : i + 3])), DARK if i in (2, 6) else YELLOW, 14)
        for i in range(0, 10, 2)
    ).forward()
    feeler = tube(
        curve([(0.1, 0.2, -0.35), (0.14, 0.5, -0.38), (0.22, 0.55, -0.52)], 1), 0.015, DARK, 4
    )
    feeler += ball(0.05, DARK, 6).at(0.22, 0.55, -0.52) + egg(0.05, 0.07, 0.03, DARK, 8).at(
        0.11, 0.05, -0.46
    )
    wings = egg(0.32, 0.02, 0.17, Paint(0xD8F0FF)).at(0.3).turned(y=-15, z=28).paired()
    sting = cone(0.06, 0.2, DARK).turned(x=90).at(z=0.47)
    return fuzz + feeler.paired() + sting + wings.at(y=0.34)


def sun() -> Mesh:
    """Its shader paints it."""
    return ball(6, DARK, 40)


PROPS: dict[str, Callable[[], Mesh]] = {
    "apple_tree": partial(tree, Paint(0x60C040), RED),
    "cherry_tree": partial(tree, Paint(0xFFA8CC), CREAM),
    "pine": pine,
    "bare_tree": partial(_branches, Paint(0x80687C)),
    "blossom": blossom,
    "rock": partial(rock, Paint(0xFFFFFF)),
    "daisies": partial(flowers, 0xFFFFFF, 0xFFF0A0, 0xFFFFFF),
    "posy": partial(flowers, 0xFF90C8, 0x90B0FF, 0xFFFFFF),
    "tuft": tuft,
    "cottage": cottage,
    "fence": fence,
    "haystack": haystack,
    "snowman": snowman,
    "ice_spires": partial(spires, Paint(0xB8D8FF), Paint(0xE0ECFF)),
    "lava_spires": partial(spires, Paint(0x584860), Paint(0xFF7020, True)),
    "blue_toadstool": partial(toadstool, Paint(0x2890E8), Paint(0xA0FFF0, True), 0.75),
    "pink_toadstool": partial(toadstool, Paint(0xFF6890), Paint(0xFFF0B0, True), 0.55),
    "saguaro": partial(saguaro, Paint(0x70A050)),
    "bed": bed,
    "plot": plot,
    "rings": rings,
    "bee": bee,
    "sun": sun,
}
