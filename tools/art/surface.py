"""A tiling material painted in layers: colour, height, shine and glow."""

from pathlib import Path

import numpy as np
from PIL import Image

from mesh import Floats, Paint
from noise import blur, clouds, ramp


class Surface:
    """`x` runs to the right and `y` down, from 0 to 1. Heights are in the same unit."""

    def __init__(self, size: int, rgb: int, shine: float) -> None:
        self.size = size
        steps = (np.arange(size) + 0.5) / size
        self.x, self.y = np.meshgrid(steps, steps)
        self.color = np.ones((size, size, 3)) * Paint(rgb).srgb()
        self.height = np.zeros((size, size))
        self.shine = np.full((size, size), shine)
        self.glow = np.zeros((size, size, 3))

    def below(self, values: Floats, limit: float) -> Floats:
        """A mask with a soft edge, of where a distance is below the limit."""
        return ramp(values, limit + 1 / self.size, limit - 1 / self.size)

    def rows(self, top: float, bottom: float) -> Floats:
        return self.below(np.abs(self.y - (top + bottom) / 2), (bottom - top) / 2)

    def paint(self, mask: Floats, rgb: int, lift: float = 0, shine: float | None = None) -> None:
        self.color += (Paint(rgb).srgb() - self.color) * mask[..., None]
        self.height += mask * lift
        if shine is not None:
            self.shine += (shine - self.shine) * mask

    def light(self, mask: Floats, rgb: int) -> None:
        self.paint(mask, 0x101010)
        self.glow += np.clip(mask + blur(mask, 4) * 0.5, 0, 1)[..., None] * Paint(rgb).srgb()

    def shade(self, amount: Floats) -> None:
        self.color *= 1 + amount[..., None]

    def vary(self, columns: int, rows: int, amount: float) -> None:
        """Gives each cell of a grid a brightness of its own."""
        cells = np.random.default_rng(columns).uniform(-amount, amount, (rows, columns))
        self.shade(cells[(self.y * rows).astype(int), (self.x * columns).astype(int)])

    def weather(self, amount: float, seed: int, rgb: int = 0x38342A) -> None:
        """Dirt in patches and in every hollow, and wear on every ridge."""
        dirt = ramp(clouds(self.size, self.size / 12, seed, 6), -1.2, 3)
        self.paint(dirt * amount, rgb, shine=0)
        self.shade(np.clip((self.height - blur(self.height, 3)) * 90, -0.25, 0.2))

    def _normals(self) -> Floats:
        height = blur(self.height, 0.8) * self.size / 2
        right = np.roll(height, 1, axis=1) - np.roll(height, -1, axis=1)
        up = np.roll(height, -1, axis=0) - np.roll(height, 1, axis=0)
        normals = np.dstack([right, up, np.ones_like(up)])
        return np.asarray(normals / np.linalg.norm(normals, axis=2, keepdims=True) * 0.5 + 0.501)

    def save(self, folder: Path, name: str) -> None:
        to_image(self.color).quantize(128, dither=0).save(folder / f"{name}.png", optimize=True)
        to_image(self._normals()).save(folder / f"{name}_normal.png", optimize=True)
        to_image(self.shine).reduce(2).save(folder / f"{name}_specular.png", optimize=True)
        if self.glow.any():
            to_image(self.glow).save(folder / f"{name}_glow.png", optimize=True)


def to_image(values: Floats) -> Image.Image:
    return Image.fromarray(np.round(np.clip(values, 0, 1) * 255).astype(np.uint8))


def from_lines(values: Floats, count: float, offset: float = 0) -> Floats:
    """The distance to the nearest of `count` evenly spaced lines."""
    return np.abs((values * count + offset + 0.5) % 1 - 0.5) / count
