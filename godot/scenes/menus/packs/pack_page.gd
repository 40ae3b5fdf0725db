class_name PackPage
extends HBoxContainer
## The player's packs: their switches and order, their import and their removal.

signal changed

@export var row_scene: PackedScene
@export var browser_scene: PackedScene

## The screen that it is a page of.
var screen: Screen

var _current: PackRow
## By key. A row outlives a refresh, and so does its focus.
var _rows: Dictionary[String, PackRow] = {}
var _browsed: String = ""

@onready var _scroll: ScrollContainer = %Scroll
@onready var _list: Container = %Rows
@onready var _details: PackDetails = %Details


func _ready() -> void:
	(%Import as Button).pressed.connect(_browse)
	(%Reload as Button).pressed.connect(_reload)
	_details.reasons_button.pressed.connect(_on_reasons_pressed)
	_details.earlier_button.pressed.connect(_shift.bind(-1))
	_details.later_button.pressed.connect(_shift.bind(1))
	_details.remove_button.pressed.connect(_on_remove_pressed)
	get_window().files_dropped.connect(_on_files_dropped)


## Reads the folder anew, for packs that were put there by hand.
func open() -> void:
	Session.packs.reload()
	_show_packs("")
	var fault: String = Session.packs.list_fault()
	if not fault.is_empty():
		var text: String = tr("Their order and switches are back to the usual. The file is kept.")
		var title: String = tr("The list of packs could not be read")
		screen.stack.tell.call_deferred(title, "%s\n%s" % [text, fault])


func import(path: String, replace: bool = false) -> void:
	var outcome: PackImport = Session.packs.import(path, replace)
	if not outcome.faults.is_empty():
		var lead: String = tr("Nothing was imported. Its author will need these reasons:")
		ReasonsScreen.show_on(screen.stack, tr("The pack was refused"), lead, outcome.faults)
	elif not outcome.replaces.is_empty():
		var title: String = tr("Replace the pack?")
		screen.stack.ask(title, outcome.replaces, tr("Replace"), import.bind(path, true))
	else:
		_report(outcome.error, outcome.key)
		if outcome.error.is_empty():
			_current.button.grab_focus()


func _reload() -> void:
	var reasons: PackedStringArray = Session.packs.import_again()
	_report("", _current.pack.key if is_instance_valid(_current) else "")
	if not reasons.is_empty():
		ReasonsScreen.show_stale_pack(screen.stack, reasons)


func _show_packs(selected: String) -> void:
	Session.present_enabled_packs()
	var unused: Dictionary[String, PackRow] = _rows.duplicate()
	for pack: PackView in Session.packs.list():
		var row: PackRow = _row_for(pack.key)
		row.show_pack(pack)
		_list.move_child(row, -1)
		unused.erase(pack.key)
	for key: String in unused:
		_rows.erase(key)
		RowList.discard(unused[key])
	_details.visible = not _rows.is_empty()
	if _details.visible:
		_select(_rows.get(selected, _list.get_child(0)))


func _row_for(key: String) -> PackRow:
	if key not in _rows:
		var row: PackRow = RowList.add(_list, row_scene, "Pack" + key.to_pascal_case())
		for moment: Signal in [
			row.button.pressed, row.button.focus_entered, row.switch.focus_entered
		]:
			moment.connect(_select.bind(row))
		row.switch.toggled.connect(
			func(on: bool) -> void: _report(Session.packs.set_on(key, on), key)
		)
		_rows[key] = row
	return _rows[key]


func _select(row: PackRow) -> void:
	_current = row
	for other: PackRow in _rows.values():
		other.button.set_pressed_no_signal(other == row)
	_details.show_pack(row.pack)
	_details.link_to(row)


func _shift(steps: int) -> void:
	_report(Session.packs.shift(_current.pack.key, steps), _current.pack.key)


func _remove(key: String) -> void:
	_report(Session.packs.remove(key), key)
	if screen.stack.top() == screen and not _rows.is_empty():
		_current.button.grab_focus()


func _report(fault: String, selected: String) -> void:
	_show_packs(selected)
	changed.emit()
	if not fault.is_empty():
		screen.stack.tell(tr("The packs could not be changed"), fault)
	# A row that has moved is in its new place only after the next layout.
	await get_tree().process_frame
	if is_instance_valid(_current):
		_scroll.ensure_control_visible(_current)


func _browse() -> void:
	var browser: PackBrowser = screen.stack.add_once(browser_scene)
	browser.show_folder(_browsed)
	browser.chosen.connect(_on_browsed)
	screen.stack.push(browser)


func _on_browsed(path: String) -> void:
	_browsed = path.get_base_dir()
	import(path)


func _on_files_dropped(paths: PackedStringArray) -> void:
	if is_visible_in_tree() and screen.stack.top() == screen:
		import(paths[0])


func _on_reasons_pressed() -> void:
	var pack: PackView = _current.pack
	if pack.faults.is_empty():
		ReasonsScreen.show_on(
			screen.stack, pack.title, tr("The pack works. Its author may want to know:"), pack.notes
		)
	else:
		var lead: String = tr("This pack cannot be used, and stays out of the game.")
		ReasonsScreen.show_on(screen.stack, pack.title, lead, pack.faults)


func _on_remove_pressed() -> void:
	var text: String = tr("Saves that use it still open. What needs it waits until it is back.")
	var remove: Callable = _remove.bind(_current.pack.key)
	screen.stack.ask(tr("Remove %s?") % _current.pack.title, text, tr("Remove"), remove)
