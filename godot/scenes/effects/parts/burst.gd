class_name Burst
extends Node2D
## A one-off effect facing +X, made of [BurstLayer] children. It hides when they are done.

const DRAG: float = 1.9

## How many may play at once. One more takes the place of the oldest.
@export_range(1, 64) var pool_size: int = 8
## More than this in one tick are not shown, which bounds the cost of a storm of hits.
@export_range(1, 64) var most_a_tick: int = 8
## The size that the layers are drawn for; other sizes scale the whole burst.
@export var drawn_size: float = 30.0

## In pixels a second. It slows as [Debris] does.
var drift: Vector2 = Vector2.ZERO

var _layers: Array[BurstLayer] = []
var _delayed: Array[BurstLayer] = []
var _age: float = 0.0
var _duration: float = 0.0


func _ready() -> void:
	_layers.assign(get_children())
	for layer: BurstLayer in _layers:
		_duration = maxf(_duration, layer.end_time())
		if layer.delay > 0.0:
			_delayed.append(layer)
	stop()


func _process(delta: float) -> void:
	for layer: BurstLayer in _delayed:
		if layer.delay > _age and layer.delay <= _age + delta:
			layer.start()
	if drift != Vector2.ZERO:
		position += drift * exp(-DRAG * _age) * delta
	_age += delta
	if _age > _duration:
		stop()


## A [param size] of 0 plays the burst as drawn.
func play(at: Vector2, direction: Vector2, size: float) -> void:
	var zoom: float = size / drawn_size if size > 0.0 else 1.0
	transform = Transform2D(direction.angle(), Vector2.ONE * zoom, 0.0, at)
	_age = 0.0
	show()
	set_process(true)
	for layer: BurstLayer in _layers:
		if layer.delay <= 0.0:
			layer.start()
		else:
			layer.rest()


func stop() -> void:
	hide()
	set_process(false)
	for layer: BurstLayer in _layers:
		layer.rest()
