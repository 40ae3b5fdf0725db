extends Node
## The main scene: checks the command line and the content, and opens what was asked for.

const EXIT_FAILURE: int = 1
const EXIT_USAGE: int = 2

@export var fault_screen: PackedScene
@export var waiting_screen: PackedScene


func _ready() -> void:
	var flags: GameFlags = Session.flags
	if not flags.fault.is_empty():
		_refuse("%s\nRun with --help for the list of flags." % flags.fault, EXIT_USAGE)
	elif flags.has("--help"):
		print(GameFlags.USAGE)
		Exit.quit()
	else:
		var faults: String = Glossary.new().content_faults()
		if not faults.is_empty():
			_show_faults(faults)
		elif Session.lock.is_refused():
			_wait_for_other_copy(flags)
		else:
			_open(flags)


func _wait_for_other_copy(flags: GameFlags) -> void:
	if _is_unattended():
		_refuse("another copy of the game is running; --level 1 gives a sandbox", EXIT_FAILURE)
		return
	var screen: WaitingScreen = waiting_screen.instantiate()
	add_child(screen)
	screen.ended.connect(_open.bind(flags))


func _open(flags: GameFlags) -> void:
	# There is nothing to fade out yet.
	Session.curtain.reveal()
	var launch: Launch = flags.launch()
	var refusal: String = _choose_packs(flags, launch)
	if not refusal.is_empty():
		_refuse("--pack: %s" % refusal, EXIT_FAILURE)
	elif flags.has("--ship") and flags.value("--ship") not in _ship_ids(launch):
		var cause: String = "--ship: there is no ship '%s'. The ships are: %s"
		_refuse(cause % [flags.value("--ship"), ", ".join(_ship_ids(launch))], EXIT_USAGE)
	elif flags.has("--smoke-test"):
		Session.add_child(SmokeTest.new(flags.value("--seed")))
	elif flags.has("--replay"):
		_open_replay(flags.value("--replay"))
	elif launch == null:
		Session.show_title()
	elif not launch.is_new():
		_open_if_sound(launch, "--load " + launch.file)
	elif flags.has("--duel"):
		_open_if_sound(launch, "--duel")
	else:
		Session.play(launch)


## Returns why the pack that the flags name cannot be used, or "".
func _choose_packs(flags: GameFlags, launch: Launch) -> String:
	if launch != null and not flags.is_sandbox():
		launch.packs = Session.packs.enabled_ids()
	if not flags.has("--pack"):
		return ""
	launch.packs = [flags.value("--pack")]
	if Session.packs.faults_of(launch.packs).is_empty():
		return ""
	var outcome: PackImport = Session.packs.import(flags.value("--pack"), false)
	launch.packs = [outcome.key]
	for pack: PackView in Session.packs.list():
		for note: String in pack.notes if pack.key == outcome.key else PackedStringArray():
			print("note: ", note)
	return "\n".join(outcome.faults) + outcome.error


func _ship_ids(launch: Launch) -> PackedStringArray:
	var glossary: Glossary = Glossary.new()
	glossary.use_packs(Session.packs, launch.packs)
	return glossary.ships().map(func(ship: ShipView) -> String: return ship.id)


func _open_if_sound(launch: Launch, flag: String) -> void:
	var trial: Simulation = Simulation.new()
	var fault: String = launch.begin(trial, Session.saves)
	trial.free()
	if fault.is_empty():
		Session.play(launch)
	else:
		_refuse("%s: %s" % [flag, fault], EXIT_FAILURE)


func _open_replay(file: String) -> void:
	var trial: Simulation = Simulation.new()
	trial.packs = Session.packs
	var fault: String = trial.watch(file)
	if not fault.is_empty():
		_refuse("--replay: %s" % fault, EXIT_FAILURE)
	elif _is_unattended():
		_check_replay(trial)
	else:
		ReplayViewer.open(file)
	trial.free()


func _check_replay(trial: Simulation) -> void:
	while trial.is_playing() and not trial.get_playback().ended:
		trial.advance(maxi(trial.get_playback().ticks, 1))
	var outcome: ReplayOutcome = ReplayOutcome.new(trial)
	print(outcome.text)
	if outcome.matches:
		print("REPLAY MATCHES")
		Exit.quit()
	else:
		var mismatch: String = trial.get_playback().mismatch
		_refuse("--replay: %s" % (mismatch if mismatch else "the game halts"), EXIT_FAILURE)


func _show_faults(faults: String) -> void:
	printerr("error: the game's content is broken:\n", faults)
	if _is_unattended():
		Exit.quit(EXIT_FAILURE)
		return
	var screen: FaultScreen = fault_screen.instantiate()
	add_child(screen)
	screen.show_faults(faults)
	screen.exit_chosen.connect(Exit.quit.bind(EXIT_FAILURE))


func _is_unattended() -> bool:
	return DisplayServer.get_name() == "headless" or Session.flags.has("--smoke-test")


func _refuse(cause: String, exit_code: int) -> void:
	printerr("error: ", cause)
	Exit.quit(exit_code)
