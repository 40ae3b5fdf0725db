class_name AimGuide
extends Node2D
## The dotted line of a foreseen shot, with a mark at each bounce and where the ball will land.

## The gap between two dots, and where the first may be, in ball diameters.
const SPACING: float = 0.46
const START: float = 1.5

@export var dot: Texture2D
@export var glint: Texture2D

## Null hides it.
var shot: CrystalShot:
	set(value):
		shot = value
		visible = shot != null
		if visible:
			_mark.visible = shot.kind != CrystalRound.LASER
			_mark.position = shot.landing * CrystalField.UNIT
			modulate = CrystalBall.glow(shot.kind).lightened(0.2)

var _march: float = 0.0

@onready var _mark: Sprite2D = $Mark


func _process(delta: float) -> void:
	_march = fmod(_march + delta * 1.3, SPACING)
	_mark.rotation += delta
	queue_redraw()


func _draw() -> void:
	if shot == null:
		return
	var path: PackedVector2Array = shot.path
	var along: float = START + _march
	for leg: int in path.size() - 1:
		var length: float = path[leg].distance_to(path[leg + 1])
		while along < length:
			var at: Vector2 = path[leg].move_toward(path[leg + 1], along)
			_stamp(dot, at, 30.0, 0.55)
			_stamp(dot, at, 13.0, 3.0)
			along += SPACING
		along -= length
	for bounce: Vector2 in path.slice(1, -1):
		_stamp(glint, bounce, 84.0, 1.5)


func _stamp(picture: Texture2D, at: Vector2, side: float, light: float) -> void:
	var place: Rect2 = Rect2(at * CrystalField.UNIT, Vector2.ZERO).grow(side / 2.0)
	draw_texture_rect(picture, place, false, Color(light, light, light))
