class_name CrystalBall
extends Sprite2D
## One ball. Its frame is its kind. On Low it shows the baked sheet, and otherwise the live glass.

const SHEET: Texture2D = preload("res://assets/crystal/balls.png")
const GLASS: ShaderMaterial = preload("res://scenes/crystal/balls/glass.tres")
## The side of a frame of the sheet, and the diameter of the ball in it.
const FRAME: float = 256.0
const DRAWN_DIAMETER: float = 202.0

@export var diameter: float = CrystalField.UNIT:
	set(value):
		diameter = value
		scale = Vector2.ONE * value / DRAWN_DIAMETER

var kind: int:
	get:
		return frame
	set(value):
		frame = value
		if is_node_ready():
			_follow_options()

var _motion: Tween

@onready var _symbol: Sprite2D = $Symbol


func _ready() -> void:
	Options.changed.connect(_follow_options)
	_follow_options()


## The colour of the light that a ball of [param ball_kind] gives off.
static func glow(ball_kind: int) -> Color:
	var body: PackedColorArray = GLASS.get_shader_parameter(&"body")
	var bright: PackedColorArray = GLASS.get_shader_parameter(&"bright")
	return body[ball_kind].lerp(bright[ball_kind], 0.35)


static func icon(ball_kind: int) -> Texture2D:
	var picture: AtlasTexture = AtlasTexture.new()
	picture.atlas = SHEET
	picture.region = region_of(ball_kind)
	return picture


static func region_of(ball_kind: int) -> Rect2:
	return Rect2(ball_kind * FRAME, 0.0, FRAME, FRAME)


static func shows_symbols() -> bool:
	return Options.settings.get_flag(&"crystal_symbols")


## A parallel tween that takes the place of the ball's last one.
func move() -> Tween:
	if _motion != null:
		_motion.kill()
	_motion = create_tween().set_parallel()
	return _motion


func _follow_options() -> void:
	var is_colour: bool = kind < CrystalRound.BOMB
	material = null if Graphics.is_low() else GLASS
	# Each gem lies its own way, which the sheet's fixed highlights do not allow.
	rotation = randf() * TAU if is_colour and material != null else 0.0
	_symbol.visible = is_colour and shows_symbols()
	_symbol.frame = kind if is_colour else 0
	_symbol.rotation = -rotation
