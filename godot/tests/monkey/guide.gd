extends Node
## Helps the monkey on to the places that it would never fight or fly its way to.

const Auditor := preload("res://tests/monkey/auditor.gd")
## The first, the last, some with bosses and their prizes, and some with convoys.
const LEVELS: Array[int] = [1, 5, 15, 25, 40, 100, 500, 1000]

var _auditor: Auditor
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
		Session.play(Launch.new_game(str(randi()), &"", LEVELS.pick_random()))
		return "new game"
	if game == null or not game.simulation.is_playing():
		return "none"
	return _help_in(game.simulation)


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
	elif not status.cleared and randf() < 0.4:
		deed = "fight"
		simulation.autopilot = true
		simulation.advance(randi_range(60, 300))
		simulation.autopilot = false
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
	elif not status.wormhole_open or randf() < 0.2:
		deed = "dock"
		simulation.apply(GameCommand.undock())
		Scenario.dock(simulation)
	else:
		deed = "wormhole"
		simulation.apply(GameCommand.undock())
		Scenario.move_ship(simulation, simulation.get_layout().wormhole)
	return deed
