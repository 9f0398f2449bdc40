"""Trees, bushes and flowers. Leaves take the normal of their clump, so crowns shade softly."""

import math
from dataclasses import replace

import numpy as np

from mesh import Floats, Mesh, Paint, Piece, join, unit
from shapes import ball, cone, curve, disc, egg, lathe, limb, patch, tube

BARK = Paint(0x6A4C34)
UP = np.array([0.0, 1.0, 0.0])

# From the shaded inside of a crown to its sunlit tips.
Shades = tuple[int, int]
SUMMER = (0x2A5E26, 0x8CBE3C)
AUTUMN = (0xA8501C, 0xF8C43C)
BLOSSOM = (0xB85880, 0xFFD0DC)
NEEDLES = (0x1A4436, 0x4C8C58)


def _shade(shades: Shades, light: float) -> Paint:
    dark, bright = (Paint(rgb).srgb() for rgb in shades)
    red, green, blue = (int(255 * part) for part in dark + (bright - dark) * np.clip(light, 0, 1))
    return Paint(red << 16 | green << 8 | blue)


def _leaf(root: Floats, along: Floats, across: Floats, normal: Floats, paint: Paint) -> Mesh:
    """A diamond, whose front is the side toward `normal`."""
    if np.cross(across, along) @ normal < 0:
        across = -across
    middle = root + along * 0.45
    corners = np.array([root, middle + across, root + along, middle - across])
    triangles = np.array([(0, 1, 2), (0, 2, 3)])
    return Mesh((Piece(corners, np.tile(unit(normal), (4, 1)), triangles, paint),))


def _clump(radius: float, shades: Shades, leaves: int, rng: np.random.Generator) -> Mesh:
    clump = egg(radius * 0.86, radius * 0.66, radius * 0.86, _shade(shades, 0.12), 6)
    tone = rng.uniform(-0.12, 0.12)
    for index in range(leaves):
        height = 1 - 1.3 * (index + 0.5) / leaves
        turn = index * 2.4 + rng.uniform(0, 0.6)
        ring = math.sqrt(1 - height * height)
        out = np.array([ring * math.cos(turn), height, ring * math.sin(turn)])
        facing = unit(out + UP * 0.5 + rng.normal(0, 0.28, 3))
        along = unit(np.cross(facing, np.cross(out - UP + rng.normal(0, 0.4, 3), facing)))
        size = rng.uniform(0.4, 0.56) * radius**0.6
        root = out * (radius, radius * 0.78, radius) * rng.uniform(0.88, 1.04) - along * size / 2
        paint = _shade(shades, 0.42 + 0.42 * height + tone + rng.uniform(-0.16, 0.16))
        across = np.cross(along, facing) * size * 0.36
        clump += _leaf(root, along * size, across, facing + out, paint)
    return clump


def broadleaf(shades: Shades, bark: Paint, seed: int) -> Mesh:
    rng = np.random.default_rng(seed)
    tree = lathe([(0.62, -0.4), (0.4, 0.25), (0.29, 1), (0.25, 2.4), (0.1, 4)], bark, 7)
    tree += _clump(1.35, shades, 64, rng).at(y=4.5)
    for index in range(7):
        reach, height = rng.uniform(1.35, 1.85), rng.uniform(3, 3.9)
        bough = tube(
            curve([(0, 1.7, 0), (reach * 0.7, 2.3, 0), (reach, height, 0)], 1), 0.1, bark, 4
        )
        bough += _clump(rng.uniform(0.9, 1.2), shades, 48, rng).at(reach, height)
        tree += bough.turned(y=index * 360 / 7 + rng.uniform(-14, 14))
    return tree


