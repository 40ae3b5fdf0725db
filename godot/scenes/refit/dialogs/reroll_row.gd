class_name RerollRow
extends HBoxContainer
## An addon, and the button that trades it for a new one.

@onready var button: Button = %Button


func show_addon(addon: StatLine, allowed: bool) -> void:
	%Addon.show_line(addon)
	button.disabled = not allowed
