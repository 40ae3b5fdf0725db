class_name BenchControls
extends PanelContainer
## Sets a workbench's node: whichever of kind, rank, seed and level it has. It also watches the
## content files, so that an edit in the Inspector reaches a workbench that is running.

## At the start, and whenever a control or a content file has changed.
signal changed(preview: Preview)

## A Weapon, LootGenerator or SystemGenerator.
@export var subject: Node
@export var title: String = ""
@export_multiline var blurb: String = ""

@onready var _kind: OptionButton = %Kind
@onready var _level: SpinBox = %Level
@onready var _level_slider: HSlider = %LevelSlider
@onready var _seed: LineEdit = %Seed


func _ready() -> void:
	get_canvas_layer_node().show()
	(%Title as Label).text = title
	(%Blurb as Label).text = blurb
	for property: String in ["kind", "rank", "seed"]:
		(get_node("%%%sRow" % property.capitalize()) as Control).visible = property in subject
	_level.set_value_no_signal(subject.get(&"level"))
	_level_slider.set_value_no_signal(_level.value)
	if "rank" in subject:
		(%Rank as OptionButton).selected = subject.get(&"rank")
	if "seed" in subject:
		_seed.text = subject.get(&"seed")
	_announce.call_deferred()


func offer_kinds(kinds: PackedStringArray) -> void:
	_kind.clear()
	for kind: String in kinds:
		_kind.add_item(kind)
	_kind.selected = kinds.find(subject.get(&"kind"))


func _change(value: Variant, property: StringName) -> void:
	subject.set(property, value)
	_announce()


func _announce() -> void:
	changed.emit(subject.call(&"preview"))


func _on_kind_selected(index: int) -> void:
	_change(_kind.get_item_text(index), &"kind")


func _on_level_changed(level: float) -> void:
	_level.set_value_no_signal(level)
	_level_slider.set_value_no_signal(level)
	_change(roundi(level), &"level")


func _on_new_seed_pressed() -> void:
	_seed.text = str(randi_range(1, 99_999))
	_change(_seed.text, &"seed")


func _on_watch_timeout() -> void:
	if subject.call(&"refresh_content"):
		_announce()
