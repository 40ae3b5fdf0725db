class_name RefitCase
extends TestCase
## The base of tests that use the refit screen in the smallest window.

const SMALLEST_WINDOW := Vector2i(1024, 600)
const SCREEN := preload("res://scenes/refit/refit_screen.tscn")
const RICH := 1_000_000_000

var simulation: Simulation
var screen: RefitScreen


## Opens the inventory, paused, with the cargo that [method Scenario.set_cargo] makes.
func open_screen(cargo_count: int, docked := false, level := 1) -> void:
	await hands.resize_window(SMALLEST_WINDOW)
	simulation = Scenario.bare_game(self, level)
	if docked:
		Scenario.dock(simulation)
		Scenario.set_credits(simulation, RICH)
	Scenario.set_cargo(simulation, cargo_count)
	screen = SCREEN.instantiate()
	screen.simulation = simulation
	add(screen)
	get_tree().paused = true
	screen.open(RefitScreen.INVENTORY)
	await frames(3)


func slot(area: int, index: int) -> ItemSlot:
	return screen.slot_at(SlotAddress.of(area, index))


func cargo(index: int) -> ItemSlot:
	return slot(SlotAddress.CARGO, index)


## Finds a node by names that are each unique within the scene of the one before.
func part(path: String) -> Control:
	return screen.get_node("%" + path.replace("/", "/%"))


func credits() -> int:
	return simulation.get_status().credits


## Picks up the item in [param from] and holds it over [param to].
func hold_over(from: Control, to: Control) -> void:
	await hands.move_to(from)
	await hands.mouse_down()
	await hands.move_to(from.get_global_rect().get_center() + Vector2(20, 0))
	await hands.move_to(to)
