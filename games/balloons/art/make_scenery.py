"""Paints the sky, the layers that wrap from left to right, and the title."""

import math
import random
from pathlib import Path

import numpy as np

from make_sprites import RUBBERS
from mesh import Floats, Vec2
from noise import ramp
from picture import WHITE, Picture, arc, blend, union

IMAGES = Path(__file__).resolve().parent.parent / "content" / "images"
WIDTH = 1280


def sky() -> Picture:
    picture = Picture(WIDTH, 720)
    everywhere = np.full_like(picture.x, -1)
    picture.fill(everywhere, blend(0x3E9CF0, 0xC4ECFF, picture.y / 560))
    picture.fill(everywhere, 0xFFF2D4, 0.8 * ramp(picture.y, 420, 720))
    sun = picture.circle(1050, 135, 52)
    rays = ramp(np.sin(12 * np.arctan2(picture.y - 135, picture.x - 1050)), -0.3, 0.3)
    picture.fill(everywhere, 0xFFFBE0, np.exp(-sun.clip(0) / 60) * 0.8)
    picture.fill(everywhere, WHITE, rays * 0.09 * ramp(sun, 620, 0))
    picture.fill(sun, blend(0xFFFDE8, 0xFFEE90, 1 + sun / 52), softness=3)
    return picture


def clouds(count: int, size: float, opacity: float, seed: int) -> Picture:
    picture = Picture(WIDTH, 360)
    rng = random.Random(seed)
    for index in range(count):
        x = (index + rng.uniform(0.35, 0.65)) * WIDTH / count
        base = 135 + 190 * (index * 0.618 % 1)
        scale = size * rng.uniform(0.8, 1.1)
        puffs = [
            (x + across * scale, base - radius * scale * 0.75, radius * scale)
            for across, radius in (
                (-1.75, 0.5),
                (-0.95, 0.8),
                (0, rng.uniform(1, 1.2)),
                (1, rng.uniform(0.7, 0.9)),
                (1.8, 0.48),
            )
        ]
        shape = union(*(picture.circle(*puff) for puff in puffs))
        shape = np.logaddexp(shape / 3, (picture.y - base) / 3) * 3.0
        lit = union(*(picture.circle(a + r * 0.12, b - r * 0.3, r * 0.92) for a, b, r in puffs))
        shade = 0.55 * ramp(lit, -3, 5) + 0.45 * ramp(picture.y, base - scale * 1.2, base)
        picture.fill(shape, blend(WHITE, 0xCCE0F8, shade), opacity, 2)
    return picture


def _ridge(x: Floats, level: float, swell: float, seed: int) -> Floats:
    """Whole numbers of waves across the picture, so that it wraps."""
    rng = random.Random(seed)
    waves = [
        np.sin(math.tau * (count * x / WIDTH + rng.random())) * part
        for count, part in ((2, 1), (3, 0.6), (5, 0.3))
    ]
    return np.asarray(level + swell * np.sum(waves, axis=0))


def _tree(picture: Picture, x: float, y: float, size: float, colors: tuple[int, int, int]) -> None:
    lit, shaded, trunk = colors
    picture.fill(picture.line([(x, y + 3), (x, y - size)], size * 0.14), trunk)
    crown = union(
        picture.circle(x, y - size * 1.75, size * 0.72),
        *(picture.circle(x + side * size, y - size * 1.2, size * 0.6) for side in (-0.45, 0.45)),
    )
    picture.fill(
        crown, blend(lit, shaded, picture.circle(x + size * 0.4, y - size * 2.1, 0) / (size * 1.7))
    )


def _tent(picture: Picture, x: float, y: float) -> None:
    walls = picture.polygon([(x - 30, y + 6), (x - 27, y - 22), (x + 27, y - 22), (x + 30, y + 6)])
    picture.fill(walls, blend(0xFFF6EC, 0xF0808A, np.sin((picture.x - x) / 2.2) * 2 + 0.5))
    fan = (picture.x - x) / np.maximum(picture.y - y + 54, 1)
    roof = picture.polygon(
        [(x - 35, y - 21), (x - 14, y - 35), (x, y - 52), (x + 14, y - 35), (x + 35, y - 21)]
    )
    picture.fill(roof, blend(WHITE, 0xF4707C, np.cos(fan * 11) * 3 + 0.5))
    picture.fill(picture.polygon([(x - 7, y + 6), (x, y - 16), (x + 7, y + 6)]), 0x6A4A78)
    picture.fill(
        picture.polygon([(x, y - 50), (x, y - 65), (x + 14, y - 60), (x + 1, y - 56)]) - 0.5,
        0xFFD850,
    )


