"""Run by Blender: exports awkward scenes in many ways, and writes down Blender's own answers.

Usage: blender -b --factory-startup --python export_rigs.py -- FOLDER
"""

import json
import sys
from pathlib import Path

import bpy

FOLDER = Path(sys.argv[sys.argv.index("--") + 1])
RATE = 24
LAST_FRAME = 20
FRAMES = (0, 7, 13, LAST_FRAME)


def add(name, data=None, parent=None, location=(0, 0, 0), rotation=(0, 0, 0), scale=(1, 1, 1)):
    thing = bpy.data.objects.new(name, data)
    bpy.context.collection.objects.link(thing)
    thing.parent = parent
    thing.location, thing.rotation_euler, thing.scale = location, rotation, scale
    return thing


def column(rings):
    """A lopsided tube along Z, so that no turn or mirror leaves its box the same."""
    outline = [(0.3, 0.1), (-0.1, 0.25), (-0.2, -0.1), (0.1, -0.4)]
    points = [(x, y, ring * 0.25) for ring in range(rings) for x, y in outline]
    sides = [(i, i - i % 4 + (i + 1) % 4) for i in range(len(points) - 4)]
    mesh = bpy.data.meshes.new("column")
    mesh.from_pydata(points, [], [(a, b, b + 4, a + 4) for a, b in sides])
    return mesh


