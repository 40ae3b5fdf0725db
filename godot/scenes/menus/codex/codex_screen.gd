class_name CodexScreen
extends Screen
## The codex, in a game.

var simulation: Simulation

@onready var _browser: CodexBrowser = %Browser


func _unhandled_input(event: InputEvent) -> void:
	var steps: int = (
		int(event.is_action_pressed(&"menu_next_tab"))
		- int(event.is_action_pressed(&"menu_previous_tab"))
	)
	if steps != 0:
		get_viewport().set_input_as_handled()
		_browser.turn(steps)


func opened() -> void:
	_browser.simulation = simulation
	_browser.open()
	_browser.show_tally(%Tally)
	first_focus = _browser.first_focus()


func closed() -> void:
	_browser.close()
