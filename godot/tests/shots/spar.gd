extends Sparring
## Pictures a fight with one kind of enemy, frame by frame and on one sheet.
## docs/designers/art.md lists the user arguments.

const Arguments := preload("res://tests/support/arguments.gd")
const SHEET_COLUMNS := 3
## Particles move only while they are drawn.
const DRAWN_SECONDS := 0.3

var _kind := Arguments.value("--enemy", "warden")
var _phase := int(Arguments.value("--phase", "1"))
var _stem := Arguments.value("--out", "user://").path_join("%s-%d" % [_kind, _phase])


func _ready() -> void:
	Options.pacer.set_process(false)
	await get_tree().process_frame
	# Otherwise the first change of scene would free this one.
	get_tree().current_scene = null
	before_each()
	Options.set_choice(&"language", Arguments.value("--language", "en"))
	Options.set_choice(&"quality", Arguments.value("--quality", "medium"))
	Options.set_number(&"flashes", float(Arguments.value("--flashes", "1")))
	sparing = true
	await _stage()
	if failures.is_empty():
		await _film(int(Arguments.value("--count", "9")), float(Arguments.value("--every", "0.7")))
	print(_stem + "-sheet.png" if failures.is_empty() else "FAILED %s" % [failures])
	await after_each()
	print("SHOTS DONE")
	Exit.quit()


func _stage() -> void:
	var level := int(Arguments.value("--level", "100"))
	var seed_text := Arguments.value("--seed")
	keeps_talents = Arguments.value("--pilot") == "auto"
	if seed_text:
		await meet_in_system(_kind, level, seed_text)
	else:
		var is_elite := Arguments.value("--rank") == "elite"
		await duel(_kind, level, Ship.ELITE if is_elite else Ship.NORMAL)
	if not failures.is_empty():
		return
	await wear_down_to(_phase - 1)
	match Arguments.value("--pilot", "circle"):
		"circle":
			circle()
		"auto":
			simulation.autopilot = true
	await skip(float(Arguments.value("--from", "3")))


func _film(count: int, every: float) -> void:
	sparing = false
	var cell := get_window().size / 2
	var rows := ceili(float(count) / SHEET_COLUMNS)
	var sheet := Image.create(cell.x * SHEET_COLUMNS, cell.y * rows, false, Image.FORMAT_RGB8)
	for index: int in count:
		await skip(maxf(every - DRAWN_SECONDS, 0.0))
		await ticks(roundi(minf(every, DRAWN_SECONDS) * Engine.physics_ticks_per_second))
		var image := await photograph()
		image.save_png("%s-%d.png" % [_stem, index + 1])
		image.resize(cell.x, cell.y)
		var place := Vector2i(index % SHEET_COLUMNS, floori(float(index) / SHEET_COLUMNS))
		sheet.blit_rect(image, Rect2i(Vector2i.ZERO, cell), place * cell)
	assert_eq(sheet.save_png(_stem + "-sheet.png"), OK)
