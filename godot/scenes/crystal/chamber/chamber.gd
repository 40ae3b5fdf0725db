extends Control
## The hall of dark glass behind the crystal game. It drifts a little against the mouse.

## How far the picture moves, in pixels. It overhangs the window by as much.
@export var drift: float = 12.0
@export var high_contrast_tint: Color = Color(0.4, 0.4, 0.4)

var _lean: Vector2 = Vector2.ZERO

@onready var _picture: TextureRect = $Picture
@onready var _motes: CPUParticles2D = $Motes


func _ready() -> void:
	Options.changed.connect(_arrange)
	resized.connect(_arrange)
	_arrange()


func _process(delta: float) -> void:
	var wanted: Vector2 = get_local_mouse_position() / size.maxf(1.0) * 2.0 - Vector2.ONE
	_lean = _lean.lerp(wanted.clampf(-1.0, 1.0), 1.0 - exp(-3.0 * delta))
	_picture.position = -(Vector2.ONE + _lean) * drift
	_motes.position = size / 2.0 - _lean * drift * 3.0


func _arrange() -> void:
	_picture.size = size + Vector2.ONE * drift * 2.0
	_picture.self_modulate = high_contrast_tint if Graphics.is_high_contrast() else Color.WHITE
	_motes.emission_rect_extents = size / 2.0
	_motes.visible = not Graphics.is_low()
