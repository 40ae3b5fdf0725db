class_name EntryCard
extends FocusablePanel
## A picture, a name and an explanation.

@onready var picture: EntryPicture = %Picture
@onready var _words: VBoxContainer = %Words
@onready var _title: Label = %Title
@onready var _note: Label = %Note
@onready var _kills: Label = %Kills
@onready var _text: Label = %Text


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
