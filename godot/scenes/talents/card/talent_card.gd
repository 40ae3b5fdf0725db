class_name TalentCard
extends PanelContainer
## A talent, or another part of a build, in the colours of its families.

const NOTE: PackedScene = preload("res://scenes/talents/card/note_row.tscn")
const CHANGE: PackedScene = preload("res://scenes/talents/card/change_row.tscn")
const MOST_NAMES: int = 2

## Where the card cannot keep within this, its icon and text shrink, and its least news is left out.
@export var most_height: float = 440.0
@export var wash_height: float = 170.0
@export var largest_icon: float = 112.0
@export var least_icon: float = 56.0
@export var usual_font_size: int = 18
@export var small_font_size: int = 16

## Whether the player points at it.
var is_lit: bool = false:
	set(value):
		is_lit = value
		queue_redraw()

## Of its left and right sides, which differ for a fusion.
var _colours: PackedColorArray = [Color.WHITE, Color.WHITE]
## The rows that may be left out, in the order in which they go.
var _spare_rows: Array[Control] = []

@onready var _text: Label = %Text


func _ready() -> void:
	# A label's height is known only once its width is.
	for label: Label in [%Title, %Kind, _text]:
		label.custom_minimum_size.x = _inner_width()
		label.size.x = _inner_width()


func _draw() -> void:
	CardWash.paint(self, _colours[0], _colours[-1], wash_height, is_lit)


## Whether its [param rank] is one of the few picks that a build is planned round.
static func is_grand(talent: TalentView, rank: int) -> bool:
	return talent.tier in [&"capstone", &"fusion"] or is_mastered(talent, rank)


static func is_mastered(talent: TalentView, rank: int) -> bool:
	return talent.mastery > 0 and rank >= talent.max_rank


## For a part of the build that is no talent. The texts are already translated.
func show_entry(entry: Entry, icon: Texture2D, kind: String, colour: Color) -> void:
	_begin(entry.title, icon, kind, [colour])
	_text.text = entry.text
	_fit()


func show_item(item: ItemView) -> void:
	var colour: Color = HudStyle.rarity_colour(item.rarity)
	_begin(item.own_name(), Icons.item(item.kind), item.grade_title(), [colour])
	_text.text = item.description()
	_fit()


## As the build has it.
func show_talent(talent: TalentView) -> void:
	_begin_talent(talent, talent.rank)
	if talent.rank > 0:
		_text.text = talent.total_text
	else:
		_write_rank(tr("Not learnt"), &"MutedLabel")
	if talent.rank > 0 and talent.rank < talent.max_rank:
		_spare_rows.append(_note(Icons.glyph(&"upgrade"), tr("Next rank: %s") % talent.next_text))
	if talent.mastery > 0 and talent.rank + 1 < talent.max_rank:
		var mastered: String = tr("Once mastered: %s") % talent.mastered_text
		_spare_rows.push_front(_note(Icons.glyph(&"upgrade"), mastered))
	for family: FamilyView in talent.families if talent.picks_lacking > 0 else []:
		if family.picks < talent.needs:
			var needs: String = tr("Picks needed in %s: %d of %d")
			_note(Icons.family(family.id), needs % [family.title, family.picks, talent.needs])
	_fit()


## As the draft offers it.
func show_offer(talent: TalentView, advice: TalentAdvice) -> void:
	_begin_talent(talent, talent.rank + 1)
	_text.text = talent.next_text
	if talent.rank == 0:
		_write_rank(tr("New"), &"SmallGoodLabel")
	for change: StatChange in advice.changes:
		_spare_rows.push_front(_add_change(change))
	if not advice.feeds.is_empty():
		_spare_rows.append(_note_talents(tr("Works with: %s"), advice.feeds, &"good"))
	if not advice.fusions.is_empty():
		_spare_rows.append(_note_talents(tr("Leads to: %s"), advice.fusions, &"credits"))
	if not advice.rivals.is_empty():
		_note_talents(tr("Shuts out: %s"), advice.rivals, &"bad")
	if advice.families_left >= 0:
		_note(Icons.family(talent.families[0].id), _opening_text(advice.families_left))
	%Outlook.show()
	show_outlook(null)
	_fit()


## [param outlook] is null until the talent has been tried.
func show_outlook(outlook: TalentOutlook) -> void:
	(%Offence as OutlookFigure).show_share(outlook.offence if outlook else NAN)
	(%Defence as OutlookFigure).show_share(outlook.defence if outlook else NAN)
	(%Fortune as OutlookFigure).show_share(outlook.fortune if outlook else NAN)
	%Fortune.visible = outlook != null and OutlookFigure.is_felt(outlook.fortune)


