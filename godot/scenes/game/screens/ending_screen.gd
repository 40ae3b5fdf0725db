class_name EndingScreen
extends Screen
## The end of the campaign. The run may go on after it.

var simulation: Simulation

@onready var statistics_button: Button = %Statistics
@onready var title_button: Button = %MainMenu
@onready var _record: RunRecord = %Record


func refresh() -> void:
	_record.show_status(simulation.get_status())
