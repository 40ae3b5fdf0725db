class_name ChartScreen
extends Screen
## The star chart, on which an expedition's next stop is chosen and the rest are planned.

signal prize_chosen
signal draft_chosen
signal cargo_chosen

## The chart spreads with the window up to this size.
@export var largest: Vector2 = Vector2(2080.0, 1120.0)
## Of the chart.
@export var card_share: Vector2 = Vector2(0.28, 0.79)
@export var largest_card: Vector2 = Vector2(344.0, 560.0)
@export var least_margin: float = 10.0
@export var tab_scene: PackedScene

var simulation: Simulation
## Off while the screens that its buttons lead to are open below it.
var has_errands: bool = true

var _graph: StopGraph
var _sectors: Array[SectorView] = []
var _shown: int = 0
## The next slot of the cargo to judge. One is judged in a frame, so that the chart opens at once.
var _unjudged: int = 0
var _upgrades: int = 0

@onready var map: ChartMap = %Map
@onready var card: StopCard = %Card
@onready var _hull: HudGauge = %Hull
@onready var _draft: KeyedButton = %Draft
@onready var _cargo: KeyedButton = %Cargo


func _ready() -> void:
	map.pointed.connect(_describe)
	map.chosen.connect(_take)
	%Prize.pressed.connect(prize_chosen.emit)
	_draft.button.pressed.connect(draft_chosen.emit)
	_cargo.button.pressed.connect(cargo_chosen.emit)
	resized.connect(_spread)
	Options.device.changed.connect(_follow_device)
	_spread()
	_follow_device()


func _process(_delta: float) -> void:
	if _unjudged < SlotAddress.CARGO_SLOTS:
		var item: ItemView = simulation.get_item(SlotAddress.of(SlotAddress.CARGO, _unjudged))
		_unjudged += 1
		if item != null and simulation.get_advice(item).verdict == &"upgrade":
			_upgrades += 1
			_show_cargo(simulation.get_status())


# Not `_unhandled_input`: Tab would move the focus before it got there.
func _input(event: InputEvent) -> void:
	if not Session.curtain.is_open():
		return
	for keyed: KeyedButton in [_draft, _cargo]:
		var is_free: bool = keyed.action == &"menu_more" or not ActionEvents.is_for_menus(event)
		if is_free and keyed.is_visible_in_tree() and ActionEvents.is_press(event, keyed.action):
			get_viewport().set_input_as_handled()
			keyed.button.pressed.emit()


func _unhandled_input(event: InputEvent) -> void:
	var focus: Button = get_viewport().gui_get_focus_owner() as Button
	if ActionEvents.is_press(event, &"interact") and not ActionEvents.is_for_menus(event):
		get_viewport().set_input_as_handled()
		if focus != null:
			focus.pressed.emit()
	elif event.is_action_pressed(&"menu_previous_tab"):
		_turn(posmod(_shown - 1, _sectors.size()))
	elif event.is_action_pressed(&"menu_next_tab"):
		_turn(posmod(_shown + 1, _sectors.size()))
	for star: ChartStar in map.stars.values():
		if star.key() and event.is_action_pressed(star.key()):
			_take(star)


## It opens at the sector of the next stop.
func opened() -> void:
	var run: RunView = simulation.expedition.get_run()
	_sectors = simulation.expedition.get_sectors()
	_shown = run.sector - 1
	var is_last: bool = run.stop == _sectors[_shown].first_column + _sectors[_shown].columns
	if is_last and simulation.get_status().cleared:
		_shown = mini(_shown + 1, _sectors.size() - 1)


func refresh() -> void:
	_graph = StopGraph.new(simulation.expedition.get_stops())
	_sectors = simulation.expedition.get_sectors()
	_show_ship(simulation.get_status())
	_show_sector()


func _spread() -> void:
	var room: Vector2 = size - Vector2.ONE * least_margin * 2.0
	var ample: Vector2 = (size * 0.95).max(Vector2(Options.LEAST_WINDOW))
	(%Frame as Control).custom_minimum_size = room.min(ample).min(largest).floor()
	card.custom_minimum_size = (%Frame.custom_minimum_size * card_share).min(largest_card).floor()


