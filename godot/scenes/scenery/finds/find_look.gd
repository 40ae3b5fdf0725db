class_name FindLook
extends Node2D
## Something adrift to salvage, inside the ring that the player must stay in.

## Radians a second.
@export var tumble: float = 0.05

@export_group("Parts")
@export var body: Node2D
@export var ring: ShaderSheet
## Dims the ring and every light once the find is spent.
@export var power: Fader


func _ready() -> void:
	body.rotation = randf() * TAU


func _process(delta: float) -> void:
	body.rotate(tumble * delta)


func setup(radius: float) -> void:
	ring.radius = radius


func set_progress(share: float) -> void:
	ring.put(&"progress", clampf(share, 0.0, 1.0))


func set_spent(on: bool) -> void:
	power.lit = not on
