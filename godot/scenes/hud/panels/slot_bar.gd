class_name HudSlotBar
extends HBoxContainer
## The two weapons and the five modules.

var weapons: Array[HudSlot] = []
var modules: Array[HudSlot] = []


func _ready() -> void:
	weapons.assign($Weapons.get_children())
	modules.assign($Modules.get_children())


func show_fittings(simulation: Simulation) -> void:
	for index: int in weapons.size():
		weapons[index].show_item(
			simulation.get_item(SlotAddress.of(SlotAddress.WEAPON, index)), true
		)
	for index: int in modules.size():
		modules[index].show_item(
			simulation.get_item(SlotAddress.of(SlotAddress.MODULE, index)), false
		)


func show_readiness(player: Ship, abilities: Array[AbilityView]) -> void:
	for child: Node in player.get_children():
		var weapon: Weapon = child as Weapon
		if weapon != null:
			weapons[weapon.slot].show_weapon(weapon)
	for index: int in abilities.size():
		modules[index].show_ability(abilities[index])


func flash_module(index: int) -> void:
	modules[index].flash()
