class_name PackChoice
extends HBoxContainer
## Picks the packs of one new game. It begins with those that are on, and changes no switch.

signal changed

const MAIN_CAMPAIGN: String = "campaign"
const ROW_HEIGHT: float = 40.0
const MOST_ROWS: float = 2.0

@export var tick_scene: PackedScene

## The first reason why the chosen packs cannot be played together, or "".
var fault: String = ""

var _boxes: Dictionary[String, CheckBox] = {}

@onready var _ticks: GridContainer = %Ticks


func open() -> void:
	RowList.clear(_ticks)
	_boxes.clear()
	fault = ""
	for pack: PackView in Session.packs.list():
		if pack.faults.is_empty():
			var box: CheckBox = RowList.add(_ticks, tick_scene, "Pack" + pack.key.to_pascal_case())
			box.text = pack.title
			if pack.key == MAIN_CAMPAIGN:
				box.text = tr("Campaign: %s") % pack.title
				box.text_overrun_behavior = TextServer.OVERRUN_NO_TRIMMING
			box.button_pressed = pack.on
			box.toggled.connect(_on_toggled.unbind(1))
			_boxes[pack.key] = box
	var rows: float = ceilf(float(_boxes.size()) / _ticks.columns)
	(%Scroll as Control).custom_minimum_size.y = minf(rows, MOST_ROWS) * ROW_HEIGHT
	visible = not _boxes.is_empty()


## In the order of the library.
func ids() -> PackedStringArray:
	return _boxes.keys().filter(func(id: String) -> bool: return _boxes[id].button_pressed)


func _on_toggled() -> void:
	fault = Session.packs.faults_of(ids()).get_slice("\n", 0)
	changed.emit()
