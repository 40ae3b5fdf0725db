class_name GoalNews
extends Node
## The banners and sounds of a goal: its start, its last seconds, harm to its ward, and its end.

const TICKS_A_READING: int = 6
## The last ticks of the clock rise in pitch.
const RISING_SECONDS: int = 4

@export var banner: HudBanner

var _ticks: int = 0
## Whether the goal waited for the player to come to it.
var _has_waited: bool = false
## As it was last read, while it runs.
var _goal: GoalView

@onready var _simulation: Simulation = (owner as Hud).simulation


func _ready() -> void:
	_simulation.system_entered.connect(_on_system_entered.unbind(1))
	_simulation.stepped.connect(_on_stepped)
	_simulation.journey.goal_began.connect(_on_began)
	_simulation.journey.goal_ended.connect(_on_ended)
	_simulation.journey.routed.connect(_on_routed)
	_simulation.journey.reward_paid.connect(Audio.play.bind(&"reward_paid"))


func _on_system_entered() -> void:
	var goal: GoalView = _simulation.journey.get_goal()
	_has_waited = goal != null and not goal.subject.is_empty()
	_read()


func _read() -> void:
	_goal = _simulation.journey.get_goal()
	if _goal != null and _goal.stage != &"running":
		_goal = null


func _on_stepped() -> void:
	_ticks += 1
	if _goal == null or _ticks % TICKS_A_READING != 0:
		return
	var before: GoalView = _goal
	_read()
	if _goal == null:
		return
	if _goal.has_ward and _goal.ship_hull < before.ship_hull:
		Audio.play(&"ward_danger")
	var second: int = ceili(_goal.seconds_left)
	if second < ceili(before.seconds_left) and second <= HudGoalPanel.URGENT_SECONDS:
		Audio.play(&"goal_tick", maxi(RISING_SECONDS - second, 0))


## One that begins on arrival is in the system's banner, and a guardian makes its own entrance.
func _on_began() -> void:
	_read()
	if _goal == null or not _has_waited or _goal.is_guardian:
		return
	var goal: GoalView = _goal
	Audio.play(&"goal_begin")
	banner.announce(
		func() -> PackedStringArray: return [_title(), GoalWords.order(goal)], &"credits"
	)


func _on_ended(won: bool) -> void:
	var goal: GoalView = _simulation.journey.get_goal()
	if not GoalWords.is_notable(goal) or goal.is_guardian:
		return
	Audio.play(&"goal_won" if won else &"goal_failed")
	banner.announce(_word_end.bind(goal), &"good" if won else &"bad")


func _on_routed() -> void:
	var words: Callable = func() -> PackedStringArray:
		return [tr("They are shaken"), tr("Finish off the stragglers")]
	banner.announce(words, &"good")


func _word_end(goal: GoalView) -> PackedStringArray:
	var layout: SystemLayout = _simulation.get_layout()
	if goal.stage == &"won":
		var way_on: String = tr("Clear the system to collect the bonus")
		return [tr("Goal won"), layout.objective if layout.bonus == null else way_on]
	var cause: String = _title()
	if goal.is_timed and goal.seconds_left == 0.0:
		cause = tr("Time is up")
	elif goal.task != &"mishaps":
		cause = tr("What you guarded is destroyed")
	return [tr("Goal failed"), "%s · %s" % [cause, layout.objective]]


func _title() -> String:
	return _simulation.get_layout().goal.title
