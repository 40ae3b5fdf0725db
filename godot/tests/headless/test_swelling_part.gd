extends TestCase
## A part's size follows its ship's phase and charge.

const LONG_ENOUGH := 1.0


func test_the_phoenix_is_an_egg_only_in_its_middle_phase() -> void:
	var hull: HullLook = add(
		HullLook.take_from(load("res://scenes/ships/phoenix.tscn").instantiate())
	)
	var egg: SwellingPart = hull.get_node(^"Egg")
	var bird: SwellingPart = hull.get_node(^"Bird")
	assert_eq([bird.visible, egg.visible], [true, false], "before it has moved")
	for fury: float in [0.0, 0.5, 1.0]:
		egg.advance(fury, 0.0, LONG_ENOUGH)
		bird.advance(fury, 0.0, LONG_ENOUGH)
		assert_eq([bird.visible, egg.visible], [fury != 0.5, fury == 0.5], str(fury))


func test_a_part_swells_as_an_attack_winds_up_and_shrinks_after_it() -> void:
	var part: SwellingPart = add(SwellingPart.new())
	part.charged_size = 1.5
	part.advance(0.0, 1.0, LONG_ENOUGH)
	assert_eq(part.scale, Vector2(1.5, 1.5))
	part.advance(0.0, 0.0, LONG_ENOUGH)
	assert_eq(part.scale, Vector2.ONE)
