class_name RewardText
## Words for what a route or a goal pays.

const CATEGORY_GLYPHS: Dictionary[StringName, StringName] = {
	&"weapon": &"weapon_slot", &"extension": &"module_slot"
}


static func write_named(line: RichLine, title: String, reward: RewardView) -> void:
	line.put(title + ": ", &"muted")
	write(line, reward)


## If [param is_brief], only colour tells how rare its items are, and a prize is not explained.
## [param repair] is for a stop of an expedition, whose Heat may have cut the reward's own.
static func write(
	line: RichLine, reward: RewardView, is_brief: bool = false, repair: float = reward.repair
) -> void:
	if reward.prize_choices > 0:
		var prize: String = line.tr("Legendary item, 1 of %d") % reward.prize_choices
		line.put_tag(&"perk", line.tr("Legendary item") if is_brief else prize, &"legendary")
	if reward.items > 0:
		var items: String = _items(line, reward, 0 if is_brief else reward.least_rarity)
		line.put_tag(&"fortune", items, HudStyle.RARITIES[reward.least_rarity])
	if reward.credits > 0:
		line.put_tag(&"credits", Numbers.credits(reward.credits), &"credits")
	if reward.exp > 0:
		line.put_tag(&"exp", line.tr("+%s EXP") % Numbers.compact(reward.exp), &"exp")
	if repair > 0.0:
		line.put_tag(&"hull", line.tr("%d%% repair") % roundi(repair * 100.0), &"hull")


## The glyph of the best thing in it.
static func glyph_of(reward: RewardView) -> StringName:
	if reward.prize_choices > 0:
		return &"perk"
	if reward.items > 0:
		return CATEGORY_GLYPHS.get(reward.category, &"fortune")
	if reward.credits > 0:
		return &"credits"
	return &"exp" if reward.exp > 0 else &"hull"


static func _items(line: RichLine, reward: RewardView, least_rarity: int) -> String:
	var count: int = reward.items
	var words: String = line.tr_n("%d item", "%d items", count) % count
	if reward.category:
		words = Numbers.counted("category.%s.count" % reward.category, count)
	var grades: PackedStringArray = [
		"%s", line.tr("%s, Rare or better"), line.tr("%s, Epic or better"), line.tr("%s, Legendary")
	]
	return grades[least_rarity] % words
