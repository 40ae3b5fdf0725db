class_name HullLook
extends Node2D
## How a ship looks: its lit pictures, flames and moving parts, found among its descendants.
##
## The setters may be called every tick. Each does work only when its value changes, and a
## hull on which nothing moves is not processed.

const NOISE: Texture2D = preload("res://assets/ships/parts/noise.png")
const DAMAGE_TRAIL: PackedScene = preload("res://scenes/ships/parts/damage_trail.tscn")
const FULL_SHADER: Shader = preload("res://scenes/ships/parts/hull.gdshader")
const LEAN_SHADER: Shader = preload("res://scenes/ships/parts/hull_lean.gdshader")
## As in hull.gdshaderinc, which does the fading.
const FLASH_SECONDS: float = 0.12
## Hits in quick succession hold the flash at this, or a beam would bleach its target.
const SUSTAINED_FLASH: float = 0.4
## Smaller changes of the thrust cannot be seen.
const THRUST_TOLERANCE: float = 0.15

## How far from the centre smoke and sparks appear, in pixels.
@export var radius: float = 20.0
## How strongly hits and ailments show on the hull. A boss suffers without pause, so it wants less.
@export_range(0.0, 1.0) var flash_strength: float = 1.0
## A hull that is not drawn in a friend's colours is repainted when it is an ally's.
@export var drawn_friendly: bool = false

## By where they are mounted.
var guns: Dictionary[Vector2, Node2D] = {}

var _materials: Array[ShaderMaterial] = []
var _flames: Array[EngineFlame] = []
var _moving_parts: Array[MovingPart] = []
var _trail: DamageTrail
## The last value of each shader parameter, to skip repeats and to pass on to new guns.
var _parameters: Dictionary[StringName, Variant] = {&"noise_map": NOISE}
var _thrust: Vector2 = Vector2.ZERO
var _flashed_at: float = -INF
var _damage: float = 0.0
var _charge: float = 0.0
var _cloak: float = 0.0
var _fury: float = 0.0
var _stunned: bool = false
var _lean: bool = false


func _ready() -> void:
	_set_parameter(&"ailment_share", flash_strength)
	_find_parts()


func _physics_process(delta: float) -> void:
	var power: float = 0.0 if _stunned else 1.0 - _cloak
	var moving: bool = not _moving_parts.is_empty()
	for flame: EngineFlame in _flames:
		moving = flame.burn(_thrust, power, delta) or moving
	if not _stunned:
		for part: MovingPart in _moving_parts:
			part.advance(_fury, _charge, delta)
	if not moving:
		set_physics_process(false)


## The hull of a ship's scene. The rest of [param donor] is freed.
static func take_from(donor: Node2D) -> HullLook:
	var hull: HullLook = donor.get_node(^"Hull")
	hull.propagate_call(&"set_owner", [null])
	donor.remove_child(hull)
	donor.free()
	return hull


## Takes the unit vector towards the star, in world space.
func set_light_from(world_direction: Vector2) -> void:
	_set_parameter(&"light_from", world_direction)


## Takes the star to be at the origin of its canvas, wherever the hull goes.
func light_from_origin() -> void:
	set_light_from(Vector2.ZERO)


## Takes the thrust in ship space: up to 1 long, or up to 2 while boosting.
func set_thrust(local: Vector2) -> void:
	if (
		local.distance_to(_thrust) > THRUST_TOLERANCE
		or (local == Vector2.ZERO and local != _thrust)
	):
		_thrust = local
		set_physics_process(true)


## Shows a hit on the hull. [param now] is the time of the [WorldClock].
func flash(now: float) -> void:
	var age: float = absf(now - _flashed_at)
	if age > FLASH_SECONDS / 2.0:
		_flashed_at = now
		var share: float = 1.0 if age > FLASH_SECONDS else SUSTAINED_FLASH
		_set_parameter(&"struck", Vector2(now, share * flash_strength))


## Scorches the hull, and from [constant DamageTrail.SMOKE_FROM] on makes it smoke.
func set_damage(share_lost: float) -> void:
	if share_lost != _damage:
		_damage = share_lost
		_set_parameter(&"damage", share_lost)
		_update_trail()


func set_elite(on: bool) -> void:
	_set_parameter(&"elite", on)


## Turns an enemy's red to the Natives' green.
func set_allied(on: bool) -> void:
	_set_parameter(&"allied", on)


