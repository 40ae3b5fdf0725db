class_name ItemCard
extends PanelContainer
## Everything about one item. It needs no [Simulation], but must be in the tree before it is filled.

const STAT_ROW: PackedScene = preload("res://scenes/refit/card/stat_row.tscn")
const ADDON_ROW: PackedScene = preload("res://scenes/refit/card/addon_row.tscn")
const NOTE: PackedScene = preload("res://scenes/refit/card/card_note.tscn")
## Lines that follow from the damage a second, and so can be spared.
const SPARE_LINES: Array[StringName] = [&"hit", &"rate"]
## Wrapped text finds its height only after a layout pass.
const FRAMES_TO_SETTLE: int = 2
## A label that may be cut short has no height without a limit.
const MOST_NOTE_LINES: int = 12

## English text above the item's name.
@export var caption: String
## An Extension is described in any case, as its numbers do not say what it does.
@export var shows_description: bool = true

## What must fit the window's height. The card leaves out its least important parts until it does.
var column: Control = self

var _note_count: int = 0
var _omissions: int = 0
var _settled_at: int = 0


func _process(_delta: float) -> void:
	var is_too_tall: bool = column.get_combined_minimum_size().y > get_viewport_rect().size.y
	if is_too_tall and is_visible_in_tree() and Engine.get_process_frames() >= _settled_at:
		# Later, so that the other cards in the column do the same.
		_omit_more.call_deferred()


## With [param fitted], each number shows its difference from that item. Clears the notes.
func show_item(item: ItemView, fitted: ItemView = null) -> void:
	_omissions = 0
	_settled_at = Engine.get_process_frames() + FRAMES_TO_SETTLE
	_show_header(item)
	_show_perk(item.perk())
	%Description.visible = shows_description or item.category == &"extension"
	%Description.text = item.description()
	_limit_lines(%Description, -1)
	%Description.set_meta(&"spare", item.category != &"extension")
	var lines: Array[StatLine] = item.lines(fitted)
	for row: StatRow in RowList.fill(%Lines, STAT_ROW, lines.size()):
		row.show_line(lines[row.get_index()])
		row.set_meta(&"spare", lines[row.get_index()].id in SPARE_LINES)
	var addons: Array[StatLine] = item.addons()
	for row: AddonRow in RowList.fill(%Addons, ADDON_ROW, addons.size()):
		row.show_line(addons[row.get_index()])
	%AddonsRule.visible = not addons.is_empty()
	_show_notes(0)


## Adds a line of translated text at the foot, in one of the Theme's label variations.
func add_note(text: String, variation: StringName) -> void:
	var note: Label = _show_notes(_note_count + 1).back()
	note.text = text
	note.theme_type_variation = variation
	_limit_lines(note, MOST_NOTE_LINES)


## First what the rest of the card implies, then rules and muted notes, and last the ends of others.
func _omit_more() -> void:
	_omissions += 1
	_settled_at = Engine.get_process_frames() + FRAMES_TO_SETTLE
	if _omissions == 1:
		for part: Control in %Lines.get_children() + [%Description]:
			part.visible = part.visible and not part.get_meta(&"spare", false)
		return
	%AddonsRule.hide()
	%NotesRule.hide()
	for note: Label in %Notes.get_children():
		if _omissions > 2:
			_limit_lines(note, maxi(note.get_visible_line_count() - 1, 1))
		elif note.theme_type_variation == &"MutedLabel":
			note.hide()
	if _omissions > 3:
		_limit_lines(%Description, maxi(%Description.get_visible_line_count() - 1, 1))


static func _limit_lines(note: Label, most: int) -> void:
	if note.max_lines_visible != most:
		note.max_lines_visible = most
		# Otherwise the label keeps the height that it had.
		note.notification(NOTIFICATION_THEME_CHANGED)


func _show_header(item: ItemView) -> void:
	var colour: Color = RarityLook.colour(item, self)
	%Caption.visible = not caption.is_empty()
	%Caption.text = tr(caption)
	%Wash.self_modulate = colour
	%Frame.theme_type_variation = RarityLook.frame(item)
	%Icon.texture = Icons.item(item.kind)
	%Title.text = item.own_name()
	%Kind.add_theme_color_override(&"font_color", colour)
	if item.rarity == ItemView.LEGENDARY:
		%Kind.text = item.title()
		%Level.text = tr("%s · level %d") % [item.grade_title(), item.level]
	else:
		%Kind.text = item.grade_title()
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
	return RowList.fill(%Notes, NOTE, count)
