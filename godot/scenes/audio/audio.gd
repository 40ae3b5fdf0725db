extends Node
## The autoload Audio: every effect, loop and piece of music, by id. An unknown id is silent.
## An id is the name of a node under Cues, Loops or Music in the sound bank.

signal muted_changed

## Loaded by path: the editor reads autoloads before its first import, when no sound exists yet.
const BANK_SCENE: String = "res://scenes/audio/audio.tscn"

## Silences everything, and leaves the volumes as they are.
var muted: bool = false:
	set(value):
		muted = value
		_set_bus_volume(&"Master", _master)
		muted_changed.emit()

var _master: float = 1.0
var _cues: Dictionary[StringName, SoundCue] = {}
var _loops: Dictionary[StringName, FadingLoop] = {}
var _pieces: Dictionary[StringName, FadingLoop] = {}
var _bank: Node
var _brought: PackSounds
var _piece: StringName


func _enter_tree() -> void:
	get_tree().node_added.connect(_on_node_added)


func _ready() -> void:
	add_child(Mixer.new())
	_bank = (load(BANK_SCENE) as PackedScene).instantiate()
	add_child(_bank)
	_list_bank()


func _exit_tree() -> void:
	get_tree().node_added.disconnect(_on_node_added)
	# The engine has ways out that pass [Exit] by, such as a closed window.
	shut_down()


## Lays the presented packs' effects and music over the bank's, in place of the last ones.
func use_packs(packs: PackLibrary) -> void:
	if _bank == null:
		return
	if _brought != null:
		_brought.queue_free()
	_list_bank()
	_brought = PackSounds.new()
	_bank.add_child(_brought)
	_brought.lay_over(packs, _cues, _pieces)
	play_music(_piece)


func has_cue(id: StringName) -> bool:
	return _cues.has(id)


## Whether a pack has brought the effect.
func is_brought(id: StringName) -> bool:
	return _cues.has(id) and _cues[id].get_parent() == _brought


func play(id: StringName, semitones: float = 0.0) -> void:
	if _cues.has(id):
		_cues[id].play(semitones)


## Pans and fades the sound by where it is from the centre of the current [Camera2D].
func play_at(id: StringName, world_position: Vector2, semitones: float = 0.0) -> void:
	if _cues.has(id):
		_cues[id].play_at(world_position, semitones)


## [param level] runs from 0, which stops the loop, to 1.
func set_loop(id: StringName, level: float) -> void:
	if _loops.has(id):
		_loops[id].fade_to(level)


func stop_loops() -> void:
	for loop: FadingLoop in _loops.values():
		loop.fade_to(0.0)


## Cross-fades to a piece. Asking for the piece that is playing changes nothing.
func play_music(id: StringName) -> void:
	_piece = id
	for key: StringName in _pieces:
		_pieces[key].fade_to(1.0 if key == id else 0.0)


## Each piece that has layers follows [param level], which runs from 0 to 1.
func set_danger(level: float) -> void:
	for piece: FadingLoop in _pieces.values():
		piece.propagate_call(&"set_danger", [level])


## Each runs from 0 to 1.
func set_volumes(master: float, music: float, effects: float) -> void:
	_master = master
	_set_bus_volume(&"Master", master)
	_set_bus_volume(&"Music", music)
	_set_bus_volume(&"Effects", effects)


## Stops everything at once, with no fade.
func silence() -> void:
	_piece = &""
	for cue: SoundCue in _cues.values():
		cue.stop()
	for loop: FadingLoop in _loops.values() + _pieces.values():
		loop.cut()


## Ends all sound for good, and waits until the mixer holds none. Every id is unknown afterwards.
func shut_down() -> void:
	if _bank == null:
		return
	for ids: Dictionary in [_cues, _loops, _pieces]:
		ids.clear()
	_bank.free()
	_bank = null
	Mixer.drain()


func _list_bank() -> void:
	_cues.clear()
	_pieces.clear()
	for cue: SoundCue in _bank.get_node(^"Cues").get_children():
		_cues[cue.name] = cue
	for loop: FadingLoop in _bank.get_node(^"Loops").get_children():
		_loops[loop.name] = loop
	for piece: FadingLoop in _bank.get_node(^"Music").get_children():
		_pieces[piece.name] = piece


func _set_bus_volume(bus_name: StringName, share: float) -> void:
	var bus: int = AudioServer.get_bus_index(bus_name)
	AudioServer.set_bus_mute(bus, share <= 0.0 or muted and bus_name == &"Master")
	AudioServer.set_bus_volume_linear(bus, clampf(share, 0.001, 1.0))


func _on_node_added(node: Node) -> void:
	var button: BaseButton = node as BaseButton
	# A button that is moved enters the tree again.
	if button != null and not button.pressed.is_connected(_on_button_pressed):
		button.pressed.connect(_on_button_pressed)
		button.mouse_entered.connect(_on_button_hovered.bind(button))


func _on_button_pressed() -> void:
	play(&"ui_click")


func _on_button_hovered(button: BaseButton) -> void:
	if not button.disabled:
		play(&"ui_hover")
