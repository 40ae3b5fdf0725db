extends Node
## The autoload Session: where the player's files are, and the way from one scene to the next.
##
## The editor compiles autoloads before its first import, so they name scenes and pictures by path
## and preload nothing.

const TITLE_SCENE: String = "res://scenes/menus/title.tscn"
const GAME_SCENE: String = "res://scenes/game/game.tscn"
const CRYSTAL_SCENE: String = "res://scenes/crystal/hall/hall.tscn"
const CURTAIN_SCENE: String = "res://scenes/app/curtain.tscn"
const USER_FOLDER: String = "user://"
const SETTINGS_FILE: String = "settings.json"

var flags: GameFlags = GameFlags.new(OS.get_cmdline_user_args())
var saves: SaveStore = SaveStore.new()
var packs: PackLibrary = PackLibrary.new()
var profile: ProfileStore = ProfileStore.at("")
var settings_path: String
## This copy's hold on the player's folder. A sandbox needs none.
var lock: FolderLock = FolderLock.new()
var curtain: Curtain

var _launch: Launch
## Keeping a scene keeps its pictures loaded and its shaders compiled for the next visit.
var _scenes: Dictionary[String, PackedScene] = {}
## Removes its folder when it is freed.
var _sandbox: DirAccess


func _ready() -> void:
	curtain = (load(CURTAIN_SCENE) as PackedScene).instantiate()
	add_child(curtain)
	Cursors.use_arrow()
	saves.packs = packs
	profile.packs = packs
	packs.presented.connect(_on_packs_presented)
	if flags.is_sandbox():
		enter_sandbox()
		if flags.has("--replay") and not flags.has("--pack"):
			# A replay needs the packs that it was recorded with, and changes none.
			packs.folder = USER_FOLDER.path_join("packs")
	elif not enter_folder(USER_FOLDER):
		_wait_in_sandbox()


func _exit_tree() -> void:
	Cursors.release()
	WeaponFeels.forget()


## Keeps the player's files in [param folder] from now on, unless another copy of the game has it.
func enter_folder(folder: String) -> bool:
	lock = FolderLock.on(folder)
	if not lock.is_refused():
		_use_folder(folder)
	return not lock.is_refused()


## Moves saves, packs and settings to a new, empty folder that lasts until the game exits.
func enter_sandbox() -> void:
	lock = FolderLock.new()
	_sandbox = DirAccess.create_temp("thousand-suns")
	if _sandbox == null:
		printerr("error: no temporary folder: ", error_string(DirAccess.get_open_error()))
		Exit.quit(1)
		return
	_use_folder(_sandbox.get_current_dir())
	packs.present([])


## Outside a game, the pictures, sound and words are those of the packs that are on.
func present_enabled_packs() -> void:
	packs.present(packs.enabled_ids())


func show_title() -> void:
	_go_to(TITLE_SCENE, null)


func play(launch: Launch) -> void:
	_go_to(GAME_SCENE, launch)


## Shows a replay, and comes back to the title.
func watch(path: String) -> void:
	ReplayViewer.open(path, show_title)


func tune_crystals() -> void:
	_go_to(CRYSTAL_SCENE, null)


func quit() -> void:
	curtain.pass_through(Exit.quit)


## Hands the scene that has just opened what it was opened for; null if nothing.
func take_launch() -> Launch:
	var launch: Launch = _launch
	_launch = null
	return launch


## The save that was written last, even if it cannot be loaded, or null.
func last_save() -> SaveInfo:
	var slots: PackedInt64Array = saves.slots()
	return null if slots.is_empty() else saves.info(slots[0])


func _use_folder(folder: String) -> void:
	saves.folder = folder.path_join("saves")
	profile.folder = saves.folder
	packs.folder = folder.path_join("packs")
	settings_path = folder.path_join(SETTINGS_FILE)


## A second copy touches none of the player's files, but it speaks their language.
func _wait_in_sandbox() -> void:
	var refused: FolderLock = lock
	enter_sandbox()
	lock = refused
	if FileAccess.file_exists(USER_FOLDER.path_join(SETTINGS_FILE)):
		DirAccess.copy_absolute(USER_FOLDER.path_join(SETTINGS_FILE), settings_path)


func _go_to(scene: String, launch: Launch) -> void:
	_launch = launch
	# The first game compiles the shaders, which takes many seconds where none is cached.
	curtain.pass_through(_open.bind(scene), scene == GAME_SCENE and not _scenes.has(scene))


func _open(scene: String) -> void:
	if not _scenes.has(scene):
		_scenes[scene] = load(scene)
	get_tree().change_scene_to_packed(_scenes[scene])


func _on_packs_presented() -> void:
	Audio.use_packs(packs)
	WeaponFeels.forget()
	# Later, because a Simulation that is taking up a game cannot be asked anything yet.
	get_tree().root.propagate_notification.call_deferred(NOTIFICATION_TRANSLATION_CHANGED)
