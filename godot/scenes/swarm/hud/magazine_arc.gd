class_name MagazineArc
extends Node2D
## The rounds of each magazine, in an arc under the ship. They fill during a reload, and fade away
## while the magazine is full.

@export var radius: float = 60.0
@export var round_length: float = 8.0
@export var round_width: float = 3.5
## Degrees from one round to the next, unless that would make the arc wider than the most.
@export var round_degrees: float = 6.5
@export var most_degrees: float = 100.0
@export var fade_seconds: float = 0.3
@export var spent_colour: Color = Color(0.5, 0.6, 0.75, 0.3)

var _guns: Array[Weapon] = []
## For each gun: the rounds to light, the magazine's size, and 1 during a reload.
var _readings: Array[Vector3i] = []

@onready var _simulation: Simulation = (owner as Hud).simulation


func _ready() -> void:
	_simulation.system_entered.connect(_find_guns.unbind(1), CONNECT_DEFERRED)
	_simulation.inventory.refitted.connect(_find_guns, CONNECT_DEFERRED)
	_simulation.stepped.connect(_on_stepped)
	_simulation.fight.player_died.connect(hide.unbind(2))
	_find_guns.call_deferred()


func _draw() -> void:
	for index: int in _readings.size():
		var reading: Vector3i = _readings[index]
		var lit: Color = HudStyle.colour(&"bad" if reading.z > 0 else &"text")
		var step: float = deg_to_rad(minf(round_degrees, most_degrees / reading.y))
		var inner: float = radius + index * round_length * 1.5
		for place: int in reading.y:
			var way: Vector2 = Vector2.DOWN.rotated(((reading.y - 1) / 2.0 - place) * step)
			var colour: Color = lit if place < reading.x else spent_colour
			draw_line(
				way * inner,
				way * (inner + round_length),
				colour,
				SmoothLine.width(round_width),
				true
			)


func _find_guns() -> void:
	_guns.clear()
	var player: Ship = _simulation.get_player()
	if player != null:
		for weapon: Weapon in player.get_weapons():
			if weapon.get_magazine() > 0:
				_guns.append(weapon)
	visible = not _guns.is_empty()
	modulate.a = 0.0
	_on_stepped()
	reset_physics_interpolation()


func _on_stepped() -> void:
	if not visible or not is_instance_valid(_guns[0]):
		return
	position = (_guns[0].get_parent() as Ship).position
	var readings: Array[Vector3i] = []
	var is_full: bool = true
	for gun: Weapon in _guns:
		var size: int = gun.get_magazine()
		var left: float = gun.get_reload_left()
		var rounds: int = floori(size * (1.0 - left)) if left > 0.0 else gun.get_rounds()
		readings.append(Vector3i(rounds, size, int(left > 0.0)))
		is_full = is_full and rounds == size
	var fade: float = get_physics_process_delta_time() / fade_seconds
	modulate.a = move_toward(modulate.a, 0.0, fade) if is_full else 1.0
	if readings != _readings:
		_readings = readings
		queue_redraw()
