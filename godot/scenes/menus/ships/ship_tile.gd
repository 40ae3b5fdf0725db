class_name ShipTile
extends Button
## One ship to choose, by its look and name.

@export var locked_tint: Color = Color(0.3, 0.34, 0.45)


func show_ship(ship: ShipView) -> void:
	(%Picture as EntryPicture).show_ship(ship.look)
	%Title.text = ship.title


## A locked ship can be pointed at, but not chosen.
func lock() -> void:
	disabled = true
	%Picture.modulate = locked_tint
	%Title.theme_type_variation = &"MutedLabel"
	show_badge(Icons.glyph(&"lock"), HudStyle.colour(&"muted"), "")


func show_badge(glyph: Texture2D, colour: Color, count: String) -> void:
	%Badge.show()
	%Glyph.texture = glyph
	%Glyph.self_modulate = colour
	%Count.text = count
