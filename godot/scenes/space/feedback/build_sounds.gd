class_name BuildSounds
extends Node
## Sounds a build at work: the manoeuvre, and a family's signature when one of its talents acts.
## Talents may act on every tick, so few of those moments are heard.

## The Wayfarer's, and that of a pack's ship with a look of its own.
const PLAIN_MANOEUVRE: StringName = &"manoeuvre_wayfarer"
## For a pack's own family.
const PLAIN_SIGNATURE: StringName = &"family_energy"

## The least time between any two signatures.
@export var gap_ticks: int = 15
## A family rests after its signature. The rest doubles from the first number to the second while
## the family keeps acting, so that a steady bonus does not tick like a clock.
@export var rest_ticks: Vector2i = Vector2i(40, 160)

var _tick: int = 0
var _free_at: int = 0
var _rests: Dictionary[StringName, int] = {}
var _rested_at: Dictionary[StringName, int] = {}
## By giver, as far as the simulation has been asked in this system.
var _families: Dictionary[StringName, Array] = {}

@onready var _simulation: Simulation = (owner as Space).simulation


func _ready() -> void:
	_simulation.stepped.connect(_on_stepped)
	_simulation.system_entered.connect(func(_level: int) -> void: _families.clear())
	_simulation.fight.manoeuvred.connect(_on_manoeuvred.unbind(2))
	_simulation.fight.acted.connect(_on_acted)


static func manoeuvre_of(ship_look: StringName) -> StringName:
	var cue: StringName = "manoeuvre_" + ship_look
	return cue if Audio.has_cue(cue) else PLAIN_MANOEUVRE


static func signature_of(family: StringName) -> StringName:
	var cue: StringName = "family_" + family
	return cue if Audio.has_cue(cue) else PLAIN_SIGNATURE


func _on_stepped() -> void:
	_tick += 1


func _on_manoeuvred() -> void:
	Audio.play(manoeuvre_of(_simulation.get_ship_look()))


func _on_acted(_id: int, giver: StringName, at: Vector2) -> void:
	if _tick < _free_at:
		return
	if not _families.has(giver):
		_families[giver] = _simulation.get_families_of(giver)
	for family: StringName in _families[giver]:
		var idle: int = _tick - _rested_at.get(family, 0)
		if idle >= 0:
			var rest: int = _rests.get(family, 0) * 2 if idle < rest_ticks.y else 0
			_rests[family] = clampi(rest, rest_ticks.x, rest_ticks.y)
			_rested_at[family] = _tick + _rests[family]
			_free_at = _tick + gap_ticks
			Audio.play_at(signature_of(family), at)
			return
