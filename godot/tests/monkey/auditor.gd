extends RefCounted
## Accounts for every item. Between two loads, the game's own recording is played again, and each
## serial is followed through its commands. Across a load, the ship must hold just what it held at
## that moment of that game.

const Tally := preload("res://tests/monkey/tally.gd")

var faults: PackedStringArray = []

var _tally: Tally
## A seed and the serials aboard, as one text.
var _holdings := ""
## The first and the last second of game time at which each [member _holdings] was seen.
var _history: Dictionary[String, Array] = {}
var _gift_expected := false


func _init(tally: Tally) -> void:
	_tally = tally


func is_content() -> bool:
	return faults.is_empty()


## Call it before the simulation's game begins.
func follow(simulation: Simulation) -> void:
	simulation.recorded.connect(_audit)
	simulation.tree_exiting.connect(func() -> void: _audit(simulation.get_recording()))
	simulation.halted.connect(func() -> void: faults.append("the game halted"))
	simulation.system_entered.connect(_on_arrival.bind(simulation).unbind(1))
	simulation.inventory.refitted.connect(_take_stock.bind(simulation))
	simulation.inventory.item_collected.connect(_take_stock.bind(simulation).unbind(3))
	simulation.stepped.connect(func() -> void: _remember(simulation.get_status().seconds))


## Calls [param give], which loads a game with new items in it.
func allow_gift(give: Callable) -> void:
	_gift_expected = true
	give.call()
	_gift_expected = false


func _audit(recording: Recording) -> void:
	if recording == null:
		return
	_tally.count("replays", "audited")
	_tally.count("ticks", "audited", recording.get_ticks())
	var fault := recording.audit()
	if not fault.is_empty():
		var path := ReplayKeeper.HALT_FOLDER.path_join("monkey.json")
		recording.write(path)
		faults.append("%s (%s)" % [fault, ProjectSettings.globalize_path(path)])


func _on_arrival(simulation: Simulation) -> void:
	var seconds := simulation.get_status().seconds
	var holdings := _holdings_of(simulation)
	var seen: Array = _history.get(holdings, [INF, -INF])
	# The autopilot never loads. It jumps inside a tick, whose time is not in the history yet.
	if seconds > 0.0 and not _gift_expected and not simulation.autopilot:
		_tally.count("arrivals", "audited")
		if seconds < seen[0] or seconds > seen[1]:
			faults.append("at %.2f s of its game the ship never held %s" % [seconds, holdings])
	_take_stock(simulation)


func _take_stock(simulation: Simulation) -> void:
	_holdings = _holdings_of(simulation)
	_remember(simulation.get_status().seconds)


func _remember(seconds: float) -> void:
	var seen: Array = _history.get(_holdings, [INF, -INF])
	_history[_holdings] = [minf(seen[0], seconds), maxf(seen[1], seconds)]


static func _holdings_of(simulation: Simulation) -> String:
	return "%s, seed %s" % [Scenario.serials_aboard(simulation), simulation.get_status().seed]
