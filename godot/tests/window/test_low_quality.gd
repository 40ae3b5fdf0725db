extends PlayCase
## Low's short cuts in drawing leave the picture whole.

## Of a channel, from 0 to 1. Low has 8 bits where the others have 10, and blends twice.
const TOLERANCE := 0.03
## The end of a hairline may round to either of two pixels.
const STRAY_PIXELS := 2


func test_the_pictures_of_panels_look_as_the_panels_do_at_any_scale() -> void:
	await hands.resize_window(Vector2i(1367, 769))
	await _open_hud_over_nothing()
	for factor in [1.0, 1.25]:
		Options.set_number(&"interface_scale", factor)
		var pictured := await _photograph(&"low")
		var direct := await _photograph(&"medium")
		for panel in ["SystemPanel", "Minimap", "SlotBar", "PilotPanel"]:
			var area := _area_of(game.get_node("%Hud/%" + panel))
			var what := "%s at %s" % [panel, factor]
			assert_gt(_differing(direct, null, area), 1000, what + " shows")
			assert_lt(_differing(direct, pictured, area), STRAY_PIXELS + 1, what)


func test_a_panel_that_hides_takes_its_picture_with_it() -> void:
	await _open_hud_over_nothing()
	var minimap: Control = game.get_node("%Hud/%Minimap")
	assert_gt(_differing(await _photograph(&"low"), null, _area_of(minimap)), 1000)
	minimap.hide()
	assert_eq(_differing(await _photograph(&"low"), null, _area_of(minimap)), 0)


func test_stars_reach_the_corners_of_a_window_that_has_grown() -> void:
	await open_game()
	await hands.resize_window(Vector2i(1920, 1080))
	var stars: SpeckField = game.get_node("%Space/Backdrop").space.stars
	var field: Vector2 = stars.material.get_shader_parameter(&"field")
	assert_true(field.x > 1920.0 and field.y > 1080.0, str(field))
	assert_gt(stars.mesh.get_aabb().size.x, 1920.0)


func _open_hud_over_nothing() -> void:
	await open_game(40)
	simulation.running = false
	game.get_node("%Space").hide()
	game.get_node("%Space/Backdrop").hide()
	game.get_node("%Hud/Screen/EdgeMarkers").hide()


func _photograph(quality: StringName) -> Image:
	Options.set_choice(&"quality", quality)
	RenderingServer.set_default_clear_color(Color.BLACK)
	await frames(HudCase.ROUND_FRAMES * 2)
	await RenderingServer.frame_post_draw
	return get_viewport().get_texture().get_image()


func _area_of(panel: Control) -> Rect2i:
	return Rect2i(get_viewport().get_final_transform() * panel.get_global_rect())


## How many pixels differ between two pictures, or between one and black.
func _differing(first: Image, second: Image, area: Rect2i) -> int:
	var count := 0
	for y in range(area.position.y, area.end.y):
		for x in range(area.position.x, area.end.x):
			var gap := first.get_pixel(x, y) - (second.get_pixel(x, y) if second else Color.BLACK)
			count += int(maxf(absf(gap.r), maxf(absf(gap.g), absf(gap.b))) > TOLERANCE)
	return count
