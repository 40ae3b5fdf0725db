class_name FloorLook
extends MarkLook
## An arena's floor and bounds, or one cell of it that has a star phase of its own.

@export var season_colours: Dictionary[StringName, Color] = {}

var _size: Vector2


func _draw() -> void:
	draw_rect(Rect2(-_size / 2.0, _size).grow(12.0), Color.WHITE)


func setup(mark: StoryMark) -> void:
	super(mark)
	_size = mark.size
	var paint: ShaderMaterial = material
	paint.set_shader_parameter(&"half_size", _size / 2.0)
	if mark.look in season_colours:
		paint.set_shader_parameter(&"tint", season_colours[mark.look])
		paint.set_shader_parameter(&"wash", 1.0)
	if tag != null:
		tag.position.y = -_size.y / 2.0 - 40.0
