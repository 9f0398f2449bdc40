# Each bear is a skeleton, a mesh and a player, as Godot's importer makes them, and those that blend
# have an animation tree too. No script runs for a bear. bench/skinned/export.c lays out the numbers.
extends "res://peer.gd"

const NUMBERS_A_VERTEX = 17
const NUMBERS_A_BONE = 17
const NUMBERS_A_TRANSFORM = 10


func add_surface(mesh: ArrayMesh, numbers: Array, indices: Array) -> void:
	var builder := SurfaceTool.new()
	builder.begin(Mesh.PRIMITIVE_TRIANGLES)
	for first in range(0, numbers.size(), NUMBERS_A_VERTEX):
		var color := vector(numbers, first + 6)
		builder.add_normal(vector(numbers, first + 3))
		builder.add_color(Color(color.x, color.y, color.z))
		builder.add_bones(PoolIntArray(numbers.slice(first + 9, first + 12)))
		builder.add_weights(PoolRealArray(numbers.slice(first + 13, first + 16)))
		builder.add_vertex(vector(numbers, first))
	# Godot's front faces wind clockwise.
	for index in range(indices.size() - 1, -1, -1):
		builder.add_index(int(indices[index]))
	var material := SpatialMaterial.new()
	material.vertex_color_use_as_albedo = true
	builder.set_material(material)
	builder.commit(mesh)


func make_skin() -> Skin:
	var skin := Skin.new()
	var numbers: Array = workload.bones0
	for first in range(0, numbers.size(), NUMBERS_A_BONE):
		var offset := Transform(
			vector(numbers, first + 1),
			vector(numbers, first + 5),
			vector(numbers, first + 9),
			vector(numbers, first + 13)
		)
		skin.add_bind(int(numbers[first]), offset)
	return skin


func make_clip(numbers: Array) -> Animation:
	var clip := Animation.new()
	var nodes: int = workload.parents0.size()
	for node in nodes:
		clip.add_track(Animation.TYPE_TRANSFORM)
		clip.track_set_path(node, ".:node%d" % node)
		for key in range(0, numbers.size(), 1 + nodes * NUMBERS_A_TRANSFORM):
			var first: int = key + 1 + node * NUMBERS_A_TRANSFORM
			clip.transform_track_insert_key(
				node,
				numbers[key],
				vector(numbers, first),
				rotation(numbers, first + 3),
				vector(numbers, first + 7)
			)
			clip.length = max(numbers[key], 0.01)
	clip.loop = true
	return clip


func make_tree(player: AnimationPlayer, time: float, weight: float) -> AnimationTree:
	var graph := AnimationNodeBlendTree.new()
	graph.add_node("blend", AnimationNodeBlend2.new())
	for index in 2:
		var source := AnimationNodeAnimation.new()
		source.animation = "clip%d" % index
		graph.add_node(source.animation, source)
		graph.connect_node("blend", index, source.animation)
	graph.connect_node("output", 0, "blend")
	var tree := AnimationTree.new()
	tree.tree_root = graph
	tree.anim_player = "../" + player.name
	tree.set("parameters/blend/blend_amount", weight)
	tree.active = true
	tree.call_deferred("advance", time)
	return tree


func add_bear(numbers: Array, mesh: ArrayMesh, skin: Skin, clips: Array) -> void:
	var skeleton := Skeleton.new()
	skeleton.translation = Vector3(numbers[0], 0, numbers[1])
	for node in workload.parents0.size():
		skeleton.add_bone("node%d" % node)
		skeleton.set_bone_parent(node, int(workload.parents0[node]))
	var body := MeshInstance.new()
	body.mesh = mesh
	body.skin = skin
	skeleton.add_child(body)
	var player := AnimationPlayer.new()
	player.name = "player"
	player.add_animation("clip0", clips[0])
	player.add_animation("clip1", clips[1])
	skeleton.add_child(player)
	if numbers[3] > 0:
		skeleton.add_child(make_tree(player, numbers[2], numbers[3]))
	else:
		player.call_deferred("play", "clip0")
		player.call_deferred("seek", numbers[2])
	root.add_child(skeleton)


func build() -> void:
	camera.add_child(DirectionalLight.new())
	var mesh := ArrayMesh.new()
	for part in int(workload.parts):
		add_surface(mesh, workload["vertices%d" % part], workload["indices%d" % part])
	var skin := make_skin()
	var clips := [make_clip(workload.clip0), make_clip(workload.clip1)]
	for index in int(workload.bears):
		add_bear(workload["bear%d" % index], mesh, skin, clips)
