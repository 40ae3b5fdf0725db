class_name HudVitals
extends PanelContainer
## The player's shield, hull and energy.

@export_range(0.0, 1.0) var low_hull_share: float = 0.3

var _ship_id: int = 0

@onready var shield: HudGauge = %Shield
@onready var hull: HudGauge = %Hull
@onready var energy: HudGauge = %Energy


func show_ship(ship: Ship, unlock_share: float) -> void:
	shield.show_amount(ship.get_shield(), ship.get_max_shield())
	hull.show_amount(ship.get_hull(), ship.get_max_hull())
	energy.show_amount(ship.get_energy(), ship.get_max_energy())
	shield.alarmed = ship.get_shield() <= 0.0
	hull.alarmed = is_hull_low()
	energy.alarmed = ship.is_energy_locked()
	energy.show_mark(unlock_share)
	if ship.get_instance_id() != _ship_id:
		_ship_id = ship.get_instance_id()
		for gauge: HudGauge in [shield, hull, energy]:
			gauge.bar.settle()


func is_hull_low() -> bool:
	return hull.bar.share < low_hull_share
