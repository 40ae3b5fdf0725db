class_name LayeredPiece
extends FadingLoop
## A piece of music whose layers keep in step, and come and go with the danger. Its stream is an
## [AudioStreamSynchronized].

## For each layer, its volume at each danger.
@export var volumes: Array[Curve] = []
## The time that it takes to follow the danger from none to the most.
@export var glide_seconds: float = 2.0

var _danger: float = 0.0
var _heard: float = 0.0


# In small steps, as the mixer does not smooth a layer's volume.
func _physics_process(delta: float) -> void:
	_heard = move_toward(_heard, _danger, delta / glide_seconds)
	for layer: int in volumes.size():
		var volume: float = linear_to_db(maxf(volumes[layer].sample(_heard), 0.001))
		(stream as AudioStreamSynchronized).set_sync_stream_volume(layer, volume)
	set_physics_process(_heard != _danger)


func set_danger(level: float) -> void:
	_danger = level
	set_physics_process(true)


func _repeat() -> void:
	var layers: AudioStreamSynchronized = stream
	for layer: int in layers.stream_count:
		(layers.get_sync_stream(layer) as AudioStreamOggVorbis).loop = true
