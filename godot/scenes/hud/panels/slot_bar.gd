class_name HudSlotBar
extends HBoxContainer
## The two weapons and the five modules.

var weapons: Array[HudSlot] = []
var modules: Array[HudSlot] = []

var _guns: Array[Weapon] = []

@onready var _picture: PanelPicture = $Picture


func _ready() -> void:
	weapons.assign($Weapons.get_children())
	modules.assign($Modules.get_children())


func welcome(player: Ship) -> void:
	_guns = player.get_weapons()


func show_fittings(simulation: Simulation) -> void:
	for index: int in weapons.size():
		weapons[index].show_item(
			simulation.get_item(SlotAddress.of(SlotAddress.WEAPON, index)), true
		)
	for index: int in modules.size():
		modules[index].show_item(
			simulation.get_item(SlotAddress.of(SlotAddress.MODULE, index)), false
		)


func show_readiness(simulation: Simulation) -> void:
	for gun: Weapon in _guns:
		weapons[gun.slot].show_weapon(gun)
	var abilities: Array[AbilityView] = simulation.get_abilities()
	for index: int in abilities.size():
		modules[index].show_ability(abilities[index])
	_picture.repaint()
