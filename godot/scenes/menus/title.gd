class_name Title
extends Control
## The title screen: the main menu, and the screens that it leads to.

var _newest: SaveInfo
var _suspended: SuspendedRun

@onready var screens: ScreenStack = %Screens
@onready var vista: LateVista = $Vista
@onready var _menu: Screen = %MainMenu
@onready var _continue: Button = %Continue
@onready var _continue_note: Label = %ContinueNote
@onready var _new_game: Button = %NewGame
@onready var _resume: Button = %ResumeExpedition
@onready var _expedition: Button = %Expedition
@onready var _new_game_screen: NewGameScreen = %NewGameScreen
@onready var _save_screen: SaveScreen = %SaveScreen


func _ready() -> void:
	Session.present_enabled_packs()
	if Session.curtain.is_dark():
		Session.curtain.reveal(Curtain.QUICK_SECONDS)
	Audio.play_music(&"menu")
	_continue.pressed.connect(func() -> void: SaveOffer.open(screens, _newest, _load))
	_new_game.pressed.connect(screens.push.bind(_new_game_screen))
	_resume.pressed.connect(_resume_expedition)
	_expedition.pressed.connect(screens.push.bind(%ExpeditionSetup))
	(%Profile as Button).pressed.connect(screens.push.bind(%ProfileScreen))
	(%Survival as Button).pressed.connect(screens.push.bind(%SurvivalScreen))
	(%SaveLoad as Button).pressed.connect(screens.push.bind(_save_screen))
	(%Options as Button).pressed.connect(screens.push.bind(%OptionsScreen))
	(%Extension as Button).pressed.connect(screens.push.bind(%CatalogueScreen))
	(%CrystalTuning as Button).pressed.connect(Session.tune_crystals)
	(%Exit as Button).pressed.connect(Session.quit)
	_new_game_screen.chosen.connect(Session.play)
	(%ExpeditionSetup as ExpeditionSetupScreen).chosen.connect(Session.play)
	_save_screen.load_chosen.connect(_load)
	_save_screen.dismissed.connect(_show_newest_save)
	Options.changed.connect(_word_continue)
	Options.changed.connect(_word_expedition)

	var expeditions: ExpeditionStore = ExpeditionStore.at(Session.saves.folder)
	_suspended = expeditions.suspended()
	_show_newest_save()
	_word_expedition()
	_menu.first_focus = _last_played()
	screens.push(_menu)
	if not expeditions.fault.is_empty():
		screens.tell(tr("The expedition could not be resumed"), expeditions.fault)
	ControlsNotice.show_on(screens)
	SettingsNotice.show_on(screens)
	_tell_if_unwritable()


func _show_newest_save() -> void:
	_newest = Session.last_save()
	_continue.disabled = _newest == null
	_continue.focus_mode = FOCUS_NONE if _newest == null else FOCUS_ALL
	_word_continue()


func _word_continue() -> void:
	if _newest == null:
		_continue_note.text = ""
	elif _newest.status == null:
		_continue_note.text = tr("Unreadable save")
	else:
		_continue_note.text = tr("System %d") % _newest.status.level


func _word_expedition() -> void:
	_resume.visible = _suspended != null
	_expedition.text = tr("New expedition") if _resume.visible else tr("Expedition")
	_expedition.theme_type_variation = &"MenuEntry" if _resume.visible else &"GoldMenuEntry"
	(%ExpeditionNote as Label).text = "" if _resume.visible else tr("One life, half an hour")
	if _resume.visible:
		(%ResumeNote as Label).text = tr("Stop %d of %d") % [_suspended.stop, _suspended.stops]


## The entry that goes on with whatever was played last.
func _last_played() -> Button:
	var saved_at: float = -INF if _newest == null else _newest.saved_at
	if _suspended != null and _suspended.saved_at >= saved_at:
		return _resume
	var history: Array[PastRun] = Session.profile.get_history()
	if not history.is_empty() and history[0].ended_at >= saved_at:
		return _expedition
	return _new_game if _newest == null else _continue


func _resume_expedition() -> void:
	Session.play(Launch.resumed_expedition())


func _load(slot: int) -> void:
	Session.play(Launch.from_slot(slot))


func _tell_if_unwritable() -> void:
	var cause: String = Session.lock.get_fault()
	if cause.is_empty():
		return
	var folder: String = ProjectSettings.globalize_path(Session.settings_path.get_base_dir())
	var text: String = tr("You can play, but no progress or option will be kept in this folder:")
	screens.tell(tr("The game cannot save"), "%s\n%s\n\n%s" % [text, folder, cause])
