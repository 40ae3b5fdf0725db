class_name ScreenStack
extends Control
## Shows its [Screen] children one above another. Only the top one takes input, Esc backs out of
## it, and the one below then gets its focus back.

signal changed

const FADE_SECONDS: float = 0.14
## Of what cannot be pressed yet.
const GUARDED_BRIGHTNESS: float = 0.6

@export var prompt_scene: PackedScene

var _open: Array[Screen] = []
var _last_focus: Dictionary[Screen, Control] = {}
var _fade: Tween
## The open screens that came by themselves.
var _unasked: Array[Screen] = []
var _dimmed: Control

@onready var _shade: Control = $Shade
@onready var _guard: PressGuard = $Guard


func _ready() -> void:
	for child: Node in get_children():
		if child is Screen:
			_set_active(child, false)
			child.hide()
	_guard.lowered.connect(_on_guard_lowered)
	Options.write_failed.connect(_on_settings_unwritten)
	Options.device.changed.connect(_show_focus)


func _process(delta: float) -> void:
	var shaded: bool = _open.any(func(screen: Screen) -> bool: return screen.shaded)
	_shade.modulate.a = move_toward(_shade.modulate.a, float(shaded), delta / FADE_SECONDS)
	_shade.visible = _shade.modulate.a > 0.0


func _unhandled_input(event: InputEvent) -> void:
	if is_empty():
		return
	if event.is_action_pressed(&"ui_cancel") and top().dismissible:
		top().dismiss()
	elif event.is_action_pressed(&"menu_previous_tab") and top().tabs != null:
		top().turn_tab(-1)
	elif event.is_action_pressed(&"menu_next_tab") and top().tabs != null:
		top().turn_tab(1)
	else:
		return
	get_viewport().set_input_as_handled()
	Audio.play(&"ui_click")


## Adds a screen for one use, to be filled in and pushed. It is freed when it leaves the stack.
func add_once(scene: PackedScene) -> Screen:
	var screen: Screen = scene.instantiate()
	screen.is_used_once = true
	add_child(screen, true)
	return screen


## Does nothing if [param screen] is open already.
func push(screen: Screen) -> void:
	if has(screen):
		return
	_guard.lower()
	if _guard.is_in_play:
		_guard.refuse_presses_from_play()
	if not is_empty():
		_last_focus[top()] = get_viewport().gui_get_focus_owner()
	_open.append(screen)
	screen.move_to_front()
	_arrange()
	screen.opened()
	_present(true)


## As [method push], for a screen that the player did not ask for.
func interrupt(screen: Screen) -> void:
	if not has(screen):
		push(screen)
		_unasked.append(screen)
		_guard.raise(PressGuard.NOTICE_SECONDS)
		_dim_while_guarded(screen)


## As [method push], for a screen on which one press decides. If it opens over a game, whatever the
## player was holding or tapping there must rest first, except for the action [param opener].
func push_guarded(screen: Screen, opener: StringName) -> void:
	var is_over_play: bool = _guard.is_in_play
	push(screen)
	if is_over_play:
		_guard.raise(0.0, opener)
		_dim_while_guarded(screen)


## For [param choices] that appear on the top screen while the player is pressing on through it.
func guard_choices(choices: Control) -> void:
	_guard.lower()
	_guard.raise(PressGuard.NOTICE_SECONDS, &"ui_cancel")
	_dim_while_guarded(choices)


func is_guarded() -> bool:
	return _guard.is_up


func remove(screen: Screen) -> void:
	var was_top: bool = screen == top()
	_take_off(screen)
	_arrange()
	if was_top and not is_empty():
		_present(not screen.overlay)
	else:
		changed.emit()


func clear() -> void:
	while not is_empty():
		_take_off(top())
	_arrange()
	changed.emit()


## Null if no screen is open.
func top() -> Screen:
	return null if is_empty() else _open.back()


func has(screen: Screen) -> bool:
	return screen in _open


func is_empty() -> bool:
	return _open.is_empty()


## Whether input goes to a game, and not to a menu.
func is_in_play() -> bool:
	return is_empty() or top().is_play


