class_name Comparison
## Words the advice on an item at the foot of its card.


## [param fitted] is the item that it would replace, or null.
static func note_on(card: ItemCard, item: ItemView, advice: ItemAdvice, fitted: ItemView) -> void:
	var gain: String = Numbers.signed(advice.gain * 100.0)
	match advice.verdict:
		&"upgrade":
			card.add_note("▲ " + card.tr("Upgrade: %s%% rating") % gain, &"SmallGoodLabel")
		&"junk":
			card.add_note(card.tr("Junk: %s%% rating") % gain, &"SmallLabel")
		_:
			card.add_note(card.tr("A trade-off: %s%% rating") % gain, &"SmallLabel")
	var losses: PackedStringArray = item.losses(fitted) if fitted else PackedStringArray()
	if not losses.is_empty():
		card.add_note(card.tr("You would lose: %s") % ", ".join(losses), &"SmallBadLabel")


## The advice in a few signs, for a label. [param speaker] translates it.
static func in_brief(advice: ItemAdvice, speaker: Node) -> String:
	if advice.verdict == &"junk":
		return speaker.tr("Junk")
	var gain: String = speaker.tr("%s%% rating") % Numbers.signed(roundf(advice.gain * 100.0))
	return "▲ " + gain if advice.verdict == &"upgrade" else gain


## For a card that has no card of [param fitted] beside it.
static func name_on(card: ItemCard, item: ItemView, fitted: ItemView) -> void:
	# An Extension that would be lost has been named already.
	if fitted and fitted.title() not in item.losses(fitted):
		card.add_note(card.tr("Compared with: %s") % fitted.title(), &"MutedLabel")
