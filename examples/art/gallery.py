"""Writes the pictures and shapes of content/gallery."""

import math
import struct
import zlib
from collections.abc import Callable
from pathlib import Path

GALLERY = Path(__file__).resolve().parents[1] / "content" / "gallery"

Color = tuple[float, ...]
Paint = Callable[[float, float], Color]


def write_picture(name: str, width: int, height: int, paint: Paint) -> None:
    rows = bytearray()
    for y in range(height):
        rows.append(0)
        for x in range(width):
            color = (*paint((x + 0.5) / width, (y + 0.5) / height), 1.0)[:4]
            rows += bytes(round(255 * min(max(value, 0), 1)) for value in color)
    header = struct.pack(">IIBBBBB", width, height, 8, 6, 0, 0, 0)
    chunks = [b"IHDR" + header, b"IDAT" + zlib.compress(rows, 9), b"IEND"]
    body = b"".join(
        struct.pack(">I", len(chunk) - 4) + chunk + struct.pack(">I", zlib.crc32(chunk))
        for chunk in chunks
    )
    (GALLERY / name).write_bytes(b"\x89PNG\r\n\x1a\n" + body)


def mix(first: Color, second: Color, share: float) -> Color:
    share = min(max(share, 0), 1)
    return tuple(a + (b - a) * share for a, b in zip(first, second))


def sky(u: float, v: float) -> Color:
    """An evening panorama: hills, streaks of cloud, and the sun in the west."""
    around, up = math.tau * (u - 0.5), math.pi * (0.5 - v)
    from_sun = math.hypot(math.remainder(around + 1.9, math.tau) * math.cos(up), up - 0.52)
    color = mix((0.98, 0.74, 0.55), (0.2, 0.36, 0.7), max(up, 0) ** 0.6 * 1.5)
    streak = math.sin(31 * up + 2.5 * math.sin(3 * around) + math.sin(7 * around + 9 * up))
    color = mix(color, (1, 0.88, 0.82), (streak - 0.45) * 0.7 * math.exp(-(((up - 0.3) * 5) ** 2)))
    color = mix(color, (1, 0.97, 0.85), 1.3 * math.exp(-7 * from_sun))
    hills = 0.05 + 0.025 * math.sin(5 * around) + 0.012 * math.sin(13 * around + 1)
    ground = mix((0.62, 0.5, 0.52), (0.3, 0.27, 0.27), -4 * up)
    return mix(color, ground, (hills - up) * 120)


def paving_height(u: float, v: float) -> float:
    row = math.floor(v * 4)
    across, down = (u * 2 + row / 2) % 1, v * 4 % 1
    return min(min(across, 1 - across) * 24, min(down, 1 - down) * 12, 1)


def paving(u: float, v: float) -> Color:
    row = math.floor(v * 4)
    stone = math.sin(12.9 * row + 78.2 * (math.floor(u * 2 + row / 2) % 2)) * 0.05
    return mix((0.36, 0.34, 0.33), (0.66 + stone, 0.63 + stone, 0.6), paving_height(u, v) * 2.5)


def paving_normal(u: float, v: float) -> Color:
    step = 1 / 128
    right = 1.5 * (paving_height(u - step, v) - paving_height(u + step, v))
    up = 1.5 * (paving_height(u, v + step) - paving_height(u, v - step))
    length = math.sqrt(right * right + up * up + 1)
    return tuple(0.5 + 0.5 * value / length for value in (right, up, 1))


def paving_specular(u: float, v: float) -> Color:
    return (0.45 * paving_height(u, v),) * 3


def lattice(u: float, v: float) -> Color:
    slats = min(abs((u + v) * 4 % 1 - 0.5), abs((u - v) * 4 % 1 - 0.5)) < 0.13
    frame = max(abs(u - 0.5), abs(v - 0.5)) > 0.45
    return (0.85, 0.8, 0.7, float(slats or frame))


def radar(u: float, v: float) -> Color:
    """A sheet of 4 by 2 frames."""
    frame = math.floor(u * 4) + 4 * math.floor(v * 2)
    x, y = u * 4 % 1 - 0.5, v * 2 % 1 - 0.5
    behind = (frame / 8 - math.atan2(y, x) / math.tau) % 1
    ring = abs(math.hypot(x, y) % 0.15 - 0.14) < 0.012
    light = max((1 - behind) ** 4, 0.4 * ring) * (math.hypot(x, y) < 0.46)
    return (0.02 + 0.3 * light, 0.08 + light, 0.05 + 0.5 * light)


def write_shape(name: str, lines: list[str], material: str) -> None:
    (GALLERY / f"{name}.mtl").write_text(f"newmtl {name}\n{material}\n")
    heading = [f"mtllib {name}.mtl", f"usemtl {name}"]
    (GALLERY / f"{name}.obj").write_text("\n".join([*heading, *lines, ""]))


def ball(rings: int = 16, segments: int = 32) -> list[str]:
    """A metre across, standing on the origin."""
    lines = []
    for ring in range(rings + 1):
        for segment in range(segments):
            down, around = math.pi * ring / rings, math.tau * segment / segments
            out, y = math.sin(down), math.cos(down)
            x, z = out * math.sin(around), out * math.cos(around)
            lines.append(f"v {x / 2:.4f} {y / 2 + 0.5:.4f} {z / 2:.4f}")
            lines.append(f"vn {x:.3f} {y:.3f} {z:.3f}")
    for first in range(rings * segments):
        following = first - first % segments + (first + 1) % segments
        corners = (first, first + segments, following + segments, following)
        lines.append("f " + " ".join(f"{corner + 1}//{corner + 1}" for corner in corners))
    return lines


def panel() -> list[str]:
    """A metre square with two faces, standing on the origin."""
    corners = ["v -0.5 0 0", "v 0.5 0 0", "v 0.5 1 0", "v -0.5 1 0"]
    places = ["vt 0 0", "vt 1 0", "vt 1 1", "vt 0 1", "vn 0 0 1", "vn 0 0 -1"]
    return [*corners, *places, "f 1/1/1 2/2/1 3/3/1 4/4/1", "f 4/4/2 3/3/2 2/2/2 1/1/2"]


GALLERY.mkdir(exist_ok=True)
write_picture("sky.png", 1024, 512, sky)
write_picture("paving.png", 128, 128, paving)
write_picture("paving_normal.png", 128, 128, paving_normal)
write_picture("paving_specular.png", 128, 128, paving_specular)
write_picture("lattice.png", 128, 128, lattice)
write_picture("radar.png", 256, 128, radar)
write_shape("ball", ball(), "Kd 1 1 1\nKs 0.6 0.6 0.6\nNs 80")
write_shape("bulb", ball(6, 12), "Kd 0 0 0\nKe 1 0.8 0.5")
write_shape("lattice", panel(), "Kd 1 1 1\nmap_Kd lattice.png\nmap_d lattice.png")
write_shape("screen", panel(), "Kd 0 0 0\nKe 1 1 1\nmap_Ke radar.png")
