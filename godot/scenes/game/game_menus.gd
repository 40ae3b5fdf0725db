class_name GameMenus
extends CanvasLayer
## Opens the screens of a game in progress at the game's moments, and joins them to each other.
## The autopilot decides for itself, so nothing opens unasked while it plays.

signal load_chosen(slot: int)
signal title_chosen
signal exit_chosen
signal reload_chosen

@export var simulation: Simulation
@export var saver: GameSaver
## From a clear to its prize, and from the campaign's last to its ending. A boss's death, and then
## the dawn, are played out meanwhile.
@export var victory_seconds: float = 2.6
@export var dawn_seconds: float = 8.0
## From an expedition's last kill to its end screen.
@export var triumph_seconds: float = 3.5

var _ending_due: bool = false

@onready var screens: ScreenStack = %Screens
@onready var _keys: MenuKeys = %Keys
@onready var _pause: PauseMenu = %PauseMenu
@onready var _refit: RefitScreen = %RefitScreen
@onready var _draft: DraftScreen = %DraftScreen
@onready var _prize: PrizeScreen = %PrizeScreen
@onready var _jump: JumpDialog = %JumpDialog
@onready var _death: DeathScreen = %DeathScreen
@onready var _ending: EndingScreen = %EndingScreen
@onready var _run_end: ExpeditionEnding = %ExpeditionEnding
@onready var _map: MapScreen = %MapScreen
@onready var _codex: CodexScreen = %CodexScreen
@onready var _statistics: StatisticsScreen = %StatisticsScreen
@onready var _saves: SaveScreen = %SaveScreen
@onready var _options: OptionsScreen = %OptionsScreen
@onready var _story: StoryMenus = %StoryMenus
@onready var _wormhole: WormholeWatch = %WormholeWatch
@onready var _swarm: SwarmMenus = %Swarm
@onready var _expedition: ExpeditionMenus = %Expedition
@onready var _death_delay: Timer = %DeathDelay
@onready var _run_end_delay: Timer = %RunEndDelay
@onready var _victory_delay: Timer = %VictoryDelay


func _enter_tree() -> void:
	# Before the children are ready, which is when they connect to it.
	for user: Node in [%Keys, %WormholeWatch, %Swarm, %Expedition] + %Screens.get_children():
		if &"simulation" in user:
			user.set(&"simulation", simulation)


func _ready() -> void:
	for user: Screen in [_saves, _pause, _run_end]:
		user.saver = saver
	_saves.load_chosen.connect(load_chosen.emit)
	_refit.crystals_chosen.connect(screens.push.bind(%CrystalWorkshop))
	_refit.draft_chosen.connect(screens.push.bind(_draft))
	_keys.interacted.connect(_interact)
	_pause.chart_button.pressed.connect(_expedition.show_chart)
	_pause.map_button.pressed.connect(screens.push.bind(_map))
	_pause.abandoned.connect(_close_run)
	_pause.saves_button.pressed.connect(screens.push.bind(_saves))
	_pause.options_button.pressed.connect(screens.push.bind(_options))
	_pause.controls_button.pressed.connect(_show_controls)
	_pause.journal_button.pressed.connect(screens.push.bind(_story.journal))
	_pause.codex_button.pressed.connect(screens.push.bind(_codex))
	for host: Screen in [_pause, _death, _ending]:
		host.statistics_button.pressed.connect(screens.push.bind(_statistics))
	for host: Screen in [_pause, _ending, _swarm.ending, _run_end]:
		host.title_button.pressed.connect(title_chosen.emit)
	_pause.exit_button.pressed.connect(exit_chosen.emit)
	_pause.reload_button.pressed.connect(reload_chosen.emit)
	_wormhole.entered.connect(_enter_wormhole.bind(_interrupt))
	_death_delay.timeout.connect(_mourn)
	_run_end_delay.timeout.connect(_close_run)
	_victory_delay.timeout.connect(_offer_rewards)
	_ending.dismissed.connect(_offer_rewards)
	screens.changed.connect(_follow_screens, CONNECT_DEFERRED)
	Options.device.pad_lost.connect(_on_focus_lost)
	simulation.expedition.ended.connect(_on_run_ended)
	simulation.journey.docked.connect(_on_docked)
	simulation.fight.player_died.connect(_death_delay.start.unbind(2))
	simulation.journey.system_cleared.connect(_on_cleared)
	simulation.journey.campaign_finished.connect(_on_campaign_finished)


