class_name CrystalHall
extends Control
## The crystal game apart from any campaign: its menu, its levels and Endless.

const RECORDS_FILE: String = "crystal.json"

var book: CrystalBook = CrystalBook.new()

## The level on the table, or [constant CrystalBook.ENDLESS].
var _level: int = CrystalBook.ENDLESS
var _levels: Array[CrystalLevel] = []
var _has_failed_to_write: bool = false

@onready var screens: ScreenStack = %Screens
@onready var table: CrystalTable = %Table
@onready var _menu: Screen = %CrystalMenu
@onready var _picker: LevelPicker = %LevelPicker


func _ready() -> void:
	Audio.play_music(&"calm")
	%Play.pressed.connect(func() -> void: start(_first_unwon()))
	%Levels.pressed.connect(func() -> void: _picker.open(_levels, book.get_stars(), _first_unwon()))
	%Endless.pressed.connect(start.bind(CrystalBook.ENDLESS))
	%Options.pressed.connect(screens.push.bind(%OptionsScreen))
	_menu.dismissed.connect(Session.show_title)
	_picker.chosen.connect(start)
	table.concluded.connect(_note_round)
	table.restart_chosen.connect(func() -> void: start(_level))
	table.next_chosen.connect(func() -> void: start(_level + 1))
	screens.changed.connect(_on_screens_changed)

	var path: String = Session.settings_path.get_base_dir().path_join(RECORDS_FILE)
	var fault: String = book.open(path, Session.packs)
	screens.push(_menu)
	if not fault.is_empty():
		var text: String = tr("They begin afresh. The old file is kept beside the new one.")
		screens.tell(tr("The crystal records could not be read"), "%s\n\n%s" % [fault, text])


func _exit_tree() -> void:
	Audio.muted = false
	Options.device.is_aiming = false
	# The window may be closed in the middle of a record.
	if screens.has(table):
		book.note(_level, table.play.board)


func _unhandled_input(event: InputEvent) -> void:
	if event.is_action_pressed(&"crystal_mute"):
		Audio.muted = not Audio.muted


## Takes the index of a level, or [constant CrystalBook.ENDLESS].
func start(level: int) -> void:
	_level = level
	var info: RoundInfo = RoundInfo.new(tr("Crystal tuning"), tr("Endless"))
	if level != CrystalBook.ENDLESS:
		info = RoundInfo.new(LevelCard.heading_of(_levels[level], level), _levels[level].title)
		info.has_next = level + 1 < _levels.size()
	info.best = book.get_best(level)
	table.begin(book.start(level, randi()), info)


func _first_unwon() -> int:
	return maxi(_levels.find_custom(func(level: CrystalLevel) -> bool: return level.stars == 0), 0)


func _note_round() -> void:
	var fault: String = book.note(_level, table.play.board)
	if not fault.is_empty() and not _has_failed_to_write:
		_has_failed_to_write = true
		screens.tell.call_deferred(tr("The crystal records could not be saved"), fault)


func _on_screens_changed() -> void:
	Options.device.is_aiming = screens.top() == table
	%Chamber.visible = not screens.has(table)
	if not %Chamber.visible:
		if screens.top() != table:
			# A paused game may never be closed properly.
			_note_round()
		return
	_levels = book.get_levels()
	%PlayNote.text = LevelCard.heading_of(_levels[_first_unwon()], _first_unwon())
	%LevelsNote.text = "★ %d" % book.get_stars()
	var best: int = book.get_best(CrystalBook.ENDLESS)
	%EndlessNote.text = tr("Best: %d") % best if best > 0 else ""
	if screens.top() == _picker:
		_picker.show_levels(_levels, book.get_stars())
