class_name HudNumber
extends Label
## A number in the language's own format, written again only when it changes.

var value: float = 0.0:
	set(new_value):
		if new_value != value:
			value = new_value
			text = Numbers.compact(value)


func _notification(what: int) -> void:
	if what == NOTIFICATION_TRANSLATION_CHANGED:
		text = Numbers.compact(value)
