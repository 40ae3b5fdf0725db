extends TestCase
## A boss's offer is taken on purpose, never by a held trigger.

const SCREEN := preload("res://scenes/refit/prize_screen.tscn")
const STACK := preload("res://scenes/menus/parts/screen_stack.tscn")
const FIRST_GUARDIAN := 15

var simulation: Simulation
var screen: PrizeScreen


func before_each() -> void:
	await hands.resize_window(Options.LEAST_WINDOW)
	simulation = add(BareGame.new()).start(FIRST_GUARDIAN)
	Scenario.clear_system(simulation)
	Scenario.set_cargo(simulation, 0)
	screen = SCREEN.instantiate()
	screen.simulation = simulation
	add(STACK.instantiate()).add_child(screen)


func test_a_held_button_takes_nothing_and_a_click_takes_one() -> void:
	var wanted := simulation.inventory.get_prize()[1].serial
	await hands.mouse_down()
	screen.stack.push(screen)
	await ticks(90)
	var button: Button = screen.get_node("%Choices").get_child(1).button
	await hands.move_to(button)
	assert_true(button.disabled)
	await hands.mouse_up()
	assert_true(simulation.get_status().has_prize)
	await hands.click(button)
	assert_eq(simulation.get_item(SlotAddress.of(SlotAddress.CARGO, 0)).serial, wanted)
	assert_false(screen.visible)


func test_a_pad_takes_nothing_early_and_then_what_it_points_at() -> void:
	var wanted := simulation.inventory.get_prize()[1].serial
	screen.stack.push(screen)
	await hands.pad_tap(JOY_BUTTON_A)
	await ticks(90)
	await hands.pad_tap(JOY_BUTTON_DPAD_RIGHT)
	await hands.pad_tap(JOY_BUTTON_A)
	assert_eq(simulation.get_item(SlotAddress.of(SlotAddress.CARGO, 0)).serial, wanted)


func test_a_card_describes_an_extension_and_fits_in_polish() -> void:
	screen.stack.push(screen)
	Scenario.set_cargo(simulation, SlotAddress.CARGO_SLOTS)
	var overclock := simulation.get_item(SlotAddress.of(SlotAddress.CARGO, 15))
	var choice: PrizeChoice = screen.get_node("%Choices").get_child(0)
	TranslationServer.set_locale("pl")
	choice.show_item(simulation, overclock)
	await frames(16)
	var description: Label = choice.get_node("%Card/%Description")
	assert_true(description.visible)
	assert_eq(description.text, overclock.description())
	assert_lt(choice.get_global_rect().end.y, Options.LEAST_WINDOW.y + 1.0)
	TranslationServer.set_locale("en")
