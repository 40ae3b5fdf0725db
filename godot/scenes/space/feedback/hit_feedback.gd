class_name HitFeedback
extends Node
## The sparks, the sound and the flinch of each hit on a ship, as its [WeaponFeel] has them.

## Hits this far outside the view are skipped, which saves the pools for those that show.
const VIEW_MARGIN: float = 200.0
const FLINCH_SECONDS: float = 0.22

@export var effects: Effects
@export var camera: ChaseCamera
@export var stop: HitStop
## Hits on enemies show at this rate, and so many at once. More would only hide each other.
@export var hits_a_second: float = 40.0
@export var most_hits_at_once: float = 5.0
## Factors on a weapon's blow.
@export var shield_share: float = 0.35
@export var critical_share: float = 1.5
## A critical hit with a blow this heavy stops the game for [member critical_ticks].
@export var heavy_blow: float = 4.0
@export var critical_ticks: int = 2
@export_group("On the player")
@export_range(0.0, 1.0) var shield_hit_shake: float = 0.3
@export_range(0.0, 1.0) var hull_hit_shake: float = 0.55
## How far the hull and the view are knocked.
@export var player_blow: float = 7.0
@export var shield_down_ticks: int = 4

## Of the hit that is about to be announced. A ram or a hazard has none.
var _look: StringName
## Of the last hit, or null if that was not shown.
var _shown: WeaponFeel
var _hits_left: float = 0.0
## The last blow that each ship has taken in this tick, by its id.
var _blows: Dictionary[int, Vector2] = {}

@onready var _simulation: Simulation = (owner as Space).simulation


func _ready() -> void:
	_simulation.fight.weapon_hit.connect(func(look: StringName) -> void: _look = look)
	_simulation.fight.ship_hit.connect(_on_ship_hit)
	_simulation.fight.critical_hit.connect(_on_critical_hit)
	_simulation.stepped.connect(_on_stepped)


func welcome(player: Ship) -> void:
	player.shield_broken.connect(stop.ask.bind(shield_down_ticks))


## The way and the weight of the last hit on that ship in this tick.
func blow_on(id: int) -> Vector2:
	return _blows.get(id, Vector2.ZERO)


func _on_stepped() -> void:
	_hits_left = minf(
		_hits_left + hits_a_second * get_physics_process_delta_time(), most_hits_at_once
	)
	_blows.clear()


func _on_ship_hit(
	id: int, at: Vector2, direction: Vector2, reached_hull: bool, on_player: bool
) -> void:
	var feel: WeaponFeel = WeaponFeels.of(_look)
	_look = &""
	_shown = null
	_blows[id] = direction * feel.blow
	if on_player:
		_hurt_player(id, at, direction, reached_hull)
	elif _hits_left >= 1.0 and camera.view.grow(VIEW_MARGIN).has_point(at):
		_hits_left -= 1.0
		_shown = feel
		_land(feel, at, direction, reached_hull)
		_flinch(id, _blows[id] * (1.0 if reached_hull else shield_share), at)


func _land(feel: WeaponFeel, at: Vector2, direction: Vector2, reached_hull: bool) -> void:
	if reached_hull:
		effects.play_own(feel.impact, at, -direction, feel.impact_size)
		Audio.play_at(feel.impact_sound, at, feel.impact_semitones)
		stop.ask(feel.stop_ticks)
	else:
		effects.play_own(&"hit_shield_enemy", at, -direction, feel.impact_size)
		Audio.play_at(&"hit_shield", at, feel.impact_semitones)


func _hurt_player(id: int, at: Vector2, direction: Vector2, reached_hull: bool) -> void:
	var blow: Vector2 = direction * player_blow * (1.0 if reached_hull else shield_share)
	effects.play(&"hit_hull" if reached_hull else &"hit_shield", at, -direction)
	Audio.play_at(&"player_hit" if reached_hull else &"hit_shield", at)
	camera.shake(hull_hit_shake if reached_hull else shield_hit_shake)
	camera.kick(blow)
	_flinch(id, blow, at)


func _on_critical_hit(id: int, at: Vector2) -> void:
	Audio.play_at(&"hit_critical", at)
	if _shown == null:
		return
	effects.play_own(&"hit_critical", at, _blows[id], _shown.impact_size)
	_flinch(id, _blows[id] * critical_share, at)
	if _shown.blow >= heavy_blow:
		stop.ask(critical_ticks)


## A ship that the hit has destroyed has no node any more.
func _flinch(id: int, blow: Vector2, at: Vector2) -> void:
	var ship: Ship = _simulation.get_ship(id)
	if ship != null:
		Jolt.knock(ship, blow, at, FLINCH_SECONDS)
