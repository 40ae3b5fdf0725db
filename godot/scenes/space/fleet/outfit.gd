extends DressingPart
## The player's fitted guns, and the signs of their running abilities.

@export var gun_looks: LookShelf
@export var afterburner: AuraLook
@export var bow_wave: AuraLook
@export var overclock: AuraLook
@export var drone: CirclingDrone

var _mounted: Array[StringName] = []

@onready var _weapons: Array[Weapon] = ship.get_weapons()


func _ready() -> void:
	_mounted.resize(_weapons.size())
	if dressing.simulation != null:
		dressing.simulation.fight.ability_used.connect(_on_ability_used)


func refresh() -> void:
	for slot: int in _weapons.size():
		if _weapons[slot].kind != _mounted[slot]:
			_mount_guns()
	afterburner.set_active(ship.is_dashing())
	bow_wave.set_active(ship.is_dashing() and ship.get_stacks(&"ramming") > 0)
	if ship.is_dashing():
		afterburner.global_rotation = ship.get_velocity().angle()
		bow_wave.global_rotation = afterburner.global_rotation
	overclock.set_active(ship.is_overclocked())


func _mount_guns() -> void:
	dressing.hull.clear_mounts()
	for slot: int in _weapons.size():
		var weapon: Weapon = _weapons[slot]
		_mounted[slot] = weapon.kind
		if not weapon.kind.is_empty():
			dressing.hull.mount(gun_looks.make(weapon.kind), weapon.position)


func _on_ability_used(kind: StringName) -> void:
	if kind == &"repair_drone":
		drone.launch()
