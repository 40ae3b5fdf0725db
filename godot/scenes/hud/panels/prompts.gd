class_name HudPrompts
extends VBoxContainer
## The lines above the slots: a refusal, what a key would do now, and cruise.

@export var toast_seconds: float = 1.6
@export var fade_seconds: float = 0.3
## Any wider, and a refusal would reach the corners' panels.
@export var widest_toast: float = 448.0

var _toasting: Tween

@onready var _toast: Label = %Toast
@onready var _picks: HudKeyHint = %Picks
@onready var _interact: HudKeyHint = %Interact
@onready var _cruise: Control = %Cruise
@onready var _cruise_bar: ProgressBar = %CruiseBar


func _notification(what: int) -> void:
	if what == NOTIFICATION_TRANSLATION_CHANGED and is_node_ready():
		# A refusal arrives translated, so it cannot follow.
		dismiss_toast()


## [param interaction] is what the interact key would do, or "".
func show_status(status: GameStatus, interaction: String, is_calm: bool) -> void:
	var has_other_prompt: bool = not interaction.is_empty() or $Beacon.visible
	var is_at_leisure: bool = is_calm and not (status.destroyed or has_other_prompt)
	_picks.visible = is_at_leisure and status.talent_points > 0
	_interact.visible = not interaction.is_empty()
	_interact.text = interaction
	_cruise.visible = status.cruise > 0.0 and not status.docked and not status.destroyed
	if _cruise.visible:
		_cruise.modulate.a = status.cruise
		_cruise_bar.value = status.cruise


func toast(reason: String) -> void:
	if _toasting != null:
		_toasting.kill()
	HudStyle.write_within(_toast, reason, widest_toast)
	_toast.modulate.a = 1.0
	_toast.show()
	_toasting = create_tween()
	_toasting.tween_property(_toast, ^"modulate:a", 0.0, fade_seconds).set_delay(toast_seconds)
	_toasting.tween_callback(_toast.hide)


func dismiss_toast() -> void:
	_toast.hide()
