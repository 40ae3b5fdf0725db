class_name DeathScreen
extends Screen
## What destroyed the ship, how to beat it, the run so far, and the way back in.

@export var picture_scene: PackedScene

var simulation: Simulation

@onready var statistics_button: Button = %Statistics
@onready var _portrait: Container = %Portrait
@onready var _summary: RunSummary = %Summary
@onready var _culprit: Label = %Culprit
@onready var _advice: Label = %Advice
@onready var _retry: Button = %Retry
@onready var _retreat: Button = %Retreat
@onready var _relief: Label = %Relief
@onready var _retreat_note: Label = %RetreatNote
@onready var _stake_lost: Label = %StakeLost


func _ready() -> void:
	_retry.pressed.connect(func() -> void: simulation.apply(GameCommand.retry()))
	_retreat.pressed.connect(func() -> void: simulation.apply(GameCommand.retreat()))
	simulation.hive_lost.connect(_stake_lost.show)
	simulation.system_entered.connect(_stake_lost.hide.unbind(1))


func opened() -> void:
	var culprit: CodexPage = simulation.get_culprit_page()
	_portrait.visible = culprit != null
	if culprit != null:
		(RowList.add(_portrait, picture_scene, "Picture") as EntryPicture).show_page(culprit)


func closed() -> void:
	RowList.clear(_portrait)


func refresh() -> void:
	var status: GameStatus = simulation.get_status()
	var refuge: int = status.retreat_level
	_blame(simulation.get_culprit())
	_summary.show_status(status)
	_relief.visible = status.relief > 0.0
	_relief.text = (
		tr("You know this fight now, and take %d%% less damage until you win it.")
		% roundi(100.0 * status.relief)
	)
	_retreat.visible = refuge > 0
	_retreat_note.visible = refuge > 0
	_retreat.text = tr("Retreat to system %d") % refuge


func _blame(culprit: Entry) -> void:
	_culprit.visible = culprit != null
	_advice.visible = culprit != null and not culprit.text.is_empty()
	if culprit != null:
		_culprit.text = tr("Destroyed by: %s") % culprit.title
		_advice.text = culprit.text
