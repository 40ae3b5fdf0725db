@tool
extends TestCase
## The editor packs a scene anew when it saves or exports it, and must lose nothing on the way.
##
## It drops every value of an exported packed array whose default is written as [code][...][/code].

const ProjectFiles := preload("res://tests/support/project_files.gd")


func test_no_exported_packed_array_has_a_plain_array_as_its_default() -> void:
	var trap := RegEx.create_from_string(r"(?m)^@export.* var (\w+): (Packed\w+Array) = \[")
	for path: String in ProjectFiles.matching("res://", ["*.gd"]):
		var found := trap.search_all(FileAccess.get_file_as_string(path))
		var advice := found.map(
			func(one: RegExMatch) -> String: return "%s = %s([...])" % Array(one.strings.slice(1))
		)
		assert_eq(advice, [], "in %s, write" % path)
