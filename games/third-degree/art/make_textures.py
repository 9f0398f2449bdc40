"""Paints the tiling materials, the windows and the night sky."""

from typing import Callable

import numpy as np
from PIL import Image

import posters
from mesh import Floats, Paint
from noise import blur, clouds, ramp
from palette import CONTENT
from surface import Surface, from_lines

TEXTURES = CONTENT / "textures"
SOOT = 0x1C1A1C
# Models have a roughness in place of a specular map.
ON_WALL_NODES = ("ashlar", "brick", "cobbles", "slate", "stock_brick")


def _courses(face: Surface, columns: int, rows: int, variety: float) -> Floats:
    """Shades each block of a running bond, and returns the distance to the nearest joint."""
    row = (face.y * rows).astype(int)
    along = face.x + row % 2 * 0.5 / columns
    cells = np.random.default_rng(rows).uniform(-variety, variety, (rows, columns))
    face.shade(cells[row, (along * columns).astype(int) % columns])
    return np.asarray(np.minimum(from_lines(along, columns), from_lines(face.y, rows)))


def _masonry(rgb: int, columns: int, rows: int, seed: int) -> Surface:
    face = Surface(384, rgb, 0.12)
    joints = _courses(face, columns, rows, 0.26) + clouds(face.size, 2, seed, 2) * 0.0007
    face.height += ramp(joints, 0.001, 0.007) * 0.004 + clouds(face.size, 3, seed + 1, 2) * 0.0003
    face.paint(face.below(joints, 0.0026), 0x4A443E)
    face.weather(0.6, seed, SOOT)
    return face


def cobbles() -> Surface:
    face = Surface(384, 0x77767C, 0.9)
    face.x = (face.x + clouds(face.size, 16, 1, 1) * 0.004) % 1
    face.y = (face.y + clouds(face.size, 16, 2, 1) * 0.004) % 1
    joints = _courses(face, 8, 10, 0.3)
    face.height += blur(ramp(joints, 0.002, 0.02), 2) * 0.013
    face.paint(face.below(joints, 0.006), 0x24221F, shine=0.1)
    face.weather(0.4, 3, SOOT)
    puddles = ramp(clouds(face.size, 26, 4, 2), 0.9, 1.4)
    face.height += (0.009 - face.height) * puddles
    face.paint(puddles * 0.6, 0x30343E, shine=1)
    return face


def slate() -> Surface:
    face = Surface(256, 0x66707E, 0.7)
    joints = _courses(face, 8, 10, 0.22)
    down = np.asarray(face.y * 10 % 1)
    face.height += down * 0.008
    face.shade(-0.5 * ramp(down, 0.3, 0))
    face.paint(face.below(joints, 0.003), 0x20242C, -0.002, shine=0)
    face.weather(0.3, 5, 0x2C3428)
    return face


def planks() -> Surface:
    face = Surface(256, 0x9A7850, 0.15)
    grain = blur(np.repeat(np.random.default_rng(2).normal(size=(256, 2)), 128, axis=1), 0.8)
    face.shade(grain * 0.16)
    face.vary(1, 10, 0.16)
    face.paint(face.below(from_lines(face.y, 10), 0.004), 0x241A12, -0.005)
    face.weather(0.3, 6, SOOT)
    return face


def circuits() -> Surface:
    face = Surface(256, 0x3C4660, 0.8)
    face.vary(4, 4, 0.25)
    seams = np.minimum(from_lines(face.x, 4), from_lines(face.y, 4))
    face.paint(face.below(seams, 0.005), 0x10141C, -0.005)
    cells = np.random.default_rng(4).random((16, 8))
    chance = cells[(face.y * 16).astype(int), (face.x * 8).astype(int)]
    slots = face.below(from_lines(face.y, 16, 0.5), 0.009)
    slots *= face.below(from_lines(face.x, 8, 0.5), 0.048)
    face.light(slots * (chance > 0.8), 0x187C98)
    face.light(slots * (chance < 0.05), 0x902878)
    return face


def _window(rgb: int, columns: int, curtains: bool) -> Surface:
    face = Surface(128, 0x1C2432, 0.8)
    side = np.abs(face.x - 0.5)
    light = 0.4 + 0.6 * np.exp(-(side**2 * 7 + (face.y - 0.66) ** 2 * 5))
    if curtains:
        drawn = ramp(side - 0.1 - 0.26 * np.minimum(face.y * 1.5, 1) ** 1.6, 0, 0.02)
        light *= 1 - drawn * (0.42 + 0.09 * np.sin(face.x * 90))
    else:
        heights = np.random.default_rng(3).uniform(0.04, 0.2, (3, 16))
        wares = heights[(face.y * 3).astype(int), (face.x * 16).astype(int)]
        jars = (1 - face.y * 3 % 1 < wares * 3) * face.below(from_lines(face.x, 16, 0.5), 0.02)
        light *= 1 - 0.5 * jars
    bars = np.maximum(
        face.below(from_lines(face.x, columns), 0.04 / columns),
        face.below(from_lines(face.y, 4 if curtains else 3), 0.012),
    )
    face.paint(bars, 0x8C8478 if curtains else 0x2C2824, 0.01)
    tint = Paint(rgb).srgb() * light[..., None] ** np.array([0.8, 1.1, 1.6])
    face.glow = tint * (1 - bars)[..., None]
    return face


