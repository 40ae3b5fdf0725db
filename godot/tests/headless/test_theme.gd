extends TestCase
## High contrast repaints the one Theme, and what the content holds has an icon.

const THEME := preload("res://assets/ui/theme.tres")


func after_each() -> void:
	Options.set_flag(&"high_contrast", false)


func test_high_contrast_reaches_a_control_at_once_and_is_undone_exactly() -> void:
	var label := Label.new()
	label.theme = THEME
	label.theme_type_variation = &"MutedLabel"
	add(label)
	var usual := _looks(label)
	Options.set_flag(&"high_contrast", true)
	await frames(2)
	var strong := _looks(label)
	assert_gt(strong.text.get_luminance(), usual.text.get_luminance() + 0.1)
	assert_lt(usual.glass.a, 0.9)
	assert_eq(strong.glass.a, 1.0)
	assert_eq(strong.zone.a, 1.0)
	assert_gt(strong.edge.get_luminance(), usual.edge.get_luminance() + 0.1)
	Options.set_flag(&"high_contrast", false)
	await frames(2)
	assert_eq(_looks(label), usual)


func test_every_perk_and_talent_has_an_icon_of_its_own() -> void:
	for group: String in ["perk", "talent"]:
		var find := Icons.perk if group == "perk" else Icons.talent
		var fallback: Texture2D = find.call(&"from_a_pack")
		assert_ne(fallback, null)
		var file := FileAccess.get_file_as_string("res://content/%ss.json" % group)
		for entry: Dictionary in JSON.parse_string(file):
			assert_ne(find.call(entry.id), fallback, entry.id)


func _looks(label: Label) -> Dictionary:
	var frame: Image = THEME.get_stylebox(&"panel", &"HudPanel").texture.get_image()
	return {
		text = label.get_theme_color(&"font_color"),
		glass = frame.get_pixelv(frame.get_size() / 2),
		edge = frame.get_pixel(frame.get_width() / 2, 0),
		zone = THEME.get_stylebox(&"panel", &"DropZonePanel").bg_color,
	}
