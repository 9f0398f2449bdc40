"""The primitives that models are built from. Boxes and cylinders stand on their origin."""

import itertools
import math
from typing import Sequence

import numpy as np

from mesh import Floats, Mesh, Paint, Piece, Vec2, Vec3, join, unit

CREASE_COSINE = math.cos(math.radians(50))


def _surface(
    positions: Floats, normals: Floats, faces: Sequence[Sequence[int]], paint: Paint
) -> Mesh:
    """Cuts convex faces into triangles, wound to agree with the normals."""
    triangles = np.array(
        [
            (face[0], face[index], face[index + 1])
            for face in faces
            for index in range(1, len(face) - 1)
        ]
    )
    corners = positions[triangles]
    areas = np.cross(corners[:, 1] - corners[:, 0], corners[:, 2] - corners[:, 0])
    backward = (areas * normals[triangles].sum(axis=1)).sum(axis=1) < 0
    triangles[backward] = triangles[backward, ::-1]
    visible = np.linalg.norm(areas, axis=1) > 1e-10
    return Mesh((Piece(positions, unit(normals), triangles[visible], paint),))


def _grid(positions: Floats, normals: Floats, paint: Paint) -> Mesh:
    """Skins rows of rings, given as arrays of rows by segments by 3."""
    rows, segments = positions.shape[:2]
    faces = [
        (
            row * segments + step,
            row * segments + (step + 1) % segments,
            (row + 1) * segments + (step + 1) % segments,
            (row + 1) * segments + step,
        )
        for row in range(rows - 1)
        for step in range(segments)
    ]
    return _surface(positions.reshape(-1, 3), normals.reshape(-1, 3), faces, paint)


def facet(points: Sequence[Vec3], normal: Vec3, paint: Paint) -> Mesh:
    """One flat, convex face."""
    normals = np.tile(np.array(normal, dtype=float), (len(points), 1))
    return _surface(np.array(points, dtype=float), normals, [range(len(points))], paint)


def patch(outline: Sequence[Vec2], paint: Paint) -> Mesh:
    """A face on the floor, whose whole outline can be seen from its first point."""
    return facet([(x, 0, z) for x, z in outline], (0, 1, 0), paint)


def plate(width: float, depth: float, paint: Paint) -> Mesh:
    """A rectangle facing up."""
    x, z = width / 2, depth / 2
    return patch([(-x, -z), (x, -z), (x, z), (-x, z)], paint)


def panel(width: float, height: float, paint: Paint) -> Mesh:
    """A rectangle facing forward, centred on its origin."""
    return plate(width, height, paint).forward()


def disc(radius: float, paint: Paint, segments: int = 12) -> Mesh:
    return lathe([(radius, 0), (0, 0)], paint, segments)


def box(width: float, height: float, depth: float, paint: Paint, bevel: float = 0) -> Mesh:
    """Bevelled edges blend the normals of the two faces, so they look round."""
    half = np.array([width, height, depth]) / 2
    keys = list(itertools.product(range(3), itertools.product((-1, 1), repeat=3)))
    normals = np.array([np.eye(3)[axis] * signs[axis] for axis, signs in keys])
    positions = np.array([signs for _, signs in keys]) * (half - bevel) + normals * bevel

    def corner(axis: int, first: int, signs: tuple[int, int, int]) -> int:
        return keys.index((axis % 3, tuple(np.roll(signs, first))))

    faces = []
    around = ((-1, -1), (-1, 1), (1, 1), (1, -1))
    for axis in range(3):
        faces += [[corner(axis, axis, (side, u, v)) for u, v in around] for side in (-1, 1)]
        faces += [
            [
                corner(axis + step, axis, (u, v, end))
                for step, end in ((0, -1), (0, 1), (1, 1), (1, -1))
            ]
            for u, v in around
        ]
    faces += [[index, index + 8, index + 16] for index in range(8)]
    return _surface(positions, normals, faces, paint).at(y=height / 2)


def prism(outline: Sequence[Vec2], height: float, paint: Paint) -> Mesh:
    """A convex outline on the floor, raised to a solid."""
    centre = np.mean(outline, axis=0)
    mesh = patch(outline, paint).at(y=height) + patch(outline, paint).stretched(y=-1)
    for (x0, z0), (x1, z1) in zip(outline, [*outline[1:], outline[0]]):
        side = math.copysign(1, (z1 - z0) * (x0 - centre[0]) + (x0 - x1) * (z0 - centre[1]))
        mesh += facet(
            [(x0, 0, z0), (x1, 0, z1), (x1, height, z1), (x0, height, z0)],
            (side * (z1 - z0), 0, side * (x0 - x1)),
            paint,
        )
    return mesh


