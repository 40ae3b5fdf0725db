class_name JunkFilterDialog
extends RefitOverlay
## Chooses the junk that is scrapped as it is picked up.

## The highest rarity that each button has scrapped.
const RAREST: Array[int] = [-1, ItemView.COMMON, ItemView.RARE, ItemView.EPIC]

var _simulation: Simulation


func _ready() -> void:
	%CancelButton.pressed.connect(hide)
	for button: Button in %Choices.get_children():
		button.pressed.connect(_choose.bind(RAREST[button.get_index()]))


func open_for(simulation: Simulation) -> void:
	_simulation = simulation
	var chosen: int = RAREST.find(simulation.inventory.get_junk_filter())
	for button: Button in %Choices.get_children():
		button.set_pressed_no_signal(button.get_index() == chosen)
	present(%Choices.get_child(chosen))


func _choose(rarest: int) -> void:
	_simulation.apply(GameCommand.filter_junk(rarest))
	hide()
