@tool
extends TestCase
## The editor packs a scene anew when it saves or exports it, and must lose nothing on the way.
##
## It drops every value of an exported packed array whose default is written as [code][...][/code].
## It also resets the anchors of an instanced control that does not state [code]layout_mode[/code].

const ProjectFiles := preload("res://tests/support/project_files.gd")


func test_no_exported_packed_array_has_a_plain_array_as_its_default() -> void:
	var trap := RegEx.create_from_string(r"(?m)^@export.* var (\w+): (Packed\w+Array) = \[")
	for path: String in ProjectFiles.matching("res://", ["*.gd"]):
		var found := trap.search_all(FileAccess.get_file_as_string(path))
		var advice := found.map(
			func(one: RegExMatch) -> String: return "%s = %s([...])" % Array(one.strings.slice(1))
		)
		assert_eq(advice, [], "in %s, write" % path)


func test_every_scene_that_is_packed_anew_has_the_values_that_it_had() -> void:
	for path: String in ProjectFiles.matching("res://scenes", ["*.tscn"]):
		var scene: PackedScene = load(path)
		var opened := scene.instantiate(PackedScene.GEN_EDIT_STATE_INSTANCE)
		var exported := PackedScene.new()
		exported.pack(opened)
		opened.free()
		var before := _values_of(scene)
		var after := _values_of(exported)
		var changed := before.keys().filter(func(key): return before[key] != after.get(key))
		assert_eq(changed, [], "changed in %s" % path)


## Each stored value that holds no object, by its node's path and its name.
func _values_of(scene: PackedScene) -> Dictionary:
	var root := scene.instantiate()
	var values := {}
	for node: Node in [root] + root.find_children("*"):
		for property in node.get_property_list():
			var is_plain: bool = property.type not in [TYPE_OBJECT, TYPE_ARRAY, TYPE_DICTIONARY]
			if is_plain and property.usage & PROPERTY_USAGE_STORAGE:
				values["%s:%s" % [root.get_path_to(node), property.name]] = node.get(property.name)
	root.free()
	return values
