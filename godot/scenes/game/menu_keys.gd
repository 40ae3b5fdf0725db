class_name MenuKeys
extends Node
## The keys that open and close a game's screens.

## The interact key has been pressed in flight.
signal interacted

@export var screens: ScreenStack
@export var pause: Screen
@export var refit: RefitScreen
@export var draft: DraftScreen
@export var map: Screen

var simulation: Simulation


func _ready() -> void:
	draft.build_chosen.connect(_show_refit.bind(RefitScreen.TALENTS))


# Not `_unhandled_input`: Tab would move the focus before it got there.
func _input(event: InputEvent) -> void:
	if not simulation.is_playing() or (not screens.is_empty() and ActionEvents.is_for_menus(event)):
		return
	if ActionEvents.is_press(event, &"map") and screens.top() in [null, pause, map]:
		_toggle_map()
	elif screens.top() not in [null, refit, draft]:
		return
	elif ActionEvents.is_press(event, &"inventory"):
		_toggle_refit(RefitScreen.INVENTORY)
	elif ActionEvents.is_press(event, &"talents"):
		_toggle_talents()
	elif ActionEvents.is_press(event, &"interact") and not simulation.autopilot:
		_interact()
	else:
		return
	get_viewport().set_input_as_handled()


func _unhandled_input(event: InputEvent) -> void:
	if not event.is_action_pressed(&"pause") or not simulation.is_playing():
		return
	# Esc gets this far only from a screen that cannot be backed out of.
	var is_free: bool = event.is_action(&"ui_cancel") or not ActionEvents.is_for_menus(event)
	# A prompt has paused the game already, and must be answered first.
	if screens.is_empty() or (is_free and screens.top() is not Prompt):
		get_viewport().set_input_as_handled()
		if screens.top() == pause:
			pause.dismiss()
		else:
			screens.push(pause)


func _toggle_map() -> void:
	if screens.has(map):
		map.dismiss()
	elif simulation.get_mode_features().has_travel and not simulation.get_status().destroyed:
		screens.push(map)


func _toggle_refit(tab: int) -> void:
	if _is_showing(tab):
		refit.dismiss()
	elif not simulation.get_status().destroyed:
		_show_refit(tab)


## The picks that wait come before the build.
func _toggle_talents() -> void:
	if screens.has(draft):
		draft.dismiss()
	elif _is_showing(RefitScreen.TALENTS) or simulation.get_talent_offer().is_empty():
		_toggle_refit(RefitScreen.TALENTS)
	elif not simulation.get_status().destroyed:
		screens.push_guarded(draft, &"talents")


func _is_showing(tab: int) -> bool:
	return screens.top() == refit and refit.current_tab == tab


func _show_refit(tab: int) -> void:
	draft.dismiss()
	screens.push(refit)
	refit.show_tab(tab)


func _interact() -> void:
	if screens.is_empty():
		interacted.emit()
	elif not screens.has(draft) and simulation.get_status().docked:
		refit.dismiss()