def pine() -> Mesh:
    rng = np.random.default_rng(4)
    tree = lathe([(0.4, -0.5), (0.24, 0.4), (0.12, 3)], BARK, 6)
    tiers = 7
    for tier in range(tiers):
        share = tier / (tiers - 1)
        radius, top = 1.9 - 1.45 * share, 2.3 + 3.7 * share
        drop = 0.5 + radius * 0.42
        tree += cone(radius * 0.72, drop, _shade(NEEDLES, 0), 7).at(y=top - drop - 0.06)
        sprays = round(22 - 13 * share)
        for index in range(sprays):
            turn = math.tau * (index + rng.uniform(-0.3, 0.3)) / sprays + tier
            out = np.array([math.cos(turn), 0, math.sin(turn)])
            along = out * radius * rng.uniform(0.8, 1.12) - UP * drop * rng.uniform(0.8, 1.05)
            across = np.cross(out, UP) * (0.1 + 0.075 * radius) + UP * rng.uniform(-0.07, 0.07)
            normal = out * 0.8 + UP + rng.normal(0, 0.22, 3)
            paint = _shade(NEEDLES, 0.3 + 0.4 * share + rng.uniform(-0.25, 0.3))
            tree += _leaf(UP * top + along * 0.1, along * 0.9, across, normal, paint)
    return tree


def bush() -> Mesh:
    rng = np.random.default_rng(8)
    clumps = _clump(0.62, SUMMER, 34, rng).at(y=0.45)
    clumps += join(_clump(0.45, SUMMER, 20, rng).at(0.55, 0.28).turned(y=y) for y in (0, 130, 230))
    berry = ball(0.055, Paint(0xE03040), 4)
    return clumps + berry.at(0.36, 0.88).ring(3) + berry.at(0.6, 0.66, 0.3).ring(4)


def flowers(petals: int, seed: int) -> Mesh:
    rng = np.random.default_rng(seed)
    petal = patch([(0, 0), (0.07, 0.042), (0.115, 0), (0.07, -0.042)], Paint(petals)).turned(z=15)
    head = petal.ring(5) + disc(0.032, Paint(0xF8C020), 5).at(y=0.02)
    stalk = cone(0.014, 0.5, Paint(0x4C8830), 3) + head.at(y=0.5)
    return join(
        stalk.scaled(rng.uniform(0.75, 1.15))
        .turned(x=rng.uniform(-18, 18))
        .at(0.3 * math.sqrt(index))
        .turned(y=index * 137.5)
        for index in range(9)
    )


def reeds() -> Mesh:
    rng = np.random.default_rng(3)
    head = limb((0, 1.05, 0), (0, 1.25, 0), 0.04, Paint(0x6A4020), 4)
    stems = Mesh()
    for index in range(16):
        stem = cone(0.04, 1.5, _shade((0x4C7C2C, 0xB4C058), rng.uniform()), 3)
        stem = stem + head if index % 3 == 0 else stem
        stem = stem.scaled(rng.uniform(0.8, 1.2)).turned(z=-rng.uniform(0, 2.2) * index)
        stems += stem.at(0.1 * math.sqrt(index), -0.1).turned(y=index * 137.5)
    return stems


def lilies() -> Mesh:
    rng = np.random.default_rng(6)
    rim = [(0.0, 0.0)] + [(math.cos(a), math.sin(a)) for a in np.linspace(0.25, 6.03, 11)]
    pads = join(
        patch(rim, _shade((0x3C8038, 0x80B848), rng.uniform()))
        .scaled(rng.uniform(0.2, 0.38))
        .turned(y=rng.uniform(0, 360))
        .at(0.5 * math.sqrt(index))
        .turned(y=index * 137.5)
        for index in range(6)
    )
    bloom = cone(0.05, 0.2, Paint(0xFFC0D8), 4).turned(z=-55).ring(7)
    return pads + (bloom + ball(0.05, Paint(0xF8D040), 5)).at(y=0.04)


def mottled(mesh: Mesh, rng: np.random.Generator, shades: Shades) -> Mesh:
    """Gives each piece a shade of its own."""
    return Mesh(tuple(replace(p, paint=_shade(shades, rng.uniform())) for p in mesh.pieces))
