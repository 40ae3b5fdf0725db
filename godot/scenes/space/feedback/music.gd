class_name SpaceMusic
extends Timer
## Picks the music for the danger at hand, each time that it times out.

@export var danger: Danger
## Fight music plays on for this long after the last enemy, to bridge a short lull.
@export var linger_seconds: float = 4.0
## Bosses with a piece of their own.
@export var by_boss: Dictionary[StringName, StringName] = {&"eclipse": &"eclipse"}

var piece: StringName = &"calm"

## What plays while there is no danger.
var _peace: StringName = &"calm"
var _cued: StringName
var _quiet_for: float = 0.0

@onready var _simulation: Simulation = (owner as Space).simulation


func _ready() -> void:
	timeout.connect(_on_timeout)
	_simulation.story_moved.connect(_on_story_moved)
	_simulation.system_entered.connect(_set_peace.bind(&"calm").unbind(1))
	_simulation.journey.campaign_finished.connect(_set_peace.bind(&"ending"))
	_simulation.journey.system_cleared.connect(func() -> void: _play(_peace))
	_simulation.fight.player_died.connect(_set_peace.bind(&"calm").unbind(2))


func _on_timeout() -> void:
	if not _simulation.is_playing():
		return
	danger.follow(wait_time)
	Audio.set_danger(danger.level)
	var wanted: StringName = _piece_for_danger()
	_quiet_for = _quiet_for + wait_time if wanted == _peace else 0.0
	if wanted != _peace or _quiet_for >= linger_seconds:
		_play(wanted)


## A story's cue plays at once, even under a dialogue.
func _on_story_moved() -> void:
	if _simulation.get_story_music() != _cued:
		_play(_piece_for_danger())


func _piece_for_danger() -> StringName:
	if _simulation.get_status().destroyed or not _simulation.is_fighting():
		return _peace
	var hive: HiveView = _simulation.get_hive()
	if hive != null and hive.running:
		return &"swarm"
	var bosses: Array[BossView] = _simulation.get_awake_bosses()
	for boss: BossView in bosses:
		if by_boss.has(boss.kind):
			return by_boss[boss.kind]
	return &"combat" if bosses.is_empty() else &"boss"


func _set_peace(id: StringName) -> void:
	_peace = id
	_play(id)


func _play(id: StringName) -> void:
	_cued = _simulation.get_story_music()
	piece = id if _cued.is_empty() else _cued
	Audio.play_music(piece)
