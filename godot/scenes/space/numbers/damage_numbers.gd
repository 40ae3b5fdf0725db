class_name DamageNumbers
extends Node2D
## Shows the damage that ships in view take, if the player wants it, from a pool of fixed size.

@export var number_scene: PackedScene
## One more takes the place of the oldest that is not counting.
@export_range(1, 64) var pool_size: int = 12
@export var camera: ChaseCamera

## The oldest first.
var _numbers: Array[DamageNumber] = []

@onready var _space: Space = owner


func _ready() -> void:
	var pool: EffectPool = EffectPool.new(number_scene, pool_size)
	add_child(pool)
	_numbers.assign(pool.get_children())
	_space.glanced.connect(_write)
	_space.simulation.system_entered.connect(_clear.unbind(1))
	Options.changed.connect(_apply_options)
	_apply_options()


func watch(ship: Ship) -> void:
	# An ally's wounds would read as damage dealt.
	if not (ship.is_hostile() or ship.is_player()):
		return
	var latest: Array[DamageNumber] = [_numbers[0], _numbers[0]]
	ship.battered.connect(_on_battered.bind(ship, latest))


func showing() -> Array[DamageNumber]:
	return _numbers.filter(func(number: DamageNumber) -> bool: return number.is_visible_in_tree())


## [param latest] has the numbers that last counted for this ship's hull and for its shield.
func _on_battered(
	to_shield: float, to_hull: float, _at: Vector2, ship: Ship, latest: Array[DamageNumber]
) -> void:
	if visible and camera.view.has_point(ship.position):
		if to_shield > 0.0:
			_count(ship, true, to_shield, latest)
		if to_hull > 0.0:
			_count(ship, false, to_hull, latest)


func _count(ship: Ship, on_shield: bool, amount: float, latest: Array[DamageNumber]) -> void:
	var side: int = int(on_shield)
	if not latest[side].belongs_to(ship, on_shield):
		var spare: int = _numbers.find_custom(_is_spare.bind(ship.is_player()))
		if spare >= 0:
			latest[side] = _numbers.pop_at(spare)
			_numbers.append(latest[side])
			latest[side].begin(ship, on_shield, amount, camera.zoom)
	elif latest[side].is_counting():
		latest[side].add(amount)
	else:
		latest[side].begin(ship, on_shield, amount, camera.zoom)


## The player's wounds always get a number.
static func _is_spare(number: DamageNumber, for_player: bool) -> bool:
	return not number.is_counting() or (for_player and number.rank != WorldLabel.Rank.WOUND)


func _write() -> void:
	for number: DamageNumber in _numbers:
		number.write()


func _clear() -> void:
	for number: DamageNumber in _numbers:
		number.stop()


func _apply_options() -> void:
	visible = Options.settings.get_flag(&"damage_numbers")
