class_name PastRunDetails
extends PanelContainer
## How a run of the history went, and the ways back to it.

signal again_chosen(run: PastRun)

@export var part_scene: PackedScene

var _run: PastRun
var _replay: String
var _expeditions: ExpeditionStore

@onready var again_button: Button = %Again
@onready var watch_button: Button = %Watch
@onready var copy_button: Button = %Copy


func _ready() -> void:
	again_button.pressed.connect(func() -> void: again_chosen.emit(_run))
	watch_button.pressed.connect(func() -> void: Session.watch(_replay))
	copy_button.pressed.connect(_copy)


func show_run(run: PastRun) -> void:
	_run = run
	if _expeditions == null:
		_expeditions = ExpeditionStore.at(Session.saves.folder)
	_replay = _expeditions.replay_of(run.run_id)
	var facts: PackedStringArray = [
		TimeText.duration(run.seconds), tr("Destroyed: %s") % Numbers.compact(run.kills)
	]
	facts.append_array(PastRunRow.marks_of(run))
	(%Outcome as Label).text = _word_outcome()
	(%Facts as Label).text = " · ".join(facts)
	(%Code as Label).text = run.code if run.code else tr("It has no code")
	RowList.clear(%Build)
	for weapon: Entry in run.weapons:
		_add_part(Icons.item(weapon.id), weapon.title)
	for family: PastFamily in run.families:
		_add_part(Icons.family(family.id), "%s ×%d" % [family.title, family.picks])
	copy_button.text = tr("Copy the code")
	_offer(copy_button, not run.code.is_empty())
	_offer(watch_button, not _replay.is_empty())
	_offer(again_button, run.setup != null)


## The first that can be pressed, or null.
func first_button() -> Button:
	for button: Button in [again_button, watch_button, copy_button]:
		if not button.disabled:
			return button
	return null


func _word_outcome() -> String:
	if _run.won:
		return tr("Victory, and a new best Heat") if _run.is_best else tr("Victory")
	if _run.abandoned:
		return tr("Abandoned in sector %d") % _run.sector
	if _run.killer == null:
		return tr("Lost in sector %d") % _run.sector
	return tr("Destroyed by: %s") % _run.killer.title


func _add_part(icon: Texture2D, caption: String) -> void:
	var part: Node = RowList.add(%Build, part_scene, "Part")
	(part.get_node(^"Icon") as TextureRect).texture = icon
	(part.get_node(^"Caption") as Label).text = caption


func _copy() -> void:
	DisplayServer.clipboard_set(_run.code)
	copy_button.text = tr("The code is copied")


static func _offer(button: Button, is_offered: bool) -> void:
	button.disabled = not is_offered
	button.focus_mode = FOCUS_ALL if is_offered else FOCUS_NONE
