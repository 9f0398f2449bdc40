"""Paints the sprites of Balloons, at twice the size at which the game shows them."""

import math
from pathlib import Path

import numpy as np

from mesh import Vec2
from noise import ramp
from picture import INK, WHITE, Picture, blend, union

SPRITES = Path(__file__).resolve().parent.parent / "content" / "sprites"
POP_FRAMES = 6

# The lit colour, the shaded colour and the outline.
RUBBERS = {
    "red": (0xFF6A5E, 0xD41F3C, 0x8E1434),
    "blue": (0x5EC0FF, 0x1D64DC, 0x17418F),
    "green": (0x8BE86A, 0x1FA548, 0x146B3A),
    "yellow": (0xFFF27A, 0xF7BC1C, 0xA87410),
    "purple": (0xD48CFF, 0x8436D6, 0x54228F),
    "gold": (0xFFDC5A, 0xE8820C, 0x8F4A08),
    "bomb": (0x666A80, 0x1A1A28, 0x0C0C16),
}


def _skull(picture: Picture) -> None:
    for start, end in (((52, 118), (124, 146)), ((52, 146), (124, 118))):
        knobs = (picture.circle(x, y + side, 6) for x, y in (start, end) for side in (-4, 4))
        picture.fill(union(picture.line([start, end], 5), *knobs), WHITE)
    picture.outlined(
        union(picture.circle(88, 84, 33), picture.line([(78, 112), (98, 112)], 11)),
        WHITE,
        3,
        0x262636,
    )
    holes = [
        picture.circle(74, 86, 9),
        picture.circle(102, 86, 9),
        picture.polygon([(88, 95), (93, 105), (83, 105)]),
    ]
    picture.fill(
        union(*holes, *(picture.line([(x, 114), (x, 123)], 1.3) for x in (79, 88, 97))), 0x1A1A28
    )


def balloon(name: str) -> Picture:
    lit, shaded, ink = RUBBERS[name]
    picture = Picture(176, 220)
    angles = np.linspace(0, math.tau, 96, endpoint=False)
    across = 81 * np.sin(angles) * (1 - 0.2 * ((1 - np.cos(angles)) / 2) ** 2.5 * 2)
    body = picture.polygon(list(zip(88 + across * 1.04, 102 - 97 * np.cos(angles))))
    picture.outlined(picture.polygon([(88, 196), (97, 212), (79, 212)]) - 2, shaded, 3, ink)
    picture.outlined(body, blend(lit, shaded, picture.circle(62, 58, 15) / 115), 3, ink)
    picture.fill(body, lit, 0.5 * ramp(body, -20, 0) * ramp(picture.x + picture.y, 200, 290))
    if name == "gold":
        picture.outlined(picture.star(88, 100, 46, 21) - 3, 0xFFFBE0, 3, 0xC86C08)
    if name == "bomb":
        _skull(picture)
    gleam = [
        (88 - 64 * math.cos(angle), 88 - 66 * math.sin(angle)) for angle in np.linspace(0.5, 1.1, 8)
    ]
    picture.fill(union(picture.line(gleam, 7), picture.circle(24, 78, 5)), WHITE, 0.8, 3)
    return picture


def string() -> Picture:
    picture = Picture(24, 150)
    path = [(12 + 7 * math.sin(y / 15) * min(y / 50, 1), float(y)) for y in range(0, 147, 3)]
    picture.fill(picture.line(path, 2.4), INK, 0.35)
    picture.fill(picture.line(path, 1.4), WHITE)
    return picture


def dart() -> Picture:
    picture = Picture(150, 44)
    picture.outlined(picture.polygon([(104, 18.5), (143, 22), (104, 25.5)]), 0xE8EEF8, 2)
    picture.outlined(picture.line([(30, 22), (75, 22)], 3), WHITE, 2)
    flights: list[Vec2] = [(4, 4), (28, 4), (52, 22), (28, 40), (4, 40), (15, 22)]
    picture.outlined(picture.polygon(flights), blend(0xFF6A5E, 0xD41F3C, picture.y - 21.5), 2)
    picture.outlined(
        picture.line([(74, 22), (102, 22)], 7), blend(0xFFF0A0, 0xD8880C, (picture.y - 16) / 12), 2
    )
    picture.fill(union(*(picture.line([(x, 16), (x, 28)], 1) for x in (80, 88, 96))), 0x8F4A08)
    return picture


