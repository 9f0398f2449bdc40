"""Paints the laboratory's floors (4 m a repeat) and walls (one wall's height a repeat)."""

from functools import partial
from pathlib import Path
from typing import Callable

import numpy as np

from mesh import Floats
from noise import clouds, ramp
from surface import Surface, from_lines

TEXTURES = Path(__file__).resolve().parent.parent / "content" / "textures"
FLOOR_PIXELS = 512
WALL_PIXELS = 256
# Floors stay darker than what stands on them, so that bears and items stand out.
FLOOR_BRIGHTNESS = 0.7


def _joints(face: Surface, count: int, width: float) -> Floats:
    return face.below(np.minimum(from_lines(face.x, count), from_lines(face.y, count)), width)


def _bolts(face: Surface, count: int, inset: float, radius: float) -> Floats:
    return face.below(
        np.hypot(from_lines(face.x, count) - inset, from_lines(face.y, count) - inset), radius
    )


def tiled_floor(first: int, second: int, count: int) -> Surface:
    face = Surface(FLOOR_PIXELS, first, 0.55)
    face.paint((np.floor(face.x * count) + np.floor(face.y * count)) % 2, second)
    face.vary(count, count, 0.05)
    cracks = ramp(np.abs(clouds(face.size, 14, 8, 4)), 0.05, 0.01)
    face.paint(cracks * ramp(clouds(face.size, 30, 9, 1), 1.2, 1.6) * 0.6, 0x30343A, -0.001)
    face.paint(_joints(face, count, 0.003), 0x484E56, -0.002, shine=0.05)
    face.weather(0.25, count)
    return face


def plate_floor() -> Surface:
    face = Surface(FLOOR_PIXELS, 0x7C8796, 0.6)
    count = 20
    across, down = (face.x * count) % 1 - 0.5, (face.y * count) % 1 - 0.5
    flip = (np.floor(face.x * count) + np.floor(face.y * count)) % 2 * 2 - 1
    tread = face.below(
        np.hypot((across + flip * down) * 0.6, (across - flip * down) * 2.4) / count, 0.017
    )
    face.paint(tread * (1 - _joints(face, 2, 0.05)), 0x8893A2, 0.0013)
    face.vary(2, 2, 0.07)
    face.paint(_joints(face, 2, 0.005), 0x262A32, -0.004, shine=0)
    face.paint(_bolts(face, 2, 0.028, 0.008), 0xAAB2BC, 0.003)
    face.weather(0.35, 2, 0x584030)
    return face


def panel_floor() -> Surface:
    face = Surface(FLOOR_PIXELS, 0x8793A3, 0.45)
    face.vary(2, 2, 0.05)
    across, down = from_lines(face.x, 2), from_lines(face.y, 2)
    edge = np.minimum(np.minimum(across, down), (across + down - 0.07) * 0.707)
    face.paint(face.below(np.abs(edge - 0.035), 0.002), 0x6A7584, -0.001)
    face.paint(face.below(edge, 0), 0x4A586C)
    face.paint(face.below(np.abs(edge), 0.004), 0x2C323C, -0.003, shine=0)
    face.paint(face.below(np.hypot(across, down), 0.014), 0x9AA4B0, 0.002)
    face.weather(0.28, 3)
    return face


def concrete_floor() -> Surface:
    face = Surface(FLOOR_PIXELS, 0x8E8A82, 0.12)
    face.shade(clouds(face.size, 5, 1, 3) * 0.025)
    cracks = ramp(np.abs(clouds(face.size, 26, 2, 5)), 0.04, 0.005)
    face.paint(cracks * ramp(clouds(face.size, 40, 3, 1), 0.3, 1) * 0.7, 0x403C38, -0.001)
    face.paint(ramp(clouds(face.size, 16, 4, 4), 1.9, 2.3) * 0.4, 0x302C2C, shine=0.9)
    face.paint(_joints(face, 1, 0.004), 0x45423E, -0.003)
    face.weather(0.3, 4)
    return face


def carpet() -> Surface:
    face = Surface(FLOOR_PIXELS, 0x56648E, 0.0)
    flip = (np.floor(face.x * 4) + np.floor(face.y * 4)) % 2
    rib = face.below(from_lines(np.where(flip > 0, face.x, face.y), 32, 0.5), 0.006)
    face.paint(rib * 0.6, 0x6A78A2, 0.0005)
    face.vary(4, 4, 0.07)
    face.shade(clouds(face.size, 1.2, 5, 1) * 0.02)
    face.weather(0.25, 5)
    return face


def hexagon_floor() -> Surface:
    face = Surface(FLOOR_PIXELS, 0x646A7C, 0.7)
    edge = np.zeros_like(face.x)
    for offset in (0, 0.5):
        across = from_lines(face.x, 5, offset) * 5
        down = from_lines(face.y, 3, offset) * 3 * np.sqrt(3)
        edge = np.maximum(edge, (0.5 - np.maximum(across, across / 2 + down * np.sqrt(3) / 2)) / 5)
    face.paint(face.below(edge, 0.016), 0x565B6C, -0.001)
    face.paint(face.below(edge, 0.004), 0x22242E, -0.003, shine=0)
    face.weather(0.25, 6)
    return face


