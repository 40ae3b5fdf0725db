class_name FieldLayer
extends MultiMeshInstance2D
## The layer of a shot that shows its reach, cut to a disc.

## The share of its radius that Low leaves out, as wide fields cost many pixels.
@export_range(0.0, 1.0) var hollow_on_low: float = 0.0


func _ready() -> void:
	Options.changed.connect(_cut)
	_cut()


func _cut() -> void:
	var hollow: float = hollow_on_low if Graphics.is_low() else 0.0
	multimesh.mesh = ShaderSheet.arc(hollow, 1.0)
	(material as ShaderMaterial).set_shader_parameter(&"hollow", hollow)
