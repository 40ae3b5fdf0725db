class_name EntryCard
extends FocusablePanel
## A picture, a name and an explanation.

@export var line_scene: PackedScene
@export var wide_portrait_size: float = 160.0
@export var wide_item_size: float = 96.0

@onready var picture: EntryPicture = %Picture
@onready var _words: VBoxContainer = %Words
@onready var _title: Label = %Title
@onready var _note: Label = %Note
@onready var _kills: Label = %Kills
@onready var _text: Label = %Text
@onready var _faction: EntryLine = %Faction
@onready var _parts: GridContainer = %Parts


func show_entry(entry: Entry) -> void:
	_title.text = entry.title
	_text.text = entry.text


func show_talent(talent: TalentView) -> void:
	picture.show_artwork(Icons.talent(talent.id))
	_title.text = talent.title
	_text.text = talent.rank_text
	_note.text = talent.kind_text
	_note.show()


func show_ship(ship: ShipView) -> void:
	picture.show_ship(ship.look)
	_title.text = ship.title
	_text.text = "%s\n%s: %s" % [ship.rule.text, ship.manoeuvre.title, ship.manoeuvre.text]
	_note.text = ", ".join(ship.kit.map(func(item: Entry) -> String: return item.title))
	_note.show()


func show_page(page: CodexPage) -> void:
	picture.show_page(page)
	_text.visible = page.met
	if not page.met:
		_title.text = tr("Not met yet")
		_title.theme_type_variation = &"MutedLabel"
		_words.alignment = BoxContainer.ALIGNMENT_CENTER
		theme_type_variation = &"InsetPanel"
		return
	_title.text = page.title
	_text.text = page.item.description() if page.item != null else page.text
	_note.text = page.note
	_note.visible = not page.note.is_empty()
	_kills.text = tr("Destroyed: %s") % Numbers.compact(page.kills)
	_kills.visible = page.kills >= 0
	_faction.visible = page.faction != null
	if page.faction != null:
		_faction.show_faction(page.faction)
	_parts.visible = not page.parts.is_empty()
	for part: CodexPart in page.parts:
		(RowList.add(_parts, line_scene, part.id.to_pascal_case()) as EntryLine).show_part(part)


## Lays it out for a row of its own. Call it before it is filled in.
func widen() -> void:
	picture.portrait_size = wide_portrait_size
	picture.item_size = wide_item_size
	_parts.columns = 2
