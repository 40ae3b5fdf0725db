extends PlayCase
## A save's picture is of the world, whatever is drawn over it.


func test_a_save_gets_a_picture_of_the_world_and_not_of_what_covers_it() -> void:
	await open_game()
	var cover := ColorRect.new()
	cover.color = Color.MAGENTA
	cover.size = get_viewport().get_visible_rect().size
	game.menus.add_child(cover)
	simulation.advance(1)
	game.saver.save(1)
	await until(func() -> bool: return not saved(1).thumbnail.is_empty(), 5.0, "a picture")

	var picture := Image.new()
	picture.load_jpg_from_buffer(saved(1).thumbnail)
	assert_eq(picture.get_size(), Vector2i(320, 180))
	var brightest := 0.0
	for y in range(0, 180, 2):
		for x in range(0, 320, 2):
			brightest = maxf(brightest, picture.get_pixel(x, y).g)
	assert_gt(brightest, 0.5, "the ship is in it, and magenta has no green")
	assert_true(Session.saves.backups(1).is_empty(), "adding the picture makes no backup")