## The colour that marks the hull's side in high contrast.
func set_outline(colour: Color) -> void:
	_set_parameter(&"outline_colour", colour)


## A lean hull casts no shadow and smokes less, and costs a weak machine far less to draw.
func set_lean(on: bool) -> void:
	if on != _lean:
		_lean = on
		texture_filter = TEXTURE_FILTER_LINEAR if on else TEXTURE_FILTER_PARENT_NODE
		_find_parts()


## Shows a heavy attack winding up, from 0 to 1.
func set_charge(share: float) -> void:
	if share != _charge:
		_charge = share
		_set_parameter(&"charge", share)


## At 1 only a faint shimmer is left.
func set_cloak(share: float) -> void:
	if share != _cloak:
		_cloak = share
		_set_parameter(&"cloak", share)
		set_physics_process(true)
		_update_trail()


## Takes a boss's phase, counted from 0, and how many it has.
func set_phase(phase: int, phases: int = 3) -> void:
	_fury = minf(float(phase) / maxi(phases - 1, 1), 1.0)
	_set_parameter(&"fury", _fury)


func set_stunned(on: bool) -> void:
	if on != _stunned:
		_stunned = on
		_set_parameter(&"stunned", on)
		set_physics_process(true)


## [param corroded] is how far acid has eaten into the hull, from 0 to 1.
func set_ailments(burning: bool, chilled: bool, frozen: bool, corroded: float) -> void:
	_set_parameter(&"burning", burning)
	_set_parameter(&"chilled", chilled or frozen)
	_set_parameter(&"frozen", frozen)
	_set_parameter(&"corroded", corroded)


## Makes the hull a ghost, which shots pass through.
func set_phased(on: bool) -> void:
	_set_parameter(&"phased", on)


## Blends its flames from their own colour to [param colour], by that colour's alpha.
func tint_flames(colour: Color) -> void:
	for flame: EngineFlame in _flames:
		flame.tint(colour)


## Takes ownership of [param part], which has no parent yet, and lights it like the hull.
func add_part(part: Node2D) -> void:
	add_child(part)
	_find_parts()


## As [method add_part], until [method clear_mounts].
func mount(gun: Node2D, at: Vector2) -> void:
	gun.position = at
	guns[at] = gun
	add_part(gun)


## Frees every mounted gun.
func clear_mounts() -> void:
	for gun: Node2D in guns.values():
		remove_child(gun)
		gun.queue_free()
	guns.clear()
	_find_parts()


## The pictures that are lit as metal, from the lowest up, whether or not the hull itself shows.
func pictures() -> Array[Sprite2D]:
	var found: Array[Sprite2D] = []
	for sprite: Sprite2D in find_children("*", "Sprite2D", true, false):
		var lit: ShaderMaterial = sprite.material as ShaderMaterial
		if lit != null and lit.shader in [FULL_SHADER, LEAN_SHADER] and _shows(sprite):
			found.append(sprite)
	return found


func _shows(part: Node2D) -> bool:
	return part == self or (part.visible and _shows(part.get_parent() as Node2D))


func _find_parts() -> void:
	_materials.clear()
	_flames.clear()
	_moving_parts.clear()
	for node: Node2D in find_children("*", "Node2D", true, false):
		if node is EngineFlame:
			_flames.append(node)
		elif node is MovingPart:
			_moving_parts.append(node)
		elif node.material is ShaderMaterial and node.material not in _materials:
			_adopt(node.material as ShaderMaterial)


func _adopt(lit: ShaderMaterial) -> void:
	_materials.append(lit)
	if lit.shader == (FULL_SHADER if _lean else LEAN_SHADER):
		lit.shader = LEAN_SHADER if _lean else FULL_SHADER
	for parameter: StringName in _parameters:
		lit.set_shader_parameter(parameter, _parameters[parameter])


func _set_parameter(parameter: StringName, value: Variant) -> void:
	if _parameters.get(parameter) == value:
		return
	_parameters[parameter] = value
	for lit: ShaderMaterial in _materials:
		lit.set_shader_parameter(parameter, value)


func _update_trail() -> void:
	if _trail == null:
		# Most ships die before they smoke, so the emitters are made late.
		if _damage < DamageTrail.SMOKE_FROM:
			return
		_trail = DAMAGE_TRAIL.instantiate()
		_trail.fit(radius, _lean)
		add_child(_trail)
	# Smoke would give a cloaked ship away.
	_trail.show_damage(_damage * (1.0 - _cloak))
