class_name ExpeditionSetupScreen
extends Screen
## The way into an expedition: the player's own choice, the daily, or a code. All three are shown
## by the same ship's sheet and the same Heat.

signal chosen(launch: Launch)

enum Source { OWN, DAILY, CODE }

const KEYPAD_COLUMNS: int = 8
const CODE_GROUP: int = 4

## Outlasts the title, so that packs which were left out stay out for the next run.
static var _uses_packs: bool = true

@export var keypad_scene: PackedScene

var _glossary: Glossary = Glossary.new()
var _source: Source = Source.OWN
var _standings: Dictionary[StringName, ShipStanding] = {}
var _ship: StringName
## A ship that has not opened it flies at its own highest.
var _wanted_heat: int = 0
## The daily's or the code's; null for the player's own, and for a code that is refused.
var _given: ExpeditionSetup

@onready var _ships: ShipChoice = %Ships
@onready var _standing: RichLine = %Standing
@onready var _heat: HeatPanel = %Heat
@onready var _code: LineEdit = %Code
@onready var _packs: CheckBox = %Packs
@onready var _note: Label = %Note
@onready var _start: Button = %Start


func _ready() -> void:
	var group: ButtonGroup = ButtonGroup.new()
	for button: Button in %TabButtons.get_children():
		button.button_group = group
		button.pressed.connect(_turn_to.bind(button.get_index()))
	_ships.changed.connect(_on_ship_changed)
	_ships.described.connect(_show_standing)
	_heat.ladder.chosen.connect(_on_heat_chosen)
	_heat.rules_button.pressed.connect(
		func() -> void: HeatRules.show_on(stack, _heat.rules, _heat.heat)
	)
	_code.text_changed.connect(_show_source.unbind(1))
	_code.text_submitted.connect(_ask_to_start.unbind(1))
	_code.gui_input.connect(_on_code_input)
	(%Paste as Button).pressed.connect(func() -> void: _enter_code(DisplayServer.clipboard_get()))
	(%Paste as Button).visible = DisplayServer.has_feature(DisplayServer.FEATURE_CLIPBOARD)
	_packs.toggled.connect(_on_packs_toggled)
	_start.pressed.connect(_ask_to_start)


func _unhandled_input(event: InputEvent) -> void:
	var is_next: bool = event.is_action_pressed(&"menu_next_tab")
	if is_next or event.is_action_pressed(&"menu_previous_tab"):
		get_viewport().set_input_as_handled()
		Audio.play(&"ui_click")
		_turn_to(_source + (1 if is_next else -1))


func opened() -> void:
	_heat.rules = ExpeditionSetup.get_heat_steps()
	_ship = Session.profile.last_ship
	_wanted_heat = Session.profile.last_heat
	_source = Source.OWN
	_show_source()


func closed() -> void:
	Session.present_enabled_packs()


func _turn_to(source: int) -> void:
	_source = posmod(source, Source.size()) as Source
	_show_source()
	_focus_next_step()


func _focus_next_step() -> void:
	var next: Control = (_code as Control) if _start.disabled else _start
	next.grab_focus()


func _is_own() -> bool:
	return _source == Source.OWN


func _pack_ids() -> PackedStringArray:
	return ExpeditionPacks.all_ids() if _packs.visible and _uses_packs else PackedStringArray()


func _show_source() -> void:
	(%TabButtons.get_child(_source) as Button).button_pressed = true
	%DailyCard.visible = _source == Source.DAILY
	%CodeCard.visible = _source == Source.CODE
	_given = null
	_show_packs()
	match _source:
		Source.OWN:
			_show_own()
		Source.DAILY:
			_show_daily()
		Source.CODE:
			_read_code()
	var has_run: bool = _is_own() or _given != null
	for part: Control in [_ships, _standing, _heat]:
		part.visible = has_run
	%Blank.visible = not has_run
	_start.disabled = not has_run


func _show_packs() -> void:
	var titles: PackedStringArray = ExpeditionPacks.changing().map(
		func(pack: PackView) -> String: return pack.title
	)
	_packs.visible = _is_own() and not titles.is_empty()
	_packs.set_pressed_no_signal(_uses_packs)
	_packs.text = tr("Packs: %s") % ", ".join(titles)
	var ids: PackedStringArray = _pack_ids()
	_glossary.use_packs(Session.packs, ids)
	_note.theme_type_variation = &"MutedLabel" if ids.is_empty() else &"SmallCreditsLabel"
	if ids.is_empty():
		ExpeditionPacks.present_looks()
		_note.text = tr("One life and three sectors. You can leave at any moment, and resume.")
	else:
		Session.packs.present(ids)
		_note.text = tr(
			"A modded run has no code and sets no best Heat. Untick the packs to leave them out."
		)


