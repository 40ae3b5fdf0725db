class_name BuildPage
extends VBoxContainer
## The pilot's level and the whole build: the ship, its perks, and the talents by family.

## From the button that leads to the picks that wait.
signal draft_chosen

const ROW: PackedScene = preload("res://scenes/talents/build/build_row.tscn")

## Between two groups of talents.
@export var usual_gap: int = 4
@export var roomy_gap: int = 16

## Whether the window has room for a name beside every icon.
var is_roomy: bool = false

var _simulation: Simulation
var _question: QuestionDialog
var _toast: RefusalToast
var _look: StringName

@onready var _explained: BuildTile = %Rule


func set_up(simulation: Simulation, question: QuestionDialog, toast: RefusalToast) -> void:
	_simulation = simulation
	_question = question
	_toast = toast
	%RespecButton.pressed.connect(_offer_respec)
	%DraftButton.pressed.connect(draft_chosen.emit)
	_adopt(%Rule)
	_adopt(%Manoeuvre)


func refresh(status: GameStatus) -> void:
	var build: BuildView = _simulation.get_build()
	_show_pilot(status)
	_show_ship(build.ship)
	_show_perks(build.perks)
	_show_groups(build)
	for list: Control in [%Perks, %Rows]:
		for tile: BuildTile in list.find_children("*", "BuildTile", true, false):
			tile.is_named = is_roomy
	%Rows.add_theme_constant_override(&"separation", roomy_gap if is_roomy else usual_gap)
	# The tabs above are nearer to the ship than the talents are.
	var first: Control = (%Rows.get_child(0) as BuildRow).first_tile() if build.families else null
	%Rule.focus_neighbor_right = first.get_path() if first else NodePath()
	# The list must not creep from under a resting mouse.
	%Scroll.follow_focus = Options.device.kind != InputDevice.Kind.MOUSE
	_explain(_explained if _explained.is_visible_in_tree() else %Rule)


## Where the focus begins.
func first_focus() -> Control:
	return %DraftButton if %DraftButton.visible else %Rule


func _show_pilot(status: GameStatus) -> void:
	%PilotLevel.text = tr("Pilot level %d") % status.pilot_level
	if status.exp_needed > 0:
		%ExpBar.value = float(status.exp_gained) / status.exp_needed
		%Exp.text = (
			"%s / %s EXP" % [Numbers.compact(status.exp_gained), Numbers.compact(status.exp_needed)]
		)
	else:
		%ExpBar.value = 1.0
		%Exp.text = tr("Highest level")
	var picks: int = status.talent_points
	%DraftButton.visible = not _simulation.get_talent_offer().is_empty()
	%DraftButton.text = tr_n("%d pick waits", "%d picks wait", picks) % picks
	%RespecButton.visible = status.docked
	%RespecButton.text = tr("Reset for %s") % Numbers.credits(_simulation.shop.get_respec_price())
	%RespecButton.disabled = not _simulation.can(GameCommand.respec())


func _show_ship(ship: ShipView) -> void:
	if ship.look != _look:
		_look = ship.look
		(%Picture as EntryPicture).show_ship(ship.look)
	%ShipTitle.text = ship.title
	var colour: Color = HudStyle.colour(&"accent")
	(%Rule as BuildTile).show_entry(
		ship.rule, ShipPlan.picture_of(ship.look), tr("The ship's rule"), colour
	)
	(%Manoeuvre as BuildTile).show_entry(
		ship.manoeuvre, Icons.manoeuvre(ship.id), tr("Manoeuvre"), colour
	)


func _show_perks(perks: Array[Entry]) -> void:
	%NoPerks.visible = perks.is_empty()
	for tile: BuildTile in RowList.fill(%Perks, BuildRow.TILE, perks.size(), _adopt):
		tile.show_perk(perks[tile.get_index()])


func _show_groups(build: BuildView) -> void:
	var groups: Array[Array] = []
	var none: Array[TalentView] = []
	for family: FamilyView in build.families:
		groups.append([family.title, FamilyLook.of(family.id).colour, family.talents])
	while groups.size() < build.most_families:
		groups.append([tr("Not open"), Color(HudStyle.colour(&"muted"), 0.6), none])
	for group: Array in [
		[tr("Fusions"), HudStyle.colour(&"credits"), build.fusions],
		[tr("Bargains"), HudStyle.colour(&"bad"), build.bargains],
		[tr("Others"), HudStyle.colour(&"common"), build.others],
	]:
		if not group[2].is_empty():
			groups.append(group)
	for row: BuildRow in RowList.fill(%Rows, ROW, groups.size()):
		row.show_group.callv(groups[row.get_index()] + [_adopt])


func _adopt(tile: BuildTile) -> void:
	tile.focus_entered.connect(_explain.bind(tile))
	tile.mouse_entered.connect(_on_mouse_over.bind(tile))


## A tile may appear under a mouse that the player has put aside for the pad.
func _on_mouse_over(tile: BuildTile) -> void:
	if not Options.device.is_pad():
		_explain(tile)


func _explain(tile: BuildTile) -> void:
	_explained = tile
	tile.explain.call(%Detail)


func _offer_respec() -> void:
	var price: String = Numbers.credits(_simulation.shop.get_respec_price())
	_question.ask(
		tr("Reset all talents?"),
		tr("You get every pick back, to choose again from new offers. Price: %s.") % price,
		tr("Reset talents"),
		_respec
	)


func _respec() -> void:
	if _toast.try(_simulation, GameCommand.respec()):
		Audio.play(&"ui_trade")
