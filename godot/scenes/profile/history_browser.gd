class_name HistoryBrowser
extends VBoxContainer
## Each ship's best Heat, and the expeditions that have ended: the latest, or the best dailies.

@export var ship_scene: PackedScene
@export var row_scene: PackedScene
@export var rows_a_frame: int = 8

var screen: Screen

var _due: Array[PastRun] = []
var _ships: Array[ShipStanding] = []
var _group: ButtonGroup = ButtonGroup.new()

@onready var _rows: Container = %Rows
@onready var _details: PastRunDetails = %Details
@onready var _dailies: Button = %Dailies


func _ready() -> void:
	_dailies.toggled.connect(_list.unbind(1))
	_details.again_chosen.connect(_play_again)


func _process(_delta: float) -> void:
	_add_rows()


func open() -> void:
	_ships = Session.profile.get_ships()
	for ship: ShipStanding in _ships:
		(RowList.add(%Ships, ship_scene, ship.id.to_pascal_case()) as ShipRecord).show_ship(ship)
	_list()


func close() -> void:
	_due.clear()
	RowList.clear(%Ships)
	RowList.clear(_rows)


## Null while there is no run.
func first_focus() -> Control:
	return _group.get_pressed_button() if _rows.get_child_count() > 0 else null


func show_tally(tally: TallyBar) -> void:
	tally.show_share(tr("Heat open: %d of %d"), _ships[0].most_heat, Session.profile.get_top_heat())


func _list() -> void:
	RowList.clear(_rows)
	_group = ButtonGroup.new()
	var profile: ProfileStore = Session.profile
	_due = profile.get_dailies() if _dailies.button_pressed else profile.get_history()
	(%Scroll as ScrollContainer).scroll_vertical = 0
	(%Empty as Control).visible = _due.is_empty()
	_details.visible = not _due.is_empty()
	_add_rows()
	if _details.visible:
		_choose(_rows.get_child(0))


func _add_rows() -> void:
	for _row: int in mini(rows_a_frame, _due.size()):
		var row: PastRunRow = RowList.add(_rows, row_scene, "Run%d" % (_rows.get_child_count() + 1))
		row.show_run(_due.pop_front())
		row.button_group = _group
		row.focus_entered.connect(_choose.bind(row))


func _choose(row: PastRunRow) -> void:
	row.button_pressed = true
	_details.show_run(row.run)
	var first: Button = _details.first_button()
	if first != null:
		row.focus_neighbor_right = first.get_path()
	# Or the way back would choose whichever run is level with the button.
	for button: Button in [_details.again_button, _details.watch_button, _details.copy_button]:
		var is_leftmost: bool = button != _details.watch_button or button == first
		button.focus_neighbor_left = row.get_path() if is_leftmost else ^""


func _play_again(run: PastRun) -> void:
	var launch: Launch = Launch.expedition(run.setup)
	launch.packs = run.packs
	NewRunOffer.open(screen.stack, Session.play.bind(launch))
