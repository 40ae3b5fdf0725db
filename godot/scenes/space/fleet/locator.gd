class_name Locator
extends Node
## Rings the player's ship while a fight is busy enough to lose it in. The ring's dark bed lies
## between the hull and all the ships and bursts round it.

## In a window higher than this, the lines grow with it, up to that factor.
const PLAIN_HEIGHT: float = 720.0
const BOLDEST: float = 1.6

@export var ring_scene: PackedScene
@export var danger: Danger
@export var own_effects: OwnEffects
@export var camera: ChaseCamera
## The ring comes at the first [member Danger.level] and goes at the second, so it never flickers.
@export var danger_levels: Vector2 = Vector2(0.45, 0.3)
## It also comes when the player's effects are thinned to this share, and stays for a while.
@export_range(0.0, 1.0) var crowded_share: float = 0.6
@export var linger_seconds: float = 3.0
@export var fade_seconds: float = 0.4

var ring: ShaderSheet

var _wanted_for: float = 0.0

@onready var _space: Space = owner


func _ready() -> void:
	_space.glanced.connect(_on_glanced)


func welcome(player: Ship) -> void:
	ring = ring_scene.instantiate()
	player.add_child(ring)
	_wanted_for = 0.0


func _on_glanced() -> void:
	if not is_instance_valid(ring):
		return
	var seconds: float = float(Space.TICKS_A_GLANCE) / Engine.physics_ticks_per_second
	_wanted_for = linger_seconds if _is_busy() else _wanted_for - seconds
	var wanted: float = float(_wanted_for > 0.0)
	ring.modulate.a = move_toward(ring.modulate.a, wanted, seconds / fade_seconds)
	ring.visible = ring.modulate.a > 0.0
	if ring.visible:
		ring.propagate_call(&"put", [&"pixel", _boldness() / camera.zoom.x])


## A larger window has more to search.
func _boldness() -> float:
	return clampf(camera.get_viewport_rect().size.y / PLAIN_HEIGHT, 1.0, BOLDEST)


func _is_busy() -> bool:
	if not _space.simulation.is_fighting():
		return false
	var least_danger: float = danger_levels.y if ring.visible else danger_levels.x
	if danger.level >= least_danger or own_effects.crowd_share <= crowded_share:
		return true
	# The danger does not count a Hive's horde.
	var hive: HiveView = _space.simulation.get_hive()
	return hive != null and hive.running
