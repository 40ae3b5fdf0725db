extends TestCase
## GLSL leaves `smoothstep` undefined unless its first edge is below its second, so a driver may
## draw anything. A falling ramp is `1.0 - smoothstep(low, high, x)`.

const ProjectFiles := preload("res://tests/support/project_files.gd")
const SourceCalls := preload("res://tests/support/source_calls.gd")
## `falloff` hands its edges to `smoothstep`.
const RAMPS: Array[String] = ["smoothstep", "falloff"]
## What a variable in an edge is tried as. They are all lengths or shares.
const SIZES: Array[float] = [0.01, 1.0, 1000.0]

var _constant := RegEx.create_from_string("const float (\\w+) = ([-\\d.]+);")
var _variable := RegEx.create_from_string("\\b[A-Za-z_]\\w*")


func test_no_shader_has_a_ramp_with_reversed_edges() -> void:
	var paths := ProjectFiles.matching("res://", ["*.gdshader", "*.gdshaderinc"])
	assert_gt(paths.size(), 50)
	for path: String in paths:
		assert_eq(_reversed(FileAccess.get_file_as_string(path)), [], path)


func test_numbers_constants_and_one_variable_are_judged() -> void:
	for edges: String in ["1.0, 0.5", "0.5, 0.5", "1.0 / FILL, 0.9", "pixel, 0.0", "r, r * 0.6"]:
		var source := "const float FILL = 0.78; smoothstep(%s, max(x, y))" % edges
		assert_eq(_reversed(source), [edges])
	for edges: String in ["-1.0, 0.5", "26.0, radius", "-depth, 0.0", "inner, outer"]:
		assert_eq(_reversed("smoothstep(%s, x)" % edges), [], edges)


func _reversed(source: String) -> Array[String]:
	var constants: Dictionary[String, float] = {}
	for constant: RegExMatch in _constant.search_all(source):
		constants[constant.get_string(1)] = constant.get_string(2).to_float()
	var found: Array[String] = []
	for ramp: String in RAMPS:
		for arguments: PackedStringArray in SourceCalls.of(ramp, source):
			if SIZES.all(_falls.bind(arguments[0], arguments[1], constants)):
				found.append("%s, %s" % [arguments[0], arguments[1]])
	return found


## False too if it cannot be told, as with a call or two variables.
func _falls(size: float, from: String, to: String, constants: Dictionary[String, float]) -> bool:
	var values: Dictionary[String, float] = constants.duplicate()
	for variable: RegExMatch in _variable.search_all(from + " " + to):
		values.get_or_add(variable.get_string(), size)
	if "(" in from + to or values.size() > constants.size() + 1:
		return false
	var comparison := Expression.new()
	comparison.parse("%s >= %s" % [from, to], values.keys())
	return comparison.execute(values.values())
