class_name GoalWords
## Words for how a goal stands. They come from its task, so a pack's goal needs none of its own.


## Whether it asks for anything but the clear.
static func is_notable(goal: GoalView) -> bool:
	return goal != null and (goal.task != &"clear" or goal.is_timed or goal.subject != &"")


## What to do now, or "" if that is simply to destroy the enemies.
static func order(goal: GoalView) -> String:
	if goal == null or not goal.is_open:
		return ""
	if goal.stage == &"waiting" and goal.subject:
		return goal.tr("Fly to the marker")
	if goal.is_astray:
		return goal.tr("Get back into the ring")
	var orders: Dictionary[StringName, String] = {
		&"waves": goal.tr("Beat off the waves"),
		&"arrival": goal.tr("Escort it to the station"),
		&"hold": goal.tr("Stay in the ring"),
		&"mishaps": goal.tr("Kill with fuel, rocks, the star or hazards"),
	}
	if goal.has_rivals:
		orders[&"mishaps"] = goal.tr("Let them kill each other")
	if goal.is_quarry_shielded:
		orders[&"quarry"] = goal.tr("Destroy what shields it")
	elif goal.has_quarry and goal.is_guardian:
		orders[&"quarry"] = goal.tr("Destroy the guardian")
	elif goal.has_quarry:
		orders[&"quarry"] = goal.tr("Destroy the target")
	return orders.get(goal.task, "")


## How far it has come, in its task's own unit, or "" where its ship's bar tells that.
static func progress(goal: GoalView) -> String:
	match goal.task:
		&"waves", &"mishaps":
			return "%d/%d" % [goal.done, goal.of]
		&"hold":
			return TimeText.duration(ceilf(goal.of - goal.done))
		&"arrival":
			return HudStyle.distance(snappedf(goal.of - goal.done, 100.0))
	return ""
