class_name SwellingPart
extends MovingPart
## A part that grows to a size of its own in each phase, and breathes about that size.

## How quickly it closes on its size, as a share of the way in a second.
const EASING: float = 4.0
## Any smaller, it is hidden.
const LEAST_SIZE: float = 0.05

## Its size in the first, the middle and the last phase. With 0 it is not there.
@export var sizes: Vector3 = Vector3.ONE
## The factor on its size at full charge.
@export var charged_size: float = 1.0
## The share by which it swells and shrinks along each axis.
@export var breath: Vector2 = Vector2.ZERO
@export var breath_seconds: float = 3.0

var _breath_angle: float = 0.0

@onready var _size: float = sizes[0]


func _ready() -> void:
	_resize()


func advance(fury: float, charge: float, delta: float) -> void:
	_breath_angle += TAU * delta / breath_seconds
	var wanted: float = blend(sizes, fury) * lerpf(1.0, charged_size, charge)
	_size = lerpf(_size, wanted, minf(EASING * delta, 1.0))
	_resize()


func _resize() -> void:
	visible = _size > LEAST_SIZE
	scale = (Vector2.ONE + breath * sin(_breath_angle)) * maxf(_size, LEAST_SIZE)