def pop(frame: int) -> Picture:
    picture = Picture(256, 256)
    age = frame / (POP_FRAMES - 1)
    reach = 62 + 58 * math.sqrt(age)
    if frame < 3:
        flash = picture.star(128, 128, reach, reach * 0.55, 11)
        picture.fill(np.maximum(flash, -picture.circle(128, 128, 145 * age - 2)), WHITE)
    if frame > 0:
        picture.fill(
            np.abs(picture.circle(128, 128, reach * 0.8)) - 4 * (1.1 - age), WHITE, 0.8 - 0.7 * age
        )
        for ray in range(11):
            angle = (ray + 0.5) * math.tau / 11
            far = reach * (1 - 0.1 * (ray % 2))
            ends = [
                (128 + part * math.sin(angle), 128 - part * math.cos(angle))
                for part in (far - 30 * (1.05 - age), far)
            ]
            picture.fill(picture.line(ends, 6.5 - 4 * age), WHITE, 1 - 0.5 * age**2)
    return picture


def scrap() -> Picture:
    picture = Picture(32, 32)
    shred = picture.polygon([(4, 11), (15, 4), (28, 8), (21, 15), (25, 27), (13, 20), (7, 24)])
    picture.fill(shred - 1.5, blend(WHITE, 0xC8C8C8, picture.y / 32))
    return picture


def crosshair() -> Picture:
    picture = Picture(96, 96)
    ticks = (
        picture.line([(48 + x * 21, 48 + y * 21), (48 + x * 40, 48 + y * 40)], 3)
        for x, y in ((1, 0), (-1, 0), (0, 1), (0, -1))
    )
    picture.outlined(union(np.abs(picture.circle(48, 48, 30)) - 2.5, *ticks), WHITE)
    picture.outlined(picture.circle(48, 48, 4), 0xFF4A4A, 2.5)
    return picture


def cannon() -> Picture:
    picture = Picture(220, 120)
    barrel = union(
        picture.circle(88, 60, 46), picture.polygon([(92, 14), (196, 30), (196, 90), (92, 106)])
    )
    roundness = np.abs(picture.y - 44) / 62
    picture.outlined(picture.circle(34, 60, 13), blend(0xFFF0A0, 0xD8880C, roundness * 1.5), 4)
    picture.outlined(barrel, blend(0xFF7A68, 0xB81838, roundness), 4)
    stripes = np.abs((picture.x - 0.25 * picture.y) % 44 - 22) - 9
    picture.fill(
        np.maximum(np.maximum(barrel, stripes), picture.circle(170, 60, 62)),
        blend(WHITE, 0xB8B8D8, roundness),
    )
    picture.outlined(
        picture.polygon([(196, 30), (206, 28), (206, 92), (196, 90)]) - 7,
        blend(0xFFF0A0, 0xD8880C, roundness),
        4,
    )
    picture.fill(picture.line([(66, 36), (90, 27), (176, 39)], 3.5), WHITE, 0.55, 3)
    picture.outlined(picture.star(88, 62, 21, 9.5) - 1, 0xFFDC5A, 2.5)
    return picture


def stand() -> Picture:
    """The cannon's pivot is the pin at (100, 26)."""
    picture = Picture(200, 140)
    picture.outlined(
        picture.polygon([(94, 22), (106, 22), (152, 104), (48, 104)]) - 14,
        blend(0x5EA8FF, 0x2450B8, picture.y / 120),
        4,
    )
    picture.outlined(picture.circle(100, 26, 10), 0xFFDC5A)
    picture.outlined(picture.star(100, 70, 17, 7.5), WHITE, 2)
    for x in (46, 154):
        spokes = (
            picture.line(
                [
                    (x - 24 * math.cos(a), 104 - 24 * math.sin(a)),
                    (x + 24 * math.cos(a), 104 + 24 * math.sin(a)),
                ],
                2.5,
            )
            for a in np.arange(4) * math.pi / 4
        )
        picture.outlined(
            union(np.abs(picture.circle(x, 104, 27)) - 4.5, *spokes),
            blend(0xF0B868, 0xB8702C, (picture.y - 75) / 60),
        )
        picture.outlined(picture.circle(x, 104, 7), 0xFF6A5E)
    return picture


def main() -> None:
    for name in RUBBERS:
        balloon(name).save(SPRITES / f"balloon_{name}.png")
    for frame in range(POP_FRAMES):
        pop(frame).save(SPRITES / f"pop_{frame}.png")
    for paint in (string, dart, scrap, crosshair, cannon, stand):
        paint().save(SPRITES / f"{paint.__name__}.png")


if __name__ == "__main__":
    main()
