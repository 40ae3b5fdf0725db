class_name FadingLoop
extends AudioStreamPlayer
## A repeating Ogg Vorbis stream that fades to the level asked for, and stops at level 0.

## The time from silence to full level.
@export var fade_seconds: float = 0.1
## The pitch as the level nears 0. Under 1, a motor winds up as it gets louder.
@export_range(0.25, 1.0) var lowest_pitch: float = 1.0
## Whether to go on from where it last stopped, so that short spells do not all sound alike.
@export var resumes: bool = false
## At level 0 it is paused and not stopped. Starting a Vorbis stream takes longer than a whole frame
## of a fight, which a beam cannot afford at each shot.
@export var stands_by: bool = false

var _level: float = 0.0
var _goal: float = 0.0
var _stopped_at: float = 0.0

@onready var _full_volume: float = volume_linear


func _ready() -> void:
	_repeat()
	set_process(false)


func _process(delta: float) -> void:
	_level = move_toward(_level, _goal, delta / fade_seconds)
	if _level == 0.0 and _goal == 0.0:
		_fall_silent()
		return
	# The level is a share of power, so a cross-fade has no dip in its middle.
	volume_linear = _full_volume * sqrt(_level)
	pitch_scale = lerpf(lowest_pitch, 1.0, _level)
	if has_stream_playback():
		stream_paused = false
	else:
		play(_stopped_at if resumes else 0.0)
	set_process(_level != _goal)


func fade_to(level: float) -> void:
	_goal = clampf(level, 0.0, 1.0)
	set_process(_level != _goal)


## Stops with no fade.
func cut() -> void:
	if playing:
		_stopped_at = get_playback_position()
	stop()
	_level = 0.0
	_goal = 0.0
	set_process(false)


func _repeat() -> void:
	(stream as AudioStreamOggVorbis).loop = true


func _fall_silent() -> void:
	if stands_by:
		stream_paused = true
		set_process(false)
	else:
		cut()
