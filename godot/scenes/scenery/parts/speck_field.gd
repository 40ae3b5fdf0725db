class_name SpeckField
extends MeshInstance2D
## Stars or dust: specks that their shader wraps round a field a little larger than the window.

## The field grows in such steps, and by one more than the window needs, so that specks wrap unseen.
const FIELD_STEP: float = 128.0

## For each million pixels.
@export var density: float = 100.0
## The share of them that is scattered on Low.
@export_range(0.0, 1.0) var low_share: float = 0.4
## Higher values make large first traits, such as bright stars, rarer.
@export var rarity: float = 1.0

var _seed: int = 0
var _field: Vector2 = Vector2.ZERO
var _count: int = 0


func _ready() -> void:
	get_viewport().size_changed.connect(_refit)
	Options.changed.connect(_refit)


func scatter(look_seed: int, tint: Color) -> void:
	_seed = look_seed
	put(&"tint", tint)
	_lay_out()


## Sets one of the shader's uniforms.
func put(uniform: StringName, value: Variant) -> void:
	(material as ShaderMaterial).set_shader_parameter(uniform, value)


func _refit() -> void:
	if mesh != null and (_field != _wanted_field() or _count != _wanted_count()):
		_lay_out()


func _lay_out() -> void:
	_field = _wanted_field()
	_count = _wanted_count()
	var rng: RandomNumberGenerator = RandomNumberGenerator.new()
	rng.seed = _seed + name.hash()
	var batch: QuadBatch = QuadBatch.new()
	for _speck: int in _count:
		var place: Vector2 = Vector2(rng.randf() - 0.5, rng.randf() - 0.5) * _field
		var rank: float = pow(rng.randf(), rarity) * lerpf(0.3, 1.0, pow(rng.randf(), 3.0))
		batch.add(place, 0.0, Color(rank, rng.randf(), rng.randf()))
	mesh = batch.to_mesh()
	put(&"field", _field)


func _wanted_field() -> Vector2:
	return ((get_viewport_rect().size / FIELD_STEP).ceil() + Vector2.ONE) * FIELD_STEP


func _wanted_count() -> int:
	var field: Vector2 = _wanted_field()
	return roundi(field.x * field.y / 1e6 * density * (low_share if Graphics.is_low() else 1.0))
