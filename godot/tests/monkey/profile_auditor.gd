extends RefCounted
## Reads the profile's file as a new start of the game would. It must be sound, must never lose a
## feat, a Heat or a count of runs, and must hold each expedition that has ended, once.

const Tally := preload("res://tests/monkey/tally.gd")

var _tally: Tally
## The highest value that each thing has had, by its name.
var _highest: Dictionary[String, int] = {}
## Whether it was won, by the id of each run that has ended since the last audit.
var _ended: Dictionary[String, bool] = {}


func _init(tally: Tally) -> void:
	_tally = tally


func follow(simulation: Simulation) -> void:
	simulation.expedition.ended.connect(
		func(won: bool) -> void: _ended[simulation.get_campaign()] = won
	)


## Returns what is wrong.
func audit() -> PackedStringArray:
	_tally.count("readings", "profile")
	var store := ProfileStore.at(Session.saves.folder)
	var history := store.get_history()
	if not store.fault.is_empty():
		return ["the profile is damaged: " + store.fault]
	return _audit_history(history) + _audit_gains(store)


func _audit_history(history: Array[PastRun]) -> PackedStringArray:
	var faults: PackedStringArray = []
	var entered: Dictionary[String, bool] = {}
	for run in history:
		if run.run_id in entered:
			faults.append("the profile has run %s twice" % run.run_id)
		entered[run.run_id] = run.won
	for id in _ended:
		_tally.count("ended runs", "profile")
		if entered.get(id) != _ended[id]:
			faults.append("the profile lacks the end of run " + id)
	_ended.clear()
	return faults


func _audit_gains(store: ProfileStore) -> PackedStringArray:
	var gains: Dictionary[String, int] = {}
	for feat in store.get_feats():
		gains["feat " + feat.id] = int(feat.earned)
	for ship in store.get_ships():
		for figure: String in ["most_heat", "best_heat", "runs", "wins"]:
			gains["%s of %s" % [figure, ship.id]] = ship.get(figure)
	var faults: PackedStringArray = []
	for what in gains:
		if gains[what] < _highest.get(what, gains[what]):
			faults.append("the profile's %s fell to %d" % [what, gains[what]])
		elif gains[what] > _highest.get(what, gains[what]):
			_tally.count("gains", "profile")
	_highest = gains
	return faults