## Shows a message. All texts here and in [method ask] are already translated.
func tell(title: String, text: String) -> Prompt:
	var is_over_play: bool = _guard.is_in_play
	var prompt: Prompt = _prompt(title, text, "")
	if is_over_play:
		_guard.raise(0.0)
		_dim_while_guarded(prompt)
	return prompt


## Calls [param action] if the player presses the button labelled [param verb].
func ask(title: String, text: String, verb: String, action: Callable) -> Prompt:
	var prompt: Prompt = _prompt(title, text, verb)
	prompt.confirmed.connect(action)
	return prompt


func _prompt(title: String, text: String, verb: String) -> Prompt:
	var prompt: Prompt = add_once(prompt_scene)
	prompt.word(title, text, verb)
	push(prompt)
	return prompt


func _take_off(screen: Screen) -> void:
	if screen == top():
		_guard.lower()
		# Otherwise the press that closed it would go on to what it uncovers.
		get_viewport().set_input_as_handled()
	_open.erase(screen)
	if screen in _unasked or is_in_play():
		_guard.refuse_closing_press()
	_unasked.erase(screen)
	_last_focus.erase(screen)
	screen.closed()
	_set_active(screen, false)
	screen.hide()
	if screen.is_used_once:
		screen.queue_free()


func _arrange() -> void:
	Options.pacer.keep_smooth()
	_guard.is_in_play = is_in_play()
	if _fade != null:
		_fade.kill()
	var in_sight: bool = true
	for index: int in range(_open.size() - 1, -1, -1):
		var screen: Screen = _open[index]
		screen.visible = in_sight
		screen.modulate.a = 1.0
		_set_active(screen, screen == top())
		in_sight = in_sight and screen.overlay


func _present(fading: bool) -> void:
	var screen: Screen = top()
	screen.refresh()
	var focus: Variant = _last_focus.get(screen)
	if not _can_focus(focus):
		focus = screen.first_focus
	if _can_focus(focus):
		focus.grab_focus()
	if fading:
		_fade_in(screen)
	changed.emit()


func _fade_in(screen: Screen) -> void:
	screen.modulate.a = 0.0
	_fade = create_tween().set_ignore_time_scale()
	_fade.tween_property(screen, ^"modulate:a", 1.0, FADE_SECONDS)


func _set_active(screen: Screen, active: bool) -> void:
	# The refit screen, for one, has to end a drag once it is covered.
	if screen.process_mode != PROCESS_MODE_ALWAYS:
		screen.process_mode = PROCESS_MODE_INHERIT if active else PROCESS_MODE_DISABLED
	screen.focus_behavior_recursive = (
		FOCUS_BEHAVIOR_INHERITED if active else FOCUS_BEHAVIOR_DISABLED
	)
	screen.mouse_behavior_recursive = (
		MOUSE_BEHAVIOR_INHERITED if active and not is_guarded() else MOUSE_BEHAVIOR_DISABLED
	)


## A click hides the focus, and a player who then takes up the pad has to see it.
func _show_focus() -> void:
	if is_empty() or not Options.device.is_pad():
		return
	var focus: Control = get_viewport().gui_get_focus_owner()
	if focus == null:
		focus = top().first_focus
	if _can_focus(focus):
		focus.grab_focus()


func _dim_while_guarded(news: Control) -> void:
	if is_guarded():
		top().mouse_behavior_recursive = MOUSE_BEHAVIOR_DISABLED
		_dimmed = news
		_dimmed.modulate.v = GUARDED_BRIGHTNESS


func _on_guard_lowered() -> void:
	if is_instance_valid(_dimmed):
		_dimmed.modulate.v = 1.0
	if not is_empty():
		top().mouse_behavior_recursive = MOUSE_BEHAVIOR_INHERITED


func _on_settings_unwritten(cause: String) -> void:
	tell(tr("The options could not be saved"), cause)


## Takes a Variant, because a remembered control may have been freed.
static func _can_focus(control: Variant) -> bool:
	if not is_instance_valid(control) or not control.is_visible_in_tree():
		return false
	return not (control is BaseButton and control.disabled)
