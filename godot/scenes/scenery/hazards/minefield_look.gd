class_name MinefieldLook
extends HazardLook
## Rings a minefield with warning buoys. The mines have looks of their own.

@export var buoy_scene: PackedScene
## Pixels of perimeter between buoys.
@export var buoy_spacing: float = 250.0
@export var buoys: Node2D


func setup(radius: float, length: float) -> void:
	super(radius, length)
	for buoy: Node in buoys.get_children():
		buoy.queue_free()
	var count: int = maxi(roundi(TAU * radius / buoy_spacing), 3)
	for index: int in count:
		var buoy: Node2D = buoy_scene.instantiate()
		buoy.position = Vector2.from_angle(TAU * index / count) * radius
		buoys.add_child(buoy)
