extends PlayCase
## A larger window shows more of the world, and nothing in it grows.

const FULL_HD := Vector2i(1920, 1080)


func test_a_larger_window_shows_more_at_the_same_size() -> void:
	await play(Launch.new_game(SEED))
	var small := await _measure()
	await hands.resize_window(FULL_HD)
	var large := await _measure()
	for thing: String in ["ship", "hull bar", "weapon slot"]:
		assert_gt(small[thing].x, 16.0, thing)
		assert_near(large[thing], small[thing], 0.01, thing)
	var growth := Vector2(FULL_HD) / Vector2(Options.LEAST_WINDOW)
	assert_near(large["world"], small["world"] * growth, 0.1, "the world in view")


func test_a_cargo_slot_keeps_its_size_in_a_larger_window() -> void:
	await play(Launch.new_game(SEED))
	await hands.tap(KEY_I)
	var slot := slot_at(SlotAddress.of(SlotAddress.CARGO, 0))
	var small := _pixel_size(slot)
	await hands.resize_window(FULL_HD)
	assert_gt(small.x, 16.0)
	assert_eq(_pixel_size(slot), small)


## Sizes in window pixels, and the visible world in world units.
func _measure() -> Dictionary[String, Vector2]:
	await frames(3)
	var hud := game.get_node("%Hud")
	return {
		"ship": _pixel_scale(ship) * ship.get_radius() * 2.0,
		"hull bar": _pixel_size(hud.get_node("%Vitals/%Hull/%Bar")),
		"weapon slot": _pixel_size(hud.get_node("%SlotBar").find_child("Weapon1")),
		"world": Vector2(get_window().size) / _pixel_scale(game.get_node("%Space")),
	}


func _pixel_size(control: Control) -> Vector2:
	return control.size * _pixel_scale(control)


func _pixel_scale(item: CanvasItem) -> Vector2:
	var to_window := get_viewport().get_screen_transform()
	return (to_window * item.get_global_transform_with_canvas()).get_scale()
