extends Node2D
## Shows the system's hazards, and sounds the ones that strike.

@export var looks: LookShelf
@export var camera: ChaseCamera
## A hazard this near to the middle of the view is heard.
@export var earshot: float = 500.0
@export_range(0.0, 1.0) var strike_shake: float = 0.4

var _looks: Array[HazardLook] = []
var _last_tick: Array[HazardView] = []

@onready var _simulation: Simulation = (owner as Space).simulation


func _ready() -> void:
	_simulation.system_entered.connect(_on_system_entered)
	_simulation.stepped.connect(_on_stepped)


func _on_system_entered(_level: int) -> void:
	for look: HazardLook in _looks:
		look.queue_free()
	_looks.clear()
	_last_tick = _simulation.get_hazards()
	for hazard: HazardView in _last_tick:
		var look: HazardLook = looks.make(hazard.kind)
		_show(look, hazard)
		add_child(look)
		look.setup(hazard.radius, hazard.length)
		_looks.append(look)


func _on_stepped() -> void:
	var hazards: Array[HazardView] = _simulation.get_hazards()
	for index: int in hazards.size():
		var hazard: HazardView = hazards[index]
		var before: HazardView = _last_tick[index]
		_show(_looks[index], hazard)
		if hazard.warning > 0.0 and before.warning == 0.0:
			# It may have taken aim afresh.
			_looks[index].reset_physics_interpolation()
			_sound(hazard, &"windup", 0.0)
		elif hazard.active and not before.active:
			_sound(hazard, &"blast", strike_shake)
	_last_tick = hazards


func _show(look: HazardLook, hazard: HazardView) -> void:
	look.transform = Transform2D(hazard.rotation, hazard.position)
	look.set_state(hazard.warning, hazard.active)


func _sound(hazard: HazardView, cue: StringName, shake: float) -> void:
	var far_end: Vector2 = hazard.position + Vector2.from_angle(hazard.rotation) * hazard.length
	var nearest: Vector2 = Geometry2D.get_closest_point_to_segment(
		camera.position, hazard.position, far_end
	)
	if nearest.distance_to(camera.position) < earshot:
		Audio.play_at(cue, nearest)
		camera.shake_from(nearest, shake)
