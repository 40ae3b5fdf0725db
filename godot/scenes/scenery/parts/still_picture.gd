class_name StillPicture
extends MeshInstance2D
## On Low, stands in for its parent, a costly [ShaderSheet], with a picture that is painted once.

## The sheet's own maps may be baked in the first frame, after this picture.
const PAINTING_FRAMES: int = 2
const WIDEST: int = 2048

@export var turns_per_second: float = 0.0

var _frames_left: int = 0
var _painted_for: Array[bool] = []

@onready var _sheet: ShaderSheet = get_parent()
@onready var _baker: SubViewport = $Baker
@onready var _canvas: MeshInstance2D = $Baker/Canvas


func _ready() -> void:
	set_process(false)
	# Deferred, so that the sheet's owner has set it up.
	Options.changed.connect(_apply_options, CONNECT_DEFERRED)
	_apply_options.call_deferred()


func _process(_delta: float) -> void:
	_baker.render_target_update_mode = SubViewport.UPDATE_ONCE
	_frames_left -= 1
	set_process(_frames_left > 0)


func _apply_options() -> void:
	var options: Array[bool] = [Graphics.is_low(), Graphics.is_high_contrast()]
	if options == _painted_for:
		return
	_painted_for = options
	visible = Graphics.is_low() and _sheet.visible
	_sheet.stood_in = visible
	if visible:
		_paint()


func _paint() -> void:
	var span: float = _sheet.reach() * 2.0
	_baker.size = Vector2i.ONE * clampi(ceili(span), 2, WIDEST)
	_sheet.put(&"radius", _sheet.radius)
	mesh = _sheet.make_mesh()
	texture = _baker.get_texture()
	_canvas.mesh = mesh
	_canvas.material = _sheet.material
	_canvas.transform = Transform2D(0.0, _baker.size / span, 0.0, _baker.size / 2.0)
	(material as ShaderMaterial).set_shader_parameter(&"span", span)
	(material as ShaderMaterial).set_shader_parameter(&"spin", turns_per_second * TAU)
	_frames_left = PAINTING_FRAMES
	set_process(true)
