class_name PrizeHost
extends Screen
## Puts the choice of a boss's prize on the stack.

## It opens by itself, perhaps on a pilot who is still dashing with the button that backs out.
const GUARD_SECONDS: float = 0.4

var simulation: Simulation:
	set(value):
		simulation = value
		(%PrizeScreen as PrizeScreen).simulation = value

@onready var _screen: PrizeScreen = %PrizeScreen


func _ready() -> void:
	mouse_delay = GUARD_SECONDS
	_screen.close_requested.connect(dismiss)


func refresh() -> void:
	_screen.open()


func closed() -> void:
	_screen.close()
