"""Writes the star field, the HUD's pictures and the title."""

from pathlib import Path

import numpy as np
from PIL import Image

import rabbit
from globe import waves
from icons import icon
from items import ITEMS
from mesh import Floats, Paint, Vec2, unit
from noise import ramp
from picture import INK, WHITE, Picture, arc, blend, union

IMAGES = Path(__file__).resolve().parent.parent / "content" / "images"
SKY_WIDTH = 4096

# Strokes in a box 2 wide and 4 tall.
LETTERS: dict[str, list[list[Vec2]]] = {
    "A": [[(0, 4), (1.1, 0), (2.2, 4)], [(0.4, 2.9), (1.8, 2.9)]],
    "C": [arc(1.35, 2, 1.35, 2, 55, 305)],
    "E": [[(1.9, 0), (0.1, 0), (0.1, 4), (1.9, 4)], [(0.1, 2), (1.5, 2)]],
    "G": [[(1.4, 2.4), (2.3, 2.4), *arc(1.3, 2, 1.3, 2, 40, 305)]],
    "H": [[(0.1, 0), (0.1, 4)], [(2.1, 0), (2.1, 4)], [(0.1, 2), (2.1, 2)]],
    "I": [[(0.1, 0), (0.1, 4)]],
    "L": [[(0.1, 0), (0.1, 4), (1.8, 4)]],
    "M": [[(0, 4), (0.2, 0), (1.5, 2.8), (2.8, 0), (3, 4)]],
    "P": [[(0.1, 4), (0.1, 0), *arc(1, 1.2, 1.2, 1.2, -90, 90), (0.1, 2.4)]],
    "T": [[(-0.1, 0), (2.3, 0)], [(1.1, 0), (1.1, 4)]],
    "U": [[(2.3, 0), *arc(1.15, 2.8, 1.15, 1.2, 0, 180), (0, 0)]],
}


def _nebula() -> Image.Image:
    around, down = np.meshgrid(np.linspace(0, 2 * np.pi, 1024), np.linspace(0, np.pi, 512))
    ways = np.dstack([np.sin(down) * np.cos(around), np.cos(down), np.sin(down) * np.sin(around)])
    swirled = ways + 0.07 * np.dstack([waves(ways, 5, seed) for seed in range(3)])
    wisps = np.sum(
        [waves(swirled, 3 * 2.1**step, step) * 0.55**step for step in range(5)], axis=0
    )
    belt = np.exp(-((swirled @ unit(np.array([0.3, 0.8, 0.5]))) ** 2) / 0.16)
    color = blend(0x0A0C2C, 0x1C1850, ramp(wisps, -2, 2))
    gas = blend(0x1C78A8, 0xA83C98, ramp(waves(swirled, 2.5, 9), -0.9, 0.9))
    color += gas * (ramp(wisps + 2.2 * belt, -0.2, 4.6) * 0.5)[..., None]
    return Image.fromarray(np.round(color.clip(0, 1) * 255).astype(np.uint8))


def sky() -> None:
    height = SKY_WIDTH // 2
    pixels = np.array(_nebula().resize((SKY_WIDTH, height), Image.BICUBIC), dtype=np.float32)
    rng = np.random.default_rng(1)
    tints = [Paint(rgb).srgb() for rgb in (0xFFFFFF, 0xB8D4FF, 0xFFE4B0, 0xFFC8E0)]
    for _ in range(5200):
        down = np.arccos(rng.uniform(-0.998, 0.998))
        size = 0.6 + 1.5 * rng.random() ** 14
        # The panorama is stretched toward its poles, so stars are too.
        reach = round(7 / np.sin(down))
        rows, columns = np.ogrid[-7:8, -reach : reach + 1]
        light = np.exp(-(rows**2 + (columns * np.sin(down)) ** 2) / size**2)
        window = (
            rows + round(down / np.pi * height),
            (columns + rng.integers(SKY_WIDTH)) % SKY_WIDTH,
        )
        pixels[window] += light[..., None] * tints[rng.integers(4)] * rng.uniform(90, 330) * size
    Image.fromarray(pixels.clip(0, 255).astype(np.uint8)).save(IMAGES / "sky.webp", quality=82)


def halo() -> None:
    picture = Picture(128, 128)
    out = picture.circle(64, 64, 0) / 64
    picture.fill(out - 2, WHITE, ramp(out, 1, 0.4) ** 2)
    picture.save(IMAGES / "halo.png")


def shade() -> None:
    picture = Picture(256, 256)
    picture.fill(picture.circle(128, 128, 256), WHITE, ramp(picture.x, 254, 214))
    picture.save(IMAGES / "shade.png")


def _heart(picture: Picture, x: float, y: float, size: float) -> Floats:
    turn = np.linspace(0, 2 * np.pi, 48, endpoint=False)
    up = 13 * np.cos(turn) - 5 * np.cos(2 * turn) - 2 * np.cos(3 * turn) - np.cos(4 * turn)
    return picture.polygon(list(zip(x + size * np.sin(turn) ** 3, y - size * up / 16)))


