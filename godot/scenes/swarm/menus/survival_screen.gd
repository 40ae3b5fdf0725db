class_name SurvivalScreen
extends Screen
## Survival's page of the title screen: the choice of ship and kit, and the ways into a run and to
## the records.

@export var records_scene: PackedScene

var _glossary: Glossary = Glossary.new()
var _store: SurvivalStore
var _unfinished: SurvivalRun
## What is wrong with the unfinished run, or "".
var _fault: String = ""

@onready var _ships: ShipChoice = %Ships
@onready var _kits: KitChoice = %Kits
@onready var _note: Label = %Note
@onready var _resume: Button = %Resume
@onready var _start: Button = %Start


func _ready() -> void:
	_resume.pressed.connect(func() -> void: Session.play(Launch.from_file(_store.run_path())))
	_start.pressed.connect(_on_start_pressed)
	(%Records as Button).pressed.connect(_show_records)
	_ships.changed.connect(_show_kits)


func opened() -> void:
	_store = SurvivalStore.at(Session.saves.folder)
	_unfinished = _store.suspended()
	_fault = _store.fault
	var choice: SurvivalChoice = _unfinished.choice if _unfinished else _store.last_choice()
	if choice != null:
		_ships.chosen = choice.ship.id
		_kits.chosen = choice.kit.id
	_ships.show_ships(_glossary.ships())
	_show_kits()
	_show_note()
	_resume.visible = _unfinished != null
	if _resume.visible:
		_resume.text = tr("Continue round %d") % _unfinished.round
	_start.theme_type_variation = &"" if _resume.visible else &"PrimaryButton"
	first_focus = _resume if _resume.visible else _start


## A kit with no weapon shows the ship's own.
func _show_kits() -> void:
	_kits.show_kits(_glossary.survival_kits(_ships.chosen))


## The best run, unless a file cannot be read.
func _show_note() -> void:
	var runs: Array[SurvivalRun] = _store.records()
	_note.text = _store.fault if _fault.is_empty() else _fault
	_note.theme_type_variation = &"MutedLabel" if _note.text.is_empty() else &"SmallBadLabel"
	if _note.text.is_empty() and not runs.is_empty() and not runs[0].old_rules:
		_note.text = tr("Best: round %d") % runs[0].round


func _show_records() -> void:
	var records: RecordsScreen = stack.add_once(records_scene)
	records.fault = _fault
	stack.push(records)


func _on_start_pressed() -> void:
	if _unfinished == null:
		_begin()
	else:
		var text: String = tr("The unfinished run ends where it stands, and enters the records.")
		stack.ask(tr("Start a new run?"), text, tr("Start"), _begin)


func _begin() -> void:
	var launch: Launch = Launch.survival()
	launch.ship = _ships.chosen
	launch.kit = _kits.chosen
	Session.play(launch)
