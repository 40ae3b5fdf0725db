class_name ReasonRow
extends FocusablePanel
## One reason.

@onready var label: Label = %Text


func _ready() -> void:
	focus_entered.connect(queue_redraw)
	focus_exited.connect(queue_redraw)