def grate() -> Surface:
    face = Surface(FLOOR_PIXELS, 0x707884, 0.6)
    holes: Floats = 1.0 - np.maximum(_joints(face, 24, 0.007), _joints(face, 4, 0.016))
    face.paint(holes, 0x14161C, -0.003, shine=0)
    face.paint(_joints(face, 4, 0.002), 0x30343C, -0.002)
    face.weather(0.3, 7, 0x584030)
    return face


def _trim(face: Surface) -> None:
    face.paint(face.rows(-0.1, 0.06), 0x586070, 0.008, shine=0.5)
    face.paint(face.rows(0.9, 1.1), 0x343842, 0.008, shine=0.3)
    face.weather(0.25, 11)
    face.shade(-0.4 * ramp(face.y, 0.7, 1))


def panel_wall(stripe: int, glow: int) -> Surface:
    face = Surface(WALL_PIXELS, 0x969FAA, 0.35)
    face.paint(face.rows(0.62, 1), 0x5E6875)
    face.paint(face.rows(0.48, 0.62), stripe)
    face.vary(2, 1, 0.04)
    face.paint(face.below(from_lines(face.x, 2), 0.005), 0x40464F, -0.005)
    slots = face.below(from_lines(face.y, 25), 0.009) * face.rows(0.7, 0.82)
    face.paint(slots * face.below(np.abs(face.x - 0.25), 0.13), 0x242830, -0.004)
    _trim(face)
    face.light(face.rows(0.16, 0.185) * face.below(from_lines(face.x, 2, 0.5), 0.18), glow)
    return face


def tiled_wall() -> Surface:
    face = Surface(WALL_PIXELS, 0xB0BCBA, 0.7)
    face.paint(face.rows(0.5, 1), 0x48A8A0)
    face.paint(face.rows(0.4, 0.5), 0x284868)
    face.vary(10, 10, 0.05)
    face.paint(_joints(face, 10, 0.004), 0x687474, -0.003, shine=0)
    _trim(face)
    return face


def block_wall() -> Surface:
    face = Surface(WALL_PIXELS, 0xA87860, 0.1)
    face.paint(face.rows(0.6, 1), 0x5C7468)
    face.vary(8, 10, 0.07)
    staggered = face.x + np.floor(face.y * 10) % 2 / 8
    mortar = face.below(np.minimum(from_lines(staggered, 4), from_lines(face.y, 10)), 0.006)
    face.paint(mortar, 0x504A46, -0.005)
    _trim(face)
    return face


def steel_wall(glow: int) -> Surface:
    face = Surface(WALL_PIXELS, 0x7A8496, 0.6)
    face.paint(face.below(from_lines(face.x, 12), 0.018), 0x687284, -0.006)
    face.paint(face.rows(0.66, 0.8), 0xE8BC28, 0.008)
    face.paint(face.rows(0.66, 0.8) * face.below(from_lines(face.x + face.y, 6), 0.04), 0x202228)
    post = face.below(from_lines(face.x, 1), 0.075)
    face.height *= 1 - post
    face.paint(post, 0x4C5464, 0.016)
    _trim(face)
    face.light(face.rows(0.16, 0.56) * face.below(from_lines(face.x, 1), 0.018), glow)
    return face


def partition() -> Surface:
    face = Surface(WALL_PIXELS, 0x3C9490, 0.05)
    face.shade(clouds(face.size, 1, 3, 1) * 0.03)
    face.paint(face.below(from_lines(face.x, 2), 0.014), 0xB8C0C8, 0.005, shine=0.6)
    face.weather(0.15, 12)
    return face


def roof() -> Surface:
    """The tops of walls. Lamps hang below them, so a faint glow keeps them from going black."""
    face = Surface(WALL_PIXELS, 0x3A4052, 0.1)
    face.paint(face.below(from_lines(face.x + face.y, 8), 0.012), 0x323848, -0.002)
    face.paint(_joints(face, 1, 0.008), 0x242834, -0.004)
    face.paint(_bolts(face, 1, 0.06, 0.016), 0x586074, 0.004)
    face.glow = face.color * 0.4
    return face


SURFACES: dict[str, Callable[[], Surface]] = {
    "floor_tiles": partial(tiled_floor, 0xA4B0B4, 0x96A4AA, 4),
    "floor_checks": partial(tiled_floor, 0xC4BCA8, 0xA05C50, 4),
    "floor_mosaic": partial(tiled_floor, 0xA8C0C4, 0x78A4B4, 8),
    "floor_plates": plate_floor,
    "floor_panels": panel_floor,
    "floor_concrete": concrete_floor,
    "floor_carpet": carpet,
    "floor_hexagons": hexagon_floor,
    "floor_grate": grate,
    "wall_blue": partial(panel_wall, 0x2C78C8, 0x40D0FF),
    "wall_orange": partial(panel_wall, 0xE87C20, 0xFFC070),
    "wall_green": partial(panel_wall, 0x38A050, 0x70FF50),
    "wall_tiles": tiled_wall,
    "wall_blocks": block_wall,
    "wall_steel": partial(steel_wall, 0xFF9828),
    "wall_doom": partial(steel_wall, 0xE050FF),
    "wall_partition": partition,
    "wall_top": roof,
}


def main() -> None:
    TEXTURES.mkdir(parents=True, exist_ok=True)
    for name, paint in SURFACES.items():
        face = paint()
        if name.startswith("floor"):
            face.color *= FLOOR_BRIGHTNESS
        face.save(TEXTURES, name)


if __name__ == "__main__":
    main()
