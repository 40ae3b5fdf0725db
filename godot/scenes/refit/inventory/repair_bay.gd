class_name RepairBay
extends VBoxContainer
## The hull, and the Natives' offer to mend it. The notch is where one repair would bring it.

@onready var button: Button = %Repair
@onready var _hull: HudGauge = %Hull


func show_offer(simulation: Simulation) -> void:
	var share: float = simulation.shop.get_repair_share()
	var price: String = Numbers.credits(simulation.shop.get_repair_cost())
	_hull.show_hull(simulation.get_player())
	_hull.show_mark(_hull.bar.level + share)
	button.disabled = not simulation.can(GameCommand.repair())
	button.text = tr("Repair %d%% for %s") % [roundi(share * 100.0), price]
	if _hull.bar.level >= 1.0:
		button.text = simulation.refusal(GameCommand.repair())
