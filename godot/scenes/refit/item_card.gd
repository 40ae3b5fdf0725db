class_name ItemCard
extends PanelContainer
## Everything about one item. It needs no [Simulation], but must be in the tree before it is filled.

const STAT_ROW: PackedScene = preload("res://scenes/refit/card/stat_row.tscn")
const ADDON_ROW: PackedScene = preload("res://scenes/refit/card/addon_row.tscn")
const NOTE: PackedScene = preload("res://scenes/refit/card/card_note.tscn")

## English text above the item's name.
@export var caption: String
## An Extension is described in any case, as its numbers do not say what it does.
@export var shows_description: bool = true

var _note_count: int = 0


## With [param fitted], each number shows its difference from that item. Clears the notes.
func show_item(item: ItemView, fitted: ItemView = null) -> void:
	_show_header(item)
	_show_perk(item.perk())
	%Description.visible = shows_description or item.category == &"extension"
	%Description.text = item.description()
	var lines: Array[StatLine] = item.lines(fitted)
	for row: StatRow in Rows.fill(%Lines, STAT_ROW, lines.size()):
		row.show_line(lines[row.get_index()])
	var addons: Array[StatLine] = item.addons()
	for row: AddonRow in Rows.fill(%Addons, ADDON_ROW, addons.size()):
		row.show_line(addons[row.get_index()])
	%AddonsRule.visible = not addons.is_empty()
	_show_notes(0)


## Adds a line of translated text at the foot, in one of the Theme's label variations.
func add_note(text: String, variation: StringName) -> void:
	var note: Label = _show_notes(_note_count + 1).back()
	note.text = text
	note.theme_type_variation = variation


func _show_header(item: ItemView) -> void:
	var colour: Color = RarityLook.colour(item, self)
	%Caption.visible = not caption.is_empty()
	%Caption.text = tr(caption)
	%Wash.self_modulate = colour
	%Frame.theme_type_variation = RarityLook.frame(item)
	%Icon.texture = Icons.item(item.kind)
	%Title.text = item.title()
	%Kind.text = "%s · %s" % [item.rarity_title(), item.category_title()]
	%Kind.add_theme_color_override(&"font_color", colour)
	%Level.text = tr("Item level %d") % item.level


func _show_perk(perk: Entry) -> void:
	%Perk.visible = perk != null
	if perk:
		%PerkIcon.texture = Icons.perk(perk.id)
		%PerkTitle.text = perk.title
		%PerkText.text = perk.text


func _show_notes(count: int) -> Array[Node]:
	_note_count = count
	%NotesRule.visible = count > 0
	%Notes.visible = count > 0
	return Rows.fill(%Notes, NOTE, count)
