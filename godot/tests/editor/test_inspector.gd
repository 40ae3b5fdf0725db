@tool
extends TestCase
## A designer's work in a real editor, through the Inspector's own controls.

const RATE := "weapons/plasma/rate"
const REACTION := "perks/sunfire/grants/reaction_1"
const FieldRow := preload("res://addons/designer/field_row.gd")
## The editor opens no scene outside the project, and Git ignores this folder.
const SCENE := "res://.godot/designed_%d.tscn"

var _copy := ContentCopy.new()
var _path := SCENE % get_instance_id()


func after_each() -> void:
	EditorInterface.close_scene()
	DirAccess.remove_absolute(_path)


func test_an_edit_changes_one_number_in_the_file_and_undo_restores_it() -> void:
	var weapon: Weapon = await _select("Weapon", {"kind": &"plasma"})
	var before := _copy.read("weapons.json")
	assert_near(_figure(&"on_hull"), 52.5)

	await _enter(RATE, 7.0)
	var edited := before.replace('"rate": 3.5, "range": 350', '"rate": 7, "range": 350')
	assert_eq(_copy.read("weapons.json"), edited)
	assert_near(_figure(&"on_hull"), 105.0)
	assert_eq(weapon.get_rate(), 7.0)

	_history(weapon).undo()
	await frames(2)
	assert_eq(_copy.read("weapons.json"), before)
	assert_near(_figure(&"on_hull"), 52.5)


func test_a_bad_value_is_not_written_and_leaves_no_warning_or_step_behind() -> void:
	var weapon: Weapon = await _select("Weapon", {"kind": &"plasma"})
	var before := _copy.read("weapons.json")
	await _enter(RATE, -2.0)
	assert_eq([_copy.read("weapons.json"), _control(RATE).value], [before, 3.5])
	var said := EditorInterface.get_editor_toaster().find_children("*", "Label", true, false)
	assert_true(said.any(func(label): return "above 0, up to 60" in label.text))
	assert_eq([_scene_dock_warning(), _history(weapon).has_undo()], ["", false])


func test_a_reaction_is_built_from_lists_that_explain_themselves_and_undone_step_by_step() -> void:
	var entry := await _select("ContentEntry", {"table": &"perks", "kind": &"sunfire"})
	var before := _copy.read("perks.json")
	await _choose("perks/sunfire/grants/add", "reactions")
	assert_true("destroys something" in await _choose(REACTION + "/on", "kill"))
	await _choose(REACTION + "/effect", "nova")
	await _enter(REACTION + "/effect/nova/hit", 7.0)
	assert_true("weapon power" in _row_of(REACTION + "/effect/nova/hit").tooltip_text)
	assert_true("destroy an enemy, set off a blast for 700%" in _card().preview.text)

	_row_of(REACTION + "/add").remover.pressed.emit()
	await frames(4)
	assert_eq(_row_of(REACTION + "/on"), null)
	while _history(entry).undo():
		await frames(1)
	assert_eq(_copy.read("perks.json"), before)


func test_the_film_follows_the_phase_and_the_pattern() -> void:
	await _select("Ship", {"kind": &"warden", "duel_phase": 2})
	var before := _most_shots()
	for attack in ["attack_1", "attack_2"]:
		await _enter("enemies/warden/phase_2/%s/fire/count" % attack, 66.0)
	assert_gt(_most_shots(), before * 2)
	assert_true(_card().get_node("%Film").is_visible_in_tree())
	assert_eq(_card().get_parent().get_combined_minimum_size().y, 0.0, "it pushes nothing away")


