"""Melts shapes into one skin, rigs it and records its clips. Runs only inside Blender."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Callable, Mapping

import bpy
import numpy as np
from mathutils import Matrix
from mathutils.bvhtree import BVHTree

import blender_model
from blender_model import from_blender, to_blender
from mesh import Floats, Indices, Mesh, Paint, Piece, Vec3, rotation

FRAMES_PER_SECOND = 30
VOXEL_METRES = 0.022
WEIGHT_BLUR_ROUNDS = 3
MOST_INFLUENCES = 4


@dataclass(frozen=True)
class Pose:
    """Degrees about the model's axes for each bone that turns, and how far the root moves."""

    turns: Mapping[str, Vec3] = field(default_factory=dict)
    shift: Vec3 = (0, 0, 0)


@dataclass(frozen=True)
class Clip:
    seconds: float
    pose: Callable[[float], Pose]  # of the phase, from 0 to 1


@dataclass(frozen=True)
class Creature:
    flesh: Mesh  # closed shapes that melt together and bend
    details: Mesh  # shapes that keep their form
    flesh_triangles: int
    bones: Mapping[str, tuple[str, Vec3]]  # parent and joint; the root comes first
    clips: Mapping[str, Clip]
    markings: Callable[[Floats, Floats], Floats]  # the flesh's positions and colours to colours


def _melt(flesh: Mesh, triangles: int) -> Mesh:
    thing = blender_model.add_object("flesh", flesh)
    thing.modifiers.new("weld", "WELD").merge_threshold = 1e-5
    thing.modifiers.new("melt", "REMESH").voxel_size = VOXEL_METRES
    thing.modifiers.new("smooth", "SMOOTH").iterations = 6
    dense = thing.evaluated_get(bpy.context.evaluated_depsgraph_get()).data
    ratio = triangles / (2 * len(dense.polygons))
    reduce = thing.modifiers.new("reduce", "DECIMATE")
    reduce.ratio = ratio
    reduce.use_collapse_triangulate = True
    data = thing.evaluated_get(bpy.context.evaluated_depsgraph_get()).data
    skin = Piece(
        from_blender([vertex.co for vertex in data.vertices]),
        from_blender([vertex.normal for vertex in data.vertices]),
        np.array([face.vertices[:] for face in data.polygons]),
        Paint(0xFFFFFF),
    )
    blender_model.clear()
    return Mesh((skin,))


def _nearest_pieces(skin: Piece, flesh: Mesh) -> list[Piece]:
    tree = BVHTree.FromPolygons(
        blender_model.positions_of(flesh).tolist(), blender_model.triangles_of(flesh).tolist()
    )
    owners = [piece for piece in flesh.pieces for _ in piece.triangles]
    return [owners[tree.find_nearest(point)[2]] for point in skin.positions + skin.normals * 0.02]


def _blur(values: Floats, triangles: Indices) -> Floats:
    total = np.zeros_like(values)
    for corner in range(3):
        np.add.at(total, triangles[:, corner], values[triangles].sum(axis=1))
    return np.asarray(total / total.sum(axis=1, keepdims=True))


def _add_rig(bones: Mapping[str, tuple[str, Vec3]]) -> Any:
    """Every bone points up, which makes its own axes those of the exported model."""
    rig = bpy.data.objects.new("rig", bpy.data.armatures.new("rig"))
    bpy.context.collection.objects.link(rig)
    bpy.context.view_layer.objects.active = rig
    bpy.ops.object.mode_set(mode="EDIT")
    for name, (parent, joint) in bones.items():
        bone = rig.data.edit_bones.new(name)
        bone.head = to_blender(joint)
        bone.tail = to_blender(joint) + (0, 0, 0.1)
        bone.parent = rig.data.edit_bones.get(parent)
    bpy.ops.object.mode_set(mode="OBJECT")
    return rig


def _attach(thing: Any, rig: Any, names: list[str], weights: Floats) -> None:
    groups = [thing.vertex_groups.new(name=name) for name in names]
    for vertex, row in enumerate(weights):
        strongest = [bone for bone in np.argsort(-row)[:MOST_INFLUENCES] if row[bone] > 0.02]
        for bone in strongest:
            groups[bone].add([vertex], row[bone] / row[strongest].sum(), "REPLACE")
    thing.parent = rig
    thing.modifiers.new("rig", "ARMATURE").object = rig


def _record(rig: Any, name: str, clip: Clip) -> None:
    animation = rig.animation_data_create()
    animation.action = bpy.data.actions.new(name)
    frames = round(clip.seconds * FRAMES_PER_SECOND)
    for frame in range(frames + 1):
        pose = clip.pose(frame / frames)
        for bone in rig.pose.bones:
            turn = rotation(*pose.turns.get(bone.name, (0, 0, 0)))
            bone.rotation_quaternion = Matrix(turn.tolist()).to_quaternion()
            bone.keyframe_insert("rotation_quaternion", frame=frame)
        rig.pose.bones[0].location = pose.shift
        rig.pose.bones[0].keyframe_insert("location", frame=frame)
    track = animation.nla_tracks.new()
    track.name = name
    track.strips.new(name, 0, animation.action)
    track.mute = True
    animation.action = None
    for bone in rig.pose.bones:
        bone.matrix_basis = Matrix()


def export_creature(path: Path, creature: Creature) -> None:
    blender_model.clear()
    bpy.context.scene.render.fps = FRAMES_PER_SECOND
    melted = _melt(creature.flesh, creature.flesh_triangles)
    skin = melted.pieces[0]
    sources = _nearest_pieces(skin, creature.flesh)
    names = list(creature.bones)
    one_bone = np.eye(len(names))
    weights = one_bone[[names.index(piece.bone) for piece in sources]]
    for _ in range(WEIGHT_BLUR_ROUNDS):
        weights = _blur(weights, skin.triangles)
    rigid = one_bone[
        [names.index(piece.bone) for piece in creature.details.pieces for _ in piece.positions]
    ]
    fur = creature.markings(skin.positions, np.array([piece.paint.linear() for piece in sources]))
    colors = np.vstack([fur, blender_model.colors_of(creature.details)])
    whole = melted + creature.details
    thing = blender_model.add_shaded(path.stem, whole, colors, whole)
    rig = _add_rig(creature.bones)
    _attach(thing, rig, names, np.vstack([weights, rigid]))
    for name, clip in creature.clips.items():
        _record(rig, name, clip)
    blender_model.export(path)
