extends Node
## Helps the monkey on to the places that it would never fight or fly its way to.

const Auditor := preload("res://tests/monkey/auditor.gd")
## The first, the last, and some with scenes, with bosses and their prizes, or with convoys.
const LEVELS: Array[int] = [1, 4, 5, 9, 15, 25, 40, 100, 500, 1000]
const PACKS: Array[String] = ["campaign", "armoury", "lost_fork"]

var _auditor: Auditor
var _ships := Glossary.new().ships()
## The seeds of the games that have had their gear. A second gift would repeat its serials.
var _geared: Array[String] = []


func _init(auditor: Auditor) -> void:
	_auditor = auditor


## Gives whatever help suits the moment, and says what it was.
func help() -> String:
	var game := get_tree().current_scene as Game
	if not Session.curtain.is_open():
		return "none"
	if randf() < (0.6 if game == null else 0.08):
		return _begin_something()
	if game == null or not game.simulation.is_playing():
		return "none"
	if game.simulation.is_survival():
		_fight(game.simulation)
		return "fight"
	if game.simulation.get_mode_features().has_chart:
		return _help_along_the_chart(game.simulation)
	return _help_in(game.simulation)


func _begin_something() -> String:
	var roll := randf()
	if roll < 0.1:
		Session.tune_crystals()
		return "crystal tuning"
	if roll < 0.2:
		Session.play(Launch.survival(str(randi())))
		return "survival"
	if roll < 0.3:
		Session.show_title()
		_open_on_title(["Expedition", "Expedition", "Profile"].pick_random())
		return "title"
	if roll < 0.5:
		var setup := Session.profile.make_setup(
			ExpeditionStore.random_seed(), _ships.pick_random().id, randi_range(0, 20)
		)
		Session.play(Launch.expedition(setup))
		return "expedition"
	var launch := Launch.new_game(str(randi()), &"", LEVELS.pick_random())
	launch.packs = PACKS.filter(func(_id: String) -> bool: return randf() < 0.6)
	launch.ship = _ships.pick_random().id
	Session.play(launch)
	return "new game"


func _open_on_title(entry: String) -> void:
	await get_tree().scene_changed
	var title := get_tree().current_scene as Title
	if title != null and title.screens.top() is not Prompt:
		title.get_node("%" + entry).pressed.emit()


## The ends are unmarked, or the profile would take nothing from them.
func _help_along_the_chart(simulation: Simulation) -> String:
	var roll := randf()
	var run := simulation.expedition.get_run()
	if run.ended:
		return "none"
	if run.stop == run.stops:
		Voyage.win(simulation)
		return "win"
	if roll < 0.15:
		simulation.get_player().take_damage(Scenario.OVERKILL)
		Voyage.unmark(simulation)
		return "death"
	if roll < 0.35:
		_fight(simulation)
		return "fight"
	if roll < 0.65:
		Voyage.finish_stop(simulation)
		return "clear"
	Voyage.fly_to(simulation, Voyage.LAST_STOP if roll > 0.85 else run.stop + randi_range(1, 3))
	return "stops"


func _fight(simulation: Simulation) -> void:
	simulation.autopilot = true
	simulation.advance(randi_range(60, 300))
	simulation.autopilot = false


func _open_draft(simulation: Simulation) -> void:
	if simulation.get_status().talent_points == 0:
		Scenario.edit_save(simulation, Shipyard.LIST % "talents", '"talents": []')
	var menus := (simulation.get_parent() as Game).menus
	if menus.screens.is_empty() and simulation.get_status().talent_points > 0:
		menus.screens.push(menus.get_node("%DraftScreen"))


func _help_in(simulation: Simulation) -> String:
	var status := simulation.get_status()
	var deed := "none"
	if status.destroyed or (status.docked and randf() < 0.6):
		return deed
	if status.seed not in _geared:
		_geared.append(status.seed)
		deed = "gear"
		_auditor.allow_gift(Scenario.set_cargo.bind(simulation, randi_range(8, 20)))
		Scenario.set_credits(simulation, 10 ** randi_range(3, 14))
	elif randf() < 0.2:
		deed = "draft"
		_open_draft(simulation)
	elif not status.cleared and randf() < 0.4:
		deed = "fight"
		_fight(simulation)
	elif not status.cleared:
		deed = "death" if randf() < 0.3 else "clear"
		for ship: Ship in (
			[simulation.get_player()] if deed == "death" else simulation.get_enemies()
		):
			ship.take_damage(Scenario.OVERKILL)
		simulation.advance(1)
	elif status.has_prize:
		deed = "prize"
		(simulation.get_parent() as Game).menus.greet_loaded_game()
	elif simulation.get_hive() != null and randf() < 0.5:
		deed = "hive"
		simulation.apply(GameCommand.undock())
		Scenario.move_ship(simulation, simulation.get_hive().position)
		simulation.apply(GameCommand.wake_hive())
		_fight(simulation)
	elif not status.wormhole_open or randf() < 0.2:
		deed = "dock"
		simulation.apply(GameCommand.undock())
		Scenario.dock(simulation)
	else:
		deed = "wormhole"
		simulation.apply(GameCommand.undock())
		Scenario.move_ship(simulation, simulation.get_layout().wormhole)
	return deed
