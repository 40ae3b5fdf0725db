class_name Hud
extends CanvasLayer
## Shows a running game. The gauges are read every frame. The rest is split into chores, of which a
## frame does one at most, so that no frame pays for them all. The markers move, and the panels
## look for danger behind them, at every other.

## Every chore is done this often.
@export var rounds_a_second: float = 10.0
@export var simulation: Simulation

var _dock: GameCommand = GameCommand.dock()
var _jump: GameCommand = GameCommand.jump(false)
var _wake: GameCommand = GameCommand.wake_hive()
var _chores: Array[Callable] = [
	_show_status, _show_slots, _show_map, _show_fight, _show_slots, _show_guidance
]
var _next_chore: int = 0
var _next_chore_in: float = 0.0
var _player: Ship
var _status: GameStatus

@onready var _screen: Control = %Screen
@onready var _top: Control = $Screen/Top
@onready var _vignette: HudVignette = %Vignette
@onready var _arcs: ShipArcs = %ShipArcs
@onready var _charge: ChargeArc = %ChargeArc
@onready var _acts: ActStrip = %ActStrip
@onready var _markers: EdgeMarkers = %EdgeMarkers
@onready var _system: HudSystemPanel = %SystemPanel
@onready var _vitals: HudVitals = %Vitals
@onready var _slots: HudSlotBar = %SlotBar
@onready var _pilot: HudPilotPanel = %PilotPanel
@onready var _minimap: Minimap = %Minimap
@onready var _bosses: BossBars = %BossBars
@onready var _banner: HudBanner = %Banner
@onready var _feed: LootFeed = %LootFeed
@onready var _prompts: HudPrompts = %Prompts
@onready var _lesson: LessonCard = %Lesson
@onready var _fader: PanelFader = %Fader
@onready var _discoveries: DiscoveryNote = %DiscoveryNote


func _ready() -> void:
	simulation.system_entered.connect(_on_system_entered)
	simulation.stepped.connect(_on_stepped)
	simulation.inventory.refitted.connect(_slots.show_fittings.bind(simulation))
	simulation.fight.ability_ready.connect(_on_ability_ready)
	simulation.inventory.item_collected.connect(_feed.add_item)
	simulation.inventory.item_scrapped.connect(_feed.add_scrap)
	simulation.refused.connect(_on_refused)
	simulation.fight.rock_shattered.connect(_minimap.redraw_rocks.unbind(2))
	simulation.journey.arena_laid.connect(_minimap.redraw_rocks)
	simulation.journey.system_cleared.connect(_banner.announce_clear.bind(simulation))
	simulation.journey.wormhole_opened.connect(_on_wormhole_opened)
	simulation.journey.level_gained.connect(_banner.announce_level)
	simulation.journey.docked.connect(_banner.forget_level)
	simulation.fight.ambushed.connect(_banner.announce_ambush)
	_bosses.fight_began.connect(_banner.make_way)
	simulation.journey.campaign_finished.connect(_banner.announce.bind(_dawn_words, &"credits"))
	for column: HudColumn in [$Screen/Left, $Screen/Right, _top]:
		column.sort_children.connect(_on_column_sorted)
	if simulation.is_playing():
		_on_system_entered(simulation.get_status().level)


func _process(delta: float) -> void:
	var player: Ship = simulation.get_player()
	_screen.visible = player != null and simulation.is_playing()
	if not (visible and _screen.visible):
		_arcs.hide()
		return
	# A menu would cut through the banner and the bosses' bars.
	_top.visible = not get_tree().paused
	if player != _player or not _arcs.visible:
		_catch_up(player)
	_next_chore_in -= delta
	if _next_chore_in <= 0.0:
		_next_chore_in = maxf(_next_chore_in + 1.0 / (rounds_a_second * _chores.size()), 0.0)
		_chores[_next_chore].call()
		if _next_chore % 2 == 1:
			_markers.point_from(simulation)
			_fader.look_behind(simulation)
		_next_chore = (_next_chore + 1) % _chores.size()
	_vitals.show_ship(player)
	_vignette.alarmed = _vitals.hull.alarmed and not _status.destroyed
	_arcs.show_vitals(_vitals, delta)
	_charge.charge = _slots.get_charge()


## For a new ship, and after being hidden: nothing stale is shown even for a frame.
func _catch_up(player: Ship) -> void:
	if player != _player:
		_player = player
		player.damaged.connect(_on_damaged)
		_vitals.welcome(player)
		_slots.welcome(player)
	_arcs.show()
	for chore: Callable in _chores:
		chore.call()
	_markers.point_from(simulation)


func _show_status() -> void:
	_status = simulation.get_status()
	_system.show_status(_status)
	_pilot.show_status(_status)
	if _status.talent_points == 0:
		_banner.forget_level()
	var run: RunView = simulation.expedition.get_run()
	# An expedition's pilot may arrive with a pick, and should not fight without it.
	var is_calm: bool = (_status.cleared or run != null) and not _markers.is_fighting()
	_prompts.show_status(_status, _word_interaction(run != null), is_calm and not _lesson.visible)
	_vitals.show_numbers(_player, _status.unlock_share, 1.0 if run == null else run.hull_limit)
	_arcs.show_status(_status)


## What the interact key would do. A Hive's beacon has a prompt of its own.
func _word_interaction(has_chart: bool) -> String:
	if simulation.can(_dock):
		return tr("Dock")
	if not simulation.can(_jump) or simulation.can(_wake):
		return ""
	return tr("Fly on") if has_chart else tr("Jump")


func _show_slots() -> void:
	_slots.show_readiness(simulation)


func _show_map() -> void:
	_minimap.show_game(simulation, _status)


func _show_fight() -> void:
	_acts.show_statuses()
	_bosses.show_bosses(simulation.get_awake_bosses(), 1.0 / rounds_a_second)


func _show_guidance() -> void:
	_measure_room()
	_lesson.follow(simulation)
	_discoveries.follow(simulation)
	if _markers.is_fighting():
		_banner.note_fight()
	else:
		_banner.note_calm()


func _measure_room() -> void:
	_markers.measure_room()
	_fader.measure_room()


## A panel that has just come must not wait for its round.
func _on_column_sorted() -> void:
	_measure_room()
	_markers.point_from(simulation)


func _on_system_entered(_level: int) -> void:
	var layout: SystemLayout = simulation.get_layout()
	_system.show_system(simulation)
	_banner.announce_system(simulation)
	_slots.show_fittings(simulation)
	_minimap.chart(layout)
	_feed.clear()
	_prompts.dismiss_toast()
	_lesson.forget()
	_discoveries.start_from(simulation)
	_arcs.arrive_at(layout.start)
	($ShaderWarmUp as ShaderWarmUp).adopt(self)


func _dawn_words() -> PackedStringArray:
	return [tr("The thousandth sun"), tr("The light returns")]


func _on_wormhole_opened() -> void:
	if not simulation.get_mode_features().has_chart:
		_banner.announce_wormhole()


func _on_stepped() -> void:
	if is_instance_valid(_player):
		_arcs.position = _player.position


func _on_ability_ready(module_slot: int) -> void:
	var slot: HudSlot = _slots.modules[module_slot]
	slot.flash()
	_arcs.show_ready(slot.icon.texture)


func _on_damaged(_to_shield: float, to_hull: float, _at: Vector2) -> void:
	if to_hull > 0.0:
		_vignette.flash()


func _on_refused(reason: String) -> void:
	# A menu pauses the game, and explains its own refusals.
	if not get_tree().paused and not simulation.get_status().docked:
		_prompts.toast(reason)
