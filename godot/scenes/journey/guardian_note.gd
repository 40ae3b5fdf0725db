class_name GuardianNote
extends HBoxContainer
## The next guardian on the way: its shape, its name and how far off it is.

@onready var _picture: EntryPicture = %Picture
@onready var _name: Label = %Name
@onready var _distance: Label = %Distance


func show_next(simulation: Simulation, here: int) -> void:
	var is_ahead: Callable = func(guardian: Milestone) -> bool: return guardian.level > here
	var ahead: Array[Milestone] = simulation.journey.get_guardians().filter(is_ahead)
	visible = not ahead.is_empty()
	if not visible:
		return
	var jumps: int = ahead[0].level - here
	_picture.show_ship(ahead[0].id)
	_name.text = ahead[0].title
	_distance.text = tr_n("%d system ahead", "%d systems ahead", jumps) % jumps
