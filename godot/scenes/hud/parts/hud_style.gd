class_name HudStyle
## The colours, names and rhythm that the HUD's parts share, as the player's options have them.

const THEME: Theme = preload("res://assets/ui/theme.tres")
## By `ItemView.rarity`.
const RARITIES: Array[StringName] = [&"common", &"rare", &"epic", &"legendary"]
const PIXELS_A_KILOMETRE: float = 1000.0


static func colour(id: StringName) -> Color:
	return THEME.get_color(id, &"Palette")


static func rarity_colour(rarity: int) -> Color:
	return colour(RARITIES[rarity])


## Nothing is translucent in high contrast.
static func opacity(usual: float) -> float:
	return 1.0 if Options.settings.get_flag(&"high_contrast") else usual


## Swings between 0 and 1, in step for every alarm of the same pace. With flashes off it is 0.5.
static func pulse(beats_a_second: float) -> float:
	var seconds: float = Time.get_ticks_msec() / 1000.0
	return 0.5 + 0.5 * Graphics.flashes() * sin(seconds * beats_a_second * TAU)


static func share(amount: float, capacity: float) -> float:
	return amount / capacity if capacity > 0.0 else 0.0


static func distance(pixels: float) -> String:
	return Numbers.compact(pixels / PIXELS_A_KILOMETRE) + " km"


## The label is as wide as its words, and wraps them only at [param widest].
static func write_within(label: Label, words: String, widest: float) -> void:
	label.autowrap_mode = TextServer.AUTOWRAP_OFF
	label.custom_minimum_size.x = 0.0
	label.text = words
	if label.get_minimum_size().x > widest:
		label.custom_minimum_size.x = widest
		label.size.x = widest
		label.autowrap_mode = TextServer.AUTOWRAP_WORD_SMART
