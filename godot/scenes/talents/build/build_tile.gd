class_name BuildTile
extends Button
## The icon of one part of a build, which explains itself on a card when it is pointed at.

@export var unlearnt_tint: Color = Color(0.62, 0.64, 0.72, 0.5)
## Off for a tile that is given a face of its own.
@export var shows_icon: bool = true
## Its width with its name beside the icon.
@export var named_width: float = 212.0

## Fills in the [TalentCard] that it is given.
var explain: Callable
var is_named: bool = false:
	set(value):
		is_named = value
		%Name.visible = value
		custom_minimum_size.x = named_width if value else custom_minimum_size.y


func show_talent(talent: TalentView) -> void:
	_show(Icons.talent(talent.id), talent.title)
	if talent.rank == 0:
		%Icon.self_modulate = unlearnt_tint
		%Name.theme_type_variation = &"MutedLabel"
	elif TalentCard.is_mastered(talent, talent.rank):
		%Name.theme_type_variation = &"SmallCreditsLabel"
	(%Pips as RankPips).show_ranks(talent, talent.rank)
	explain = func(card: TalentCard) -> void: card.show_talent(talent)


func show_perk(perk: Entry) -> void:
	show_entry(perk, Icons.perk(perk.id), tr("Perk"), HudStyle.colour(&"legendary"))


func show_item(item: ItemView) -> void:
	_show(Icons.item(item.kind), item.title())
	explain = func(card: TalentCard) -> void: card.show_item(item)


func show_entry(entry: Entry, picture: Texture2D, kind: String, colour: Color) -> void:
	_show(picture, entry.title)
	explain = func(card: TalentCard) -> void: card.show_entry(entry, picture, kind, colour)


func _show(picture: Texture2D, title: String) -> void:
	%Name.text = title
	%Name.theme_type_variation = &"SmallValueLabel"
	%Icon.texture = picture
	%Icon.self_modulate = Color.WHITE
	%Icon.visible = shows_icon
	%Pips.hide()
