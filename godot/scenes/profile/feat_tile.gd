class_name FeatTile
extends FocusablePanel
## A feat: what it asks, whether it is earned, and what it unlocks.

@onready var _title: Label = %Title
@onready var _unlocks: Label = %Unlocks
@onready var _count: Label = %Count


func show_feat(feat: FeatView) -> void:
	(%Medal as FeatMedal).show_feat(feat)
	_title.text = feat.title
	(%Text as Label).text = feat.text
	(%Earned as Control).visible = feat.earned
	theme_type_variation = &"PerkPanel" if feat.earned else &"InsetPanel"
	_unlocks.visible = feat.unlocks != null
	_unlocks.text = unlock_text(feat)
	_unlocks.theme_type_variation = &"SmallGoodLabel" if feat.earned else &"SmallCreditsLabel"
	_count.visible = feat.goal > 0 and not feat.earned
	_count.text = "%d/%d" % [feat.count, feat.goal]


## Empty if it unlocks nothing.
static func unlock_text(feat: FeatView) -> String:
	match feat.unlock_kind:
		&"ship":
			return TranslationServer.translate("New ship: %s") % feat.unlocks.title
		&"family":
			return TranslationServer.translate("New family: %s") % feat.unlocks.title
		&"weapon":
			return TranslationServer.translate("New weapon: %s") % feat.unlocks.title
	return ""
