"""Pictures painted with distance fields, which give every edge an exact, smooth coverage.

A shape is an array of distances in pixels to its edge, negative inside.
"""

import math
from pathlib import Path
from typing import Sequence

import numpy as np
from PIL import Image

from mesh import Floats, Paint, Vec2

INK = 0x2C2A4A
WHITE = 0xFFFFFF


def blend(first: int, second: int, amount: Floats) -> Floats:
    start, end = Paint(first).srgb(), Paint(second).srgb()
    return np.asarray(start + (end - start) * np.clip(amount, 0, 1)[..., None])


def union(*shapes: Floats) -> Floats:
    return np.asarray(np.min(shapes, axis=0))


def arc(x: float, y: float, wide: float, tall: float, start: float, end: float) -> list[Vec2]:
    """Points along an ellipse, between two angles in degrees clockwise from the right."""
    return [
        (x + wide * math.cos(angle), y + tall * math.sin(angle))
        for angle in np.radians(np.linspace(start, end, 20))
    ]


class Picture:
    def __init__(self, width: int, height: int) -> None:
        self.x, self.y = np.meshgrid(np.arange(width) + 0.5, np.arange(height) + 0.5)
        self.premultiplied = np.zeros((height, width, 4))

    def circle(self, x: float, y: float, radius: float) -> Floats:
        return np.asarray(np.hypot(self.x - x, self.y - y) - radius)

    def line(self, points: Sequence[Vec2], radius: float = 0) -> Floats:
        nearest = np.full_like(self.x, np.inf)
        for (x0, y0), (x1, y1) in zip(points, points[1:]):
            x, y, dx, dy = self.x - x0, self.y - y0, x1 - x0, y1 - y0
            along = np.clip((x * dx + y * dy) / (dx * dx + dy * dy), 0, 1)
            nearest = np.minimum(nearest, np.hypot(x - along * dx, y - along * dy))
        return np.asarray(nearest - radius)

    def polygon(self, points: Sequence[Vec2]) -> Floats:
        closed = [*points, points[0]]
        inside = np.zeros(self.x.shape, dtype=bool)
        for (x0, y0), (x1, y1) in zip(closed, closed[1:]):
            if y0 != y1:
                crossing = x0 + (self.y - y0) * (x1 - x0) / (y1 - y0)
                inside ^= ((self.y < y0) != (self.y < y1)) & (self.x < crossing)
        return np.asarray(self.line(closed) * np.where(inside, -1, 1))

    def star(self, x: float, y: float, outer: float, inner: float, points: int = 5) -> Floats:
        angles = np.arange(2 * points) * np.pi / points
        radii = np.resize([outer, inner], 2 * points)
        return self.polygon(list(zip(x + radii * np.sin(angles), y - radii * np.cos(angles))))

    def fill(
        self, shape: Floats, color: int | Floats, opacity: float | Floats = 1, softness: float = 1.2
    ) -> None:
        cover = (np.clip(0.5 - shape / softness, 0, 1) * opacity)[..., None]
        paint = np.ones_like(self.premultiplied)
        paint[..., :3] = Paint(color).srgb() if isinstance(color, int) else color
        self.premultiplied += (paint - self.premultiplied) * cover

    def outlined(
        self, shape: Floats, color: int | Floats, width: float = 3, ink: int = INK
    ) -> None:
        self.fill(shape - width, ink)
        self.fill(shape, color)

    def save(self, path: Path) -> None:
        pixels = self.premultiplied.copy()
        pixels[..., :3] /= np.maximum(pixels[..., 3:], 1e-9)
        path.parent.mkdir(parents=True, exist_ok=True)
        Image.fromarray(np.round(pixels.clip(0, 1) * 255).astype(np.uint8)).save(
            path, optimize=True
        )
