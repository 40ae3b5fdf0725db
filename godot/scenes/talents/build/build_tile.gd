class_name BuildTile
extends Button
## The icon of one part of a build, which explains itself on a card when it is pointed at.

@export var unlearnt_tint: Color = Color(0.62, 0.64, 0.72, 0.5)
## Off for a tile that is given a face of its own.
@export var shows_icon: bool = true

## Fills in the [TalentCard] that it is given.
var explain: Callable


func show_talent(talent: TalentView) -> void:
	_show(Icons.talent(talent.id))
	%Icon.self_modulate = Color.WHITE if talent.rank > 0 else unlearnt_tint
	(%Pips as RankPips).show_ranks(talent.rank, talent.max_rank)
	explain = func(card: TalentCard) -> void: card.show_talent(talent)


func show_perk(perk: Entry) -> void:
	show_entry(perk, Icons.perk(perk.id), tr("Perk"), HudStyle.colour(&"legendary"))


func show_item(item: ItemView) -> void:
	_show(Icons.item(item.kind))
	explain = func(card: TalentCard) -> void: card.show_item(item)


func show_entry(entry: Entry, picture: Texture2D, kind: String, colour: Color) -> void:
	_show(picture)
	explain = func(card: TalentCard) -> void: card.show_entry(entry, picture, kind, colour)


func _show(picture: Texture2D) -> void:
	%Icon.texture = picture
	%Icon.self_modulate = Color.WHITE
	%Icon.visible = shows_icon
	%Pips.hide()
