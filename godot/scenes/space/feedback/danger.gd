class_name Danger
extends Node
## How hard the player is pressed, for the music to follow. It rises quickly and ebbs slowly, so a
## lull between two volleys is not heard.

## An awake enemy counts in full within the first distance, and not at all beyond the second.
@export var reach: Vector2 = Vector2(500.0, 1200.0)
## What one enemy counts for, by its rank.
@export var rank_weights: PackedFloat32Array = PackedFloat32Array([1.0, 3.0, 12.0])
## What a hostile shot a second counts for.
@export var shot_weight: float = 0.2
## At this count the danger is about two thirds.
@export var grave_count: float = 7.0
## A hull between these shares makes any fight graver, and at the second as grave as can be.
@export var low_hull: Vector2 = Vector2(0.5, 0.2)
## The times for the whole way up, and down.
@export var rise_seconds: float = 2.0
@export var ebb_seconds: float = 14.0

## From 0 to 1.
var level: float = 0.0

var _shots: float = 0.0

@onready var _simulation: Simulation = (owner as Space).simulation


func _ready() -> void:
	_simulation.fight.weapon_fired.connect(_on_weapon_fired)
	_simulation.system_entered.connect(func(_level: int) -> void: level = 0.0)


## Takes in the [param seconds] since the last call.
func follow(seconds: float) -> void:
	var now: float = _measure(_shots / seconds) if _simulation.is_fighting() else 0.0
	_shots = 0.0
	level = move_toward(level, now, seconds / (rise_seconds if now > level else ebb_seconds))


func _measure(shots_a_second: float) -> float:
	var player: Ship = _simulation.get_player()
	var contacts: ContactTable = _simulation.get_contacts()
	var places: PackedVector2Array = contacts.positions
	var ranks: PackedByteArray = contacts.ranks
	var awake: PackedByteArray = contacts.awake
	var count: float = shots_a_second * shot_weight
	for index: int in places.size():
		count += awake[index] * rank_weights[ranks[index]] * _nearness(places[index], player)
	var frailty: float = smoothstep(
		low_hull.x, low_hull.y, player.get_hull() / player.get_max_hull()
	)
	return lerpf(1.0 - exp(-count / grave_count), 1.0, frailty)


func _on_weapon_fired(_weapon: StringName, _look: StringName, at: Vector2, hostile: bool) -> void:
	if hostile:
		_shots += _nearness(at, _simulation.get_player())


func _nearness(at: Vector2, player: Ship) -> float:
	return smoothstep(reach.y, reach.x, at.distance_to(player.position))
