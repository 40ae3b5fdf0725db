class_name StopWords
## Words for where an expedition stands.


static func count(run: RunView) -> String:
	return run.tr("Stop %d of %d") % [run.stop, run.stops]


## The glyph that goes with [method task].
static func glyph(simulation: Simulation) -> StringName:
	var errand: StringName = StopErrands.first(simulation)
	return errand if errand else &"chart"


## What there is to do at a stop that is clear.
static func task(simulation: Simulation) -> String:
	if simulation.expedition.get_run().ended:
		return simulation.tr("The expedition is over")
	match StopErrands.first(simulation):
		&"hive":
			return simulation.tr("Wake the Hive, or fly on")
		&"find":
			var left: int = StopErrands.finds_left(simulation)
			var words: String = simulation.tr_n(
				"Open %d find, or fly on", "Open %d finds, or fly on", left
			)
			return words % left
		&"perk":
			return simulation.tr("Something waits here")
	return simulation.tr("Choose the next stop")


## What the stop has paid, and how its repair has left the hull.
static func write_reward(line: RichLine, simulation: Simulation) -> void:
	var reward: RewardView = simulation.get_layout().reward
	var repair: float = StopGraph.new(simulation.expedition.get_stops()).here.repair
	var ship: Ship = simulation.get_player()
	if reward == null:
		return
	line.begin_line()
	RewardText.write(line, reward, false, repair)
	if repair > 0.0 and ship != null:
		var percent: int = roundi(100.0 * HudStyle.share(ship.get_hull(), ship.get_max_hull()))
		line.begin_line()
		line.put(line.tr("The hull is now at %d%%") % percent, &"hull")
