class_name SourceRow
extends HBoxContainer
## One part of the ship, and what it adds to a stat.

const LOOKS: Dictionary[int, StringName] = {
	-1: &"SmallBadLabel", 0: &"SmallValueLabel", 1: &"SmallGoodLabel"
}


func show_source(source: StatSource) -> void:
	%Icon.texture = _icon_of(source)
	%Title.text = source.label
	%Share.text = source.share_text
	%Value.text = source.text
	%Value.theme_type_variation = LOOKS[source.verdict]


static func _icon_of(source: StatSource) -> Texture2D:
	match source.kind:
		&"item", &"addons":
			return Icons.item(source.id)
		&"perk":
			return Icons.perk(source.id)
		&"talent":
			return Icons.talent(source.id)
		&"factor":
			return Icons.glyph(source.id)
	return Icons.glyph(&"player" if source.kind == &"ship" else &"find")
