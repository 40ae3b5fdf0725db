class_name CrystalWell
extends ColorRect
## The lit frame round a board. It glows red as the balls near the line, and frosts over.

## How far the frame reaches past the walls and the ceiling, in ball diameters.
const MARGIN: Vector2 = Vector2(0.45, 0.55)
## The warning begins when fewer rows than this are free.
const SAFE_ROWS: float = 3.0

var _danger: float = 0.0
var _frost: float = 0.0
var _flare: Color = Color.TRANSPARENT
var _status: CrystalStatus

@onready var _shader: ShaderMaterial = material


func _process(delta: float) -> void:
	if _status == null:
		return
	_danger = move_toward(_danger, maxf(1.0 - _status.free_rows / SAFE_ROWS, 0.0), delta * 2.0)
	_frost = move_toward(_frost, minf(_status.frozen_for / 2.0, 1.0), delta * 1.5)
	_flare.a = move_toward(_flare.a, 0.0, delta * 1.6)
	_shader.set_shader_parameter(&"danger", _danger)
	_shader.set_shader_parameter(&"frost", _frost)
	_shader.set_shader_parameter(&"flare", _flare)


## [param shaft] is from wall to wall and from the ceiling to the floor, in ball diameters.
func build(shaft: Vector2, line: float) -> void:
	position = -MARGIN * CrystalField.UNIT
	size = (shaft + MARGIN * Vector2(2.0, 1.0)) * CrystalField.UNIT
	_shader.set_shader_parameter(&"shaft", shaft)
	_shader.set_shader_parameter(&"margin", MARGIN)
	_shader.set_shader_parameter(&"line", line)


func show_status(status: CrystalStatus) -> void:
	_status = status


func flare(colour: Color, strength: float) -> void:
	_flare = Color(colour, strength * Graphics.flashes())
