class_name BindingCell
extends Button
## One binding of an action. A press asks for a new one, and a right click clears it.

@export var slot: StringName
@export var conflict_frame: StyleBox

var action: StringName

var _in_conflict: bool = false


func _gui_input(event: InputEvent) -> void:
	var click: InputEventMouseButton = event as InputEventMouseButton
	if click != null and click.pressed and click.button_index == MOUSE_BUTTON_RIGHT:
		clear()


func _draw() -> void:
	if _in_conflict:
		draw_style_box(conflict_frame, Rect2(Vector2.ZERO, size))


func refresh() -> void:
	disabled = GameSettings.is_binding_fixed(action, slot)
	icon = InputNames.glyph(_event()) if slot == &"pad" else null
	text = "" if icon != null else label()
	tooltip_text = label() if icon != null else ""
	self_modulate.a = 0.45 if _event() == null else 1.0
	_in_conflict = not Options.settings.get_conflicts(action, slot).is_empty()
	queue_redraw()


func label() -> String:
	return "–" if _event() == null else InputNames.label(_event())


func clear() -> void:
	Options.set_binding(action, slot, &"")


func _event() -> InputEvent:
	return GameSettings.event_of(Options.settings.get_binding(action, slot))
