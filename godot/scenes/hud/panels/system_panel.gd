class_name HudSystemPanel
extends PanelContainer
## Where the player is, and what is to be done there.

const GLYPHS: Dictionary[StringName, StringName] = {
	&"clear": &"enemy", &"dock": &"planet", &"jump": &"wormhole"
}
## By glyph. Any other is of something that pays.
const COLOURS: Dictionary[StringName, StringName] = {
	&"enemy": &"hostile", &"planet": &"native", &"wormhole": &"exp", &"chart": &"accent"
}

var _simulation: Simulation
var _layout: SystemLayout
var _glyph_id: StringName

@onready var _stop: StopHeading = %Stop
@onready var _title: Label = %Title
@onready var _region: Label = %Region
@onready var _modifiers: Label = %Modifiers
@onready var _glyph: TextureRect = %Glyph
@onready var _task: Label = %Objective
@onready var _enemies: HudNumber = %Enemies
@onready var _goal: HudGoalPanel = %Goal
@onready var _picture: PanelPicture = $Picture


func _notification(what: int) -> void:
	if what == NOTIFICATION_TRANSLATION_CHANGED and _simulation != null:
		show_system(_simulation)


func show_system(simulation: Simulation) -> void:
	_simulation = simulation
	var layout: SystemLayout = simulation.get_layout()
	if layout == null:
		return
	_layout = layout
	_goal.show_system(layout)
	var titles: PackedStringArray = []
	for modifier: Entry in layout.modifiers:
		# A name is never split between lines.
		titles.append(modifier.title.replace(" ", "\u00a0"))
	_title.text = tr("System %d") % layout.level
	_region.text = layout.region.title
	_modifiers.text = ", ".join(titles)
	_modifiers.visible = not titles.is_empty()
	var run: RunView = simulation.expedition.get_run()
	_stop.visible = run != null
	_title.visible = run == null
	if run != null:
		_stop.show_run(run)


func show_status(status: GameStatus) -> void:
	var goal: GoalView = null if status.cleared else _simulation.journey.get_goal()
	_goal.show_goal(goal)
	# The goal needs the room.
	_region.visible = not (_goal.visible or _stop.visible)
	_task.text = _word_objective(status, goal)
	_enemies.value = status.enemies_left
	_enemies.visible = not status.cleared
	var is_at_leisure: bool = _stop.visible and status.cleared
	_show_glyph(StopWords.glyph(_simulation) if is_at_leisure else GLYPHS[status.objective])
	_picture.repaint()


func _show_glyph(id: StringName) -> void:
	if id != _glyph_id:
		_glyph_id = id
		_glyph.texture = Icons.glyph(id)
		_glyph.self_modulate = HudStyle.colour(COLOURS.get(id, &"credits"))


## While the goal has an order of its own, this row only counts the enemies.
func _word_objective(status: GameStatus, goal: GoalView) -> String:
	if status.cleared:
		return StopWords.task(_simulation) if _stop.visible else tr("objective." + status.objective)
	var has_order: bool = not GoalWords.order(goal).is_empty()
	var words: String = tr("Enemies") if has_order else _layout.objective
	if status.enemies_to_come == 0:
		return words
	var to_come: String = tr("(%d to come)") % status.enemies_to_come
	return words + " " + to_come.replace(" ", RichLine.TIE)
