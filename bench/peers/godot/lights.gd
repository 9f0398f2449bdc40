# Each tile and cube is its own object, because Godot gives an object eight lights at most.
extends "res://peer.gd"

const NUMBERS_A_LAMP = 6

var lamps := []


func add_copies(mesh: PrimitiveMesh, places: Array, lift: float) -> void:
	for first in range(0, places.size(), 3):
		var copy := MeshInstance.new()
		copy.mesh = mesh
		copy.translation = vector(places, first) + Vector3(0, lift, 0)
		root.add_child(copy)


func build() -> void:
	var material := SpatialMaterial.new()
	material.params_diffuse_mode = SpatialMaterial.DIFFUSE_LAMBERT
	material.params_specular_mode = SpatialMaterial.SPECULAR_BLINN
	material.roughness = 0.6
	var tile := PlaneMesh.new()
	tile.size = Vector2(workload.sizes[0], workload.sizes[0])
	tile.material = material
	add_copies(tile, workload.tiles, 0.0)
	var cube := CubeMesh.new()
	cube.size = Vector3.ONE
	cube.material = material
	add_copies(cube, workload.cubes, 0.5)
	for first in range(0, workload.lamps.size(), NUMBERS_A_LAMP):
		var lamp := OmniLight.new()
		var color := vector(workload.lamps, first + 3)
		lamp.light_color = Color(color.x, color.y, color.z)
		lamp.omni_range = workload.sizes[1]
		root.add_child(lamp)
		lamps.append(lamp)


func move(seconds: float) -> void:
	for index in lamps.size():
		var first: int = index * NUMBERS_A_LAMP
		var angle: float = workload.lamps[first + 2] + seconds
		var center := Vector3(workload.lamps[first], workload.sizes[2], workload.lamps[first + 1])
		lamps[index].translation = center + Vector3(cos(angle), 0, sin(angle)) * workload.sizes[3]