def hills_far() -> Picture:
    picture = Picture(WIDTH, 240)
    back = picture.y - _ridge(picture.x, 70, 30, 1)
    picture.fill(-back, blend(0x9CC8E0, 0xB8E0DC, back / 110))
    front = picture.y - _ridge(picture.x, 125, 19, 2)
    picture.fill(-front, blend(0x98DAA0, 0x6CC090, front / 90))
    spots = np.array([70.0, 100, 340, 365, 398, 600, 930, 960, 1180, 760, 215])
    grounds = _ridge(spots, 129, 19, 2)
    for index, (x, y) in enumerate(zip(spots[:-2], grounds)):
        _tree(picture, x, y, 11 + index * 5 % 7, (0x80CC94, 0x50A484, 0x7C8C80))
    for x, y in zip(spots[-2:], grounds[-2:]):
        _tent(picture, x, y + 6)
    return picture


def hills_near() -> Picture:
    picture = Picture(WIDTH, 160)
    spots = np.array([330.0, 690, 742, 1120])
    for x, y, size in zip(spots, _ridge(spots, 86, 9, 5), (26, 27, 19, 24)):
        _tree(picture, x, y, size, (0x74D058, 0x288C48, 0x8A5A34))
    depth = picture.y - _ridge(picture.x, 84, 9, 5)
    picture.fill(-depth, blend(0x84D850, 0x38A040, depth / 80))
    picture.fill(np.abs(depth - 3) - 3, 0xB0EC68)
    rng = random.Random(4)
    for index in range(44):
        x, y = 12 + index * 28.5 + rng.uniform(-6, 10), rng.uniform(112, 153)
        if index % 2:
            picture.fill(
                picture.line(
                    [(x - 4, y - 6), (x, y), (x + 1, y - 8), (x + 2, y), (x + 6, y - 5)], 0.9
                ),
                0x2C8C3C,
            )
        else:
            picture.fill(
                picture.star(x, y, 3.5, 0.5) - 1.8, rng.choice((WHITE, 0xFFB0D0, 0xFFF080))
            )
            picture.fill(picture.circle(x, y, 1.7), 0xF8A020)
    return picture


# Strokes of letters that are bent from long balloons, centred on their origin.
STROKES: dict[str, list[list[Vec2]]] = {
    "B": [
        [(-28, -54), (-28, 54)],
        [(-28, -54), *arc(0, -29, 26, 25, -90, 90), (-28, -4)],
        [*arc(2, 25, 30, 29, -90, 90), (-28, 54)],
    ],
    "A": [[(-35, 54), (0, -54), (35, 54)], [(-24, 26), (24, 26)]],
    "L": [[(-22, -54), (-22, 54), (26, 54)]],
    "O": [arc(0, 0, 35, 54, 0, 180), arc(0, 0, 35, 54, 180, 360)],
    "N": [[(-30, 54), (-30, -54), (30, 54), (30, -54)]],
    "S": [arc(0, -27, 27, 27, -30, -255) + arc(0, 27, 29, 27, -75, 150)],
}


def title() -> Picture:
    picture = Picture(900, 240)
    letters = []
    for index, (letter, x) in enumerate(zip("BALLOONS", (68, 180, 286, 380, 483, 598, 716, 828))):
        y, lean = 116 - 12 * math.sin(index * 1.7), 0.07 * math.cos(index * 1.7)
        letters.append(
            union(
                *(
                    picture.line([(x + a + b * lean, y + b - a * lean) for a, b in stroke], 17)
                    for stroke in STROKES[letter]
                )
            )
        )
    word = union(*letters)
    picture.fill(np.roll(word, 9, axis=0) - 11, 0x1C3C78, 0.35, 10)
    picture.fill(word - 11, WHITE)
    for shape, name in zip(letters, ["red", "yellow", "green", "blue", "purple"] * 2):
        lit, shaded, ink = RUBBERS[name]
        toward_light = np.roll(shape, (-6, -5), axis=(0, 1))
        picture.outlined(shape, blend(lit, shaded, 1 + toward_light / 19), 3.5, ink)
        picture.fill(np.maximum(toward_light + 14.5, shape + 3), WHITE, 0.65, 4)
    return picture


def main() -> None:
    clouds(5, 26, 0.7, 1).save(IMAGES / "clouds_far.png")
    clouds(3, 54, 0.96, 2).save(IMAGES / "clouds_near.png")
    for paint in (sky, hills_far, hills_near, title):
        paint().save(IMAGES / f"{paint.__name__}.png")


if __name__ == "__main__":
    main()