func test_new_from_this_one_makes_a_weapon_with_its_texts_and_its_look() -> void:
	var weapon: Weapon = await _select("Weapon", {"kind": &"flamer"})
	assert_true("defined twice" in await _copy_as("laser"))
	assert_eq(await _copy_as("torcher"), "")
	assert_eq([weapon.kind, _card().preview.warnings], [&"torcher", PackedStringArray()])
	assert_gt(_figure(&"on_hull"), 0.0)
	assert_true('msgid "item.torcher"\nmsgstr "Po polsku"' in _copy.read("../locale/content.pl.po"))
	var feel: WeaponFeel = load(_copy.path.path_join("../scenes/ships/feels/torcher.tres"))
	var parts := [feel.shot, feel.gun, feel.icon].map(func(it): return it.resource_path.get_file())
	assert_eq(parts + [feel.sound], ["flame.tscn", "flamer.tscn", "flamer.png", &"flame"])


func test_new_from_this_one_gives_an_enemy_a_ship_and_a_talent_their_looks() -> void:
	for case in [
		["Ship", {"kind": &"sniper"}, "scenes/ships/made.tscn"],
		[
			"ContentEntry",
			{"table": &"talents", "kind": &"accelerant"},
			"assets/icons/talents/made.png"
		],
		["ContentEntry", {"table": &"ships", "kind": &"needle"}, "assets/ships/made_plan.png"],
	]:
		await _select(case[0], case[1])
		assert_eq(await _copy_as("made"), "")
		assert_true(FileAccess.file_exists(_copy.path.get_base_dir().path_join(case[2])), case[2])
		EditorInterface.close_scene()
	var scene: PackedScene = load(_copy.path.get_base_dir().path_join("scenes/ships/made.tscn"))
	assert_eq(add(scene.instantiate()).kind, &"made")


func test_a_file_changed_outside_is_taken_up() -> void:
	await _select("Ship", {"kind": &"sniper", "rank": Ship.ELITE})
	assert_near(_figure(&"speed"), 130.0)
	_copy.replace("enemies.json", '"speed": 130', '"speed": 99')
	await until(func(): return _figure(&"speed") == 99.0, 5.0, "the new speed")
	await frames(3)
	assert_eq(_control("enemies/sniper/speed").value, 99.0)

	_copy.write("enemies.json", "[")
	await until(func(): return "enemies.json" in _scene_dock_warning(), 5.0, "the warning")


func test_the_scene_stores_no_number() -> void:
	var ship := await _select("Ship", {"kind": &"warden"})
	await _enter("enemies/warden/radius", 50.0)
	assert_eq(_card().preview.rings[0].radius, 50.0)
	await _enter("level", 15)
	# Not through the editor, which would also save whatever else it has loaded.
	_save(ship)
	var text := FileAccess.get_file_as_string(_path)
	assert_true("level = 15" in text and "radius" not in text, text)


func test_another_kind_brings_its_own_numbers() -> void:
	var ship: Ship = await _select("Ship", {})
	assert_ne(_row_of("ship/flight/speed"), null)
	var kinds: OptionButton = _editor_of("kind").find_children("*", "OptionButton", true, false)[0]
	var turret := range(kinds.item_count).find_custom(
		func(index): return kinds.get_item_text(index) == "turret"
	)
	kinds.item_selected.emit(turret)
	await frames(4)
	assert_eq(ship.kind, &"turret")
	assert_eq(_row_of("ship/flight/speed"), null)
	assert_ne(_row_of("enemies/turret/phase_1/attack_1/rest"), null)


func test_the_loot_charts_follow_the_odds() -> void:
	await _select("LootGenerator", {})
	assert_gt(_card().preview.charts[0].counts[0], 2500)
	await _enter("loot/categories/weapon", 0.0)
	assert_eq(_card().preview.charts[0].counts[0], 0)


func test_the_map_follows_the_seed_slider_and_the_level() -> void:
	var generator: SystemGenerator = await _select("SystemGenerator", {})
	var first: Vector2 = _card().preview.layout.start
	EditorInterface.get_inspector().find_children("*", "HSlider", true, false)[0].value = 42
	await _enter("level", 1000)
	assert_eq(generator.seed, "42")
	assert_ne(_card().preview.layout.start, first)
	assert_eq(_card().preview.layout.enemies.size(), 40)


