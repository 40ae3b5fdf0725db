class_name LightningArc
extends LightStrip
## One link of chain lightning, which flickers and fades.

## Wide enough for the bolt's zigzag and glow.
const WIDTH: float = 96.0
## Ends this near each other look like one place.
const SAME_PLACE: float = 40.0

@export var seconds: float = 0.26

var _progress: float = 0.0


func _ready() -> void:
	stop()


func _process(delta: float) -> void:
	_progress += delta / seconds
	set_uniform(&"progress", _progress)
	if _progress >= 1.0:
		stop()


func strike(from: Vector2, to: Vector2) -> void:
	position = from
	rotation = from.angle_to_point(to)
	stretch(from.distance_to(to), WIDTH)
	_progress = 0.0
	set_uniform(&"progress", _progress)
	set_uniform(&"seed", randf())
	show()
	set_process(true)


## Whether it is still bright, and joins those two places in either direction.
func is_fresh_between(from: Vector2, to: Vector2) -> bool:
	var end: Vector2 = position + transform.x
	var along: float = maxf(position.distance_to(from), end.distance_to(to))
	var against: float = maxf(position.distance_to(to), end.distance_to(from))
	return _progress < 0.5 and minf(along, against) < SAME_PLACE


func stop() -> void:
	hide()
	set_process(false)
