"""Paints ORZAM's title, its icon, and the pictures of weapons for the HUD."""

from pathlib import Path

import numpy as np
from PIL import Image, ImageDraw, ImageFilter

import weapons
from mesh import Floats, Mesh, Vec2, unit
from picture import WHITE, Picture, arc, blend, union

IMAGES = Path(__file__).resolve().parent.parent / "content" / "images"
INK = 0x14101E
SKIN = 0xF7C795
WEAPON_PIXELS = (192, 96)
SUPERSAMPLING = 4

# Strokes and drips (x, y, length) of the letters after the O, each centred on its origin.
LETTERS: list[tuple[list[list[Vec2]], list[tuple[float, float, float]]]] = [
    (
        [[(-42, 72), (-42, -72), *arc(0, -32, 42, 40, -90, 90), (-42, 8)], [(2, 10), (44, 72)]],
        [(-46, 80, 50), (46, 80, 28)],
    ),
    ([[(-44, -72), (44, -72), (-44, 72), (46, 72)]], [(-20, 80, 34), (26, 80, 58)]),
    (
        [[(-46, 72), *arc(0, -22, 46, 50, 180, 360), (46, 72)], [(-44, 28), (44, 28)]],
        [(-48, 80, 30), (44, 80, 48)],
    ),
    ([[(-58, 72), (-52, -72), (0, 26), (52, -72), (58, 72)]], [(-60, 80, 56), (60, 80, 38)]),
]


def _monkey_face(picture: Picture, x: float, y: float) -> None:
    def pair(across: float, down: float, radius: float) -> Floats:
        return union(*(picture.circle(x + side * across, y + down, radius) for side in (-1, 1)))

    picture.outlined(pair(96, 0, 34), SKIN, 8, INK)
    picture.fill(pair(98, 0, 19), 0xE08E78)
    picture.outlined(
        picture.circle(x, y, 88), blend(0xB87038, 0x74401E, (picture.y - y + 80) / 160), 8, INK
    )
    picture.fill(
        union(pair(30, -16, 42), picture.line([(x - 18, y + 38), (x + 18, y + 38)], 42)), SKIN
    )
    picture.outlined(pair(33, -16, 24), WHITE, 7, INK)
    picture.fill(
        union(
            pair(28, -14, 10), pair(8, 24, 4), picture.line(arc(x, y + 30, 40, 30, 25, 155), 3.5)
        ),
        INK,
    )
    picture.fill(
        union(
            *(
                picture.line([(x + side * 62, y - 20), (x + side * 86, y - 26)], 4)
                for side in (-1, 1)
            )
        ),
        INK,
    )


def icon() -> Picture:
    picture = Picture(288, 288)
    _monkey_face(picture, 144, 144)
    return picture


def title() -> Picture:
    """The monkey is the O, and the other letters have seen better days."""
    picture = Picture(980, 320)
    strokes = []
    for (lines, drips), x in zip(LETTERS, (366, 526, 688, 866)):
        strokes += [picture.line([(x + a, 150 + b) for a, b in line], 25) for line in lines]
        for a, b, length in drips:
            strokes.append(picture.line([(x + a, 150 + b), (x + a, 150 + b + length)], 6.5))
            strokes.append(picture.circle(x + a, 150 + b + length, 10))
    word = -5.0 * np.logaddexp.reduce([-stroke / 5 for stroke in strokes])
    picture.fill(word - 12, 0x70FF30, 0.35, 24)
    picture.outlined(word, blend(0xD4F850, 0x2C9C30, (picture.y - 50) / 210), 8, INK)
    picture.fill(np.maximum(word + 4, -np.roll(word, 8, axis=0) - 4), WHITE, 0.55, 2)
    for x, y in ((324, 190), (526, 150), (921, 170)):
        stitches = (
            picture.line([(x + step, y - 9 + step / 3), (x + step - 4, y + 9 + step / 3)], 2)
            for step in (-11, 1, 13)
        )
        picture.fill(union(picture.line([(x - 22, y - 7), (x + 22, y + 7)], 2), *stitches), INK)
    _monkey_face(picture, 146, 150)
    return picture


def side_view(mesh: Mesh) -> Image.Image:
    """The mesh pointing right, with a pale edge that shows it against a dark room."""
    pieces = mesh.turned(y=-90).turned(x=8).pieces
    corners = np.vstack([piece.positions for piece in pieces])[:, :2]
    size = np.array(WEAPON_PIXELS) * SUPERSAMPLING
    scale = (0.88 * size / np.ptp(corners, axis=0)).min()
    centre = (corners.min(axis=0) + corners.max(axis=0)) / 2
    image = Image.new("RGBA", tuple(size))
    faces = [(piece, triangle) for piece in pieces for triangle in piece.triangles]
    for piece, triangle in sorted(faces, key=lambda face: face[0].positions[face[1], 2].mean()):
        normal = unit(piece.normals[triangle].sum(axis=0))
        if normal[2] > 0:
            color = (piece.paint.srgb() * (1 + 0.35 * normal[1]) * 255).clip(0, 255)
            outline = (piece.positions[triangle, :2] - centre) * (scale, -scale) + size / 2
            ImageDraw.Draw(image).polygon(outline.ravel().tolist(), tuple(color.astype(int)))
    edge = Image.new("RGBA", image.size, "white")
    edge.putalpha(image.getchannel("A").filter(ImageFilter.MaxFilter(4 * SUPERSAMPLING + 1)))
    return Image.alpha_composite(edge, image).reduce(SUPERSAMPLING)


def main() -> None:
    title().save(IMAGES / "title.png")
    icon().save(IMAGES / "icon.png")
    for gun in (
        weapons.pistol,
        weapons.uzi,
        weapons.shotgun,
        weapons.garand,
        weapons.m4,
        weapons.minigun,
    ):
        side_view(gun()).save(IMAGES / f"{gun.__name__}.png", optimize=True)


if __name__ == "__main__":
    main()