def animate(target, path, values):
    for frame, value in zip((0, LAST_FRAME // 2, LAST_FRAME), values):
        setattr(target, path, value)
        target.keyframe_insert(path, frame=frame)


def skinned(bone_count, parent=None, location=(0, 0, 0), rotation=(0, 0, 0), scale=(1, 1, 1)):
    rig = add("rig", bpy.data.armatures.new("rig"), parent, location, rotation, scale)
    bpy.context.view_layer.objects.active = rig
    bpy.ops.object.mode_set(mode="EDIT")
    above = None
    for index in range(bone_count):
        bone = rig.data.edit_bones.new(f"bone{index}")
        bone.head, bone.tail = (0, 0, index * 0.25), (0.02, 0, index * 0.25 + 0.25)
        bone.roll, bone.parent = index * 0.4, above
        above = bone
    bpy.ops.object.mode_set(mode="OBJECT")
    body = add("body", column(bone_count + 1), rig)
    for index in range(bone_count):
        group = body.vertex_groups.new(name=f"bone{index}")
        group.add(range(index * 4, index * 4 + 4), 0.3 if index else 1, "ADD")
        group.add(range(index * 4 + 4, index * 4 + 8), 0.7 if index < bone_count - 1 else 1, "ADD")
        bone = rig.pose.bones[index]
        bone.rotation_mode = "XYZ"
        bend = 1.5 / bone_count
        animate(bone, "rotation_euler", [(0, 0, 0), (bend, 0.1, -bend), (-bend, 0, 0.02)])
    animate(rig.pose.bones[0], "location", [(0, 0, 0), (0.5, 0.2, 0), (1, 0, -1)])
    body.modifiers.new("skin", "ARMATURE").object = rig
    return rig, body


def plain_rig():
    skinned(4)


def many_bones():
    skinned(90)


def moved_rig():
    skinned(4, None, (1, 2, 3), (0.3, 0.2, 0.9), (0.5, 0.5, 0.5))


def nested_rig():
    outer = add("outer", None, None, (2, 0, 1), (0, 0.5, 0.2), (2, 2, 2))
    skinned(4, add("inner", None, outer, (0, 1, 0), (0.7, 0, 0)), (1, 0, 0), (0, 0, 1))


def rig_with_prop():
    rig, body = skinned(4)
    prop = add("prop", column(2), rig, (1, 0, 0), (0.5, 0, 0))
    prop.parent_type, prop.parent_bone = "BONE", "bone3"
    for index, color in enumerate([(1, 0, 0, 1), (0, 1, 0, 1)]):
        body.data.materials.append(bpy.data.materials.new(f"paint{index}"))
        body.data.materials[index].diffuse_color = color
    for face in body.data.polygons:
        face.material_index = face.index > 7


def rigid_chain():
    base = add("base", column(3), None, (1, 0, 0), (0.2, 0.4, 0.1), (1, 2, 0.5))
    add("twin", column(3), base, (0, 2, 1), (0.9, 0.1, 0.5), (-1, 1, 1))
    animate(base, "location", [(1, 0, 0), (2, 1, 0), (0, 0, 3)])
    animate(base, "rotation_euler", [(0.2, 0.4, 0.1), (1, 0, 2), (0, 1, 4)])


def morphing():
    body = add("body", column(3), None, (0, 1, 0))
    body.shape_key_add(name="Basis")
    for name, step, weights in [("tall", (0, 0, 2), (0, 1, 0.3)), ("wide", (1, 0, 0), (0, 0.2, 1))]:
        shape = body.shape_key_add(name=name, from_mix=False)
        for point in shape.data[8:]:
            point.co = [a + b for a, b in zip(point.co, step)]
        animate(shape, "value", weights)


def measure(frame):
    bpy.context.scene.frame_set(frame)
    graph = bpy.context.evaluated_depsgraph_get()
    points, triangles = [], 0
    for thing in bpy.context.scene.objects:
        if thing.type == "MESH":
            mesh = thing.evaluated_get(graph).data
            triangles += sum(len(face.vertices) - 2 for face in mesh.polygons)
            placed = (thing.matrix_world @ vertex.co for vertex in mesh.vertices)
            points += [(x, z, -y) for x, y, z in placed]
    return triangles, [[end(axis) for axis in zip(*points)] for end in (min, max)]


def fbx(**options):
    return lambda path: bpy.ops.export_scene.fbx(
        filepath=path,
        bake_anim_use_all_actions=False,
        bake_anim_use_nla_strips=False,
        bake_anim_simplify_factor=0,
        **options,
    )


def gltf(**options):
    return lambda path: bpy.ops.export_scene.gltf(
        filepath=path, export_nla_strips=False, **options
    )


def collada(path):
    """Blender hangs a prop from its bone's tail, but writes it as if it hung from the head."""
    props = [thing for thing in bpy.context.scene.objects if thing.parent_type == "BONE"]
    lengths = [prop.parent.data.bones[prop.parent_bone].length for prop in props]
    for prop, length in zip(props, lengths):
        prop.location.y += length
    bpy.ops.wm.collada_export(filepath=path)
    for prop, length in zip(props, lengths):
        prop.location.y -= length


EXPORTS = {
    "default.fbx": fbx(),
    "z_up.fbx": fbx(axis_up="Z", axis_forward="Y", apply_scale_options="FBX_SCALE_ALL"),
    "x_up.fbx": fbx(axis_up="X", axis_forward="-Y", add_leaf_bones=False),
    "binary.glb": gltf(),
    "embedded.gltf": gltf(export_format="GLTF_EMBEDDED"),
    "sampled.dae": collada,
    "still.obj": lambda path: bpy.ops.wm.obj_export(filepath=path, export_normals=False),
}

# Blender's Collada exporter leaves a moved rig out of the bind shape matrix, and writes no keys
# for morphs.
SOUND_IN_COLLADA = (plain_rig, many_bones, rig_with_prop, rigid_chain)

answers = []
for build in (plain_rig, many_bones, moved_rig, nested_rig, rig_with_prop, rigid_chain, morphing):
    bpy.ops.wm.read_factory_settings(use_empty=True)
    scene = bpy.context.scene
    scene.frame_start, scene.frame_end, scene.render.fps = 0, LAST_FRAME, RATE
    build()
    poses = [{"time": frame / RATE, "bounds": measure(frame)[1]} for frame in FRAMES]
    triangles, bounds = measure(0)
    for name, export in EXPORTS.items():
        path = str(FOLDER / f"{build.__name__}_{name}")
        if name.endswith(".dae") and build not in SOUND_IN_COLLADA:
            continue
        scene.frame_set(0)
        export(path)
        moves = [] if name.endswith(".obj") else poses
        answers.append({"file": path, "triangles": triangles, "bounds": bounds, "poses": moves})
(FOLDER / "answers.json").write_text(json.dumps(answers))
