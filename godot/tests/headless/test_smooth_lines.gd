extends TestCase
## An antialiased line is as wide in Godot 4.7 as in 4.6.

const ProjectFiles := preload("res://tests/support/project_files.gd")
const SourceCalls := preload("res://tests/support/source_calls.gd")
## The places of `width` and `antialiased` among each function's arguments.
const PLACES: Dictionary[String, Vector2i] = {
	"draw_(?:poly|multi)line(?:_colors)?": Vector2i(2, 3),
	"draw_line": Vector2i(3, 4),
	"draw_rect": Vector2i(3, 4),
	"draw_dashed_line": Vector2i(3, 6),
	"draw_circle": Vector2i(4, 5),
	"draw_arc": Vector2i(6, 7),
}
const FILLED := "-1.0"


func test_every_antialiased_line_takes_its_width_from_smooth_line() -> void:
	for path: String in ProjectFiles.matching("res://scenes", ["*.gd"]):
		var source := FileAccess.get_file_as_string(path)
		for function: String in PLACES:
			var places := PLACES[function]
			for arguments: PackedStringArray in SourceCalls.of(function, source):
				if arguments.size() > places.y and arguments[places.y] == "true":
					var width := arguments[places.x]
					var is_kept := width == FILLED or width.begins_with("SmoothLine.width(")
					assert_true(is_kept, "%s: the width %s" % [path, width])


func test_widening_undoes_the_engines_narrowing() -> void:
	for solid: float in [0.4, 1.0, 1.25, 1.5, 3.0, 4.375, 5.0, 12.0]:
		var asked := SmoothLine.widened(solid)
		var blend := clampf(inverse_lerp(2.5, 5.0, asked), 0.0, 1.0)
		assert_near(lerpf(asked / 2.0, asked - 0.625, blend), solid, 0.0001)
