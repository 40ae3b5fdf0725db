@tool
extends TestCase
## The base of tests that change Rust sources, which only `cargo xtask test editor` lets them do:
## it runs them in a copy of the checkout, with the watcher of `cargo xtask edit`. They are in a
## folder of their own so that they run last.

const ProjectFiles := preload("res://tests/support/project_files.gd")
const STAR_RADIUS := "star_radius: layout.star.radius"
const PATIENCE_SECONDS := 240.0

var _file: String
var _sound_code: String


func before_each() -> void:
	timeout_seconds = 2.0 * PATIENCE_SECONDS
	var root := ProjectSettings.globalize_path("res://").path_join("..").simplify_path()
	if not root.ends_with("target/rehearsal"):
		push_error("This would change the checkout; run `cargo xtask test editor`")
		return
	for path: String in ProjectFiles.matching(root.path_join("rust/extension/src"), ["*.rs"]):
		var code := FileAccess.get_file_as_string(path)
		if STAR_RADIUS in code:
			_file = path
			_sound_code = code
			return
	push_error("The extension no longer has the line `%s`" % STAR_RADIUS)


## From the next build on, every star's radius is reported one pixel larger.
func enlarge_stars() -> void:
	_sound_code = _sound_code.replace(STAR_RADIUS, STAR_RADIUS + " + 1.0")
	write(_file, _sound_code)


func break_the_code() -> void:
	write(_file, _sound_code + "\nfn unfinished(")


func write(path: String, text: String) -> void:
	FileAccess.open(path, FileAccess.WRITE).store_string(text)
