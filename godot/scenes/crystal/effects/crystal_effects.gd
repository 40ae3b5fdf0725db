class_name CrystalEffects
extends Effects
## The bursts and sounds of the crystal game. Positions are on the field's stage.

## A shot that clears so many balls sends a wave over the board.
@export var large_clearing: int = 8
@export var win_colour: Color
@export var loss_colour: Color
@export var ray_seconds: float = 0.6

@onready var _ray: LightStrip = $Ray


func _ready() -> void:
	super()
	Options.changed.connect(_follow_options)
	_follow_options()
	($ShaderWarmUp as ShaderWarmUp).adopt(self)


## As [method Effects.play], in a colour.
func burst(id: StringName, at: Vector2, tint: Color, radius: float = 0.0) -> void:
	if not _pools[id].is_spent():
		var effect: Burst = _pools[id].next()
		effect.modulate = tint
		effect.play(at, Vector2.RIGHT, radius)


## Pans a sound by where [param at] is on the screen, whatever camera the world below has.
func sound(id: StringName, at: Vector2, semitones: float = 0.0) -> void:
	var on_screen: Vector2 = get_global_transform_with_canvas() * at
	Audio.play_at(id, get_viewport().canvas_transform.affine_inverse() * on_screen, semitones)


## What is seen and heard where a shot arrives.
func strike(shot: CrystalShot) -> void:
	var at: Vector2 = shot.landing * CrystalField.UNIT
	var tint: Color = CrystalBall.glow(shot.kind)
	match shot.kind:
		CrystalRound.BOMB:
			burst(&"blast_enemy", at, Color.WHITE, CrystalField.UNIT * 2.6)
			burst(&"wave", at, tint)
			sound(&"crystal_bomb", at)
		CrystalRound.RAINBOW:
			burst(&"prism", at, Color.WHITE)
			sound(&"crystal_rainbow", at)
		CrystalRound.LASER:
			_shine(shot.path[0] * CrystalField.UNIT, shot.path[1] * CrystalField.UNIT, tint)
		CrystalRound.LIGHTNING:
			_discharge(shot.arcs, at, tint)
		_:
			burst(&"spark", shot.path[-1] * CrystalField.UNIT, tint)
			sound(&"crystal_stick", at)
			if shot.popped.size() + shot.dropped.size() >= large_clearing:
				burst(&"wave", at, tint)
				sound(&"crystal_cascade", at)


func frost(at: Vector2) -> void:
	burst(&"wave", at, CrystalBall.glow(CrystalRound.FREEZE))
	burst(&"snow", at, Color.WHITE)
	Audio.play(&"crystal_freeze")


func _shine(from: Vector2, to: Vector2, tint: Color) -> void:
	_ray.position = from
	_ray.rotation = from.angle_to_point(to)
	_ray.stretch(from.distance_to(to), CrystalField.UNIT * 3.0)
	_ray.show()
	var fade: Tween = create_tween()
	fade.tween_property(_ray.material, ^"shader_parameter/progress", 1.0, ray_seconds).from(0.0)
	fade.tween_callback(_ray.hide)
	burst(&"splash", to, tint)
	sound(&"crystal_laser", to)


## A bolt from the ceiling, and then the leaps, one after another.
func _discharge(ends: PackedVector2Array, at: Vector2, tint: Color) -> void:
	burst(&"wave", at, tint, CrystalField.UNIT * 3.0)
	sound(&"crystal_lightning", at)
	var leaps: Tween = create_tween()
	for side: float in [-1.0, 1.0]:
		leaps.tween_callback(arc.bind(Vector2(at.x + side * CrystalField.UNIT, 0.0), at))
	for index: int in range(0, ends.size(), 2):
		var leap: Callable = arc.bind(
			ends[index] * CrystalField.UNIT, ends[index + 1] * CrystalField.UNIT
		)
		leaps.tween_callback(leap).set_delay(minf(0.04, BallDebris.LONGEST_CHAIN / ends.size()))


func _follow_options() -> void:
	if quality != Graphics.quality():
		quality = Graphics.quality()
	flashes = Graphics.flashes()
