class_name KillFeedback
extends Node
## The end of every ship: its pieces, its burst and its sound, which grow with its rank and with a
## run of kills. [BossDrama] has the ends of bosses and of their parts.

## Kills this far outside the view are only heard.
const VIEW_MARGIN: float = 200.0

@export var effects: Effects
@export var debris: Debris
@export var camera: ChaseCamera
@export var stop: HitStop
@export var hits: HitFeedback
## The speed that pieces gain for each pixel of the last blow.
@export var throw_speed: float = 26.0
@export var player_stop_ticks: int = 12
@export_group("Ranks")
@export var small: KillLook
@export var normal: KillLook
@export var elite: KillLook
## A ship under this radius is a small one.
@export var small_radius: float = 16.0
## The look of a prop's end, by its kind. Any other prop ends as a small ship does.
@export var props: Dictionary[StringName, KillLook] = {}

var run: KillRun = KillRun.new()

@onready var _simulation: Simulation = (owner as Space).simulation


func _ready() -> void:
	_simulation.ship_appeared.connect(_watch.unbind(1))
	_simulation.system_entered.connect(debris.clear.unbind(1))


## The [Fleet] is earlier in the tree, so it has made the node by now.
func _watch(id: int) -> void:
	var ship: Ship = _simulation.get_ship(id)
	if ship.rank != Ship.BOSS and ship.get_host() == null:
		ship.destroyed.connect(_on_destroyed.bind(ship, id))


func _on_destroyed(ship: Ship, id: int) -> void:
	var look: KillLook = _look_of(ship)
	var at: Vector2 = ship.position
	var is_prop: bool = ship.get_purpose() == &"prop"
	# A friendly drone ends when its time runs out, which is no loss.
	if ship.is_hostile() or ship.is_player() or is_prop:
		Audio.play_at(look.sound, at)
		camera.shake_from(at, look.shake)
	if not camera.view.grow(VIEW_MARGIN).has_point(at):
		return
	var way: Vector2 = Vector2.from_angle(randf() * TAU)
	var size: float = ship.get_radius() * look.size
	if props.has(ship.kind):
		effects.play(look.burst, at, way, size)
		return
	var tint: Color = Color(Color.WHITE, OwnEffects.core_strength())
	effects.play(look.burst, at, way, size, tint, ship.get_velocity())
	debris.shatter(ship.get_node(^"Hull"), ship.get_velocity(), hits.blow_on(id) * throw_speed)
	if ship.is_player():
		stop.ask(player_stop_ticks)
	elif ship.is_hostile():
		_count(look, at)


func _look_of(ship: Ship) -> KillLook:
	if ship.rank == Ship.ELITE:
		return elite
	if ship.get_purpose() == &"prop":
		return props.get(ship.kind, small)
	return small if ship.get_radius() < small_radius else normal


## A run of kills rings and does not stop the game, or a strong build would stutter.
func _count(look: KillLook, at: Vector2) -> void:
	run.add_kill()
	if run.length > 1:
		Audio.play_at(&"kill_run", at, run.semitones())
	if run.length == 1 or look == elite:
		stop.ask(look.stop_ticks)
