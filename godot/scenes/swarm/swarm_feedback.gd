extends Node
## Gives each moment of the Swarm, a Hive and a magazine its burst, its sound and its shake.

## A death is a large one from this radius, as are so many at once.
@export var large_radius: float = 24.0
@export var many_deaths: int = 8
## How much of the rise of a [KillRun] a small death follows.
@export_range(0.0, 1.0) var run_pitch_share: float = 0.4
@export_range(0.0, 1.0) var large_death_shake: float = 0.45
@export_range(0.0, 1.0) var stir_shake: float = 0.6

var _run: KillRun = KillRun.new()

@onready var _view: SwarmView = get_parent()
@onready var _simulation: Simulation = _view.simulation


func _ready() -> void:
	_simulation.creature_hit.connect(_on_creature_hit)
	_simulation.creatures_killed.connect(_on_creatures_killed)
	_simulation.bitten.connect(_play_at.bind(&"bite"))
	_simulation.hatched.connect(_play_at.bind(&"hatch"))
	_simulation.power_up_appeared.connect(_on_power_up_appeared)
	_simulation.power_up_taken.connect(_on_power_up_taken)
	_simulation.hive_stirred.connect(_on_hive_stirred.unbind(1))
	_simulation.hive_banked.connect(_on_hive_banked.unbind(2))
	_simulation.hive_wave_began.connect(Audio.play.bind(&"hive_wave"))
	_simulation.hive_round_cleared.connect(Audio.play.bind(&"round_clear").unbind(1))
	_simulation.reload_began.connect(Audio.play.bind(&"reload").unbind(1))
	_simulation.reloaded.connect(Audio.play.bind(&"reloaded").unbind(1))


func _play_at(at: Vector2, id: StringName) -> void:
	Audio.play_at(id, at)


func _on_creature_hit(at: Vector2, direction: Vector2) -> void:
	if _view.camera.view.has_point(at):
		_view.effects.play_own(&"hit_creature", at, direction)
	Audio.play_at(&"creature_hit", at)


func _on_creatures_killed(at: Vector2, radius: float, count: int) -> void:
	_run.add_kill()
	if _view.camera.view.has_point(at):
		_view.effects.play_own(&"kill_creature", at, Vector2.from_angle(randf() * TAU), radius)
	if radius < large_radius and count < many_deaths:
		Audio.play_at(&"creature_kill", at, _run.semitones() * run_pitch_share)
		return
	Audio.play_at(&"creature_burst", at)
	_view.camera.shake_from(at, large_death_shake)


func _on_power_up_appeared(at: Vector2) -> void:
	_view.effects.play(&"pickup", at, Vector2.RIGHT, 40.0)
	Audio.play_at(&"power_up_appear", at)


func _on_power_up_taken(_kind: StringName, at: Vector2) -> void:
	_view.effects.play(&"salvage", at)
	Audio.play(&"power_up")


func _on_hive_stirred() -> void:
	var hive: HiveView = _simulation.get_hive()
	_view.effects.play(&"shield_break_enemy", hive.position, Vector2.RIGHT, hive.reach)
	_view.camera.shake(stir_shake)
	Audio.play(&"hive_stir")


func _on_hive_banked() -> void:
	_view.effects.play(&"level_up", _simulation.get_hive().position)
	Audio.play(&"stake_banked")
