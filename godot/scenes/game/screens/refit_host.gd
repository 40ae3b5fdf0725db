class_name RefitHost
extends Screen
## Puts the refit screen on the stack. Backing out of it at a planet undocks.

signal crystals_chosen

var simulation: Simulation:
	set(value):
		simulation = value
		(%RefitScreen as RefitScreen).simulation = value

@onready var _screen: RefitScreen = %RefitScreen


func _ready() -> void:
	_screen.close_requested.connect(dismiss)
	_screen.crystals_requested.connect(crystals_chosen.emit)
	dismissed.connect(_undock)


func opened() -> void:
	_screen.open(RefitScreen.INVENTORY)


func closed() -> void:
	_screen.close()


func shows(tab: int) -> bool:
	return _screen.current_tab == tab


func show_tab(tab: int) -> void:
	if not shows(tab):
		_screen.open(tab)


func _undock() -> void:
	if simulation.can(GameCommand.undock()):
		simulation.apply(GameCommand.undock())
