class_name GunFeedback
extends Node
## The flash of every shot, and the recoil of the player's guns, as each [WeaponFeel] has them.

## Flashes this far outside the view are skipped, which saves the pools for those that show.
const VIEW_MARGIN: float = 100.0

@export var effects: Effects
@export var camera: ChaseCamera
## An enemy's beam has a flare of its own.
@export var beam_looks: LookShelf
## These leave no gun.
@export var thrown_looks: Array[StringName] = [&"shard", &"rock_shard"]
## The size of the flash of a drone's, a wingman's or a talent's shot, beside that of a fitted gun.
@export var lesser_share: float = 0.7

var _beams: Dictionary[StringName, bool] = {}
## The player's gun whose shot is about to be announced. A talent's shot goes by the first gun.
var _gun: Weapon

@onready var _simulation: Simulation = (owner as Space).simulation


func _ready() -> void:
	_simulation.fight.shot_fired.connect(_on_shot_fired)


func welcome(player: Ship) -> void:
	for gun: Weapon in player.get_weapons():
		gun.fired.connect(_on_gun_fired.bind(gun).unbind(2))


func _on_gun_fired(gun: Weapon) -> void:
	_gun = gun


func _on_shot_fired(
	_id: int, look: StringName, muzzle: Vector2, direction: Vector2, hostile: bool
) -> void:
	if _gun != null and _gun.get_look() == look:
		_fire(_gun, WeaponFeels.of(look), muzzle, direction)
	elif look not in thrown_looks and camera.view.grow(VIEW_MARGIN).has_point(muzzle):
		if not hostile:
			var feel: WeaponFeel = WeaponFeels.of(look)
			_flash(feel, muzzle, direction, lesser_share, Vector2.ZERO)
		elif not _is_beam(look):
			effects.play(&"muzzle_enemy", muzzle, direction)
	_gun = null


func _fire(gun: Weapon, feel: WeaponFeel, muzzle: Vector2, direction: Vector2) -> void:
	var player: Ship = gun.get_parent()
	var picture: Node2D = (player.get_node(^"Hull") as HullLook).guns.get(gun.position)
	var back: Vector2 = -direction.rotated(deg_to_rad(randf_range(-feel.rattle, feel.rattle)))
	_flash(feel, muzzle, direction, 1.0, player.get_velocity())
	if picture != null:
		Jolt.of(picture).push(Vector2.LEFT * feel.gun_recoil, 0.0, feel.settle_seconds)
	Jolt.knock(player, back * feel.hull_recoil, muzzle, feel.settle_seconds)
	camera.kick(back * feel.view_recoil)


func _flash(
	feel: WeaponFeel, at: Vector2, direction: Vector2, share: float, drift: Vector2
) -> void:
	effects.play_own(feel.muzzle, at, direction, feel.muzzle_size * share, drift, feel.flash_tint())


func _is_beam(look: StringName) -> bool:
	if not _beams.has(look):
		_beams[look] = beam_looks.has_look(look)
	return _beams[look]
