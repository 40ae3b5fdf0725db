class_name SoundCue
extends Node
## One sound effect and its few voices. When all are busy, the oldest starts again.

## Sounds fade to nothing at this many screen pixels from the centre of the view.
const EARSHOT: float = 2400.0
const FALLOFF: float = 1.3
const PANNING: float = 1.8
## A centred [AudioStreamPlayer2D] gives each speaker half of the signal.
const CENTRE_MAKE_UP_DB: float = 6.0

@export var stream: AudioStream
@export_range(1, 8) var voices: int = 2
@export_range(-24.0, 6.0, 0.5, "suffix:dB") var volume_db: float = 0.0
## Each play is up to this many semitones higher or lower.
@export_range(0.0, 4.0, 0.05) var pitch_spread: float = 0.0
## Plays closer together than this count as one, so that a volley is no louder than a shot.
@export_range(0, 5000, 1, "suffix:ms") var least_gap_msec: int = 40

var _players: Array[AudioStreamPlayer2D] = []
var _turn: int = 0
var _free_at_msec: int = 0


func _ready() -> void:
	for _voice: int in voices:
		var player: AudioStreamPlayer2D = AudioStreamPlayer2D.new()
		player.stream = stream
		player.bus = &"Effects"
		player.volume_db = volume_db + CENTRE_MAKE_UP_DB
		add_child(player)
		_players.append(player)


func play(semitones: float = 0.0) -> void:
	if _is_free():
		_start(Vector2.ZERO, false, semitones)


func play_at(world_position: Vector2, semitones: float = 0.0) -> void:
	if not _is_free():
		return
	var view: Viewport = get_viewport()
	var on_screen: Vector2 = view.canvas_transform * world_position
	# A sound too far away to hear must not take the voice of a near one.
	if on_screen.distance_to(view.get_visible_rect().get_center()) < EARSHOT:
		_start(world_position, true, semitones)


func stop() -> void:
	for player: AudioStreamPlayer2D in _players:
		player.stop()


func _is_free() -> bool:
	return Time.get_ticks_msec() >= _free_at_msec


func _start(at: Vector2, placed: bool, semitones: float) -> void:
	_free_at_msec = Time.get_ticks_msec() + least_gap_msec
	_turn = (_turn + 1) % voices

	var player: AudioStreamPlayer2D = _players[_turn]
	player.position = at
	player.max_distance = EARSHOT if placed else INF
	player.attenuation = FALLOFF if placed else 0.0
	player.panning_strength = PANNING if placed else 0.0
	player.pitch_scale = 2.0 ** ((semitones + randf_range(-pitch_spread, pitch_spread)) / 12.0)
	player.play()
