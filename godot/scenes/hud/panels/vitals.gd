class_name HudVitals
extends PanelContainer
## The player's shield, hull and energy.

@export_range(0.0, 1.0) var low_hull_share: float = 0.3

@onready var shield: HudGauge = %Shield
@onready var hull: HudGauge = %Hull
@onready var energy: HudGauge = %Energy


## Turns to a new ship, with no trail and no sound of alarm.
func welcome(ship: Ship) -> void:
	hull.alarmed = true
	show_ship(ship)
	for gauge: HudGauge in [shield, hull, energy]:
		gauge.bar.settle()


func show_ship(ship: Ship) -> void:
	var hull_share: float = HudStyle.share(ship.get_hull(), ship.get_max_hull())
	var shield_share: float = HudStyle.share(ship.get_shield(), ship.get_max_shield())
	var is_low: bool = hull_share < low_hull_share
	if is_low and not hull.alarmed and hull_share > 0.0:
		Audio.play(&"low_hull")
	hull.show_share(hull_share, is_low)
	shield.show_share(shield_share, shield_share <= 0.0)
	energy.show_share(
		HudStyle.share(ship.get_energy(), ship.get_max_energy()), ship.is_energy_locked()
	)


## Apart from the bars, since text is costly to set and unreadable if it changes every frame.
func show_numbers(ship: Ship, unlock_share: float, hull_limit: float) -> void:
	shield.show_amount(ship.get_shield())
	hull.show_amount(ship.get_hull())
	energy.show_amount(ship.get_energy())
	energy.show_mark(unlock_share if energy.alarmed else 0.0)
	hull.show_mark(hull_limit)
