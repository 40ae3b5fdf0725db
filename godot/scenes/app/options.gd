extends Node
## The autoload Options: the player's settings, applied at once and remembered.
##
## It applies those that belong to the engine. Scenes read the others from [member settings].

signal changed
signal write_failed(cause: String)

## In points; see [Density].
const LEAST_WINDOW: Vector2i = Vector2i(1024, 600)
const TRANSLATED: Array[String] = ["en", "pl"]
## A dragged slider is written once, after it comes to rest.
const WRITE_DELAY_SECONDS: float = 0.5

var settings: GameSettings = GameSettings.new()
var gate: InputGate = InputGate.new()
var device: InputDevice = InputDevice.new()
var window: GameWindow = GameWindow.new()
var pacer: FramePacer = FramePacer.new()

var _faults: PackedStringArray = []
var _has_new_controls: bool = false
var _write_delay: Timer = Timer.new()
var _vsync: bool = true
var _frame_cap: int = 0
var _system_language: String = TranslationServer.get_locale().get_slice("_", 0)
var _full_tick_rate: int = Engine.physics_ticks_per_second
var _usual_background: Color = RenderingServer.get_default_clear_color()


func _ready() -> void:
	process_mode = Node.PROCESS_MODE_ALWAYS
	_write_delay.one_shot = true
	_write_delay.timeout.connect(_write)
	gate.stand_before(get_window())
	for part: Node in [_write_delay, device, window, pacer, HighContrast.new(), MenuRepeat.new()]:
		add_child(part)
	# The benchmark times every frame, whichever window has the focus.
	pacer.set_process(not OS.has_feature("benchmark"))
	window.moved.connect(_write_unasked)
	changed.connect(func() -> void: Session.profile.all_open = settings.get_flag(&"all_unlocked"))
	_read(Session.settings_path)
	window.restore()
	_apply_all()


func _exit_tree() -> void:
	window.note_place()
	if not _write_delay.is_stopped():
		_write()


## Reads and applies the settings in [param path], and writes later changes there.
func open(path: String) -> void:
	_read(path)
	_apply_all()


func set_number(option: StringName, value: float) -> void:
	if settings.set_number(option, value):
		_apply_numbers()
		_note_change()


func set_flag(option: StringName, value: bool) -> void:
	if settings.set_flag(option, value):
		_apply_vsync()
		if option in [&"fullscreen", &"exclusive_fullscreen"]:
			window.apply_mode()
		_note_change()


func set_choice(option: StringName, value: StringName) -> void:
	if settings.set_choice(option, value):
		if option == &"language":
			_apply_language()
		elif option == &"quality":
			_apply_quality()
		elif option == &"window_mode":
			window.apply_mode()
		_note_change()


## An empty [param input] clears the slot. Returns false if the slot cannot take it.
func set_binding(action: StringName, slot: StringName, input: StringName) -> bool:
	if not settings.set_binding(action, slot, input):
		return false
	settings.apply_bindings()
	_note_change()
	return true


func reset_bindings() -> void:
	settings.reset_bindings()
	settings.apply_bindings()
	_note_change()


## A line for each field of the file that fell back to its default. Only the first call has any.
func take_faults() -> PackedStringArray:
	var faults: PackedStringArray = _faults
	_faults = []
	return faults


## Whether the file is from before the manoeuvre. Only the first call says so, at any start.
func take_new_controls() -> bool:
	var had: bool = _has_new_controls
	_has_new_controls = false
	if had:
		_write_unasked()
	return had


func _read(path: String) -> void:
	_write_delay.stop()
	settings.path = path
	_faults = settings.read()
	_has_new_controls = settings.predates_manoeuvre()


func _apply_all() -> void:
	settings.migrate(window.density)
	settings.apply_bindings()
	_apply_language()
	_apply_vsync()
	_apply_quality()
	if settings.get_flag(&"fullscreen"):
		window.apply_mode()
	_apply_numbers()
	changed.emit()


## The player has changed no option, so a file with a fault stays as it is, and a failure is silent.
func _write_unasked() -> void:
	if settings.get_fallbacks().is_empty():
		settings.write()


func _note_change() -> void:
	_write_delay.start(WRITE_DELAY_SECONDS)
	changed.emit()


func _write() -> void:
	var cause: String = settings.write()
	if not cause.is_empty():
		write_failed.emit(cause)


func _apply_language() -> void:
	var language: String = settings.get_choice(&"language")
	if language == "system":
		language = _system_language if _system_language in TRANSLATED else "en"
	TranslationServer.set_locale(language)


## A viewport with a clear background is drawn in 8 bits a channel, not 10, and software blends
## those far faster. The window stays opaque, and shows black where nothing is drawn.
func _apply_quality() -> void:
	var is_low: bool = Graphics.is_low()
	get_window().transparent_bg = is_low
	RenderingServer.set_default_clear_color(Color.BLACK if is_low else _usual_background)


func _apply_vsync() -> void:
	# Some drivers log a warning at every request.
	if _vsync != settings.get_flag(&"vsync"):
		_vsync = not _vsync
		DisplayServer.window_set_vsync_mode(
			DisplayServer.VSYNC_ENABLED if _vsync else DisplayServer.VSYNC_DISABLED
		)


func _apply_numbers() -> void:
	window.apply_scale()
	# Until the option changes, Godot's own --max-fps holds.
	if _frame_cap != int(settings.get_number(&"frame_cap")):
		_frame_cap = int(settings.get_number(&"frame_cap"))
		Engine.max_fps = _frame_cap
	Audio.set_volumes(
		settings.get_number(&"master_volume"),
		settings.get_number(&"music_volume"),
		settings.get_number(&"effects_volume")
	)
	# The simulation takes one fixed step a tick, so fewer ticks slow it; the rest follows time.
	Engine.physics_ticks_per_second = roundi(_full_tick_rate * settings.get_number(&"game_speed"))
	Engine.time_scale = float(Engine.physics_ticks_per_second) / _full_tick_rate
