class_name OptionsScreen
extends Screen
## The options, in tabs. Each row applies its own setting.

@onready var _tabs: TabContainer = %Tabs
@onready var _scale_note: Label = %ScaleNote


func _ready() -> void:
	first_focus = _tabs.get_tab_bar()
	Options.changed.connect(refresh)
	get_window().size_changed.connect(refresh)


func refresh() -> void:
	var largest: float = Options.largest_scale()
	var capped: bool = Options.settings.get_number(&"interface_scale") > largest
	var note: String = tr("This window holds an interface scale of %d%% at most.")
	_scale_note.text = note % floori(largest * 100.0) if capped else ""
