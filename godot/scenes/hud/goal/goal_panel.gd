class_name HudGoalPanel
extends VBoxContainer
## The system's goal: what to do next, how far it has come, and what is at stake.

## The clock and the ward's hull turn red below these.
const URGENT_SECONDS: float = 10.0
const URGENT_HULL: float = 0.35

var _has_bonus: bool = false

@onready var _state: Label = %State
@onready var _clock: TextureRect = %Clock
@onready var _step: Control = %Step
@onready var _order: Label = %Order
@onready var _count: Label = %Count
@onready var _progress: ProgressBar = %Progress
@onready var _ship: Control = %Ship
@onready var _ship_name: Label = %ShipName
@onready var _hull: TrailBar = %Hull
@onready var _bonus: RichLine = %Bonus


func show_system(layout: SystemLayout) -> void:
	_has_bonus = layout.bonus != null
	_hull.settle()
	_bonus.clear()
	if layout.goal != null:
		(%Icon as TextureRect).texture = Icons.goal(layout.goal.id)
		(%Title as Label).text = layout.goal.title
	if _has_bonus:
		_bonus.put(tr("Bonus") + ": ", &"muted")
		RewardText.write(_bonus, layout.bonus, true)


func show_goal(goal: GoalView) -> void:
	visible = GoalWords.is_notable(goal) or (goal != null and _has_bonus)
	if not visible:
		return
	_show_state(goal)
	_order.text = GoalWords.order(goal)
	_order.self_modulate = HudStyle.colour(&"bad" if goal.is_astray else &"text")
	_step.visible = not _order.text.is_empty()
	_count.text = GoalWords.progress(goal) if goal.stage == &"running" else ""
	_progress.visible = not _count.text.is_empty()
	_progress.value = HudStyle.share(goal.done, goal.of)
	_show_ship(goal)
	_bonus.visible = _has_bonus and goal.stage != &"failed"


func _show_state(goal: GoalView) -> void:
	var colour: StringName = &"muted"
	_clock.visible = goal.is_open and goal.is_timed
	_state.text = TimeText.duration(ceilf(goal.seconds_left)) if _clock.visible else ""
	match goal.stage:
		&"running":
			colour = &"bad" if goal.seconds_left <= URGENT_SECONDS else &"text"
		&"won":
			colour = &"good"
			_state.text = tr("Success")
		&"failed":
			colour = &"bad"
			_state.text = tr("Failure")
	_state.self_modulate = HudStyle.colour(colour)
	_clock.self_modulate = _state.self_modulate


## A guardian has a bar of its own.
func _show_ship(goal: GoalView) -> void:
	_ship.visible = goal.is_open and (goal.has_ward or goal.has_quarry) and not goal.is_guardian
	if not _ship.visible:
		return
	var is_in_danger: bool = goal.has_ward and goal.ship_hull < URGENT_HULL
	_ship_name.text = goal.ship_title
	_ship_name.self_modulate = HudStyle.colour(&"bad" if is_in_danger else &"text")
	_hull.look = &"HullBar" if goal.has_ward else &"BossBar"
	_hull.level = goal.ship_hull
