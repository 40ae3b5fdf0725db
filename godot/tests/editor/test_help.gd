@tool
extends TestCase
## Godot's own help describes every member of the classes that designers use.

const CLASSES: Array[String] = [
	"Ship",
	"Weapon",
	"LootGenerator",
	"SystemGenerator",
	"ContentEntry",
	"ContentField",
	"Simulation",
	"Skirmish",
	"GameFight",
	"GameJourney",
	"GameInventory",
	"GameShop",
	"Preview",
	"Trials"
]
const UNDESCRIBED := "There is currently no description"


func after_each() -> void:
	EditorInterface.set_main_screen_editor("2D")


func test_every_member_has_a_description() -> void:
	for type in CLASSES:
		var page := await _page_of(type)
		var lines := page.split("\n", false)
		for index in lines.size():
			assert_false(UNDESCRIBED in lines[index], "%s: %s" % [type, lines[index - 1]])
		for member in _members_of(type):
			assert_true(member in page, "%s.%s is on the page" % [type, member])


func _members_of(type: String) -> Array:
	var members := _names(ClassDB.class_get_property_list(type, true))
	members.append_array(_names(ClassDB.class_get_method_list(type, true)))
	members.append_array(_names(ClassDB.class_get_signal_list(type, true)))
	return members.filter(func(member): return not member.begins_with("_"))


func _names(members: Array[Dictionary]) -> Array:
	return members.map(func(member): return member.name)


func _page_of(type: String) -> String:
	var scripts := EditorInterface.get_script_editor()
	scripts.goto_help("class_name:" + type)
	await frames(2)
	var help := scripts.find_children(type, "EditorHelp", true, false)[0]
	var text: RichTextLabel = help.find_children("*", "RichTextLabel", false, false)[0]
	await until(func(): return type in text.get_parsed_text(), 30.0, "the help of " + type)
	return text.get_parsed_text()
