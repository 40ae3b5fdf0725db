class_name SaveIntake
extends Node
## Gives the profile the codices of the saves that are older than it, one save a frame.


func _process(_delta: float) -> void:
	set_process(Session.profile.take_in_a_save())