def _pluto(picture: Picture, x: float, y: float, radius: float, mood: float) -> None:
    """Its mouth goes from a frown at -1 to a smile at 1."""
    ball = picture.circle(x, y, radius)
    shade = (picture.x - x + picture.y - y) / radius / 3 + 0.4
    picture.outlined(ball, blend(0xFCE0C0, 0xC08C94, shade), radius / 12)
    picture.fill(_heart(picture, x + radius * 0.36, y + radius * 0.42, radius * 0.38), 0xFF7CA0)
    for across, down, size in ((-0.5, -0.55, 0.13), (0.3, -0.68, 0.1), (-0.62, 0.5, 0.1)):
        picture.fill(
            picture.circle(x + radius * across, y + radius * down, radius * size), 0xB88890, 0.6
        )
    for across in (-0.46, 0.22):
        picture.fill(picture.circle(x + radius * across, y - radius * 0.16, radius * 0.115), INK)
        picture.fill(
            picture.circle(x + radius * (across - 0.03), y - radius * 0.2, radius * 0.04), WHITE
        )
    mouth = arc(
        x - radius * 0.14,
        y + radius * (0.14 - 0.07 * mood),
        radius * 0.17,
        radius * 0.16 * mood,
        10,
        170,
    )
    picture.fill(picture.line(mouth, radius * 0.04), INK)


def faces() -> None:
    picture = Picture(384, 128)
    for index, mood in enumerate((1, -0.25, -1)):
        _pluto(picture, 64 + 128 * index, 64, 56, mood)
    picture.save(IMAGES / "pluto.png")


def _sprout(picture: Picture, x: float) -> None:
    left = picture.line([(x - 12, 46), (x - 24, 40)], 9)
    right = picture.line([(x + 12, 40), (x + 22, 32)], 9)
    picture.outlined(union(picture.line([(x, 72), (x, 48)], 4), left, right), 0x70E058, 4)
    picture.outlined(picture.line([(x - 22, 76), (x + 22, 76)], 11), 0xC88048, 4)
    for across, y, size in ((-12, 17, 13), (35, 56, 9)):
        picture.outlined(picture.star(x + across, y, size, size / 2), 0xFFE060, 2)


def marks() -> None:
    """A tick, the plot, a heart and an arrow."""
    picture = Picture(384, 96)
    picture.outlined(picture.circle(48, 48, 40), 0x48C858, 5)
    picture.fill(picture.line([(28, 50), (43, 64), (69, 34)], 7), WHITE)
    _sprout(picture, 144)
    picture.outlined(_heart(picture, 240, 43, 40), blend(0xFFA0C0, 0xF84878, picture.y / 96), 5)
    picture.outlined(picture.polygon([(336, 18), (364, 68), (336, 58), (308, 68)]) - 5, WHITE, 6)
    picture.save(IMAGES / "marks.png")


def star() -> None:
    picture = Picture(64, 64)
    picture.fill(picture.star(32, 34, 26, 12) - 3, blend(0xFFF8B0, 0xFFC838, picture.y / 64))
    picture.save(IMAGES / "star.png")


def _word(
    picture: Picture, word: str, x: float, y: float, step: float, colors: tuple[int, int]
) -> None:
    strokes = []
    for index, letter in enumerate(word):
        bob = y + step * 0.13 * np.sin(index * 2.1)
        strokes += [
            picture.line(
                [(x + across * step, bob + down * step) for across, down in stroke], step * 0.52
            )
            for stroke in LETTERS[letter]
        ]
        x += step * (max(across for stroke in LETTERS[letter] for across, _ in stroke) + 1.35)
    shape = union(*strokes)
    picture.fill(np.roll(shape, 9, axis=0) - 8, INK)
    picture.outlined(shape, blend(*colors, (picture.y - y) / step / 4), 8)
    picture.fill(np.maximum(shape + 3, -np.roll(shape, 5, axis=0) - 3), WHITE, 0.6)


def title() -> None:
    picture = Picture(800, 380)
    _word(picture, "MEGACHILE", 34, 30, 24.5, (0xFFF4A0, 0xFFA830))
    _word(picture, "PLUT", 44, 186, 37, (0xFFD8E8, 0xFF68A0))
    _pluto(picture, 660, 264, 96, 1)
    picture.save(IMAGES / "title.png")


def main() -> None:
    IMAGES.mkdir(parents=True, exist_ok=True)
    for name, build in ITEMS.items():
        icon(build(), 96).save(IMAGES / f"{name}.png", optimize=True)
    icon((rabbit.head() + rabbit.face()).turned(x=12), 256).save(IMAGES / "icon.png", optimize=True)
    for paint in (sky, halo, shade, faces, marks, star, title):
        paint()


if __name__ == "__main__":
    main()
