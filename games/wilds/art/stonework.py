"""Rocks, ruins, the shrine, the camp, and the heart that creatures drop."""

import itertools
import math

import numpy as np

from mesh import Mesh, Paint, Parts, join, unit
from plants import BARK, mottled
from shapes import ball, band, box, cone, cylinder, disc, egg, facet, lathe, limb, plate, torus

ROCK = (0x76767A, 0x94928E)
MASONRY = (0x74787A, 0xA4A49C)
PLANKS = (0x806040, 0xAC8A5C)
STONE = Paint(0xAAA59A)
MOSS = Paint(0x5C8434)
BRONZE = Paint(0x9A6C34)
RUNE = Paint(0xFFB020, glows=True)


def _boulder(seed: int, cuts: int = 26) -> Mesh:
    """What is left of a block after it is cut by planes about a metre from its middle."""
    rng = np.random.default_rng(seed)
    heights = 1 - 2 * (np.arange(cuts) + 0.5) / cuts
    turns, rings = np.arange(cuts) * 2.4, np.sqrt(1 - heights**2)
    even = np.stack([rings * np.cos(turns), heights, rings * np.sin(turns)], axis=1)
    normals = unit(even + rng.normal(0, 0.17, (cuts, 3)))
    depths = rng.uniform(0.8, 1, cuts)
    triples = np.array(list(itertools.combinations(range(cuts), 3)))
    corners = np.linalg.solve(normals[triples], depths[triples][..., None])[..., 0]
    corners = corners[(corners @ normals.T <= depths + 1e-7).all(axis=1)]
    faces = Mesh()
    for normal, depth in zip(normals, depths):
        outline = corners[np.abs(corners @ normal - depth) < 1e-6]
        if len(outline) >= 3:
            spokes = outline - outline.mean(axis=0)
            angles = np.arctan2(spokes @ np.cross(normal, spokes[0]), spokes @ spokes[0])
            faces += facet([(x, y, z) for x, y, z in outline[np.argsort(angles)]], normal, STONE)
    return mottled(faces, rng, ROCK)


def rock(seed: int) -> Mesh:
    main = _boulder(seed).stretched(1, 0.8, 0.85).at(y=0.3)
    chips = _boulder(seed + 1, 14).scaled(0.42).at(0.8, 0.1, 0.55)
    return main + chips + _boulder(seed + 2, 14).scaled(0.25).at(-0.7, 0.05, 0.8)


def pillar(drums: int) -> Mesh:
    rng = np.random.default_rng(drums)
    column = box(1.15, 0.7, 1.15, STONE, 0.06).at(y=-0.35)
    drum = lathe([(0.36, 0), (0.43, 0.05), (0.43, 0.55), (0.36, 0.6), (0, 0.6)], STONE, 10)
    for index in range(drums):
        column += drum.at(rng.uniform(-0.04, 0.04), 0.35 + 0.6 * index).turned(y=index * 50)
    stump = _boulder(drums, 14).stretched(0.3, 0.2, 0.3).at(0.05, 0.38 + 0.6 * drums)
    return mottled(column + stump, rng, MASONRY) + egg(0.34, 0.1, 0.3, MOSS, 7).at(-0.3, 0.33, 0.3)