func _begin_talent(talent: TalentView, rank: int) -> void:
	var colours: PackedColorArray = []
	for family: FamilyView in talent.families:
		colours.append(FamilyLook.of(family.id).colour)
	if colours.is_empty():
		colours.append(HudStyle.colour(&"bad" if talent.tier == &"bargain" else &"common"))
	_begin(talent.title, Icons.talent(talent.id), talent.kind_text, colours)
	if is_grand(talent, rank):
		%Title.add_theme_color_override(&"font_color", HudStyle.colour(&"credits"))
		%Halo.self_modulate = colours[0].lerp(colours[-1], 0.5) * 1.3
	_text.text = talent.rank_text
	if talent.max_rank > 1:
		_show_rank(talent, rank)
	if talent.mastery > 0:
		_note_mastery(talent, rank)


func _begin(title: String, icon: Texture2D, kind: String, colours: PackedColorArray) -> void:
	_colours = colours
	%Title.remove_theme_color_override(&"font_color")
	_spare_rows.clear()
	%Title.text = title
	%Icon.texture = icon
	%Halo.self_modulate = Color(colours[0], 0.55)
	%Kind.text = kind
	%Kind.add_theme_color_override(&"font_color", colours[0].lightened(0.25))
	%Rank.hide()
	%Pips.hide()
	for list: Control in [%Notes, %Changes]:
		RowList.clear(list)
		list.hide()
	queue_redraw()


func _show_rank(talent: TalentView, rank: int) -> void:
	var pips: RankPips = %Pips
	if pips.fits(talent.max_rank):
		pips.show_ranks(talent, rank)
	var look: StringName = &"SmallCreditsLabel" if is_mastered(talent, rank) else &"SmallValueLabel"
	_write_rank(tr("Rank %d/%d") % [rank, talent.max_rank], look)


func _note_mastery(talent: TalentView, rank: int) -> void:
	var times: int = talent.max_rank + talent.mastery
	var worth: String = tr_n("counts as %d rank", "counts as %d ranks", times) % times
	if is_mastered(talent, rank):
		_colours = [HudStyle.colour(&"credits")]
		_note(Icons.glyph(&"perk"), tr("Mastery! It now %s") % worth, &"credits")
	else:
		_note(Icons.glyph(&"perk"), tr("Mastered at rank %d, it %s") % [talent.max_rank, worth])


func _write_rank(text: String, look: StringName) -> void:
	%Rank.text = text
	%Rank.theme_type_variation = look
	%Rank.show()


func _opening_text(left: int) -> String:
	if left == 0:
		return tr("Opens your last family")
	return tr_n("Opens a family; %d stays free", "Opens a family; %d stay free", left) % left


func _note_talents(pattern: String, talents: Array[Entry], colour: StringName) -> Control:
	var names: PackedStringArray = []
	for talent: Entry in talents.slice(0, MOST_NAMES):
		names.append(talent.title)
	var list: String = ", ".join(names)
	if talents.size() > MOST_NAMES:
		list = tr("%s and %d more") % [list, talents.size() - MOST_NAMES]
	return _note(Icons.talent(talents[0].id), pattern % list, colour)


func _note(icon: Texture2D, text: String, colour: StringName = &"muted") -> Control:
	var row: Control = RowList.add(%Notes, NOTE, "Note")
	var picture: TextureRect = row.get_node(^"Icon")
	var label: Label = row.get_node(^"Text")
	picture.texture = icon
	label.size.x = _inner_width() - picture.custom_minimum_size.x - 8.0
	label.text = text
	label.add_theme_color_override(&"font_color", HudStyle.colour(colour))
	%Notes.show()
	return row


func _add_change(change: StatChange) -> Control:
	var row: Control = RowList.add(%Changes, CHANGE, "Change")
	var after: Label = row.get_node(^"After")
	(row.get_node(^"Title") as Label).text = change.label
	(row.get_node(^"Before") as Label).text = change.before + " →"
	after.text = ("%s ▲" if change.is_gain else "%s ▼") % change.after
	after.theme_type_variation = &"SmallGoodLabel" if change.is_gain else &"SmallBadLabel"
	%Changes.show()
	return row


func _fit() -> void:
	%Head.custom_minimum_size.y = largest_icon
	_text.add_theme_font_size_override(&"font_size", usual_font_size)
	if _excess() > 0.0:
		_text.add_theme_font_size_override(&"font_size", small_font_size)
	%Head.custom_minimum_size.y = clampf(largest_icon - _excess(), least_icon, largest_icon)
	for row: Control in _spare_rows:
		if _excess() > 0.0:
			row.hide()


func _excess() -> float:
	return %Rows.get_minimum_size().y + _padding().y - most_height


func _inner_width() -> float:
	return custom_minimum_size.x - _padding().x


func _padding() -> Vector2:
	return get_theme_stylebox(&"panel").get_minimum_size()
