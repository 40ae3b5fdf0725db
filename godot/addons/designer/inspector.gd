@tool
extends EditorInspectorPlugin
## Shows a designed node's part of the content, and opens the first of it, which Godot would fold
## away. It also puts a slider under a seed, which is text and so cannot be scrubbed.

const CopyDialog := preload("copy_dialog.gd")
const FieldRow := preload("field_row.gd")
const DESIGNED: Array[String] = [
	"Ship", "Weapon", "LootGenerator", "SystemGenerator", "ContentEntry"
]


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


func _parse_begin(object: Object) -> void:
	var buttons: HFlowContainer = HFlowContainer.new()
	if object.get(&"kind") is StringName and object.get(&"kind") not in [&"", &"player"]:
		_add_button(buttons, "New from this one…", _ask_for_copy.bind(object))
	var feel: WeaponFeel = _feel_of(object as Weapon)
	if feel != null:
		_add_button(buttons, "Look and sound", EditorInterface.edit_resource.bind(feel))
	add_custom_control(buttons)


func _parse_end(_object: Object) -> void:
	_unfold_first_file.call_deferred()


func _parse_property(
	object: Object,
	_type: Variant.Type,
	property: String,
	_hint: PropertyHint,
	hint_text: String,
	_usage: int,
	_wide: bool
) -> bool:
	if property == "seed":
		add_property_editor(property, Scrubber.new(), true, "Scrub Seed")
	var is_content: bool = object.call(&"get_field", property) != null
	if is_content:
		add_custom_control(FieldRow.new(object as Node, property, hint_text))
	return is_content


func _add_button(row: Container, text: String, action: Callable) -> void:
	var button: Button = Button.new()
	button.text = text
	button.size_flags_horizontal = Control.SIZE_EXPAND_FILL
	button.pressed.connect(action, CONNECT_DEFERRED)
	row.add_child(button)


func _ask_for_copy(subject: Node) -> void:
	EditorInterface.popup_dialog_centered(CopyDialog.new(subject))


func _feel_of(weapon: Weapon) -> WeaponFeel:
	if weapon == null:
		return null
	var look: Variant = weapon.get("weapons/%s/look" % weapon.kind)
	var own: WeaponFeel = WeaponFeel.saved(weapon.kind)
	return WeaponFeel.saved(look) if own == null and look != null else own


func _unfold_first_file() -> void:
	var inspector: EditorInspector = EditorInterface.get_inspector()
	for section: Control in inspector.find_children("*", "EditorInspectorSection", true, false):
		if section.tooltip_text.ends_with(".json"):
			section.call(&"unfold")
			return
