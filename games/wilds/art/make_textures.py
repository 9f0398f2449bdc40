"""Paints the ground's tiling textures, with their normal and specular maps, and the sky."""

from pathlib import Path

import numpy as np

from mesh import Floats, Paint
from noise import blur, clouds, ramp
from surface import to_image

TEXTURES = Path(__file__).resolve().parent.parent / "content" / "textures"
SIZE = 512

Ground = tuple[Floats, Floats, Floats]  # colour, height in pixels, and shine


def _mix(under: Floats | int, over: int, share: Floats) -> Floats:
    base = Paint(under).srgb() if isinstance(under, int) else under
    return np.asarray(base + (Paint(over).srgb() - base) * share[..., None])


def _cells(count: int, seed: int, warp: float) -> tuple[Floats, Floats, Floats]:
    """Distances in cells to the nearest two of count² points, and a random number for the first."""
    rng = np.random.default_rng(seed)
    steps = np.arange(SIZE) * count / SIZE
    x = steps[None, :] + clouds(SIZE, SIZE / count / 4, seed) * warp
    y = steps[:, None] + clouds(SIZE, SIZE / count / 4, seed + 1) * warp
    points = rng.uniform(size=(count, count, 3))
    distances, values = [], []
    for step in range(9):
        column, row = np.floor(x) + step % 3 - 1, np.floor(y) + step // 3 - 1
        point = points[row.astype(int) % count, column.astype(int) % count]
        distances.append(np.hypot(column + point[..., 0] - x, row + point[..., 1] - y))
        values.append(point[..., 2])
    ordered = np.sort(distances, axis=0)
    return ordered[0], ordered[1], np.choose(np.argmin(distances, axis=0), values)


def _pebbles(count: int, seed: int, share: float) -> tuple[Floats, Floats]:
    nearest, _, value = _cells(count, seed, 0.06)
    radius = np.where(value < share, 0.16 + 0.2 * value / share, 1e-3)
    return np.sqrt(np.clip(1 - (nearest / radius) ** 2, 0, 1)), value / share


def grass() -> Ground:
    blades = clouds(SIZE, 1.6, 1, 2)
    color = _mix(0x4A7C2C, 0x6C9838, ramp(clouds(SIZE, 22, 2, 4), -2, 2))
    nearest, _, value = _cells(44, 3, 0.1)
    clover = ramp(nearest, 0.42, 0.3) * ramp(clouds(SIZE, 18, 4), 0.3, 1.2)
    color = _mix(color, 0x78AC4C, clover * value) * (1 + 0.085 * blades)[..., None]
    return color, blades * 0.6 + clover, np.full((SIZE, SIZE), 0.04)


def dirt() -> Ground:
    lumps = clouds(SIZE, 16, 5, 5)
    color = _mix(0x887050, 0xA8906A, ramp(lumps, -2.2, 2.2))
    height = lumps * 2
    for count, seed, share in ((40, 6, 0.3), (15, 8, 0.22)):
        dome, tone = _pebbles(count, seed, share)
        color *= (1 - 0.4 * blur(dome, 2.5))[..., None]
        color = _mix(color, 0xB4AC9C, ramp(dome, 0, 0.4) * np.clip(0.45 + 0.5 * tone, 0, 1))
        height += dome * 70 / count
    return color * (1 + 0.03 * clouds(SIZE, 0.7, 9, 1))[..., None], height, ramp(height, 2, 6) * 0.2


def sand() -> Ground:
    rows = np.arange(SIZE)[:, None] / SIZE
    ripples = np.sin(rows * np.pi * 24 + clouds(SIZE, 26, 10, 2) * 2.2)
    dome, _ = _pebbles(26, 11, 0.1)
    color = _mix(0xC4AC7C, 0xDCC898, ramp(clouds(SIZE, 24, 12, 5) + ripples * 0.4, -2, 2))
    color = (
        _mix(color, 0x948C80, ramp(dome, 0, 0.4))
        * (1 + 0.025 * clouds(SIZE, 0.6, 13, 1))[..., None]
    )
    return color, ripples * 1.1 + dome * 3, np.full((SIZE, SIZE), 0.12)


def rock() -> Ground:
    nearest, second, value = _cells(5, 14, 0.07)
    fine, finer, chip = _cells(14, 16, 0.08)
    grain = clouds(SIZE, 10, 18, 5)
    slabs = ramp(second - nearest, 0, 0.12)
    color = _mix(0x66666C, 0x96928C, np.clip(value * 0.5 + chip * 0.3 + grain * 0.1 + 0.1, 0, 1))
    color *= (0.68 + 0.24 * slabs + 0.08 * ramp(finer - fine, 0, 0.1))[..., None]
    color = _mix(color, 0x70804C, ramp(clouds(SIZE, 12, 19, 5), 0.9, 2) * 0.6)
    height = slabs * 5 + blur(value * 14 + chip * 4, 2) + grain * 1.5
    return color, height, slabs * 0.15


def snow() -> Ground:
    drifts = clouds(SIZE, 26, 20, 4)
    grains = clouds(SIZE, 1, 21, 1)
    color = _mix(0xD0DCEC, 0xECF0F6, ramp(drifts + grains * 0.25, -2.5, 1.5))
    return color, drifts * 4.5 + grains * 0.16, 0.15 + 0.6 * ramp(grains, 1, 2)


def _save(name: str, ground: Ground) -> None:
    color, height, shine = ground
    right = np.roll(height, 1, axis=1) - np.roll(height, -1, axis=1)
    up = np.roll(height, -1, axis=0) - np.roll(height, 1, axis=0)
    normals = np.dstack([right, up, np.full_like(up, 2)])
    normals = normals / np.linalg.norm(normals, axis=2, keepdims=True) * 0.5 + 0.5
    for suffix, image, colors in (
        ("", to_image(color), 48),
        ("_normal", to_image(normals).reduce(2), 128),
        ("_specular", to_image(shine).reduce(4), 16),
    ):
        image.quantize(colors, dither=0).save(TEXTURES / f"{name}{suffix}.png", optimize=True)


def sky() -> Floats:
    """A panorama whose clouds lie on a level sheet, since water and blades mirror it from below."""
    turn, rise = np.meshgrid(
        np.linspace(0, 2 * np.pi, 1024), np.linspace(np.pi / 2, -np.pi / 2, 512)
    )
    reach = 150 / np.tan(np.maximum(rise, 0.04))
    sheet = clouds(1024, 30, 22, 6)
    cover = sheet[
        (reach * np.sin(turn)).astype(int) % 1024, (reach * np.cos(turn)).astype(int) % 1024
    ]
    color = _mix(0xC8E0F0, 0x4C8CD8, ramp(rise, -0.1, 0.9))
    color = _mix(color, 0xFFFFFF, ramp(cover, 0, 1.4) * ramp(rise, 0.05, 0.3))
    color = _mix(color, 0xC4CEDE, ramp(cover, 1.2, 2.6) * ramp(rise, 0.05, 0.3))
    return _mix(color, 0x587848, ramp(rise, -0.02, -0.3))


def main() -> None:
    TEXTURES.mkdir(parents=True, exist_ok=True)
    for paint in (grass, dirt, sand, rock, snow):
        _save(paint.__name__, paint())
    to_image(sky()).save(TEXTURES / "sky.jpg", quality=88)


if __name__ == "__main__":
    main()
