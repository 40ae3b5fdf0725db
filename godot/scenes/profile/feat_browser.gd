class_name FeatBrowser
extends ChapterBrowser
## The feats by group. Those that are still to be earned come first.

var _groups: Dictionary[StringName, Array] = {}


func open() -> void:
	_groups.clear()
	for feat: FeatView in Session.profile.get_feats():
		_groups.get_or_add(feat.group, []).append(feat)
	for group: StringName in _groups:
		var feats: Array = _groups[group]
		_add_chapter(
			group, tr("feat_group." + group), feats.filter(_is_earned).size(), feats.size()
		)
	_turn_to(first_focus())


func show_tally(tally: TallyBar) -> void:
	tally.show_share(tr("Earned: %d of %d"), had, total)


func _fill(group: StringName) -> void:
	var is_ahead: Callable = func(feat: FeatView) -> bool: return not feat.earned
	for feat: FeatView in _groups[group].filter(is_ahead) + _groups[group].filter(_is_earned):
		(_add_card(feat.id) as FeatTile).show_feat(feat)


static func _is_earned(feat: FeatView) -> bool:
	return feat.earned
