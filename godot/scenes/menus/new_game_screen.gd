class_name NewGameScreen
extends Screen
## Picks the ship, the difficulty, the packs and, if the player wants one, the seed of a new game.

signal chosen(launch: Launch)

@export var card_scene: PackedScene
@export var keypad_scene: PackedScene

var _glossary: Glossary = Glossary.new()
var _difficulty: StringName

@onready var _cards: Container = %Cards
@onready var _ships: ShipChoice = %Ships
@onready var _packs: PackChoice = %Packs
@onready var _seed: LineEdit = %Seed
@onready var _seed_hint: Label = %SeedHint
@onready var _start: Button = %Start


func _ready() -> void:
	_seed.text_changed.connect(_check_seed.unbind(1))
	_seed.text_submitted.connect(_choose.unbind(1))
	_seed.gui_input.connect(_on_seed_input)
	_start.pressed.connect(_choose)
	_packs.changed.connect(_show_choices)


func opened() -> void:
	_packs.open()
	_show_choices()


func closed() -> void:
	Session.present_enabled_packs()


## A pack may bring its own ships and difficulties.
func _show_choices() -> void:
	Session.packs.present(_packs.ids())
	_glossary.use_packs(Session.packs, _packs.ids())
	_ships.show_ships(_glossary.ships())
	if not _glossary.difficulties().any(func(entry: Entry) -> bool: return entry.id == _difficulty):
		_difficulty = _glossary.usual_difficulty()
	RowList.clear(_cards)
	var group: ButtonGroup = ButtonGroup.new()
	for entry: Entry in _glossary.difficulties():
		var card: DifficultyCard = RowList.add(_cards, card_scene, entry.id.to_pascal_case())
		card.show_entry(entry, card.get_index() + 1)
		card.button.button_group = group
		card.button.button_pressed = entry.id == _difficulty
		card.button.pressed.connect(func() -> void: _difficulty = entry.id)
	_check_seed()


func _on_seed_input(event: InputEvent) -> void:
	if not Keypad.is_wanted(event):
		return
	_seed.accept_event()
	var keypad: Keypad = stack.add_once(keypad_scene)
	keypad.lay_out(tr("Seed"), "1234567890", 3, _fit_seed)
	keypad.typed.placeholder_text = tr("Random")
	if Seeds.is_valid(_seed.text.strip_edges()):
		keypad.typed.text = _seed.text.strip_edges()
	keypad.entered.connect(_on_seed_entered)
	stack.push(keypad)


static func _fit_seed(text: String) -> String:
	return text if Seeds.is_valid(text) else text.left(-1)


func _on_seed_entered(text: String) -> void:
	_seed.text = text
	_check_seed()
	_start.grab_focus()


func _check_seed() -> void:
	var text: String = _seed.text.strip_edges()
	_start.disabled = not (text.is_empty() or Seeds.is_valid(text)) or not _packs.fault.is_empty()
	_seed_hint.theme_type_variation = &"BadLabel" if _start.disabled else &"MutedLabel"
	if not _packs.fault.is_empty():
		_seed_hint.text = tr("These packs do not fit together: %s") % _packs.fault
	elif _start.disabled:
		_seed_hint.text = tr("A seed is a whole number from 0 to %s.") % Seeds.LARGEST
	else:
		_seed_hint.text = tr("The same seed always gives the same thousand systems.")


func _choose() -> void:
	if not _start.disabled:
		var launch: Launch = Launch.new_game(_seed.text.strip_edges(), _difficulty)
		launch.ship = _ships.chosen
		launch.packs = _packs.ids()
		chosen.emit(launch)
