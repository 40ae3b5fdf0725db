class_name StoryStyle
## The glyph, the colour and the sound of each kind of story row and of news.

## A glyph, and a colour of the Theme's palette.
const LOOKS: Dictionary[StringName, Array] = {
	&"system": [&"planet", &"credits"],
	&"season": [&"energy", &"muted"],
	&"site": [&"find", &"credits"],
	&"beacon": [&"offence", &"credits"],
	&"fight": [&"enemy", &"hostile"],
	&"exposure": [&"warning", &"bad"],
	&"stasis": [&"shield", &"exp"],
	&"condition": [&"warning", &"bad"],
	&"boon": [&"upgrade", &"good"],
	&"bargain": [&"swap", &"credits"],
	&"quest": [&"perk", &"credits"],
	&"ending": [&"wormhole", &"exp"],
	&"notice": [&"warning", &"accent"],
	&"question": [&"talent", &"accent"],
	&"faction": [&"planet", &"native"],
	&"keepsake": [&"fortune", &"credits"],
	&"wingman": [&"player", &"native"],
	&"passenger": [&"convoy", &"native"],
	&"topic": [&"find", &"accent"],
}
## For each kind of news: the kind of row that it looks like, and its sound.
const NEWS: Dictionary[StringName, Array] = {
	&"quest_begun": [&"quest", &"hint"],
	&"quest_advanced": [&"quest", &"hint"],
	&"quest_done": [&"quest", &"hint_done"],
	&"clock_begun": [&"notice", &"hint"],
	&"clock_full": [&"exposure", &"hazard_warning"],
	&"notice": [&"notice", &"hint"],
	&"codex": [&"topic", &""],
	&"joined": [&"wingman", &"hint_done"],
	&"left": [&"wingman", &""],
	&"withdrew": [&"wingman", &"shield_down"],
	&"keepsake": [&"keepsake", &"pickup_item"],
	&"gift_waits": [&"keepsake", &"hint"],
	&"standing": [&"faction", &""],
	&"deed": [&"faction", &""],
	&"fight_waits": [&"beacon", &"hint"],
	&"fight_begun": [&"fight", &"ambush"],
	&"fight_won": [&"beacon", &"system_clear"],
	&"fight_lost": [&"fight", &""],
	&"season": [&"season", &""],
	&"exposure_began": [&"exposure", &"hazard_warning"],
	&"exposed": [&"exposure", &"energy_locked"],
	&"resisted": [&"stasis", &"hit_blocked"],
	&"field_entered": [&"stasis", &"emergency_barrier"],
	&"field_released": [&"stasis", &"emp_blast"],
	&"disabled": [&"stasis", &"shield_down"],
	&"survived": [&"wingman", &""],
	&"perished": [&"exposure", &""],
	&"ending": [&"ending", &""],
	&"looped": [&"notice", &""],
}


static func dress(glyph: TextureRect, kind: StringName) -> void:
	var look: Array = LOOKS.get(kind, LOOKS[&"notice"])
	glyph.texture = Icons.glyph(look[0])
	glyph.self_modulate = HudStyle.colour(look[1])


static func like(news: StringName) -> StringName:
	return NEWS.get(news, [&"notice"])[0]


static func sound(news: StringName) -> StringName:
	return NEWS.get(news, [&"", &""])[1]


## "2/5", "+10", "3" or nothing, as the row's kind has it.
static func count(entry: StoryEntry) -> String:
	var value: String = Numbers.compact(entry.value)
	if entry.kind == &"faction":
		return "+" + value if entry.value > 0.0 else value
	if entry.total > 0.0:
		return "%s/%s" % [value, Numbers.compact(entry.total)]
	return value if entry.value > float(entry.kind == &"keepsake") else ""


static func absence(wingman: WingmanView) -> String:
	return wingman.tr("Back in %s") % TimeText.duration(ceilf(wingman.away_seconds))
