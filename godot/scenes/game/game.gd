class_name Game
extends Node
## A game in progress: begins it, loads over it, and saves it on the way out.
##
## Run on its own, it plays its SystemGenerator's seed and level, and never autosaves.

var _level: int = 0
var _close_refused: bool = false

@onready var simulation: Simulation = %Simulation
@onready var saver: GameSaver = %Saver
@onready var menus: GameMenus = %Menus
@onready var _hud: CanvasLayer = %Hud


func _ready() -> void:
	get_tree().auto_accept_quit = false
	Options.changed.connect(_apply_assist)
	simulation.system_entered.connect(_on_system_entered)
	simulation.halted.connect(_on_halted)
	saver.autosave_failed.connect(_on_autosave_failed)
	menus.load_chosen.connect(_on_load_chosen)
	menus.title_chosen.connect(_leave.bind(Session.show_title))
	menus.exit_chosen.connect(_leave.bind(Session.quit))
	menus.screens.changed.connect(_on_screens_changed)

	var launch: Launch = Session.take_launch()
	saver.autosaves = launch != null
	if launch == null:
		var generator: SystemGenerator = simulation.system_generator
		launch = Launch.new_game(generator.seed, &"", generator.level)
	elif launch.autopilot:
		simulation.autopilot = true
	menus.reload_chosen.connect(_reload_pack.bind(launch))
	var fault: String = begin(launch)
	if not fault.is_empty():
		_end_with(tr("The game could not be started"), fault)
	elif not simulation.autopilot:
		ControlsNotice.show_on(menus.screens)
		SettingsNotice.show_on(menus.screens)


func _exit_tree() -> void:
	get_tree().auto_accept_quit = true
	get_tree().paused = false
	Audio.stop_loops()
	Cursors.use_arrow()


func _notification(what: int) -> void:
	if what == NOTIFICATION_WM_CLOSE_REQUEST:
		_on_close_requested()


## Replaces the game in progress. Returns why it could not, or "".
func begin(launch: Launch) -> String:
	var autosaves: bool = saver.autosaves
	# A load must leave the autosave as it is.
	saver.autosaves = false
	var fault: String = launch.begin(simulation, Session.saves)
	saver.autosaves = autosaves
	if not fault.is_empty():
		return fault
	var run: RunView = simulation.expedition.get_run()
	if run != null and not run.modded:
		ExpeditionPacks.present_looks()
	_apply_assist()
	if launch.is_new():
		saver.autosave()
	else:
		saver.has_unsaved_play = false
		menus.greet_loaded_game()
		if not simulation.autopilot:
			RefundNotice.show_on(menus.screens, simulation)
			ContentNotice.show_on(menus.screens)
	return ""


func _reload_pack(launch: Launch) -> void:
	var reasons: PackedStringArray = Session.packs.import_again()
	if reasons.is_empty():
		Session.play(launch)
	else:
		ReasonsScreen.show_stale_pack(menus.screens, reasons)


func _apply_assist() -> void:
	simulation.apply(GameCommand.assist(Options.settings.get_number(&"enemy_damage")))
	if Options.settings.get_number(&"game_speed") < 1.0:
		simulation.apply(GameCommand.note_slowness())


func _leave(way_out: Callable) -> void:
	var fault: String = saver.try_autosave()
	if fault.is_empty():
		way_out.call()
	else:
		menus.screens.ask(tr("The game could not be saved"), fault, tr("Leave anyway"), way_out)


func _end_with(title: String, text: String) -> void:
	menus.screens.clear()
	menus.screens.tell(title, text).dismissed.connect(_stop_and_show_title)


func _stop_and_show_title() -> void:
	get_tree().paused = true
	Session.show_title()


func _on_close_requested() -> void:
	# A window must always close at the second try, saved or not.
	if _close_refused:
		saver.try_autosave()
		Exit.quit()
	else:
		_close_refused = true
		_leave(Exit.quit)


func _on_system_entered(level: int) -> void:
	Session.curtain.reveal(Curtain.QUICK_SECONDS if level == _level else Curtain.OPEN_SECONDS)
	_level = level
	Portraits.ship_look = simulation.get_ship_look()
	menus.reset()
	saver.autosave()


## To take up another campaign is to leave this one.
func _on_load_chosen(slot: int) -> void:
	if saver.has_unsaved_play and Session.saves.info(slot).campaign != simulation.get_campaign():
		_leave(_load.bind(slot))
	else:
		_load(slot)


func _load(slot: int) -> void:
	var fault: String = begin(Launch.from_slot(slot))
	if not fault.is_empty():
		menus.screens.tell(tr("The save could not be loaded"), fault)


func _on_screens_changed() -> void:
	get_tree().paused = not menus.screens.is_empty()
	_hud.visible = not menus.covers_hud()
	if get_tree().paused:
		Audio.stop_loops()
		Cursors.use_arrow()
	else:
		Cursors.use_sight()


func _on_autosave_failed(cause: String) -> void:
	if simulation.autopilot:
		printerr(cause)
	else:
		menus.screens.tell(tr("The game could not be saved"), cause)


func _on_halted() -> void:
	saver.autosaves = false
	var text: String = tr("An internal error stopped the game. Your saves are as they were.")
	var evidence: String = (%Replays as ReplayKeeper).keep_halted()
	_end_with(tr("The game has stopped"), "%s\n\n%s" % [text, evidence])
