class_name PowerPanel
extends VBoxContainer
## Right of the field: the clock or the shots left, the powers, and buttons for mouse and touch.

signal power_chosen(kind: int)
signal swap_chosen
signal pause_chosen

## So few seconds or shots are shown in red.
const FEW: int = 5


func _ready() -> void:
	for button: PowerButton in %Powers.get_children():
		button.pressed.connect(power_chosen.emit.bind(button.kind))
	%Swap.pressed.connect(swap_chosen.emit)
	%Pause.pressed.connect(pause_chosen.emit)
	%Sound.pressed.connect(func() -> void: Audio.muted = not Audio.muted)
	Audio.muted_changed.connect(_show_sound)
	_show_sound()


func show_status(status: CrystalStatus) -> void:
	_show_limit(status)
	for button: PowerButton in %Powers.get_children():
		button.show_count(status.powers)
		button.disabled = status.powers[button.get_index()] == 0
		button.visible = button.kind != CrystalRound.FREEZE or status.seconds >= 0
		button.theme_type_variation = &"PrimaryButton" if button.kind == status.loaded else &""
	%Charge.visible = status.charge >= 0.0
	%Charge.create_tween().tween_property(%Charge, ^"value", status.charge, 0.3)


func _show_limit(status: CrystalStatus) -> void:
	var count: int = maxi(status.seconds, status.shots_left)
	%Limit.visible = count >= 0
	%Amount.text = TimeText.duration(count) if status.seconds >= 0 else str(count)
	%Amount.theme_type_variation = &"BadLabel" if count <= FEW else &"ValueLabel"
	if status.frozen_for > 0:
		%Caption.text = tr("Frozen")
		%Amount.text = TimeText.duration(status.frozen_for)
		%Amount.theme_type_variation = &"GoodLabel"
	elif status.seconds < 0:
		%Caption.text = tr("Shots left")
	else:
		%Caption.text = tr("Next row") if status.interval > 0 else tr("Time left")


func _show_sound() -> void:
	%Sound.icon = Icons.glyph(&"muted" if Audio.muted else &"sound")
