extends OptionRow
## The usual frame caps, and then none. The file may hold any other.

@export var caps: PackedInt32Array = PackedInt32Array([30, 60, 90, 120, 144, 165, 240, 360])

@onready var _stepper: Stepper = %Control


func more() -> void:
	Options.set_number(option, _defaults.get_number(option))


func _word(settings: GameSettings) -> String:
	var cap: int = int(settings.get_number(option))
	return tr("No limit") if cap == 0 else tr("%d fps") % cap


func _bind() -> void:
	_stepper.stepped.connect(_step)


func _show_value() -> void:
	_stepper.show_item(_word(Options.settings), _index(), caps.size() + 1)


func _step(by: int) -> void:
	var index: int = posmod(_index() + by, caps.size() + 1)
	Options.set_number(option, caps[index] if index < caps.size() else 0)


func _index() -> int:
	var cap: int = int(Options.settings.get_number(option))
	return caps.size() if cap == 0 else caps.bsearch(cap)
