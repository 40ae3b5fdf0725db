extends Poser
## Staged sheets for judging what stands out: every sky, and every shot over every kind of scenery.

const SHOTS: LookShelf = preload("res://scenes/space/shelves/shots.tres")
const SHIPS: LookShelf = preload("res://scenes/space/shelves/ships.tres")
const SKY := preload("res://scenes/scenery/parts/deep_space.tscn")
const PLANET := preload("res://scenes/scenery/planet.tscn")
const STAR := preload("res://scenes/scenery/star.tscn")
const DRESSING := preload("res://scenes/space/fleet/enemy_dressing.tscn")
const PLANETS := ["lava", "ice", "gas_giant", "native", "desert"]
const ENEMIES := ["rusher", "strafer", "sniper", "mine_layer"]
const SKY_COLUMNS := 4
const SKY_ROWS := 3
const SHOT_COLUMNS := 14
const FIELD_REACH := 40.0

var _stage: Node2D


func poses() -> Dictionary[String, Callable]:
	return {"reading_skies": _skies, "reading_shots": _shots}


func before_each() -> void:
	super()
	_stage = Node2D.new()
	add_child(_stage)


func after_each() -> void:
	_stage.free()
	await super()


func settle() -> void:
	sparing = false
	await frames(3)


func _skies() -> void:
	var regions := DirAccess.get_files_at(RegionLook.PATH.get_base_dir())
	var cell := get_window().size / Vector2i(SKY_COLUMNS, SKY_ROWS)
	for index in regions.size():
		var frame := Control.new()
		_stage.add_child(frame)
		frame.clip_contents = true
		frame.size = cell
		frame.position = cell * Vector2i(index % SKY_COLUMNS, index / SKY_COLUMNS)
		var sky: DeepSpace = SKY.instantiate()
		frame.add_child(sky)
		sky.position = cell / 2
		sky.show_region(RegionLook.of(regions[index].get_basename()), index)
		# A small picture of the same sky is far quicker to paint.
		sky.baker.size /= SKY_COLUMNS
		sky.baker.canvas.size = sky.baker.size
		sky.scale = Vector2.ONE / SKY_COLUMNS
		sky.nebula.scale *= SKY_COLUMNS
		sky.nebula.region_enabled = false


func _shots() -> void:
	var size := Vector2(get_window().size)
	var star: StarLook = _put(STAR.instantiate(), size * Vector2(0.17, 0.26))
	star.setup(size.y * 0.26, RegionLook.of("rust_belt"), 1)
	for index in PLANETS.size():
		var cell := Vector2((index + 1) % 3 + 0.5, (index + 1) / 3 + 0.5)
		var planet: PlanetLook = _put(PLANET.instantiate(), size * cell / Vector2(3, 2))
		planet.families = [load("res://scenes/scenery/planets/%s.tres" % PLANETS[index])]
		planet.setup(size.y * 0.24, index, Vector2.LEFT, false)
	var files := DirAccess.get_files_at(SHOTS.folder)
	var looks := Array(files).filter(func(file): return file.get_extension() == "tscn")
	for index in looks.size():
		var cell := Vector2(index % SHOT_COLUMNS + 0.6, index / SHOT_COLUMNS * 2 + 0.7)
		_put_shot(looks[index].get_basename(), size * cell / Vector2(SHOT_COLUMNS, 8.4))
	var dressing: ShipDressing = DRESSING.instantiate()
	for index in 24:
		var hull := HullLook.take_from(SHIPS.make(ENEMIES[index % ENEMIES.size()]))
		_put(hull, size * Vector2(index % 8 + 0.5, index / 8 * 2 + 1.7) / Vector2(8, 8.4))
		hull.set_outline(dressing.outline_colour)
	dressing.free()


func _put_shot(look: String, at: Vector2) -> void:
	var layer: MultiMeshInstance2D = _put(SHOTS.make(look), at)
	layer.multimesh.instance_count = 1
	layer.multimesh.set_instance_transform_2d(0, Transform2D.IDENTITY)
	var extent := FIELD_REACH if layer is FieldLayer else 0.3
	layer.multimesh.set_instance_custom_data(0, Color(0.5, 0.95, 0.3, extent))


func _put(look: Node2D, at: Vector2) -> Node2D:
	look.position = at
	_stage.add_child(look)
	return look
