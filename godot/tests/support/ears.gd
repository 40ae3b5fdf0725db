class_name Ears
## What the player would hear.


## The effects that play and the loops that are asked for. It then stops them all, and lets each
## effect play again at once.
static func take() -> Array:
	var heard := []
	for cue: SoundCue in Audio.get_node("Bank/Cues").get_children():
		if cue.get_children().any(func(voice): return voice.playing):
			heard.append(String(cue.name))
			cue.stop()
		cue._free_at_msec = 0
	for loop: FadingLoop in Audio.get_node("Bank/Loops").get_children():
		if loop._goal > 0.0:
			heard.append(String(loop.name))
		loop.cut()
	return heard
