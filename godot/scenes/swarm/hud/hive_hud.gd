class_name HiveHud
extends Node
## The HUD of a Hive: while one runs, its panel takes the place of the system's and of the map. It
## also announces the rounds, and says what the interact key would do at a beacon.

const TICKS_A_READING: int = 6

@export var panel: HivePanel
@export var prompt: HudKeyHint
@export var banner: HudBanner
@export var pilot_panel: Control
## What says nothing inside an arena.
@export var displaced: Array[Control] = []

var _has_hive: bool = false
var _ticks: int = 0
var _wake: GameCommand = GameCommand.wake_hive()

@onready var _simulation: Simulation = (owner as Hud).simulation


func _ready() -> void:
	# Deferred, to come after the HUD has announced the system.
	_simulation.system_entered.connect(_on_system_entered.unbind(1), CONNECT_DEFERRED)
	_simulation.stepped.connect(_on_stepped)
	_simulation.hive_stirred.connect(_announce_round)
	_simulation.hive_round_cleared.connect(_on_round_cleared)
	_simulation.hive_banked.connect(_on_banked)
	_simulation.hive_lost.connect(_read)
	_on_system_entered.call_deferred()


func _notification(what: int) -> void:
	if what == NOTIFICATION_TRANSLATION_CHANGED and is_node_ready():
		_read.call_deferred()


func _on_system_entered() -> void:
	var hive: HiveView = _simulation.get_hive()
	_has_hive = hive != null
	pilot_panel.visible = _simulation.get_mode_features().has_pilot
	_read()
	if _has_hive and hive.running:
		_announce_round(hive.round)


func _on_stepped() -> void:
	_ticks += 1
	if _has_hive and _ticks % TICKS_A_READING == 0:
		_read()


func _read() -> void:
	var hive: HiveView = _simulation.get_hive()
	var mode: ModeFeatures = _simulation.get_mode_features()
	panel.visible = hive != null and (hive.running or not mode.has_travel)
	for control: Control in displaced:
		control.visible = not panel.visible
	if panel.visible:
		panel.show_hive(_simulation, hive)
	var is_choosing: bool = hive != null and hive.stage == &"choosing"
	prompt.visible = is_choosing or _simulation.can(_wake)
	if prompt.visible:
		prompt.text = tr("Bank or go on") if is_choosing else tr("Wake the Hive")


func _announce_round(number: int) -> void:
	var size: int = _simulation.get_hive().round_size
	var words: Callable = func() -> PackedStringArray:
		return [tr("Round %d") % number, tr_n("%d creature", "%d creatures", size) % size]
	# Survival has just shown the draft.
	if _simulation.is_survival():
		banner.forget_level()
	banner.announce(words, &"hostile")
	_read()


func _on_round_cleared(number: int) -> void:
	var has_stake: bool = _simulation.get_mode_features().has_stake
	var words: Callable = func() -> PackedStringArray:
		var next: String = tr("Bank or go on") if has_stake else tr("A choice of talents waits")
		return [tr("Round %d won") % number, next]
	banner.announce(words, &"native")
	_read()


func _on_banked(_rounds: int, shards: int) -> void:
	var words: Callable = func() -> PackedStringArray:
		return [tr("Stake banked"), StakeList.shards_text(shards)]
	banner.announce(words, &"credits")
	_read()
