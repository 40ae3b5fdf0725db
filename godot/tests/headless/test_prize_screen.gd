extends TestCase
## A boss's offer is taken on purpose, never by a held trigger.

const SCREEN := preload("res://scenes/refit/prize_screen.tscn")
const FIRST_GUARDIAN := 15


func test_a_held_button_takes_nothing_and_a_click_takes_one() -> void:
	await hands.resize_window(Options.LEAST_WINDOW)
	var simulation: Simulation = add(BareGame.new()).start(FIRST_GUARDIAN)
	Scenario.clear_system(simulation)
	Scenario.set_cargo(simulation, 0)
	var wanted := simulation.get_prize()[1].serial
	var screen: PrizeScreen = SCREEN.instantiate()
	screen.simulation = simulation
	add(screen)
	screen.close_requested.connect(screen.close)
	await hands.mouse_down()
	screen.open()
	await ticks(90)
	var button: Button = screen.get_node("%Choices").get_child(1).button
	await hands.move_to(button)
	assert_true(button.disabled)
	await hands.mouse_up()
	assert_true(simulation.get_status().has_prize)
	await hands.click(button)
	assert_eq(simulation.get_item(SlotAddress.of(SlotAddress.CARGO, 0)).serial, wanted)
	assert_false(screen.visible)