func _show_own() -> void:
	_standings.clear()
	for standing: ShipStanding in Session.profile.get_ships():
		_standings[standing.id] = standing
	var locked: Array[StringName] = []
	locked.assign(_standings.keys().filter(func(id: StringName) -> bool: return not _is_open(id)))
	_ships.chosen = _ship
	_ships.show_ships(_glossary.ships(), locked)
	for standing: ShipStanding in _standings.values():
		var tile: ShipTile = _ships.tile_of(standing.id)
		if tile != null and standing.open and standing.best_heat >= 0:
			var colour: Color = HudStyle.colour(&"credits")
			tile.show_badge(Icons.glyph(&"heat"), colour, str(standing.best_heat))
	_on_ship_changed()


func _show_daily() -> void:
	_show_given(ExpeditionStore.daily())
	%Date.text = tr("The daily of %s") % _given.daily
	var run: PastRun = Session.profile.daily_result(_given.daily)
	var result: Label = %DailyResult
	result.theme_type_variation = &"CreditsLabel" if run != null and run.won else &"ValueLabel"
	if run == null:
		result.text = tr("Not flown yet")
	elif run.won:
		result.text = tr("Won in %s") % TimeText.duration(run.seconds)
	else:
		result.text = tr("Ended at stop %d") % run.stop


func _read_code() -> void:
	var is_blank: bool = _code.text.strip_edges().is_empty()
	var reading: CodeReading = ExpeditionStore.read_code(_code.text)
	if reading.setup != null:
		_show_given(reading.setup)
		return
	var advice: String = tr(
		"A code holds a run's chart, ship, Heat and unlocks. The pause menu shows yours."
	)
	%BlankGlyph.texture = Icons.glyph(&"chart" if is_blank else &"warning")
	%BlankGlyph.self_modulate = HudStyle.colour(&"muted" if is_blank else &"bad")
	%BlankText.theme_type_variation = &"" if is_blank else &"BadLabel"
	%BlankText.text = advice if is_blank else reading.fault


func _show_given(setup: ExpeditionSetup) -> void:
	_given = setup
	for ship: ShipView in _glossary.ships():
		if ship.id == setup.ship:
			_ships.show_only(ship)
	_heat.show_heat(setup.heat, -1)
	_standing.clear()
	_standing.put_tag(&"chart", tr("Seed") + " " + setup.seed, &"muted")
	var families: int = setup.locked_families.size()
	var weapons: int = setup.locked_weapons.size()
	if families + weapons > 0:
		var locks: String = tr("Locked families: %d. Locked weapons: %d.") % [families, weapons]
		_standing.put_tag(&"lock", locks, &"muted")
	else:
		_standing.put_tag(&"talent", tr("Every family and weapon is open."), &"muted")


func _show_standing(ship: StringName) -> void:
	if not _is_own():
		return
	var standing: ShipStanding = _standings.get(ship)
	_standing.clear()
	if not _is_open(ship):
		_standing.put_tag(
			&"lock", tr("Unlocked by the feat “%s”:") % standing.feat.title, &"credits"
		)
		_standing.put(" " + standing.feat.text)
	elif standing == null or standing.runs == 0:
		_standing.put_tag(&"new", tr("This ship has flown no expedition yet."), &"muted")
	else:
		var record: String = tr("Runs: %d. Wins: %d.") % [standing.runs, standing.wins]
		_standing.put_tag(&"chart", record, &"muted")
		if standing.best_heat >= 0:
			_standing.put_tag(&"heat", tr("Best win: Heat %d") % standing.best_heat, &"credits")


## A pack's ship may be unknown to the profile.
func _is_open(ship: StringName) -> bool:
	return ship not in _standings or _standings[ship].open


func _on_ship_changed() -> void:
	_ship = _ships.chosen
	var most: int = _standings[_ship].most_heat if _ship in _standings else 0
	_heat.show_heat(mini(_wanted_heat, most), most)


func _on_heat_chosen(heat: int) -> void:
	_wanted_heat = heat
	_on_ship_changed()


func _on_packs_toggled(is_on: bool) -> void:
	_uses_packs = is_on
	_show_source()


func _on_code_input(event: InputEvent) -> void:
	if not Keypad.is_wanted(event):
		return
	_code.accept_event()
	var keypad: Keypad = stack.add_once(keypad_scene)
	keypad.lay_out(tr("Code"), ExpeditionStore.code_signs(), KEYPAD_COLUMNS, _group_code)
	keypad.typed.text = _code.text
	keypad.entered.connect(_enter_code)
	stack.push(keypad)


func _group_code(text: String) -> String:
	var letters: String = text.replace("-", "")
	var groups: PackedStringArray = []
	for start: int in range(0, letters.length(), CODE_GROUP):
		groups.append(letters.substr(start, CODE_GROUP))
	return "-".join(groups).left(_code.max_length)


func _enter_code(text: String) -> void:
	_code.text = text.strip_edges()
	_show_source()
	_focus_next_step()


func _ask_to_start() -> void:
	if not _start.disabled:
		NewRunOffer.open(stack, _begin)


func _begin() -> void:
	var setup: ExpeditionSetup = _given
	if _is_own():
		setup = Session.profile.make_setup(ExpeditionStore.random_seed(), _ship, _heat.heat)
	var launch: Launch = Launch.expedition(setup)
	launch.packs = _pack_ids()
	chosen.emit(launch)