def lathe(profile: Sequence[Vec2], paint: Paint, segments: int = 12) -> Mesh:
    """Spins (radius, height) points about Y. They run upward on the outside of the solid."""
    points = np.array(profile, dtype=float)
    edges = unit(np.diff(points, axis=0))[:, ::-1] * (1, -1)
    rows = [(points[0], edges[0])]
    for point, before, after in zip(points[1:], edges, edges[1:]):
        if before @ after > CREASE_COSINE:
            rows.append((point, before + after))
        else:
            rows += [(point, before), (point, after)]
    rows.append((points[-1], edges[-1]))
    angles = (np.arange(segments) + 0.5) * math.tau / segments

    def spin(pair: Floats) -> Floats:
        return np.stack(
            [pair[0] * np.cos(angles), np.full(segments, pair[1]), pair[0] * np.sin(angles)], axis=1
        )

    return _grid(
        np.array([spin(point) for point, _ in rows]),
        np.array([spin(normal) for _, normal in rows]),
        paint,
    )


def cylinder(radius: float, height: float, paint: Paint, segments: int = 10) -> Mesh:
    return lathe([(0, 0), (radius, 0), (radius, height), (0, height)], paint, segments)


def band(radius: float, height: float, paint: Paint, segments: int = 10) -> Mesh:
    """The side of a cylinder alone."""
    return lathe([(radius, 0), (radius, height)], paint, segments)


def cone(radius: float, height: float, paint: Paint, segments: int = 6) -> Mesh:
    return lathe([(radius, 0), (0, height)], paint, segments)


def ball(radius: float, paint: Paint, segments: int = 10) -> Mesh:
    """A sphere centred on its origin."""
    angles = np.linspace(0, math.pi, max(3, segments * 2 // 3) + 1)
    piece = lathe([(math.sin(a), -math.cos(a)) for a in angles], paint, segments).pieces[0]
    return Mesh((Piece(piece.positions * radius, piece.positions, piece.triangles, paint),))


def egg(x: float, y: float, z: float, paint: Paint, segments: int = 10) -> Mesh:
    """An ellipsoid with the given radii."""
    return ball(1, paint, segments).stretched(x, y, z)


def torus(
    radius: float, thickness: float, paint: Paint, segments: int = 14, sides: int = 6
) -> Mesh:
    around, across = np.meshgrid(
        np.arange(sides) * math.tau / sides, np.linspace(0, math.tau, segments + 1)
    )
    outward = np.stack([np.cos(across), np.zeros_like(across), np.sin(across)], axis=-1)
    normals = outward * np.cos(around)[..., None] + np.sin(around)[..., None] * (0, 1, 0)
    return _grid(outward * radius + normals * thickness, normals, paint)


def tube(path: Sequence[Vec3], radius: float, paint: Paint, sides: int = 6) -> Mesh:
    """An open pipe along a path."""
    points = np.array(path, dtype=float)
    tangents = unit(np.gradient(points, axis=0))
    angles = np.arange(sides)[:, None] * math.tau / sides
    side = np.eye(3)[np.argmin(np.abs(tangents[0]))]
    rings = []
    for tangent in tangents:
        side = unit(side - tangent * (side @ tangent))
        rings.append(np.cos(angles) * side + np.sin(angles) * np.cross(tangent, side))
    normals = np.array(rings)
    return _grid(points[:, None] + normals * radius, normals, paint)


def limb(start: Vec3, end: Vec3, radius: float, paint: Paint, sides: int = 8) -> Mesh:
    """A closed capsule between two points."""
    along = np.subtract(end, start)
    length = float(np.linalg.norm(along))
    cap = [(radius * math.sin(a), radius * math.cos(a)) for a in np.linspace(0, math.pi / 2, 3)]
    profile = [(r, -h) for r, h in cap] + [(r, length + h) for r, h in reversed(cap)]
    pitch = math.degrees(math.acos(along[1] / length))
    heading = math.degrees(math.atan2(along[0], along[2]))
    return lathe(profile, paint, sides).turned(x=pitch, y=heading).at(*start)


def curve(path: Sequence[Vec3], rounds: int = 2) -> list[Vec3]:
    """Rounds a path by cutting its corners. The ends stay."""
    points = np.array(path, dtype=float)
    for _ in range(rounds):
        cuts = np.stack(
            [points[:-1] * 0.75 + points[1:] * 0.25, points[:-1] * 0.25 + points[1:] * 0.75], axis=1
        ).reshape(-1, 3)
        points = np.vstack([points[:1], cuts[1:-1], points[-1:]])
    return [(x, y, z) for x, y, z in points]


def stripes(length: float, width: float, count: int, first: Paint, second: Paint) -> Mesh:
    """A strip along X, facing up, of slanted warning stripes with square ends."""

    def cut(index: int, slant: float) -> float:
        return (min(max(index + slant, 0), count) / count - 0.5) * length

    return join(
        patch(
            [
                (cut(index, 0), -width / 2),
                (cut(index + 1, 0), -width / 2),
                (cut(index + 1, -1), width / 2),
                (cut(index, -1), width / 2),
            ],
            second if index % 2 else first,
        )
        for index in range(count + 1)
    )
