class_name DamageBars
extends VBoxContainer
## The damage that a run has dealt or taken, as a bar for each source. The least share one.

@export var is_taken: bool = false
@export var most_bars: int = 6
@export var bar_scene: PackedScene
@export var grow_seconds: float = 0.6

var _growing: Tween


func show_run(simulation: Simulation) -> void:
	var run: RunStatistics = simulation.get_statistics()
	%Heading.text = tr("Damage taken") if is_taken else tr("Damage dealt")
	%Total.text = Numbers.compact(roundf(run.damage_taken if is_taken else run.damage_dealt))
	_show_shares(simulation.get_damage_taken() if is_taken else simulation.get_damage_dealt())


func _show_shares(sources: Array[DamageShare]) -> void:
	var titles: PackedStringArray = []
	var shares: Array[float] = []
	for source: DamageShare in sources:
		if shares.size() < most_bars:
			titles.append(source.title)
			shares.append(source.share)
		else:
			titles[-1] = tr("Others")
			shares[-1] += source.share
	%None.visible = shares.is_empty()
	if _growing != null:
		_growing.kill()
	_growing = null if shares.is_empty() else create_tween().set_parallel()
	for row: Control in RowList.fill(%Bars, bar_scene, shares.size()):
		var share: float = shares[row.get_index()]
		var percent: int = roundi(share * 100.0)
		(row.get_node(^"%Title") as Label).text = titles[row.get_index()]
		(row.get_node(^"%Share") as Label).text = "%d%%" % percent if percent > 0 else "<1%"
		var bar: ProgressBar = row.get_node(^"%Bar")
		bar.self_modulate = HudStyle.colour(&"hostile" if is_taken else &"shield")
		if sources.size() > most_bars and row.get_index() == most_bars - 1:
			bar.self_modulate = Color(HudStyle.colour(&"muted"), 0.5)
		bar.value = 0.0
		var length: float = HudStyle.share(share, shares.max())
		_growing.tween_property(bar, ^"value", length, grow_seconds).set_trans(Tween.TRANS_SINE)
