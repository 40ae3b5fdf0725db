class_name BareGame
extends GameRig
## A Simulation whose ships are plain nodes with no looks. It moves only by `advance`.


func _init() -> void:
	super()
	simulation.running = false
	simulation.ship_appeared.connect(_on_ship_appeared)


func weapon(slot: int) -> Weapon:
	return simulation.get_player().get_child(slot)


func _on_ship_appeared(id: int, _kind: StringName) -> void:
	var ship := Ship.new()
	for slot in SlotAddress.WEAPON_SLOTS:
		var gun := Weapon.new()
		gun.slot = slot
		ship.add_child(gun)
	ship.departed.connect(ship.queue_free)
	simulation.attach(ship, id)
	add_child(ship)
