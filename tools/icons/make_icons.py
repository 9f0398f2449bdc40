"""The icons of the tools, and of the games whose projects name none."""

from pathlib import Path
from typing import Callable

import numpy as np

from mesh import Floats
from picture import INK, WHITE, Picture, arc, blend, union

SIDE = 256
EDGE = 6


def down(picture: Picture, top: int, bottom: int) -> Floats:
    return blend(top, bottom, picture.y / SIDE)


def plate(picture: Picture, top: int, bottom: int) -> Floats:
    """Paints the round background, and returns its shape."""
    shape = picture.circle(128, 128, 116)
    picture.outlined(shape, down(picture, top, bottom), EDGE)
    return shape


def eggs(picture: Picture) -> None:
    plate(picture, 0x4A5690, 0x272B52)
    angle = np.arctan2(picture.y - 130, picture.x - 128)
    white = picture.circle(128, 130, 84) + 8 * np.sin(3 * angle + 1) + 5 * np.sin(5 * angle)
    picture.outlined(white, down(picture, WHITE, 0xE9E2D6), 4)
    yolk = picture.circle(120, 124, 42)
    picture.fill(picture.circle(124, 131, 44), 0xB8A890, 0.6, softness=10)
    picture.outlined(yolk, blend(0xFFD23C, 0xFF8A14, (picture.y - 84) / 84), 3, 0xC9650C)
    picture.fill(picture.line(arc(120, 124, 27, 27, 195, 255), 6), WHITE, 0.85)


def rasher(picture: Picture, offset: float) -> None:
    along = (picture.x - picture.y) / np.sqrt(2)
    across = (picture.x + picture.y - SIDE) / np.sqrt(2) - offset + 7 * np.sin(along / 12)
    shape = np.maximum(np.abs(across) - 22, np.abs(along) - 80) - 3
    picture.outlined(shape, down(picture, 0xE0523F, 0xA82B28), 4)
    for place, width in ((-7, 5.5), (11, 2.5)):
        picture.fill(np.maximum(np.abs(across - place) - width, shape), 0xFFE0C4)


def bacon(picture: Picture) -> None:
    plate(picture, 0x4A5690, 0x272B52)
    rasher(picture, -32)
    rasher(picture, 32)


def balloons(picture: Picture) -> None:
    plate(picture, 0x6CC4F5, 0xD9F3FF)
    for x, y, color in ((86, 112, 0xFFC933), (170, 108, 0x4FC46A), (128, 88, 0xEF4450)):
        picture.fill(picture.line([(x, y + 46), ((x + 128) / 2, 190), (128, 224)], 2), INK)
        knot = picture.polygon([(x, y + 36), (x - 8, y + 54), (x + 8, y + 54)])
        skin = np.asarray(np.hypot(picture.x - x, (picture.y - y) * 0.86) - 39, dtype=float)
        picture.outlined(union(skin, knot), color, 4)
        picture.fill(picture.line(arc(x, y, 25, 31, 195, 245), 5), WHITE, 0.75)


def wilds(picture: Picture) -> None:
    inside = plate(picture, 0x62B0EE, 0xFFE9B8)
    picture.fill(picture.circle(178, 76, 24), 0xFFF3A0)
    peak = picture.polygon([(70, 200), (158, 92), (260, 200)])
    picture.fill(np.maximum(peak, inside), 0x7784B4)
    picture.fill(np.maximum(peak, picture.y - 120 - 5 * np.sin(picture.x / 4)), WHITE)
    for x, y, radius, color in ((220, 310, 150, 0x86C653), (60, 350, 172, 0x53A245)):
        picture.fill(np.maximum(picture.circle(x, y, radius), inside), color)
    picture.outlined(picture.line([(86, 160), (86, 196)], 7), 0x7A4E2C, 4)
    tiers = [picture.polygon([(86, y - 48), (86 - wide, y), (86 + wide, y)])
             for y, wide in ((100, 25), (134, 34), (170, 44))]
    picture.outlined(union(*tiers), down(picture, 0x46A457, 0x15603C), 4)


def third_degree(picture: Picture) -> None:
    inside = plate(picture, 0x1D2440, 0x55506A)
    picture.fill(np.maximum(picture.circle(128, 104, 62), inside), 0xFFB648, 0.55, softness=44)
    picture.fill(np.maximum(picture.line([(128, 150), (128, 250)], 9), inside), INK)
    picture.fill(picture.line([(96, 176), (160, 176)], 5), INK)
    glass = picture.polygon([(88, 76), (168, 76), (150, 148), (106, 148)])
    picture.outlined(glass, down(picture, 0xFFFBD0, 0xFFA024), 6)
    for side in (-1, 1):
        picture.fill(picture.line([(128 + 16 * side, 76), (128 + 9 * side, 148)], 2), INK)
    picture.fill(union(picture.polygon([(74, 78), (128, 40), (182, 78)]),
                       picture.circle(128, 37, 8)), INK)


def main() -> None:
    painters: list[Callable[[Picture], None]] = [eggs, bacon, balloons, wilds, third_degree]
    for paint in painters:
        picture = Picture(SIDE, SIDE)
        paint(picture)
        picture.save(Path(__file__).parent / f"{paint.__name__.replace('_', '-')}.png")


if __name__ == "__main__":
    main()
