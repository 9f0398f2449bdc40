"""Turns meshes into Blender objects, bakes their shading into vertex colours and exports GLB.

Runs only inside Blender. Blender's Z is up, so coordinates are converted here and nowhere else.
"""

import math
from pathlib import Path
from typing import Any

import bpy
import numpy as np
from mathutils import Vector
from mathutils.bvhtree import BVHTree

from mesh import Floats, Indices, Mesh, Paint, Parts, Piece, Vec3

OCCLUSION_RAYS = 24
OCCLUSION_STRENGTH = 0.8
GLOW_STRENGTH = 1.6
ROUGHNESS = 0.55


def to_blender(vectors: Any) -> Floats:
    return np.asarray(vectors, dtype=float)[..., [0, 2, 1]] * (1.0, -1.0, 1.0)


def from_blender(vectors: Any) -> Floats:
    return np.asarray(vectors, dtype=float)[..., [0, 2, 1]] * (1.0, 1.0, -1.0)


def clear() -> None:
    data = bpy.data
    data.batch_remove(
        [*data.objects, *data.meshes, *data.materials, *data.armatures, *data.actions]
    )


def _material(paint: Paint) -> Any:
    """All plain paints share one material. glTF has no glow by vertex, so each glow has its own."""
    name = f"glow_{paint.rgb:06x}" if paint.glows else "paint"
    if name in bpy.data.materials:
        return bpy.data.materials[name]
    material = bpy.data.materials.new(name)
    material.use_nodes = True
    material.use_backface_culling = True
    inputs = material.node_tree.nodes["Principled BSDF"].inputs
    inputs["Roughness"].default_value = ROUGHNESS
    inputs["Base Color"].default_value = (1, 1, 1, 1)
    if paint.glows:
        inputs["Emission"].default_value = (*paint.linear(), 1)
        inputs["Emission Strength"].default_value = GLOW_STRENGTH
    return material


def triangles_of(mesh: Mesh) -> Indices:
    starts = np.cumsum([0] + [len(piece.positions) for piece in mesh.pieces])
    return np.vstack([piece.triangles + start for piece, start in zip(mesh.pieces, starts)])


def positions_of(mesh: Mesh) -> Floats:
    return np.vstack([piece.positions for piece in mesh.pieces])


def colors_of(mesh: Mesh) -> Floats:
    """Glowing paint is dark, so that lamps near it do not wash its colour out."""
    return np.vstack(
        [
            np.tile(
                piece.paint.linear() * (0.1 if piece.paint.glows else 1), (len(piece.positions), 1)
            )
            for piece in mesh.pieces
        ]
    )


def add_object(name: str, mesh: Mesh) -> Any:
    data = bpy.data.meshes.new(name)
    data.from_pydata(to_blender(positions_of(mesh)).tolist(), [], triangles_of(mesh).tolist())
    slots: list[int] = []
    for piece in mesh.pieces:
        material = _material(piece.paint)
        if material.name not in data.materials:
            data.materials.append(material)
        slots += [data.materials.find(material.name)] * len(piece.triangles)
    data.polygons.foreach_set("material_index", slots)
    data.polygons.foreach_set("use_smooth", [True] * len(slots))
    thing = bpy.data.objects.new(name, data)
    bpy.context.collection.objects.link(thing)
    return thing


def _hemisphere() -> list[Any]:
    """Directions about +Z, spread by the golden angle and weighted by the cosine."""
    directions = []
    for index in range(OCCLUSION_RAYS):
        spread = (index + 0.5) / OCCLUSION_RAYS
        angle = index * math.pi * (3 - math.sqrt(5))
        radius = math.sqrt(spread)
        directions.append(
            Vector((radius * math.cos(angle), radius * math.sin(angle), math.sqrt(1 - spread)))
        )
    return directions


def _openness(positions: Floats, normals: Floats, whole: Mesh) -> Floats:
    """How much of the surroundings each vertex sees past the model and the floor."""
    corners = positions_of(whole)
    tree = BVHTree.FromPolygons(corners.tolist(), triangles_of(whole).tolist())
    reach = min(0.7, 0.25 * float(np.ptp(corners, axis=0).max()))
    directions = _hemisphere()
    result = []
    for position, normal in zip(positions, normals):
        origin = Vector(position + normal * 0.012)
        frame = Vector(normal).to_track_quat("Z", "Y")
        blocked = 0.0
        for local in directions:
            direction = frame @ local
            distance = tree.ray_cast(origin, direction, reach)[3]
            if distance is None and 0 <= origin.y < -direction.y * reach:
                distance = origin.y / -direction.y
            if distance is not None:
                blocked += 1 - (distance / reach) ** 2
        result.append(1 - OCCLUSION_STRENGTH * blocked / OCCLUSION_RAYS)
    return np.array(result)


def _sample_points(piece: Piece) -> Floats:
    """Corners often lie under trim, which would darken a whole face: look from further in."""
    centres = piece.positions[piece.triangles].mean(axis=1)
    total = piece.positions * 1e-6
    count = np.full(len(total), 1e-6)
    np.add.at(total, piece.triangles, centres[:, None])
    np.add.at(count, piece.triangles, 1)
    inward = total / count[:, None] - piece.positions
    inward -= piece.normals * (inward * piece.normals).sum(axis=1, keepdims=True)
    return np.asarray(piece.positions + inward * 0.5)


def add_shaded(name: str, mesh: Mesh, colors: Floats, whole: Mesh, origin: Vec3 = (0, 0, 0)) -> Any:
    """Adds an object whose colours are darkened where `whole` hides them from the light."""
    thing = add_object(name, mesh)
    thing.location = to_blender(origin)
    normals = np.vstack([piece.normals for piece in mesh.pieces])
    thing.data.use_auto_smooth = True
    thing.data.normals_split_custom_set_from_vertices(to_blender(normals).tolist())
    points = np.vstack([_sample_points(piece) for piece in mesh.pieces])
    shade = _openness(points + origin, normals, whole)
    shaded = np.column_stack([colors * shade[:, None], np.ones(len(shade))])
    layer = thing.data.color_attributes.new("color", "BYTE_COLOR", "POINT")
    layer.data.foreach_set("color", shaded.ravel())
    thing.data.color_attributes.active_color = layer
    thing.data.color_attributes.render_color_index = 0
    return thing


def export(path: Path) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    bpy.ops.export_scene.gltf(filepath=str(path), export_format="GLB", export_texcoords=False)


def export_rigid(path: Path, model: Mesh | Parts) -> None:
    clear()
    parts = {path.stem: (model, (0.0, 0.0, 0.0))} if isinstance(model, Mesh) else model
    whole = sum((mesh.at(*origin) for mesh, origin in parts.values()), Mesh())
    for name, (mesh, origin) in parts.items():
        add_shaded(name, mesh, colors_of(mesh), whole, origin)
    export(path)
