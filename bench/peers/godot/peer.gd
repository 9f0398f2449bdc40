# What both peers share: the workload, the camera, and timing by this process's processor time.
extends SceneTree

const WARM_FRAMES = 3
const MILLISECONDS_A_TICK = 10.0

var workload: Dictionary
var camera := Camera.new()
var frames := int(OS.get_environment("PEER_FRAMES"))
var frame := -WARM_FRAMES
var started := 0.0


func build() -> void:
	pass


func move(_seconds: float) -> void:
	pass


func vector(numbers: Array, first: int) -> Vector3:
	return Vector3(numbers[first], numbers[first + 1], numbers[first + 2])


func rotation(numbers: Array, first: int) -> Quat:
	return Quat(numbers[first], numbers[first + 1], numbers[first + 2], numbers[first + 3]).normalized()


func _initialize() -> void:
	var file := File.new()
	file.open(OS.get_environment("PEER_WORKLOAD"), File.READ)
	workload = parse_json(file.get_as_text())
	camera.transform = Transform(Basis(rotation(workload.camera, 3)), vector(workload.camera, 0))
	camera.fov = workload.camera[7]
	camera.far = 500
	root.add_child(camera)
	build()


func processor_milliseconds() -> float:
	var file := File.new()
	file.open("/proc/self/stat", File.READ)
	var fields := file.get_line().split(") ")[1].split(" ")
	return (float(fields[11]) + float(fields[12])) * MILLISECONDS_A_TICK


func report_picture() -> void:
	var image := root.get_texture().get_data()
	image.flip_y()
	image.convert(Image.FORMAT_RGB8)
	if OS.get_environment("PEER_PICTURE"):
		image.save_png(OS.get_environment("PEER_PICTURE"))
	var bytes := image.get_data()
	var sum := 0.0
	var count := 0
	for index in range(0, bytes.size(), 101):
		sum += bytes[index]
		count += 1
	print("brightness ", sum / count)


func _idle(_delta: float) -> bool:
	if frame == 0:
		started = processor_milliseconds()
	if frame == frames:
		print("ms ", (processor_milliseconds() - started) / frames)
		print("version ", Engine.get_version_info().hex)
		print("draw_calls ", Performance.get_monitor(Performance.RENDER_DRAW_CALLS_IN_FRAME))
		if not OS.get_environment("GALLIUM_NOOP"):
			report_picture()
		quit()
	move(frame / 60.0)
	frame += 1
	return false
