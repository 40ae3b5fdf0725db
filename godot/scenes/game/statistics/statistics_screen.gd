class_name StatisticsScreen
extends Screen
## A run in numbers: its journey, its fights, its spoils and its damage.

var simulation: Simulation


func refresh() -> void:
	var status: GameStatus = simulation.get_status()
	var run: RunStatistics = simulation.get_statistics()
	_row(^"%PlayTime").value = TimeText.duration(status.seconds)
	_row(^"%Furthest").value = str(run.furthest_level)
	_row(^"%Distance").value = HudStyle.distance(run.distance)
	var pace: float = HudStyle.share(status.seconds, status.systems_cleared)
	_row(^"%Pace").value = TimeText.duration(pace) if pace > 0.0 else "–"
	var numbers: Dictionary[NodePath, float] = {
		^"%Cleared": status.systems_cleared,
		^"%Deaths": status.deaths,
		^"%Streak": run.best_streak,
		^"%PilotLevel": status.pilot_level,
		^"%Kills": status.kills,
		^"%HardestHit": roundf(run.hardest_hit),
		^"%Abilities": run.abilities_used,
		^"%Items": status.items_found,
		^"%Earned": run.credits_earned,
		^"%Credits": status.credits,
		^"%Discoveries": simulation.get_discovery_count(),
	}
	for path: NodePath in numbers:
		_row(path).value = Numbers.compact(numbers[path])
	_show_parts(%Ranks, run.kills_by_rank)
	_show_parts(%Rarities, run.items_by_rarity)
	(%Dealt as DamageBars).show_run(simulation)
	(%Taken as DamageBars).show_run(simulation)
	var mode: ModeFeatures = simulation.get_mode_features()
	for row: Control in [%Furthest, %Cleared, %Pace]:
		row.visible = mode.has_travel
	for row: Control in [%Deaths, %Streak]:
		row.visible = not mode.ends_at_death


func _row(path: NodePath) -> StatisticRow:
	return get_node(path)


func _show_parts(rows: Container, counts: PackedInt64Array) -> void:
	for row: StatisticRow in rows.get_children():
		row.show_part(counts[row.get_index()], Array(counts).max())
