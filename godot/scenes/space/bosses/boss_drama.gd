class_name BossDrama
extends Node2D
## The light and sound of a boss's entrance, its changes of phase and its death, and of a part that
## breaks off. All of its light is behind the ships or short, and none of it is a warning's red.

## When the blow of each cue comes, which the bursts keep to.
const ENTRANCE_BLOW_SECONDS: float = 1.0
const PHASE_SURGE_SECONDS: float = 1.4
const DEATH_BLOW_SECONDS: float = 1.1
const PART_FUSE_SECONDS: float = 0.45

@export var effects: Effects
@export var debris: Debris
@export var stop: HitStop
@export var camera: ChaseCamera
@export var daylight: Daylight
@export var radiance_scene: PackedScene
@export var light: Color = Color(1.0, 0.68, 0.36)
@export var part_speed: float = 170.0
@export_range(0.0, 1.0) var rumble_shake: float = 0.35
@export_range(0.0, 1.0) var blow_shake: float = 0.8
## The ticks of [HitStop] as a part and as a boss is destroyed.
@export var part_stop_ticks: int = 4
@export var boss_stop_ticks: int = 12

@onready var _simulation: Simulation = (owner as Space).simulation
@onready var _wrecks: Node2D = $Wrecks


func _ready() -> void:
	_simulation.system_entered.connect(_on_system_entered)
	_simulation.fight.boss_entered.connect(_on_boss_entered.unbind(1))
	_simulation.fight.boss_phase_changed.connect(_on_boss_phase_changed.unbind(1))
	_simulation.fight.part_lost.connect(_on_part_lost)


func watch(ship: Ship) -> void:
	if ship.rank == Ship.BOSS:
		ship.destroyed.connect(_on_boss_destroyed.bind(ship))
	elif ship.get_host() != null:
		ship.destroyed.connect(_on_part_destroyed.bind(ship))


func _on_system_entered(_level: int) -> void:
	for wreck: Node in _wrecks.get_children():
		wreck.queue_free()


func _on_boss_entered(id: int) -> void:
	var boss: Ship = _simulation.get_ship(id)
	if boss != null:
		Audio.play(&"boss_entrance")
		daylight.dim(boss.get_interlude())
		_gather(boss, boss.get_reach(), ENTRANCE_BLOW_SECONDS)


func _on_boss_phase_changed(id: int) -> void:
	var boss: Ship = _simulation.get_ship(id)
	if boss != null:
		Audio.play(&"boss_phase")
		daylight.dim(PHASE_SURGE_SECONDS)
		effects.play(&"boss_break", boss.position, Vector2.RIGHT, boss.get_radius())
		camera.shake(blow_shake)
		_gather(boss, boss.get_reach(), PHASE_SURGE_SECONDS)


func _on_boss_destroyed(boss: Ship) -> void:
	var wreck: Wreck = _wreck(boss, DEATH_BLOW_SECONDS)
	wreck.spin = randf_range(-0.3, 0.3)
	wreck.burst.connect(camera.shake.bind(1.0).unbind(1))
	effects.play(&"kill_boss", boss.position, boss.transform.x, boss.get_radius())
	camera.shake(blow_shake)
	stop.ask(boss_stop_ticks)
	_shine(wreck, boss.get_reach(), DEATH_BLOW_SECONDS)
	daylight.dim(DEATH_BLOW_SECONDS)
	Audio.play(&"kill_eclipse" if boss.kind == daylight.thief else &"kill_boss")


func _on_part_lost(_id: int, at: Vector2) -> void:
	Audio.play_at(&"part_lost", at)
	camera.shake_from(at, blow_shake)
	if camera.view.has_point(at):
		stop.ask(part_stop_ticks)


func _on_part_destroyed(part: Ship) -> void:
	var host: Ship = part.get_host()
	var wreck: Wreck = _wreck(part, PART_FUSE_SECONDS)
	if host != null:
		wreck.drift = host.position.direction_to(part.position) * part_speed
	wreck.spin = randf_range(-5.0, 5.0)
	wreck.burst.connect(_on_part_burst.bind(part.get_radius()))


func _on_part_burst(at: Vector2, radius: float) -> void:
	effects.play(&"kill", at, Vector2.RIGHT, radius)


func _wreck(ship: Ship, fuse_seconds: float) -> Wreck:
	var wreck: Wreck = Wreck.new()
	_wrecks.add_child(wreck)
	wreck.take(ship, fuse_seconds, debris)
	return wreck


## Light is drawn into the boss for [param seconds], and is then thrown out.
func _gather(boss: Ship, reach: float, seconds: float) -> void:
	effects.play(&"boss_gather", boss.position, Vector2.RIGHT, reach)
	camera.shake(rumble_shake)
	_shine(boss, reach, seconds)
	boss.create_tween().tween_callback(_blow.bind(boss, reach)).set_delay(seconds)


func _blow(boss: Ship, reach: float) -> void:
	effects.play(&"boss_surge", boss.position, Vector2.RIGHT, reach)
	camera.shake(blow_shake)


## Shafts of light swell behind [param source] for [param seconds], leap out and fade.
func _shine(source: Node2D, reach: float, seconds: float) -> void:
	var shafts: Radiance = radiance_scene.instantiate()
	shafts.colour = light
	shafts.radius = reach * 1.5
	source.add_child(shafts)
	var swell: Tween = shafts.create_tween().set_process_mode(Tween.TWEEN_PROCESS_PHYSICS)
	swell.tween_property(shafts, ^"strength", 0.8, seconds)
	swell.parallel().tween_property(shafts, ^"radius", reach * 2.0 + 120.0, seconds)
	swell.tween_property(shafts, ^"radius", reach * 2.0 + 520.0, 0.15)
	swell.parallel().tween_property(shafts, ^"strength", 1.1, 0.15)
	swell.tween_property(shafts, ^"strength", 0.0, 1.2).set_trans(Tween.TRANS_SINE)
	swell.tween_callback(shafts.queue_free)
