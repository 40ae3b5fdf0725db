extends Node2D
## Shows the system's hazards, and sounds the ones that strike. Only those in view are kept up to
## date, and only a moving one needs that after every tick.

## The sound of a strike by a hazard that has none of its own.
const PLAIN_STRIKE: StringName = &"blast"
## For a hazard's glow, and for the camera's way until the next glance.
const VIEW_MARGIN: float = 240.0

@export var looks: LookShelf
@export var camera: ChaseCamera
## A hazard this near to the middle of the view is heard.
@export var earshot: float = 500.0
@export_range(0.0, 1.0) var strike_shake: float = 0.4

var _looks: Array[HazardLook] = []
var _last_tick: Array[HazardView] = []
var _astir: bool = true

@onready var _simulation: Simulation = (owner as Space).simulation


func _ready() -> void:
	_simulation.system_entered.connect(_on_system_entered)
	_simulation.stepped.connect(_on_stepped)
	(owner as Space).glanced.connect(func() -> void: _astir = true)
	(owner as Space).reframed.connect(_refresh)


func _on_system_entered(_level: int) -> void:
	for look: HazardLook in _looks:
		look.queue_free()
	_looks.clear()
	_last_tick = _simulation.get_hazards()
	for hazard: HazardView in _last_tick:
		var look: HazardLook = looks.make(hazard.kind)
		_show(look, hazard)
		add_child(look)
		look.core = hazard.core
		look.setup(hazard.radius, hazard.length)
		_looks.append(look)


func _on_stepped() -> void:
	if _astir:
		_refresh()


func _refresh() -> void:
	_astir = false
	var hazards: Array[HazardView] = _simulation.get_hazards()
	var sight: float = camera.view.size.length() / 2.0 + VIEW_MARGIN
	for index: int in hazards.size():
		var hazard: HazardView = hazards[index]
		var nearest: Vector2 = _nearest_point(hazard)
		if nearest.distance_to(camera.position) < sight + hazard.radius:
			_follow(_looks[index], hazard, _last_tick[index], nearest)
		elif _looks[index].visible:
			_looks[index].hide()
	_last_tick = hazards


func _follow(look: HazardLook, hazard: HazardView, before: HazardView, nearest: Vector2) -> void:
	var place: Transform2D = look.transform
	_show(look, hazard)
	look.hold(_simulation.get_player() if hazard.holds_player else null)
	_astir = _astir or hazard.warning > 0.0 or look.transform != place
	var warned: bool = hazard.warning > 0.0 and before.warning == 0.0
	# With a warning it may have taken aim afresh.
	if warned or not look.visible:
		look.show()
		look.reset_physics_interpolation()
	if nearest.distance_to(camera.position) > earshot:
		return
	if warned:
		Audio.play_at(&"hazard_warning", nearest)
	elif hazard.active and not before.active:
		Audio.play_at(hazard.kind if Audio.has_cue(hazard.kind) else PLAIN_STRIKE, nearest)
		camera.shake_from(nearest, strike_shake)
	elif look.rumbles and hazard.active:
		Audio.play_at(hazard.kind, nearest)


func _show(look: HazardLook, hazard: HazardView) -> void:
	look.transform = Transform2D(hazard.rotation, hazard.position)
	look.set_state(hazard.warning, hazard.active)


func _nearest_point(hazard: HazardView) -> Vector2:
	var start: Vector2 = hazard.position
	var far_end: Vector2 = start + Vector2.from_angle(hazard.rotation) * hazard.length
	return Geometry2D.get_closest_point_to_segment(camera.position, start, far_end)
