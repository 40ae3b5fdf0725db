extends Poser
## Rebinding, the notice of a broken settings file, and the game as a pad's player sees it.

const BROKEN := """{"shake": 7, "quality": "best", "shak": 1, "version": 1, "language": "%s",
"bindings": {"fire_1": {"primary": "spase", "pad": "w"}, "pause": {"pad": null}}}"""


func poses() -> Dictionary[String, Callable]:
	return {
		"options_conflict": _conflict,
		"options_capture": _capture,
		"options_notice": _notice,
		"pad_seed": _seed,
		"pad_jump": _jump,
		"pad_flight": _flight,
		"auto_aim": _auto_aim,
	}


func _conflict() -> void:
	Options.set_binding(&"fire_1", &"secondary", &"d")
	Options.set_binding(&"fire_2", &"secondary", &"mouse_back")
	await open_title()
	await press("Options")
	screens.top().show_controls()
	await hands.pad_tap(JOY_BUTTON_Y)
	await frames(2)
	part("Fire1/Secondary").grab_focus()


func _capture() -> void:
	await _conflict()
	await hands.pad_tap(JOY_BUTTON_DPAD_RIGHT)
	await hands.pad_tap(JOY_BUTTON_A)


func _notice() -> void:
	write_file(Session.settings_path, BROKEN % Options.settings.get_choice(&"language"))
	Options.open(Session.settings_path)
	await open_title()


func _seed() -> void:
	await open_title()
	for button in [JOY_BUTTON_A, JOY_BUTTON_DPAD_LEFT, JOY_BUTTON_A, JOY_BUTTON_A]:
		await hands.pad_tap(button)


func _jump() -> void:
	await open_game(110)
	await reach_wormhole()
	await hands.pad_tap(JOY_BUTTON_A)


func _flight() -> void:
	await play(Launch.new_game(SEED, &"", 15))
	await hands.right_stick(Vector2(0.8, -0.5))
	await hands.tilt(JOY_AXIS_TRIGGER_RIGHT, 1.0)


func _auto_aim() -> void:
	Options.set_choice(&"fire_mode", &"auto")
	Options.set_flag(&"auto_aim", true)
	await play(Launch.new_game(SEED, &"", 12))
	Scenario.move_ship(simulation, simulation.get_enemies()[0].position + Vector2(-300, 120))
	await hands.tap(KEY_D)
	await ticks(40)


func after_each() -> void:
	await super()
	Options.device.kind = InputDevice.Kind.MOUSE
