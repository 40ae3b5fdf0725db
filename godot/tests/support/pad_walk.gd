class_name PadWalk
## Finds the way through a screen as the D-pad does.

const D_PAD: Dictionary[Side, JoyButton] = {
	SIDE_LEFT: JOY_BUTTON_DPAD_LEFT,
	SIDE_TOP: JOY_BUTTON_DPAD_UP,
	SIDE_RIGHT: JOY_BUTTON_DPAD_RIGHT,
	SIDE_BOTTOM: JOY_BUTTON_DPAD_DOWN,
}


## Moves the focus to [param target] by the fewest presses of the D-pad.
static func to(hands: Hands, target: Control) -> void:
	for button: JoyButton in routes_from(hands.get_viewport().gui_get_focus_owner()).get(
		target, []
	):
		await hands.pad_tap(button)
	if not target.has_focus():
		push_error("The D-pad does not lead to %s" % target.name)


## The shortest run of presses from [param start] to each control that it can reach.
static func routes_from(start: Control) -> Dictionary[Control, Array]:
	var queue: Array[Control] = [start]
	var routes: Dictionary[Control, Array] = {start: []}
	for from: Control in queue:
		for side: Side in D_PAD:
			var next := from.find_valid_focus_neighbor(side)
			if next != null and next not in routes:
				routes[next] = routes[from] + [D_PAD[side]]
				queue.append(next)
	return routes
