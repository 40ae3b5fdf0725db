class_name PackSounds
extends Node
## The players of the packs' effects and music. One that replaces the bank's own keeps its settings.

const MUSIC_DB: float = -6.0
const MUSIC_FADE_SECONDS: float = 2.0
const PITCH_SPREAD: float = 0.5


## Puts its players into [param cues] and [param pieces].
func lay_over(
	packs: PackLibrary,
	cues: Dictionary[StringName, SoundCue],
	pieces: Dictionary[StringName, FadingLoop]
) -> void:
	for sound: PackSound in packs.sounds():
		cues[sound.id] = _add_cue(sound.stream, cues.get(sound.id))
	for sound: PackSound in packs.music():
		pieces[sound.id] = _add_piece(sound.stream, pieces.get(sound.id))


func _add_cue(stream: AudioStream, replaced: SoundCue) -> SoundCue:
	var cue: SoundCue = SoundCue.new()
	cue.stream = stream
	cue.pitch_spread = PITCH_SPREAD
	if replaced != null:
		for setting: StringName in [&"voices", &"volume_db", &"pitch_spread", &"least_gap_msec"]:
			cue.set(setting, replaced.get(setting))
	add_child(cue)
	return cue


func _add_piece(stream: AudioStream, replaced: FadingLoop) -> FadingLoop:
	var piece: FadingLoop = FadingLoop.new()
	piece.stream = stream
	piece.bus = &"Music"
	piece.volume_db = MUSIC_DB
	piece.fade_seconds = MUSIC_FADE_SECONDS
	if replaced != null:
		piece.resumes = replaced.resumes
		replaced.fade_to(0.0)
	add_child(piece)
	return piece