func _exit_tree() -> void:
	Options.device.is_aiming = false


func _notification(what: int) -> void:
	if what == NOTIFICATION_APPLICATION_FOCUS_OUT and is_node_ready():
		# The tree may not be rearranged while a notification passes through it.
		_on_focus_lost.call_deferred()


## Opens the pause menu above whatever is open.
func pause() -> void:
	screens.push(_pause)


## Closes every screen, and forgets those that the last system had coming.
func reset() -> void:
	_death_delay.stop()
	_victory_delay.stop()
	if _ending_due:
		_victory_delay.start(victory_seconds)
	screens.clear()


func greet_loaded_game() -> void:
	if _has_chart() and simulation.expedition.get_run().ended:
		_close_run()
		return
	_ending_due = false
	if simulation.get_status().docked:
		_on_docked()
	else:
		_open_unasked(_pause)
		_offer_rewards()


## The small panels leave the HUD in sight; the large ones would show only scraps of it.
func covers_hud() -> bool:
	var large: Array[Screen] = [
		_refit, _draft, _prize, _ending, _jump, _saves, _options, _map, _codex, _statistics
	]
	large.append_array([_swarm.ending, _expedition.chart, _run_end])
	return large.any(screens.has) or _story.is_covering()


## Whether a prize or the campaign's ending may be about to open.
func has_news_coming() -> bool:
	return not _victory_delay.is_stopped()


func _show_controls() -> void:
	screens.push(_options)
	_options.show_controls()


func _open_unasked(screen: Screen) -> void:
	if not simulation.autopilot:
		screens.push(screen)


## For a screen that may open while the player is still fighting.
func _interrupt(screen: Screen) -> void:
	if not simulation.autopilot:
		screens.interrupt(screen)


func _interact() -> void:
	if _swarm.has_choice():
		screens.push(_swarm.dialog)
	elif simulation.can(GameCommand.dock()):
		simulation.apply(GameCommand.dock())
	elif _has_chart():
		_expedition.go_on()
	elif simulation.can(GameCommand.jump(false)):
		_wormhole.disarm()
		_enter_wormhole(screens.push)


## [param open] shows the routes, if there is anything to ask.
func _enter_wormhole(open: Callable) -> void:
	if _jump.is_needed():
		open.call(_jump)
	elif not simulation.autopilot:
		_jump.jump(false, 0)


func _mourn() -> void:
	if not _has_chart():
		var is_final: bool = simulation.get_mode_features().ends_at_death
		_interrupt((_swarm.ending as Screen) if is_final else _death)


## The autopilot has nothing left to decide, so this opens for it too.
func _close_run() -> void:
	screens.clear()
	screens.interrupt(_run_end)


func _offer_rewards() -> void:
	var status: GameStatus = simulation.get_status()
	if _has_chart():
		return
	# A story tells its own end first.
	if status.destroyed or (_ending_due and simulation.has_dialogue() and not simulation.autopilot):
		return
	if _ending_due:
		_ending_due = false
		_interrupt(_ending)
	elif status.has_prize and status.cleared:
		_interrupt(_prize)


func _follow_screens() -> void:
	if not is_inside_tree():
		return
	# The focus may have gone during a jump or a load, which closes every screen.
	if not Options.gate.has_focus and simulation.is_playing():
		_on_focus_lost()
	if (
		_ending_due
		and _victory_delay.is_stopped()
		and (screens.is_empty() or screens.top() == _refit)
	):
		_offer_rewards()
	Options.device.is_aiming = screens.is_in_play() and not simulation.autopilot


func _on_focus_lost() -> void:
	if screens.is_empty():
		_open_unasked(_pause)


## An expedition opens its own screens at the dock and after a clear.
func _has_chart() -> bool:
	return simulation.get_mode_features().has_chart


func _on_cleared() -> void:
	if not _has_chart():
		_victory_delay.start(victory_seconds)


func _on_run_ended(won: bool) -> void:
	_run_end_delay.start(triumph_seconds if won else _death_delay.wait_time)


func _on_docked() -> void:
	if _has_chart() or simulation.is_survival():
		return
	_victory_delay.stop()
	_open_unasked(_refit)
	_offer_rewards()


func _on_campaign_finished() -> void:
	_ending_due = true
	_victory_delay.start(dawn_seconds)
