extends DressingPart
## The charge of each [Weapon] of a ship, on the [ChargeLook] child of the same index.

## From a weapon's mount to its muzzle.
@export var barrel: Vector2 = Vector2(17.0, 0.0)

@onready var _weapons: Array[Weapon] = ship.get_weapons()


func refresh() -> void:
	for slot: int in mini(_weapons.size(), get_child_count()):
		var look: ChargeLook = get_child(slot)
		look.position = _weapons[slot].position + barrel
		look.show_charge(_weapons[slot].get_charge())
