class_name RarityLook
## The Theme's frame and colour for each rarity.

const FRAMES: Array[StringName] = [&"SlotCommon", &"SlotRare", &"SlotEpic", &"SlotLegendary"]
const COLOURS: Array[StringName] = [&"common", &"rare", &"epic", &"legendary"]


## The type variation of a slot that holds [param item], which may be null.
static func frame(item: ItemView) -> StringName:
	return FRAMES[item.rarity] if item else &"SlotEmpty"


static func colour(item: ItemView, themed: Control) -> Color:
	return themed.get_theme_color(COLOURS[item.rarity], &"Palette")
