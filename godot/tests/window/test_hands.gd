extends TestCase
## Shows that input from [Hands] reaches controls as a player's does.


class Slot:
	extends ColorRect

	var item := ""

	func _get_drag_data(_at: Vector2) -> Variant:
		return item

	func _can_drop_data(_at: Vector2, data: Variant) -> bool:
		return data is String

	func _drop_data(_at: Vector2, data: Variant) -> void:
		item = data


var _presses := 0


func test_a_click_presses_a_button() -> void:
	await hands.click(_button_at(Vector2(300, 200)))
	assert_eq(_presses, 1)


func test_a_click_finds_a_button_in_a_scaled_interface() -> void:
	get_window().content_scale_factor = 1.5
	await hands.click(_button_at(Vector2(500, 300)))
	assert_eq(_presses, 1)


func test_a_click_works_while_the_tree_is_paused() -> void:
	var button := _button_at(Vector2(300, 200))
	button.process_mode = Node.PROCESS_MODE_ALWAYS
	get_tree().paused = true
	await hands.click(button)
	assert_eq(_presses, 1)
	assert_false(can_process(), "the test's own nodes pause")


func test_only_a_double_click_counts_as_one() -> void:
	var doubles: Array[bool] = []
	var button := _button_at(Vector2(300, 200))
	button.gui_input.connect(
		func(event: InputEvent) -> void:
			if event is InputEventMouseButton and event.is_pressed():
				doubles.append(event.double_click)
	)
	await hands.click(button)
	await hands.click(button)
	await hands.double_click(button)
	assert_eq(doubles, [false, false, false, true])


func test_a_drag_carries_data_between_controls() -> void:
	var source: Slot = _place(Slot.new(), Vector2(100, 100))
	var target: Slot = _place(Slot.new(), Vector2(700, 400))
	source.item = "laser"
	await hands.drag(source, target)
	assert_eq(target.item, "laser")


func test_the_pointer_and_its_buttons_can_be_polled() -> void:
	await hands.move_to(Vector2(123, 456))
	await hands.mouse_down(MOUSE_BUTTON_RIGHT)
	assert_eq(get_viewport().get_mouse_position(), Vector2(123, 456))
	assert_eq(Input.get_mouse_button_mask(), MOUSE_BUTTON_MASK_RIGHT)
	await hands.release_all()
	assert_eq(Input.get_mouse_button_mask(), 0)


func test_a_key_is_seen_as_the_physical_key() -> void:
	for key: Key in [KEY_W, KEY_9, KEY_SLASH, KEY_SPACE, KEY_ESCAPE, KEY_SHIFT, KEY_F10, KEY_DOWN]:
		await hands.key_down(key)
		assert_true(Input.is_physical_key_pressed(key), OS.get_keycode_string(key))
		await hands.key_up(key)
		assert_false(Input.is_physical_key_pressed(key), OS.get_keycode_string(key))


func test_keys_type_into_a_field() -> void:
	var field: LineEdit = _place(LineEdit.new(), Vector2(300, 200))
	await hands.click(field)
	await hands.tap(KEY_A)
	await hands.key_down(KEY_SHIFT)
	await hands.tap(KEY_B)
	assert_eq(field.text, "aB")


func test_a_resized_window_takes_clicks_in_its_new_part() -> void:
	await hands.resize_window(Vector2i(1600, 900))
	assert_eq(get_viewport().get_visible_rect().size, Vector2(1600, 900))
	await hands.click(_button_at(Vector2(1450, 800)))
	assert_eq(_presses, 1)


func _button_at(position: Vector2) -> Button:
	var button := Button.new()
	button.pressed.connect(func() -> void: _presses += 1)
	return _place(button, position)


func _place(control: Control, position: Vector2) -> Control:
	control.position = position
	control.size = Vector2(96, 48)
	return add(control)
