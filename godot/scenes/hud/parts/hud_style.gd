class_name HudStyle
## The colours, names and rhythm that the HUD's parts share.

const THEME: Theme = preload("res://assets/ui/theme.tres")
## By `ItemView.rarity`.
const RARITIES: Array[StringName] = [&"common", &"rare", &"epic", &"legendary"]


static func colour(id: StringName) -> Color:
	return THEME.get_color(id, &"Palette")


static func rarity_colour(rarity: int) -> Color:
	return colour(RARITIES[rarity])


## Swings between 0 and 1, in step for every alarm of the same pace.
static func pulse(beats_a_second: float) -> float:
	return 0.5 + 0.5 * sin(Time.get_ticks_msec() / 1000.0 * beats_a_second * TAU)


static func share(amount: float, capacity: float) -> float:
	return amount / capacity if capacity > 0.0 else 0.0
