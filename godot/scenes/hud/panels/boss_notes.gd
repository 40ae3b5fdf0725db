class_name BossNotes
extends HBoxContainer
## Beneath a boss's bar: why it cannot be hurt, and a cell for each of its parts.

## More parts than this would push the words out.
const MOST_CELLS: int = 8

@onready var reason: Label = $Reason
@onready var _cells: HBoxContainer = $Cells


func show_boss(boss: BossView) -> void:
	reason.text = _reason_of(boss)
	while _cells.get_child_count() < mini(boss.parts.size(), MOST_CELLS):
		_cells.add_child(_cells.get_child(0).duplicate())
	for index: int in _cells.get_child_count():
		var cell: ProgressBar = _cells.get_child(index)
		cell.visible = index < boss.parts.size()
		if cell.visible:
			var shields: bool = index < boss.shielding_parts
			cell.value = boss.parts[index]
			cell.custom_minimum_size.y = 16.0 if shields else 10.0
			cell.self_modulate = HudStyle.colour(&"credits" if shields else &"bad")


func _reason_of(boss: BossView) -> String:
	if boss.changing:
		return tr("Shielded: entering phase %d of %d") % [boss.phase + 1, boss.phases]
	if boss.shielding_parts > 0:
		return tr("Shielded. Destroy: %s ×%d") % [boss.shielding_title, boss.shielding_parts]
	return tr("Shielded as it wakes") if boss.entering else ""
