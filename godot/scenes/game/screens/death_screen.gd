class_name DeathScreen
extends Screen
## What destroyed the ship, how to beat it, and the way back in.

var simulation: Simulation

@onready var _culprit: Label = %Culprit
@onready var _advice: Label = %Advice
@onready var _retry: Button = %Retry
@onready var _retreat: Button = %Retreat
@onready var _retreat_note: Label = %RetreatNote


func _ready() -> void:
	_retry.pressed.connect(func() -> void: simulation.apply(GameCommand.retry()))
	_retreat.pressed.connect(func() -> void: simulation.apply(GameCommand.retreat()))


## Both are already translated, and may be empty.
func blame(culprit: String, advice: String) -> void:
	_culprit.visible = not culprit.is_empty()
	_culprit.text = tr("Destroyed by: %s") % culprit
	_advice.visible = not advice.is_empty()
	_advice.text = advice


func refresh() -> void:
	var refuge: int = simulation.get_status().retreat_level
	_retreat.visible = refuge > 0
	_retreat_note.visible = refuge > 0
	_retreat.text = tr("Retreat to system %d") % refuge
