extends MenuCase
## The title's screens on a pad alone.

const A := JOY_BUTTON_A
const UP := JOY_BUTTON_DPAD_UP
const DOWN := JOY_BUTTON_DPAD_DOWN
const LEFT := JOY_BUTTON_DPAD_LEFT
const RIGHT := JOY_BUTTON_DPAD_RIGHT


func test_a_held_direction_moves_once_and_then_repeats() -> void:
	hands.pad = 2
	await open_title()
	var moves: Array[Control] = []
	await hands.pad_tap(JOY_BUTTON_Y)
	for entry in part("Entries").find_children("*", "Button"):
		entry.focus_entered.connect(moves.append.bind(entry))
	for hold in [hands.pad_down.bind(DOWN), hands.left_stick.bind(Vector2(0.3, 0.7))]:
		moves.clear()
		await hold.call()
		await frames(15)
		assert_eq(moves.size(), 1)
		await frames(30)
		assert_gt(moves.size(), 3)
		await hands.release_all()
		moves.clear()
		await frames(30)
		assert_eq(moves.size(), 0)


func test_a_seed_and_a_difficulty_are_chosen_on_a_pad() -> void:
	await open_title()
	await _tap([A, UP, A, DOWN, LEFT])
	assert_eq(focused(), "Seed")
	assert_true(part("Prompts").visible)
	await _tap([A, A, JOY_BUTTON_B])
	assert_eq([focused(), part("Seed").text], ["Seed", ""], "B drops what was typed")
	await _tap([A, A, A, JOY_BUTTON_X, DOWN, A, DOWN, RIGHT, A, A])
	await arrive()
	assert_eq(simulation.get_status().seed, "58")
	assert_eq(simulation.get_status().difficulty_title, "Ace")


func test_the_seed_field_lets_a_pad_go() -> void:
	await open_title()
	await _tap([A])
	await hands.left_stick(Vector2.LEFT)
	await hands.left_stick(Vector2.ZERO)
	assert_eq(focused(), "Seed")
	await hands.left_stick(Vector2.RIGHT)
	assert_eq(focused(), "Start")
	await _tap([LEFT, JOY_BUTTON_B])
	assert_eq(top(), "MainMenu")


func test_a_pad_shows_the_focus_that_a_click_hid() -> void:
	await open_title()
	await press("NewGame")
	await press("Ace/Button")
	assert_false(part("Ace/Button").has_focus(true))
	await hands.pad_tap(JOY_BUTTON_Y)
	assert_true(part("Ace/Button").has_focus(true))


func _tap(buttons: Array[JoyButton]) -> void:
	for button in buttons:
		await hands.pad_tap(button)
