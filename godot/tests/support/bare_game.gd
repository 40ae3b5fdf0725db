class_name BareGame
extends Node
## A Simulation whose ships are plain nodes with no looks. It moves only by `advance`.

var generator := SystemGenerator.new()
var simulation := Simulation.new()


func _init(level := 1) -> void:
	generator.level = level
	simulation.system_generator = generator
	simulation.running = false
	simulation.ship_appeared.connect(_on_ship_appeared)
	add_child(generator)
	add_child(simulation)


func weapon(slot: int) -> Weapon:
	return simulation.get_player().get_child(slot)


func clear_system() -> void:
	for enemy in simulation.get_enemies():
		enemy.take_damage(1e12)
	simulation.advance(1)


func _on_ship_appeared(id: int, _kind: StringName) -> void:
	var ship := Ship.new()
	for slot in SlotAddress.WEAPON_SLOTS:
		var gun := Weapon.new()
		gun.slot = slot
		ship.add_child(gun)
	ship.departed.connect(ship.queue_free)
	simulation.attach(ship, id)
	add_child(ship)
