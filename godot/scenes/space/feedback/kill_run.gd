class_name KillRun
extends RefCounted
## Counts the kills that follow each other closely, and gives each a higher note than the last.

## A run ends after so many ticks with no kill.
const GAP_TICKS: int = 180
## The semitones of a minor pentatonic scale, which suits all the music.
const SCALE: Array[int] = [0, 3, 5, 7, 10, 12, 15, 17, 19]
## A run that outlasts the scale goes round this many of its top notes.
const TOP_NOTES: int = 4

var length: int = 0

var _ends_at: int = 0


func add_kill() -> void:
	length = length + 1 if Engine.get_physics_frames() < _ends_at else 1
	_ends_at = Engine.get_physics_frames() + GAP_TICKS


func semitones() -> int:
	var step: int = length - 1
	return SCALE[
		step if step < SCALE.size() else wrapi(step, SCALE.size() - TOP_NOTES, SCALE.size())
	]
