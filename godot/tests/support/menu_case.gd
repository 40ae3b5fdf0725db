class_name MenuCase
extends TestCase
## The base of tests that go through the title and game scenes. Each has a user folder of its own.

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
		return title.screens if title != null else game.menus.screens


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
	Session.play(Launch.new_game("7", &"", level))
	await arrive()
	simulation.running = false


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
	return Session.saves.list()[slot]


func save_path(file: String) -> String:
	return Session.saves.folder.path_join(file)


func write_file(path: String, text: String) -> void:
	DirAccess.make_dir_recursive_absolute(path.get_base_dir())
	FileAccess.open(path, FileAccess.WRITE).store_string(text)


func clear_system() -> void:
	for _wave in 20:
		if simulation.get_status().cleared:
			return
		for enemy in simulation.get_enemies():
			enemy.take_damage(1e12)
		simulation.advance(1)


## Loads the game again with the ship at [param place], which spares a test the flight there.
func move_ship(place: Vector2) -> void:
	var path := save_path("slot-5.json")
	Session.saves.write(5, simulation)
	var text := FileAccess.get_file_as_string(path)
	var position := RegEx.create_from_string(r'(?s)"player": \{.*?"position": \K\[.*?\]')
	write_file(path, position.sub(text, "[%f, %f]" % [place.x, place.y]))
	assert_eq(game.begin(Launch.from_slot(5)), "")
	Session.saves.delete(5)
	screens.clear()
	await arrive()


## Clears the system, docks, undocks and puts the ship at the wormhole's rim.
func reach_wormhole() -> void:
	clear_system()
	var layout := simulation.get_layout()
	await move_ship(layout.station)
	simulation.apply(GameCommand.dock())
	simulation.apply(GameCommand.undock())
	await move_ship(layout.wormhole + Vector2(layout.wormhole_radius, 0))


func _use_new_folder() -> void:
	Session.enter_sandbox()
	Options.open(Session.settings_path)
