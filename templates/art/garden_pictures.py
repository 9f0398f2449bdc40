"""The textures and the icon of the starting game."""

import math
import random
from pathlib import Path

from PIL import Image, ImageDraw

CONTENT = Path(__file__).resolve().parent.parent / "common" / "content"
SIZE, FINENESS = 256, 2

Rgb = tuple[int, int, int]


def leaves(name: str, ground: Rgb, count: int, length: float, width: float, spread: float) -> None:
    """Scatters leaves that are lighter or darker than the ground, so that the picture tiles."""
    side = SIZE * FINENESS
    image = Image.new("RGB", (side, side), ground)
    draw = ImageDraw.Draw(image)
    chance = random.Random(1)
    for _ in range(count):
        x, y, turn = chance.uniform(0, side), chance.uniform(0, side), chance.uniform(0, math.tau)
        shade = 1 + chance.uniform(-spread, spread)
        red, green, blue = (round(part * shade) for part in ground)
        cos, sin = math.cos(turn), math.sin(turn)
        outline = [(-length, 0.0), (0.0, width), (length, 0.0), (0.0, -width)]
        for left in (-side, 0, side):
            for top in (-side, 0, side):
                points = [
                    (x + left + u * cos - v * sin, y + top + u * sin + v * cos) for u, v in outline
                ]
                draw.polygon(points, fill=(red, green, blue))
    image.reduce(FINENESS).quantize(32).save(CONTENT / "textures" / name, optimize=True)


def icon() -> None:
    image = Image.new("RGBA", (512, 512))
    draw = ImageDraw.Draw(image)
    draw.rounded_rectangle((8, 8, 504, 504), 110, fill=(40, 110, 72))
    turns = [step * math.tau / 96 for step in range(96)]
    shell = [
        (256 + 140 * math.sin(a) * (1 - 0.18 * math.cos(a)), 256 - 185 * math.cos(a)) for a in turns
    ]
    draw.polygon(shell, fill=(255, 204, 64))
    draw.ellipse((185, 150, 235, 235), fill=(255, 240, 190))
    image.reduce(4).save(CONTENT / "icon.png", optimize=True)


(CONTENT / "textures").mkdir(exist_ok=True)
leaves("grass.png", (122, 168, 96), 2500, 14, 4, 0.09)
leaves("hedge.png", (52, 122, 76), 1500, 22, 12, 0.3)
leaves("thicket.png", (24, 66, 54), 900, 26, 14, 0.25)
icon()
