extends Node
## Shows the enemies that come into a system after the player: the ships of a wave drop out of a
## jump, and a boss's new parts unfold.

const SECONDS: float = 0.35
## The shape of a hull as it leaves a jump.
const STRETCHED: Vector2 = Vector2(3.5, 0.1)

@export var effects: Effects
@export var camera: ChaseCamera
@export_range(0.0, 1.0) var wave_shake: float = 0.4

## A wave is announced just before its ships, in the same tick.
var _in_wave: bool = false

@onready var _simulation: Simulation = (owner as Space).simulation


func _ready() -> void:
	_simulation.journey.wave_arrived.connect(_on_wave_arrived)
	_simulation.stepped.connect(func() -> void: _in_wave = false)


func welcome(ship: Ship) -> void:
	var host: Ship = ship.get_host()
	if host != null:
		if host.get_interlude() > 0.0:
			_grow(ship, Vector2.ONE * 0.05)
	elif _in_wave and ship.is_hostile():
		_grow(ship, STRETCHED)


func _on_wave_arrived(at: Vector2) -> void:
	_in_wave = true
	Audio.play_at(&"wave_arrive", at)
	camera.shake_from(at, wave_shake)


func _grow(ship: Ship, shape: Vector2) -> void:
	if camera.view.grow(ShipDressing.VIEW_MARGIN).has_point(ship.position):
		effects.play(&"warp_enemy", ship.position, ship.transform.x, ship.get_radius())
	var hull: HullLook = ship.get_node(^"Hull")
	var whole: Vector2 = hull.scale
	hull.scale *= shape
	hull.reset_physics_interpolation()
	var growth: Tween = ship.create_tween().set_process_mode(Tween.TWEEN_PROCESS_PHYSICS)
	growth.set_trans(Tween.TRANS_CUBIC).set_ease(Tween.EASE_OUT)
	growth.tween_property(hull, ^"scale", whole, SECONDS)
