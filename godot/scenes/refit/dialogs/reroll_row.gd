class_name RerollRow
extends HBoxContainer
## An addon, and the button that trades it for a new one.

signal chosen


func _ready() -> void:
	%Button.pressed.connect(chosen.emit)


func show_addon(addon: StatLine, allowed: bool) -> void:
	%Addon.show_line(addon)
	%Button.disabled = not allowed