func test_the_preview_and_editing_survive_a_hot_reload() -> void:
	await _select("SystemGenerator", {"level": 1000})
	var status := GDExtensionManager.reload_extension("res://thousand_suns.gdextension")
	assert_eq(status, GDExtensionManager.LOAD_STATUS_OK)
	await frames(4)
	assert_eq(_card().preview.layout.enemies.size(), 40)
	await _enter("layout/base_radius", 3000.0)
	assert_true('"base_radius": 3000,' in _copy.read("layout.json"))


## Opens a scene whose root is a node of [param type], and selects that.
func _select(type: String, properties: Dictionary) -> Node:
	var node: Node = ClassDB.instantiate(type)
	node.name = type
	node.content_dir = _copy.path
	for property in properties:
		node.set(property, properties[property])
	_save(node)
	node.free()
	EditorInterface.open_scene_from_path(_path)
	await frames(2)
	EditorInterface.edit_node(EditorInterface.get_edited_scene_root())
	await frames(4)
	return EditorInterface.get_edited_scene_root()


func _save(root: Node) -> void:
	var scene := PackedScene.new()
	scene.pack(root)
	ResourceSaver.save(scene, _path)


func _enter(property: String, value: float) -> void:
	_control(property).value = value
	await frames(4)


## Picks from the property's list, and returns what the list says of that choice.
func _choose(property: String, choice: String) -> String:
	var menu: MenuButton = _row_of(property).input
	menu.about_to_popup.emit()
	var list := menu.get_popup()
	var index := range(list.item_count).find_custom(
		func(one): return list.get_item_text(one) == choice
	)
	var help := list.get_item_tooltip(index)
	list.index_pressed.emit(index)
	await frames(4)
	return help


## Returns the dialog's refusal.
func _copy_as(id: String) -> String:
	for button: Button in EditorInterface.get_inspector().find_children("*", "Button", true, false):
		if button.text.begins_with("New from"):
			button.pressed.emit()
	await frames(2)
	var dialog: Window = get_tree().root.get_last_exclusive_window()
	for index in 3:
		dialog.inputs[index].text = [id, "In English", "Po polsku"][index]
	dialog.confirmed.emit()
	var refusal: String = dialog.refusal.text
	dialog.hide()
	dialog.canceled.emit()
	await frames(4)
	return refusal


func _most_shots() -> int:
	return Array(_card().preview.film).map(func(frame): return frame.shots.size()).max()


func _history(node: Node) -> UndoRedo:
	var history := EditorInterface.get_editor_undo_redo()
	return history.get_history_undo_redo(history.get_object_history_id(node))


func _row_of(property: String) -> FieldRow:
	for row in EditorInterface.get_inspector().find_children("*", "HBoxContainer", true, false):
		if row is FieldRow and row.property == property:
			return row
	return null


func _control(property: String) -> Range:
	if "/" in property:
		return _row_of(property).input
	return _editor_of(property).find_children("*", "EditorSpinSlider", true, false)[0]


func _editor_of(property: String) -> EditorProperty:
	for editor in EditorInterface.get_inspector().find_children("*", "EditorProperty", true, false):
		if editor.get_edited_property() == property:
			return editor
	return null


func _card() -> PreviewCard:
	return EditorInterface.get_editor_main_screen().find_child("PreviewCard", true, false)


func _figure(id: StringName) -> float:
	return _card().preview.figure(id)


## The tooltip of the warning sign beside the root in the Scene dock, or "".
func _scene_dock_warning() -> String:
	var dock := get_tree().root.find_children("*", "SceneTreeDock", true, false)[0]
	for editor in dock.find_children("*", "SceneTreeEditor", true, false):
		var row: TreeItem = editor.find_children("*", "Tree", false, false)[0].get_root()
		if row != null and editor.is_visible_in_tree():
			for button in row.get_button_count(0):
				if "configuration warning" in row.get_button_tooltip_text(0, button):
					return row.get_button_tooltip_text(0, button).replace("\n", " ")
	return ""
