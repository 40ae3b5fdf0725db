@tool
extends "rebuilding_case.gd"
## A saved Rust change reaches the open editor, which has no focus to gain here.

const Plugin := preload("res://addons/rust_reload/plugin.gd")
const SCENE := "res://open_scene.tscn"
const SCENE_TEXT := """[gd_scene format=3]
[node name="Generator" type="SystemGenerator"]
seed = "77"
[node name="Ship" type="Ship" parent="."]
rank = 1
[node name="Weapon" type="Weapon" parent="Ship"]
[node name="Loot" type="LootGenerator" parent="."]
"""


func test_the_open_scene_outlasts_a_compile_error_and_takes_the_next_good_build() -> void:
	write(SCENE, SCENE_TEXT)
	EditorInterface.open_scene_from_path(SCENE)
	await frames(2)
	var generator: SystemGenerator = EditorInterface.get_edited_scene_root()
	var ship: Ship = generator.get_node("Ship")
	EditorInterface.inspect_object(ship)
	# Unsaved, so that a scene read from its file again would not have them.
	generator.level = 40
	ship.level = 9
	var old_radius := generator.generate().star_radius
	var hull := ship.get_max_hull()
	assert_false(ship.is_physics_processing_internal(), "nothing steps in the editor")

	break_the_code()
	await until(_has_failed, PATIENCE_SECONDS, "a failed build")
	await ticks(roundi(2.0 * Plugin.LOOK_SECONDS * Engine.physics_ticks_per_second))
	assert_eq(generator.generate().star_radius, old_radius, "after the compile error")

	var reloads: Array[bool] = []
	GDExtensionManager.extensions_reloaded.connect(reloads.append.bind(true), CONNECT_ONE_SHOT)
	enlarge_stars()
	await until(func() -> bool: return not reloads.is_empty(), PATIENCE_SECONDS, "a reload")
	await frames(2)

	assert_near(generator.generate().star_radius, old_radius + 1.0, 0.001, "the new behaviour")
	assert_eq(EditorInterface.get_edited_scene_root(), generator)
	assert_eq([generator.seed, generator.level, ship.rank, ship.level], ["77", 40, 1, 9])
	assert_eq(ship.get_max_hull(), hull, "its skirmish is made anew")


func _has_failed() -> bool:
	return FileAccess.get_file_as_string(Plugin.REPORT).ends_with("failed")
