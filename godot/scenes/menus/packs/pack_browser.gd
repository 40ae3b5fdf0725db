class_name PackBrowser
extends Screen
## Finds a pack on the disk. The system's own dialog would take no pad.

signal chosen(path: String)

const MOST_ENTRIES: int = 2000

@export var place_scene: PackedScene

var _folder: String = ""

@onready var _path: LineEdit = %Path
@onready var _entries: ItemList = %Entries
@onready var _hint: Label = %Hint
@onready var _go: Button = %Go


func _ready() -> void:
	(%Up as Button).pressed.connect(func() -> void: show_folder(_folder.get_base_dir()))
	_path.text_submitted.connect(_on_path_submitted)
	_entries.item_selected.connect(_word_button.unbind(1))
	_entries.item_activated.connect(_enter_selected.unbind(1))
	_go.pressed.connect(_enter_selected)
	_add_place(tr("Home"), _home())
	_add_place(tr("Downloads"), OS.get_system_dir(OS.SYSTEM_DIR_DOWNLOADS))
	_add_place(tr("Desktop"), OS.get_system_dir(OS.SYSTEM_DIR_DESKTOP))
	_add_place(tr("Documents"), OS.get_system_dir(OS.SYSTEM_DIR_DOCUMENTS))
	for drive: int in DirAccess.get_drive_count():
		var root: String = DirAccess.get_drive_name(drive).trim_suffix("/")
		_add_place(root.get_file() if "/" in root else root, root + "/")


## An empty [param path] is the home folder.
func show_folder(path: String) -> void:
	var folder: DirAccess = DirAccess.open(_home() if path.is_empty() else path)
	if folder == null:
		_say(tr("That folder cannot be opened."), &"SmallBadLabel")
		return
	var left: String = _folder
	_folder = folder.get_current_dir()
	_path.text = _folder
	_entries.clear()
	var zips: Array = Array(folder.get_files()).filter(_is_zip)
	for entry: String in (zips + Array(folder.get_directories())).slice(0, MOST_ENTRIES):
		var whole: String = _folder.path_join(entry)
		var index: int = _entries.add_item(
			entry, Icons.glyph(&"pack" if _is_pack(whole) else &"folder")
		)
		_entries.set_item_metadata(index, whole)
		_entries.set_item_icon_modulate(index, _tint_of(whole))
		if index == 0 or whole == left:
			_entries.select(index)
	_entries.ensure_current_is_visible()
	_word_button()


func _add_place(title: String, path: String) -> void:
	var is_listed: Callable = func(place: Node) -> bool:
		return place.tooltip_text == path.simplify_path()
	if title.is_empty() or not path.is_absolute_path() or not DirAccess.dir_exists_absolute(path):
		return
	if not %Places.get_children().any(is_listed):
		var button: Button = RowList.add(%Places, place_scene, "Place")
		button.text = title
		button.tooltip_text = path.simplify_path()
		button.pressed.connect(show_folder.bind(path))


func _word_button() -> void:
	var path: String = _selected()
	_go.disabled = path.is_empty()
	_go.text = tr("Import") if _is_pack(path) else tr("Open")
	if path.is_empty():
		_say(tr("There is no folder or zip here."), &"MutedLabel")
	else:
		_say(tr("A pack is a zip, or a folder with a pack.json in it."), &"MutedLabel")


func _say(text: String, style: StringName) -> void:
	_hint.text = text
	_hint.theme_type_variation = style


func _selected() -> String:
	var indices: PackedInt32Array = _entries.get_selected_items()
	return "" if indices.is_empty() else _entries.get_item_metadata(indices[0])


func _enter_selected() -> void:
	if not _selected().is_empty():
		_enter(_selected())


func _enter(path: String) -> void:
	if _is_pack(path) or FileAccess.file_exists(path):
		stack.remove(self)
		chosen.emit(path)
	else:
		show_folder(path)


func _tint_of(path: String) -> Color:
	return get_theme_color(&"accent" if _is_pack(path) else &"muted", &"Palette")


func _on_path_submitted(text: String) -> void:
	# Windows puts quotes round a path that is copied.
	var path: String = text.strip_edges().trim_prefix('"').trim_suffix('"')
	if path.begins_with("~"):
		path = _home() + path.substr(1)
	_enter((path if path.is_absolute_path() else _folder.path_join(path)).simplify_path())


static func _is_zip(path: String) -> bool:
	return path.get_extension().to_lower() == "zip"


static func _is_pack(path: String) -> bool:
	if path.is_empty():
		return false
	return FileAccess.file_exists(path if _is_zip(path) else path.path_join("pack.json"))


static func _home() -> String:
	var home: String = OS.get_environment("USERPROFILE" if OS.has_feature("windows") else "HOME")
	return home if DirAccess.dir_exists_absolute(home) else OS.get_user_data_dir()