def stained_glass() -> Surface:
    """Two lights of leaded diamonds, under a rose. It is stretched to twice its width."""
    face = Surface(192, 0x14141C, 0.6)
    x, y = face.x - 0.5, face.y * 2.2
    rising, falling = np.array([x + y * 0.6, x - y * 0.6]) * 7
    jewels = np.array(
        [Paint(rgb).srgb() for rgb in (0x284C98, 0x203870, 0x30609C, 0x902830, 0xB88430)]
    )
    rng = np.random.default_rng(6)
    panes = rng.choice(5, (32, 32), p=(0.3, 0.28, 0.2, 0.1, 0.12))
    choice = panes[np.floor(rising).astype(int), np.floor(falling).astype(int)]
    lead = np.minimum(from_lines(rising, 1), from_lines(falling, 1)) / 7
    lead = np.minimum(lead, np.abs(np.abs(x) * (y > 0.6) + (y <= 0.6)) - 0.018)
    radius, petal = np.hypot(x, y - 0.58), np.arctan2(x, y - 0.58) / np.pi * 6
    rose = radius < 0.33
    choice = np.where(rose, np.where(radius < 0.1, 4, 3 + np.floor(petal).astype(int) % 2), choice)
    lead = np.where(rose, np.minimum(from_lines(petal, 1) * radius / 2, np.abs(radius - 0.1)), lead)
    lead = np.minimum(lead, np.abs(radius - 0.33) - 0.012)
    candles = (
        0.62
        + 0.35 * np.exp(-(x**2) * 6 - (face.y - 0.6) ** 2 * 4)
        + clouds(face.size, 4, 8) * 0.07
    )
    face.glow = jewels[choice] * (candles * (1 - face.below(lead, 0.008)))[..., None]
    return face


def screens() -> Surface:
    """Six of them, showing traces and lines of text."""
    face = Surface(192, 0x0C1018, 0.9)
    column, row = (face.x * 3).astype(int), (face.y * 2).astype(int)
    glass = 1 - face.below(np.minimum(from_lines(face.x, 3), from_lines(face.y, 2)), 0.018)
    trace = np.abs(face.y * 2 % 1 - 0.5 - 0.3 * np.sin(face.x * 50) * np.sin(face.x * 17 + row))
    lengths = np.random.default_rng(5).uniform(0.3, 0.9, (16, 3))[(face.y * 16).astype(int), column]
    text = face.below(from_lines(face.y, 16, 0.5), 0.01) * (face.x * 3 % 1 < lengths)
    traced = (column + row) % 2 == 0
    face.light(glass, 0x0C2438)
    face.light(glass * traced * face.below(trace, 0.04), 0xB03090)
    face.light(glass * ~traced * text, 0x2090B0)
    return face


def sky() -> Image.Image:
    """A panorama, with the moon behind thin cloud just east of north."""
    east, up = np.meshgrid(np.linspace(-180, 180, 3072), np.linspace(90, -90, 1536))
    field = Image.fromarray(np.tile(clouds(768, 15, 11, 5), (2, 1)).astype(np.float32))
    cloud = ramp(np.asarray(field.resize((3072, 1536), Image.BICUBIC), dtype=float), -0.5, 1.5)
    moon = np.hypot(east - 21, up - 10.5)
    color = Paint(0x0C1428).srgb() + np.exp(-np.abs(up) / 12)[..., None] * Paint(0x48565C).srgb()
    color += (np.exp(-moon / 7) * (0.3 + 0.35 * cloud) + cloud * 0.07)[..., None] * (0.7, 0.85, 1)
    color += (ramp(moon, 1.85, 1.65) * (0.66 - 0.3 * cloud))[..., None] * (1, 0.96, 0.8)
    seas = np.tile(ramp(clouds(96, 2.6, 14), -0.1, 1.1), (16, 32))
    color *= 1 - 0.3 * (seas * ramp(moon, 1.75, 1.4))[..., None]
    wisps = np.asarray(
        Image.fromarray(clouds(256, 3, 2, 4).astype(np.float32)).resize((3072, 1536 // 2))
    )
    veil = 0.75 * ramp(np.tile(wisps, (2, 1)), 0.3, 1.8) * ramp(up, 2, 7)
    color += (Paint(0x1C2638).srgb() + 0.3 * np.exp(-moon / 5)[..., None] - color) * veil[..., None]
    return Image.fromarray(np.round(color.clip(0, 1) * 255).astype(np.uint8))


MATERIALS: dict[str, Callable[[], Surface]] = {
    "brick": lambda: _masonry(0x94503C, 9, 24, 1),
    "stock_brick": lambda: _masonry(0x9A8460, 9, 24, 5),
    "ashlar": lambda: _masonry(0x84847E, 3, 6, 9),
    "cobbles": cobbles,
    "slate": slate,
    "planks": planks,
    "circuits": circuits,
    "screens": screens,
    "window_stained": stained_glass,
    "window_lit": lambda: _window(0xE8B468, 3, True),
    "window_dim": lambda: _window(0x94582C, 3, True),
    "window_dark": lambda: _window(0, 3, True),
    "window_shop": lambda: _window(0xE8BC70, 6, False),
}


def main() -> None:
    TEXTURES.mkdir(parents=True, exist_ok=True)
    for name, paint in MATERIALS.items():
        paint().save(TEXTURES, name)
        if name not in ON_WALL_NODES:
            (TEXTURES / f"{name}_specular.png").unlink()
    sky().save(TEXTURES / "sky.jpg", quality=90)
    posters.hoarding().save(TEXTURES / "hoarding.jpg", quality=85)
    posters.icon().save(TEXTURES / "icon.png", optimize=True)
    for name, words in posters.SHOPS.items():
        posters.fascia(*words).quantize(16).save(TEXTURES / f"sign_{name}.png", optimize=True)


if __name__ == "__main__":
    main()
