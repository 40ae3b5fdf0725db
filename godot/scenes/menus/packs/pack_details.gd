class_name PackDetails
extends VBoxContainer
## The selected pack at large, and what can be done with it.

const MOST_REASONS: int = 6

@onready var reasons_button: Button = %Reasons
@onready var earlier_button: Button = %Earlier
@onready var later_button: Button = %Later
@onready var remove_button: Button = %Remove
@onready var _cover: TextureRect = %Cover
@onready var _title: Label = %Title
@onready var _byline: Label = %Byline
@onready var _brings: Label = %Brings
@onready var _refusal: Label = %Refusal
@onready var _text: Label = %Text


func show_pack(pack: PackView) -> void:
	var is_sound: bool = pack.faults.is_empty()
	var facts: Array[String] = [
		"" if pack.version.is_empty() else tr("Version %s") % pack.version,
		tr("Comes with the game") if pack.bundled else pack.author,
	]
	PackRow.show_cover(pack, _cover)
	_title.text = pack.title
	_byline.text = " · ".join(facts.filter(func(fact: String) -> bool: return not fact.is_empty()))
	_brings.text = " · ".join(pack.brings)
	_refusal.visible = not is_sound
	_text.text = pack.description if is_sound else "\n".join(pack.faults.slice(0, MOST_REASONS))
	reasons_button.text = tr("Notes") if is_sound else tr("All reasons")
	reasons_button.visible = not (is_sound and pack.notes.is_empty())
	remove_button.visible = not pack.bundled


## Makes a step left from the edge of the pane lead to [param row], and a step right lead here.
func link_to(row: PackRow) -> void:
	var first: Button = reasons_button if reasons_button.visible else earlier_button
	earlier_button.focus_neighbor_left = NodePath()
	first.focus_neighbor_left = first.get_path_to(row.button)
	row.switch.focus_neighbor_right = row.switch.get_path_to(first)
