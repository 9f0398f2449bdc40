"""What Chow carries. Each stands on its origin, and is about 0.9 m tall."""

import math
from typing import Callable

from mesh import Mesh, Paint, join
from shapes import ball, cone, curve, egg, facet, lathe, limb, tube

LEAF = Paint(0x58C040)
STEM = Paint(0x3C9838)
CREAM = Paint(0xFFF0D4)
RED = Paint(0xF43830)
YELLOW = Paint(0xFFD030)


def leaves(count: int, length: float, lean: float) -> Mesh:
    leaf = egg(length * 0.2, length / 2, length * 0.07, LEAF, 6).at(y=length / 2)
    return leaf.turned(x=lean).ring(count)


def toadstool(cap: Paint, spot: Paint, stalk: float = 0.4) -> Mesh:
    foot = lathe([(0.15, -0.05), (0.19, 0.1), (0.13, stalk + 0.05)], CREAM, 10)
    top = lathe([(0, 0.04), (0.4, 0), (0.46, 0.08), (0.4, 0.25), (0.24, 0.39), (0, 0.44)], cap, 14)
    dot = egg(0.085, 0.025, 0.085, spot, 7)
    top += dot.turned(z=-52).at(0.365, 0.27).ring(6) + dot.at(y=0.43)
    return foot + top.at(y=stalk)


def mushroom() -> Mesh:
    return toadstool(Paint(0xB060F0), CREAM)


def bloom(petal: Paint, segments: int = 8) -> Mesh:
    head = egg(0.13, 0.045, 0.18, petal, segments).at(z=0.2).turned(x=-14).ring(6)
    return head + egg(0.12, 0.08, 0.12, YELLOW, segments).at(y=0.04)


def flower() -> Mesh:
    stalk = tube(curve([(0, 0, 0), (0, 0.4, 0.08), (0, 0.66, 0)], 1), 0.035, STEM)
    return stalk + leaves(2, 0.4, 55).turned(y=90) + bloom(RED).turned(x=-50).at(y=0.68)


def carrot() -> Mesh:
    profile = [(0, 0), (0.06, 0.06), (0.14, 0.34), (0.19, 0.56), (0.15, 0.66), (0, 0.69)]
    return (lathe(profile, Paint(0xFF8420)) + leaves(5, 0.42, 26).at(y=0.64)).turned(z=-18)


def pepper() -> Mesh:
    spine = curve([(0.3, 0.06, 0), (0, 0.1, 0), (-0.12, 0.4, 0), (-0.02, 0.66, 0)])
    pod = join(
        limb(start, end, 0.035 + 0.017 * index, Paint(0xF02018))
        for index, (start, end) in enumerate(zip(spine[:9], spine[1:]))
    )
    stalk = tube(curve([(0, 0, 0), (0, 0.16, 0), (0.14, 0.24, 0)], 1), 0.035, STEM)
    return pod + (egg(0.15, 0.06, 0.15, LEAF, 8) + stalk).turned(z=-15).at(0.02, 0.78)


def shard(paint: Paint) -> Mesh:
    side = facet(
        [(-0.06, 0, 0.1), (0.06, 0, 0.1), (0.1, 0.7, 0.17), (-0.1, 0.7, 0.17)], (0, 0, 1), paint
    )
    return (
        side + facet([(-0.1, 0.7, 0.17), (0.1, 0.7, 0.17), (0, 1, 0)], (0, 0.55, 1), paint)
    ).ring(6)


def crystal() -> Mesh:
    small = shard(Paint(0x9CF4FF)).scaled(0.6).turned(z=-36).at(0.06)
    return shard(Paint(0x40D0FF)) + small.paired()


def saguaro(paint: Paint) -> Mesh:
    arm = tube(curve([(0, 0.3, 0), (0.3, 0.28, 0), (0.3, 0.56, 0)]), 0.085, paint)
    arm += ball(0.085, paint, 6).at(0.3, 0.56)
    return limb((0, 0.05, 0), (0, 0.7, 0), 0.15, paint) + arm + arm.turned(y=180).at(y=-0.1)


def cactus() -> Mesh:
    return saguaro(Paint(0x48C878)) + bloom(Paint(0xFF70B8), 6).scaled(0.5).turned(x=-25).at(y=0.85)


def _ribbed(paints: tuple[Paint, Paint], ribs: int, out: float, height: float) -> Mesh:
    rib = (egg(0.42 - out, height, 0.42 - out, paint, 10).at(out, height) for paint in paints)
    pair = next(rib) + next(rib).turned(y=180 / ribs)
    stalk = tube(curve([(0, 0, 0), (0, 0.16, 0), (0.12, 0.22, 0)], 1), 0.04, STEM)
    return pair.ring(ribs) + (stalk + leaves(1, 0.34, -70)).at(y=2 * height - 0.06)


def melon() -> Mesh:
    return _ribbed((Paint(0x208838), Paint(0xA8E468)), 6, 0.06, 0.4)


def pumpkin() -> Mesh:
    return _ribbed((Paint(0xFF9020), Paint(0xF87818)), 4, 0.21, 0.32).scaled(1.1)


def starfruit() -> Mesh:
    point = cone(0.2, 0.42, YELLOW, 8).at(y=0.1) + ball(0.035, YELLOW, 6).at(y=0.48)
    star = join(point.turned(z=math.degrees(math.tau * i / 5)) for i in range(5))
    eyes = egg(0.025, 0.05, 0.02, Paint(0x402010), 6).at(0.07, 0.03, -0.17).paired()
    return ((star + ball(0.25, YELLOW, 12)).stretched(z=0.7) + eyes).at(y=0.48)


ITEMS: dict[str, Callable[[], Mesh]] = {
    item.__name__: item
    for item in (mushroom, flower, carrot, pepper, crystal, cactus, melon, pumpkin, starfruit)
}
