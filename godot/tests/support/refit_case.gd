class_name RefitCase
extends TestCase
## The base of tests that use the refit screen in the smallest window.

const SCREEN := preload("res://scenes/refit/refit_screen.tscn")
const STACK := preload("res://scenes/menus/parts/screen_stack.tscn")
const RICH := 1_000_000_000

var simulation: Simulation
var screen: RefitScreen


## Opens the inventory, paused, with the cargo that [method Scenario.set_cargo] makes.
func open_screen(cargo_count: int, docked := false, level := 1) -> void:
	await hands.resize_window(Options.LEAST_WINDOW)
	simulation = add(BareGame.new()).start(level)
	if docked:
		Scenario.dock(simulation)
		Scenario.set_credits(simulation, RICH)
	Scenario.set_cargo(simulation, cargo_count)
	screen = SCREEN.instantiate()
	screen.simulation = simulation
	add(STACK.instantiate()).add_child(screen)
	get_tree().paused = true
	screen.stack.push(screen)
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
