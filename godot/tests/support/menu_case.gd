class_name MenuCase
extends TestCase
## The base of tests that go through the title and game scenes. Each has a user folder of its own.

const SEED := "7"

var title: Title:
	get:
		return get_tree().current_scene as Title
var game: Game:
	get:
		return get_tree().current_scene as Game
var simulation: Simulation:
	get:
		return game.simulation
var screens: ScreenStack:
	get:
		return game.menus.screens if game != null else get_tree().current_scene.screens


func before_each() -> void:
	_use_new_folder()


func after_each() -> void:
	await arrive()
	get_tree().unload_current_scene()
	_use_new_folder()


func open_title() -> void:
	Session.show_title()
	await arrive()


## The simulation then moves by [code]advance[/code] alone.
func open_game(level := 1) -> void:
	await play(Launch.new_game(SEED, &"", level))
	simulation.running = false


func play(launch: Launch) -> void:
	Session.play(launch)
	await arrive()


## Waits for the end of a fade through black.
func arrive() -> void:
	while not Session.curtain.is_open():
		await frames()


## The name of the screen on top, or "".
func top() -> String:
	return "" if screens.is_empty() else String(screens.top().name)


## A node of the top screen by its name, as [code]Retry[/code], or as [code]Slot2/Load[/code].
func part(path: String) -> Control:
	var node: Node = screens.top()
	for step in path.split("/"):
		node = node.find_child(step, true, false)
	return node


func press(path: String) -> void:
	await frames(2)
	await hands.click(part(path))
	await frames()
	await arrive()


func focused() -> String:
	var control := get_viewport().gui_get_focus_owner()
	return "" if control == null else String(control.name)


func saved(slot: int) -> SaveInfo:
	return Session.saves.info(slot)


func save_path(file: String) -> String:
	return Session.saves.folder.path_join(file)


func write_file(path: String, text: String) -> void:
	DirAccess.make_dir_recursive_absolute(path.get_base_dir())
	FileAccess.open(path, FileAccess.WRITE).store_string(text)


func reach_wormhole() -> void:
	Scenario.reach_wormhole(simulation)
	await arrive()


## Waits for the screen named [param screen_name] to open and to take the mouse.
func meet(screen_name: String, seconds := 5.0) -> bool:
	var is_ready := func() -> bool:
		return (
			top() == screen_name
			and screens.top().mouse_behavior_recursive != Control.MOUSE_BEHAVIOR_DISABLED
		)
	return await until(is_ready, seconds, screen_name)


## A slot of the open inventory or shop.
func slot_at(address: SlotAddress) -> ItemSlot:
	return (screens.top() as RefitScreen).slot_at(address)


func _use_new_folder() -> void:
	Session.enter_sandbox()
	Options.open(Session.settings_path)
