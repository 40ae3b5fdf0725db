extends Node
## The sounds that last: the player's engine, beams, flames, charge and barrels, enemy beams,
## and the star.

## A flamer roars for this long after each flame.
const FLAME_GLANCES: int = 3

## The engine's level with no thrust, and at full thrust. A dash goes beyond it.
@export var engine_levels: Vector2 = Vector2(0.08, 0.6)
## A beam's level when it is cold; heat takes it to 1.
@export_range(0.0, 1.0) var cold_laser_level: float = 0.65
## The group that enemies' beams are in while they shine.
@export var enemy_beam_group: StringName = &"shining_enemy_beams"
## The loops of enemies' beams, named after their looks. The first is for any other look.
@export var enemy_beam_loops: Array[StringName] = [&"enemy_beam", &"lattice_beam", &"kindled_lance"]
## The loop of each hazard that lies round the star, heard while the player is in it.
@export var star_loops: Dictionary[StringName, StringName] = {
	&"star": &"star_loop", &"corona": &"corona_loop"
}

var _player: Ship
## They never move or rest, so one look at them lasts for the whole system.
var _star_hazards: Array[HazardView] = []
var _flame_left: int = 0

@onready var _simulation: Simulation = (owner as Space).simulation


func _ready() -> void:
	(owner as Space).glanced.connect(_on_glanced)
	_simulation.system_entered.connect(_on_system_entered)
	_simulation.halted.connect(Audio.stop_loops)


func _notification(what: int) -> void:
	if what == NOTIFICATION_PAUSED or what == NOTIFICATION_EXIT_TREE:
		Audio.stop_loops()


func listen_to(player: Ship) -> void:
	_player = player
	_flame_left = 0
	for weapon: Weapon in player.get_weapons():
		weapon.fired.connect(_on_fired.bind(weapon).unbind(2))


func _on_system_entered(_level: int) -> void:
	for loop: StringName in star_loops.values():
		Audio.set_loop(loop, 0.0)
	_star_hazards = _simulation.get_hazards().filter(
		func(hazard: HazardView) -> bool: return star_loops.has(hazard.kind)
	)


func _on_fired(weapon: Weapon) -> void:
	if weapon.get_look() == &"flame":
		_flame_left = FLAME_GLANCES


func _on_glanced() -> void:
	if not can_process() or not _player.visible:
		Audio.stop_loops()
		return
	var laser: float = 0.0
	var tether: float = 0.0
	var spin: float = 0.0
	var charge: float = 0.0
	for weapon: Weapon in _player.get_weapons():
		spin = maxf(spin, weapon.get_spin())
		charge = maxf(charge, weapon.get_charge())
		if weapon.is_beaming():
			var level: float = lerpf(cold_laser_level, 1.0, weapon.get_heat())
			if weapon.get_look() == &"tether":
				tether = maxf(tether, level)
			else:
				laser = maxf(laser, level)
	var thrust: float = _player.get_thrust().length()
	Audio.set_loop(&"engine_loop", lerpf(engine_levels.x, engine_levels.y, thrust))
	Audio.set_loop(&"laser_loop", laser)
	Audio.set_loop(&"tether_loop", tether)
	Audio.set_loop(&"flame_loop", float(_flame_left > 0))
	_flame_left = maxi(_flame_left - 1, 0)
	Audio.set_loop(&"charge_loop", charge)
	Audio.set_loop(&"gatling_spin", spin)
	_sound_enemy_beams()
	for hazard: HazardView in _star_hazards:
		var inside: bool = _player.position.distance_to(hazard.position) < hazard.radius
		Audio.set_loop(star_loops[hazard.kind], float(inside))


func _sound_enemy_beams() -> void:
	for loop: StringName in enemy_beam_loops:
		Audio.set_loop(loop, 0.0)
	for beam: Node in get_tree().get_nodes_in_group(enemy_beam_group):
		var look: StringName = beam.scene_file_path.get_file().get_basename()
		Audio.set_loop(look if look in enemy_beam_loops else enemy_beam_loops[0], 1.0)
