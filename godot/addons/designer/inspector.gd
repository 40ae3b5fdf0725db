@tool
extends EditorInspectorPlugin
## Opens a designed node's numbers, which Godot would fold away, and puts a slider under a seed,
## which is text and so cannot be scrubbed.

const DESIGNED: Array[String] = ["Ship", "Weapon", "LootGenerator", "SystemGenerator"]


class Scrubber:
	extends EditorProperty

	const LAST_SEED: int = 200

	var slider: HSlider = HSlider.new()

	func _init() -> void:
		slider.max_value = LAST_SEED
		slider.scrollable = false
		slider.value_changed.connect(_on_value_changed)
		add_child(slider)
		add_focusable(slider)

	func _update_property() -> void:
		slider.set_value_no_signal(str(get_edited_object().get(&"seed")).to_float())

	func _on_value_changed(value: float) -> void:
		emit_changed(&"seed", str(roundi(value)))


func _can_handle(object: Object) -> bool:
	return object.get_class() in DESIGNED


func _parse_end(_object: Object) -> void:
	_unfold_first_file.call_deferred()


func _parse_property(
	_object: Object,
	_type: Variant.Type,
	property: String,
	_hint: PropertyHint,
	_hint_text: String,
	_usage: int,
	_wide: bool
) -> bool:
	if property == "seed":
		add_property_editor(property, Scrubber.new(), true, "Scrub Seed")
	return false


func _unfold_first_file() -> void:
	var inspector: EditorInspector = EditorInterface.get_inspector()
	for section: Control in inspector.find_children("*", "EditorInspectorSection", true, false):
		if section.tooltip_text.ends_with(".json"):
			section.call(&"unfold")
			return
