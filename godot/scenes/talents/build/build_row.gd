class_name BuildRow
extends HBoxContainer
## A family's talents, or those of another group, behind its name.

const TILE: PackedScene = preload("res://scenes/talents/build/build_tile.tscn")


## [param adopt] is called with each new tile.
func show_group(title: String, colour: Color, talents: Array[TalentView], adopt: Callable) -> void:
	%Stripe.color = colour
	%Title.text = title
	%Title.add_theme_color_override(&"font_color", colour)
	for tile: BuildTile in RowList.fill(%Tiles, TILE, talents.size(), adopt):
		tile.show_talent(talents[tile.get_index()])


func first_tile() -> BuildTile:
	return %Tiles.get_child(0)
