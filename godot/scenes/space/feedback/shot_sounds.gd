class_name ShotSounds
extends Node
## The sound of every shot and blast.

## Weapons that share a look with another, and must not share its sound.
@export var by_weapon: Dictionary[StringName, StringName] = {
	&"wisp_coil": &"drone_zap",
	&"lancer_wake": &"",
	&"bomber_rocket": &"drone_rocket",
}
## For looks with no [WeaponFeel]. Any other plays the cue of its own name.
@export var by_look: Dictionary[StringName, StringName] = {
	&"enemy_bolt": &"enemy_shot",
	&"enemy_pellet": &"enemy_shot",
	&"enemy_orb": &"enemy_shot",
	&"enemy_mine": &"enemy_missile",
	&"enemy_lance": &"enemy_heavy",
	&"kindled_feather": &"kindled_scythe",
	&"kindled_sun": &"kindled_roar",
	&"enemy_beam": &"",
	&"shard": &"",
	&"rock_shard": &"",
}
## These need no cue, as the signature of a talent's family sounds for them. Any other look with no
## cue is taken for a plain bolt.
@export var quiet_looks: Array[StringName] = [
	&"icicle",
	&"scrap",
	&"bomblet",
	&"spark_ball",
	&"ember_pool",
	&"frost_pool",
	&"acid_pool",
	&"wisp",
	&"bomber",
	&"guardian",
]
## Some builds make blasts without pause. Those that follow a full one this closely are small.
@export var full_blast_gap_msec: int = 500

var _full_blast_at_msec: int = 0

@onready var _simulation: Simulation = (owner as Space).simulation


func _ready() -> void:
	_simulation.fight.weapon_fired.connect(_on_weapon_fired)
	_simulation.fight.blasted.connect(_on_blasted)


## Empty for a shot that makes no sound.
func cue_of(weapon: StringName, look: StringName, hostile: bool) -> StringName:
	var cue: StringName = by_weapon.get(weapon, _cue_of_look(look))
	if cue.is_empty() or Audio.has_cue(cue):
		return cue
	if hostile:
		return &"enemy_shot"
	return &"" if look in quiet_looks else WeaponFeels.of(WeaponFeels.FALLBACK).sound


func _cue_of_look(look: StringName) -> StringName:
	if WeaponFeels.has(look) and not Audio.is_brought(look):
		return WeaponFeels.of(look).sound
	return by_look.get(look, look)


func _on_weapon_fired(weapon: StringName, look: StringName, at: Vector2, hostile: bool) -> void:
	Audio.play_at(cue_of(weapon, look, hostile), at)


func _on_blasted(at: Vector2, _radius: float, hostile: bool) -> void:
	if not hostile:
		if Time.get_ticks_msec() < _full_blast_at_msec:
			Audio.play_at(&"blast_small", at)
			return
		_full_blast_at_msec = Time.get_ticks_msec() + full_blast_gap_msec
	Audio.play_at(&"blast", at)
