extends Node
## The sounds that last: the player's engine, beams and spinning barrels, and enemy beams.

## The engine's level with no thrust, and at full thrust. A dash goes beyond it.
@export var engine_levels: Vector2 = Vector2(0.08, 0.6)
## The laser's level when it is cold; heat takes it to 1.
@export_range(0.0, 1.0) var cold_laser_level: float = 0.65

var _player: Ship
var _player_weapons: Array[Weapon] = []
var _enemy_weapons: Array[Weapon] = []

@onready var _simulation: Simulation = (owner as Space).simulation


func _ready() -> void:
	_simulation.stepped.connect(_on_stepped)
	_simulation.halted.connect(Audio.stop_loops)


func _notification(what: int) -> void:
	if what == NOTIFICATION_PAUSED or what == NOTIFICATION_EXIT_TREE:
		Audio.stop_loops()


func watch(ship: Ship) -> void:
	var weapons: Array[Weapon] = []
	weapons.assign(ship.find_children("*", "Weapon", false))
	if ship.is_player():
		_player = ship
		_player_weapons = weapons
	else:
		_enemy_weapons.append_array(weapons)
		for weapon: Weapon in weapons:
			ship.departed.connect(func() -> void: _enemy_weapons.erase(weapon))


func _on_stepped() -> void:
	if not can_process() or not _player.visible:
		Audio.stop_loops()
		return
	var laser: float = 0.0
	var spin: float = 0.0
	for weapon: Weapon in _player_weapons:
		spin = maxf(spin, weapon.get_spin())
		if weapon.is_beaming():
			laser = maxf(laser, lerpf(cold_laser_level, 1.0, weapon.get_heat()))
	var thrust: float = _player.get_thrust().length()
	Audio.set_loop(&"engine_loop", lerpf(engine_levels.x, engine_levels.y, thrust))
	Audio.set_loop(&"laser_loop", laser)
	Audio.set_loop(&"gatling_spin", spin)
	Audio.set_loop(&"enemy_beam", float(_is_an_enemy_beaming()))


func _is_an_enemy_beaming() -> bool:
	for weapon: Weapon in _enemy_weapons:
		if weapon.is_beaming():
			return true
	return false
