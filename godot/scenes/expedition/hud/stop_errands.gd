class_name StopErrands
## What a stop that is clear still offers, which the player may take or leave.


## The glyph of the first such thing: [code]find[/code], [code]hive[/code] or [code]perk[/code],
## which is a story's. Empty if there is none.
static func first(simulation: Simulation) -> StringName:
	var hive: HiveView = simulation.get_hive()
	if hive != null and hive.stage == &"dormant":
		return &"hive"
	if finds_left(simulation) > 0:
		return &"find"
	var is_site: Callable = func(entry: StoryEntry) -> bool: return entry.kind == &"site"
	var is_open: bool = simulation.get_status().objective == &"event"
	if is_open or simulation.get_story_entries(&"here").any(is_site):
		return &"perk"
	return &""


static func finds_left(simulation: Simulation) -> int:
	return simulation.get_finds().filter(func(find: FindView) -> bool: return not find.spent).size()
