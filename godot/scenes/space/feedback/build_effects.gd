class_name BuildEffects
extends Node2D
## Shows a build at work: the ship's manoeuvre, blasts in the colour of the family that made them,
## and a family's sign where one of its talents has acted.

@export var effects: Effects
@export var camera: ChaseCamera
@export var cue_scene: PackedScene
## The burst of a manoeuvre, by the look of its ship. Any other ship gets a dash's.
@export var manoeuvres: Dictionary[StringName, StringName] = {}
## The looks of givers that belong to no family, by their ids. A manoeuvre goes by its ship's look.
@export var giver_looks: Dictionary[StringName, FamilyLook] = {}
@export_range(0.0, 1.0) var blast_shake: float = 0.4
## Some builds make blasts without pause.
@export_range(0.0, 1.0) var given_blast_shake: float = 0.22
@export_group("Cues")
@export_range(1, 32) var most_cues: int = 8
## A giver rests this long after its cue, and as long again for each cue that is still showing.
@export var rest_seconds: float = 0.3
## Keeps a cue clear of the ship that it belongs to.
@export var cue_offset: float = 34.0

var _cues: EffectPool
var _seconds: float = 0.0
var _rested_at: Dictionary[StringName, float] = {}
## What has been asked of the simulation in this system. It has null for a giver with no family.
var _looks: Dictionary[StringName, FamilyLook] = {}
var _blast_giver: StringName = &""

@onready var _simulation: Simulation = (owner as Space).simulation


func _ready() -> void:
	_cues = EffectPool.new(cue_scene, most_cues)
	add_child(_cues)
	_simulation.system_entered.connect(_forget_looks.unbind(1))
	_simulation.inventory.refitted.connect(_forget_looks)
	_simulation.fight.manoeuvred.connect(_on_manoeuvred)
	_simulation.fight.blast_given.connect(_on_blast_given)
	_simulation.fight.blasted.connect(_on_blasted)
	_simulation.fight.acted.connect(_on_acted)


func _physics_process(delta: float) -> void:
	_seconds += delta


func showing() -> Array[Node]:
	return _cues.get_children().filter(func(cue: Node2D) -> bool: return cue.visible)


func _on_manoeuvred(_id: int, at: Vector2) -> void:
	var player: Ship = _simulation.get_player()
	var course: Vector2 = player.get_velocity() if player.is_dashing() else player.transform.x
	effects.play(manoeuvres.get(_simulation.get_ship_look(), &"manoeuvre_dash"), at, course)


func _on_blast_given(giver: StringName, _at: Vector2, _radius: float) -> void:
	_blast_giver = _simulation.get_ship_look() if giver == &"manoeuvre" else giver
	# The blast is cue enough.
	_rested_at[giver] = _seconds + rest_seconds


func _on_blasted(at: Vector2, radius: float, hostile: bool) -> void:
	var look: FamilyLook = null if hostile or _blast_giver.is_empty() else _look_of(_blast_giver)
	_blast_giver = &""
	camera.shake_from(at, given_blast_shake if look else blast_shake)
	if not camera.view.grow(radius).has_point(at):
		return
	var direction: Vector2 = Vector2.from_angle(randf() * TAU)
	if hostile:
		effects.play(&"blast_enemy", at, direction, radius)
		return
	var tint: Color = Color(look.colour if look else Color.WHITE, OwnEffects.strength)
	effects.play(&"blast_tinted" if look else &"blast", at, direction, radius, tint)


func _on_acted(_id: int, giver: StringName, at: Vector2) -> void:
	if _seconds < _rested_at.get(giver, 0.0) or (_cues.oldest() as TalentCue).visible:
		return
	var look: FamilyLook = _look_of(giver)
	if look and camera.view.has_point(at):
		var aside: Vector2 = Vector2.UP.rotated(randf_range(-1.0, 1.0)) * cue_offset
		(_cues.next() as TalentCue).play(
			look.symbol, Color(look.colour, OwnEffects.strength), at + aside
		)
		_rested_at[giver] = _seconds + rest_seconds * showing().size()


func _look_of(giver: StringName) -> FamilyLook:
	if not _looks.has(giver):
		var families: Array[StringName] = _simulation.get_families_of(giver)
		_looks[giver] = FamilyLook.of(families[0]) if families else giver_looks.get(giver)
	return _looks[giver]


func _forget_looks() -> void:
	_looks.clear()
