class_name Scenery
extends Node2D
## Keeps the sky and the landmarks in step with the current system.

@export var landmarks_scene: PackedScene
@export var backdrop: Backdrop
@export var camera: ChaseCamera

var _landmarks: Landmarks

@onready var _simulation: Simulation = (owner as Space).simulation


func _ready() -> void:
	_simulation.system_entered.connect(_on_system_entered)
	_simulation.journey.system_cleared.connect(_show_progress)
	_simulation.journey.wormhole_opened.connect(_show_progress)
	_simulation.fight.rock_shattered.connect(_show_rocks.unbind(2))
	_simulation.journey.arena_laid.connect(_on_arena_laid)


func _process(_delta: float) -> void:
	backdrop.space.follow((camera.position + camera.offset) * camera.usual_zoom)
	backdrop.set_streak(camera.velocity * camera.zoom)
	var player: Ship = _simulation.get_player()
	if player != null:
		_landmarks.boundary.follow(player.position)
		_landmarks.far_planet.follow(camera.position)


## Multiplies the colours of the sky and of the landmarks.
func set_light(light: Color) -> void:
	backdrop.space.nebula.modulate = light
	backdrop.space.band.modulate = light
	if _landmarks != null:
		_landmarks.set_light(light)


func _on_system_entered(_level: int) -> void:
	var layout: SystemLayout = _simulation.get_layout()
	# A retry keeps the pictures that were baked for the first try.
	if _landmarks != null and _landmarks.shows(layout):
		_show_rocks()
	else:
		_build(layout)
	_show_progress()


func _build(layout: SystemLayout) -> void:
	if _landmarks != null:
		_landmarks.queue_free()
	var region: RegionLook = RegionLook.of(layout.region.id)
	backdrop.space.show_region(region, layout.look_seed)
	_landmarks = landmarks_scene.instantiate()
	if not layout.has_dock:
		var goal: GoalView = _simulation.journey.get_goal()
		_landmarks.hide_natives(goal != null and goal.subject == &"ward")
	_landmarks.show_progress(_simulation.get_status())
	add_child(_landmarks)
	_landmarks.setup(layout, region)
	# The gate would cover a Hive's beacon at the start.
	var hive: HiveView = _simulation.get_hive()
	_landmarks.gate.visible = hive == null or hive.position.distance_to(layout.start) > hive.radius
	if layout.enemies.is_empty() and layout.reward != null and layout.reward.repair > 0.0:
		_landmarks.show_yard(layout.start)
	# An expedition goes on by its chart.
	_landmarks.wormhole.visible = not _simulation.get_mode_features().has_chart


func _show_progress() -> void:
	_landmarks.wormhole.show_routes(_simulation.journey.get_route_kinds())
	_landmarks.show_progress(_simulation.get_status())


func _show_rocks() -> void:
	_landmarks.asteroids.show_rocks(_simulation.get_layout().rocks)


## An arena that found no room has moved the system's edge out.
func _on_arena_laid() -> void:
	_show_rocks()
	_landmarks.boundary.setup(_simulation.get_layout().radius)
