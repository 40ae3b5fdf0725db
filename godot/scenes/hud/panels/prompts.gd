class_name HudPrompts
extends VBoxContainer
## The lines above the slots: a refusal, what the interact key would do, cruise and the controls.

const THRUST: Array[StringName] = [&"thrust_up", &"thrust_left", &"thrust_down", &"thrust_right"]

@export var toast_seconds: float = 1.6
@export var fade_seconds: float = 0.3

var _toasting: Tween

@onready var _toast: Label = %Toast
@onready var _interact: HudKeyHint = %Interact
@onready var _cruise: Control = %Cruise
@onready var _cruise_bar: ProgressBar = %CruiseBar
@onready var _controls: Label = %Controls


func _ready() -> void:
	_write_controls()


func _notification(what: int) -> void:
	if what == NOTIFICATION_TRANSLATION_CHANGED and is_node_ready():
		_write_controls()
		# A refusal arrives translated, so it cannot follow.
		dismiss_toast()


func show_status(status: GameStatus, can_dock: bool, can_jump: bool) -> void:
	_interact.visible = can_dock or can_jump
	_interact.text = "Jump" if can_jump else "Dock"
	_cruise.visible = status.cruise > 0.0 and not status.docked and not status.destroyed
	_cruise.modulate.a = status.cruise
	_cruise_bar.value = status.cruise
	_controls.visible = status.level == 1 and status.kills == 0


func toast(reason: String) -> void:
	if _toasting != null:
		_toasting.kill()
	_toast.text = reason
	_toast.modulate.a = 1.0
	_toast.show()
	_toasting = create_tween()
	_toasting.tween_property(_toast, ^"modulate:a", 0.0, fade_seconds).set_delay(toast_seconds)
	_toasting.tween_callback(_toast.hide)


func dismiss_toast() -> void:
	_toast.hide()


func _write_controls() -> void:
	var keys: Array[String] = [
		"".join(THRUST.map(InputLabels.of)),
		InputLabels.of(&"fire_1"),
		InputLabels.of(&"fire_2"),
		InputLabels.of(&"inventory"),
	]
	_controls.text = tr("%s: fly  ·  Mouse: aim  ·  %s, %s: fire  ·  %s: inventory") % keys