def shrine() -> Parts:
    """Paving 4 m in radius, and a bowl whose rim is 1.6 m up. The game wakes `runes`."""
    rng = np.random.default_rng(1)
    paving = Mesh()
    for radius, count in ((1.75, 10), (2.62, 16), (3.5, 22)):
        for index in range(count):
            slab = box(math.tau * (radius - 0.3) / count, 0.4, 0.78, STONE, 0.05)
            slab = slab.turned(y=rng.uniform(-4, 4)).at(0, rng.uniform(-0.35, -0.31), radius)
            paving += slab.turned(y=360 * (index + radius) / count)
    stem = [(1.25, -0.2), (1.25, 0.25), (0.9, 0.27), (0.9, 0.5), (0.45, 0.55), (0.34, 1.1)]
    altar = lathe(stem, STONE, 8) + box(0.2, 1.1, 0.3, STONE, 0.04).turned(x=14).at(
        0, 0.4, 0.5
    ).ring(4)
    bowl = lathe([(0.3, 1.05), (0.7, 1.3), (0.82, 1.6), (0.7, 1.6), (0.55, 1.42)], BRONZE, 14)
    bowl += torus(0.78, 0.06, Paint(0xE0B050)).at(y=1.6) + disc(0.6, Paint(0x282020)).at(y=1.45)
    stroke = plate(0.08, 0.5, RUNE)
    glyph = stroke + stroke.scaled(0.7).turned(y=45).at(0.1, 0, 0.06).paired()
    runes = glyph.at(0, 0.1, 2.62).turned(y=360 * 2.62 / 16).ring(8) + band(0.92, 0.07, RUNE, 8).at(
        y=0.36
    )
    stones = mottled(paving + altar, rng, MASONRY) + bowl
    return {"stones": (stones, (0, 0, 0)), "runes": (runes, (0, 0, 0))}


def campfire() -> Mesh:
    stones = join(
        _boulder(seed, 14).scaled(0.19).at(0.62, 0.06).turned(y=40 * seed) for seed in range(9)
    )
    return stones + limb((0.42, 0.05, 0), (0, 0.36, 0), 0.065, Paint(0x38281E), 5).ring(5)


def tent() -> Mesh:
    cloth = Mesh()
    for index in range(7):
        front, back = index * 0.4 - 1.4, index * 0.4 - 1
        paint = Paint(0xC8482C if index % 2 else 0xEADCB8)
        cloth += facet(
            [(0, 1.7, front), (0, 1.7, back), (1.35, -0.1, back), (1.35, -0.1, front)],
            (1.7, 1.3, 0),
            paint,
        )
    for z, paint in ((-1.3, Paint(0x30241E)), (1.4, Paint(0xEADCB8))):
        cloth += facet([(0, 1.7, z), (1.35, -0.1, z), (0, -0.1, z)], (0, 0, z), paint)
    poles = limb((1.3, -0.1, -1.42), (-0.22, 2, -1.42), 0.045, BARK, 5)
    return (cloth + poles + poles.at(z=2.84)).paired() + limb(
        (0, 1.74, -1.6), (0, 1.74, 1.6), 0.045, BARK, 5
    )


def log() -> Mesh:
    trunk = band(0.34, 2.4, BARK, 8) + disc(0.34, Paint(0xD0AC74), 8).at(y=2.4)
    trunk += disc(0.34, Paint(0xD0AC74), 8).stretched(y=-1)
    cap = cylinder(0.035, 0.14, Paint(0xF0E8D0), 5) + cone(0.13, 0.1, Paint(0xD83828), 7).at(y=0.13)
    growth = egg(0.6, 0.09, 0.22, MOSS, 7).at(-0.3, 0.54) + cap.row(2, x=0.24, z=0.08).at(0.6, 0.55)
    return trunk.sideways().at(-1.2, 0.24) + growth


def jetty() -> Mesh:
    """It runs 6 m along Z, with its middle at the height of its deck."""
    rng = np.random.default_rng(2)
    deck = join(
        box(1.7, 0.07, 0.33, STONE).turned(y=rng.uniform(-3, 3)).at(z=-0.38 * index)
        for index in range(16)
    )
    posts = cylinder(0.1, 3, BARK, 6).at(0.85, -2.55).row(3, z=2.6).at(z=-3).paired()
    return (mottled(deck, rng, PLANKS) + posts).at(z=2.85)


def heart() -> Mesh:
    red = Paint(0xFF3048, glows=True)
    half = egg(0.15, 0.25, 0.1, red).turned(z=-35).at(0.085)
    return half.paired() + ball(0.03, Paint(0xFFFFFF), 5).at(-0.14, 0.1, 0.08)
