class_name GoalMarks
extends Node2D
## Shows the goal in space: the ring to stay in, the way that a ward has to fly, and its quarry.

## The sight goes round a quarry's hull, which is drawn to so many of its radii.
const HULL_REACH: float = 1.5
const SIGHT_GAP: float = 18.0

@onready var _space: Space = owner
@onready var _ring: ShaderSheet = $Ring
@onready var _way: ShaderSheet = $Way
@onready var _sight: ShaderSheet = $Sight


func _ready() -> void:
	_space.simulation.system_entered.connect(_show_goal.unbind(1))
	_space.simulation.stepped.connect(_follow)
	_space.glanced.connect(_show_goal)


func _follow() -> void:
	if visible:
		position = _space.simulation.journey.get_goal_place()


func _show_goal() -> void:
	var goal: GoalView = _space.simulation.journey.get_goal()
	var was_shown: bool = visible
	visible = goal != null and not goal.subject.is_empty()
	if not visible:
		return
	if not was_shown or goal.stage == &"waiting":
		position = goal.place
		reset_physics_interpolation()
	_ring.visible = goal.ring_radius > 0.0
	if _ring.visible:
		_show_ring(goal)
	_way.visible = goal.has_destination
	if _way.visible:
		_way.rotation = goal.place.angle_to_point(goal.destination)
		_way.length = goal.place.distance_to(goal.destination)
	_sight.visible = goal.subject == &"quarry" and not goal.is_guardian
	var sight_radius: float = goal.ship_radius * HULL_REACH + SIGHT_GAP
	if _sight.visible and _sight.radius != sight_radius:
		_sight.radius = sight_radius


func _show_ring(goal: GoalView) -> void:
	if _ring.radius != goal.ring_radius:
		_ring.radius = goal.ring_radius
	_ring.put(&"progress", HudStyle.share(goal.done, goal.of) if goal.task == &"hold" else 0.0)
	_ring.put(&"tint", HudStyle.colour(&"credits" if goal.is_astray else &"native"))
