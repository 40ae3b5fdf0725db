class_name Screen
extends Control
## One page of a [ScreenStack]. Subclasses fill themselves in by the three hooks at the end.

## The player has backed out of it. A screen that is merely cleared away does not emit this.
signal dismissed

@export var first_focus: Control
@export var back_button: BaseButton
## Whether Esc backs out of it.
@export var dismissible: bool = true
## Whether the screen below stays in sight.
@export var overlay: bool = false
## Whether the world behind it is darkened.
@export var shaded: bool = true
## For a screen that opens by itself in a fight: a click meant as a shot must not land on it.
@export_range(0.0, 1.0, 0.05, "suffix:s") var mouse_delay: float = 0.0

var stack: ScreenStack:
	get:
		return get_parent() as ScreenStack


func _notification(what: int) -> void:
	if what == NOTIFICATION_READY and back_button != null:
		back_button.pressed.connect(dismiss)


func dismiss() -> void:
	if stack.has(self):
		stack.remove(self)
		dismissed.emit()


## Called when it joins the stack.
func opened() -> void:
	pass


## Called each time that it comes to the top, as the language or the saves may have changed.
func refresh() -> void:
	pass


## Called when it leaves the stack.
func closed() -> void:
	pass