## The pad's button for the talents moves the focus here.
func _follow_device() -> void:
	_draft.action = &"menu_more" if Options.device.is_pad() else &"talents"


func _turn(sector: int) -> void:
	_shown = sector
	_show_sector()
	first_focus.release_focus()
	first_focus.grab_focus()


func _show_sector() -> void:
	var sector: SectorView = _sectors[_shown]
	var look_seed: int = hash([simulation.get_status().seed, _shown])
	(%Sky as ChartSky).show_region(sector.region.id, look_seed)
	%Region.text = sector.region.title
	_write_place(%Place as RichLine, sector)
	for tab: Button in RowList.fill(%Sectors, tab_scene, _sectors.size(), _adopt):
		var number: int = tab.get_index() + 1
		tab.text = tr("Sector %d") % number if tab.get_index() == _shown else str(number)
		tab.icon = Icons.faction(_sectors[tab.get_index()].faction.id)
		tab.set_pressed_no_signal(tab.get_index() == _shown)
	var below: Control = %Sectors.get_child(_shown)
	for keyed: KeyedButton in [_cargo, _draft]:
		below = keyed.button if keyed.is_visible_in_tree() else below
	map.focus_neighbor_bottom = below.get_path()
	map.show_sector(simulation, _graph, sector)
	first_focus = map.first_star()


func _adopt(tab: Button) -> void:
	tab.pressed.connect(_turn.bind(tab.get_index()))


func _write_place(line: RichLine, sector: SectorView) -> void:
	var run: RunView = simulation.expedition.get_run()
	line.clear()
	line.put_icon(Icons.faction(sector.faction.id))
	line.put(sector.faction.title)
	line.put_tag(&"chart", StopWords.count(run), &"muted")
	if run.heat > 0:
		line.put_tag(&"heat", tr("Heat %d") % run.heat, &"legendary")


func _show_ship(status: GameStatus) -> void:
	_hull.show_hull(simulation.get_player())
	%Credits.text = Numbers.credits(status.credits)
	%Errands.visible = has_errands and not status.destroyed
	%Prize.visible = status.has_prize and status.cleared
	_draft.visible = not simulation.get_talent_offer().is_empty()
	var picks: int = status.talent_points
	_draft.show_words(tr_n("%d pick waits", "%d picks wait", picks) % picks, true)
	_unjudged = 0
	_upgrades = 0
	_show_cargo(status)


func _show_cargo(status: GameStatus) -> void:
	if status.loose_items > status.free_cargo:
		_cargo.show_words(tr("No room for the loot"), true)
	elif _upgrades > 0:
		_cargo.show_words(tr_n("%d better item", "%d better items", _upgrades) % _upgrades, true)
	else:
		_cargo.show_words(tr("Cargo"), false)


func _describe(star: ChartStar) -> void:
	var stop: StopView = star.stop
	Audio.play(&"route_focus")
	card.show_stop(
		simulation.journey, star, simulation.expedition.get_layout(stop.column, stop.row)
	)
	card.show_standing(_word_standing(star), _can_take(star))


func _word_standing(star: ChartStar) -> String:
	var jumps: int = star.stop.column - _graph.here.column
	match star.standing:
		StopGraph.Standing.VISITED:
			return tr("You have been here")
		StopGraph.Standing.HERE:
			return tr("You are here")
		StopGraph.Standing.CUT_OFF:
			return tr("No way leads there now")
		StopGraph.Standing.NEXT:
			return tr("Fly there") if _can_take(star) else tr("Finish this stop first")
	return tr_n("%d jump ahead", "%d jumps ahead", jumps) % jumps


func _can_take(star: ChartStar) -> bool:
	return star.stop.route >= 0 and simulation.can(GameCommand.jump(false, star.stop.route))


func _take(star: ChartStar) -> void:
	if not Session.curtain.is_open():
		return
	if not _can_take(star):
		Audio.play(&"ui_refuse")
		return
	Audio.play(&"route_chosen")
	map.set_off(star)
	Session.curtain.pass_through(simulation.apply.bind(GameCommand.jump(false, star.stop.route)))
