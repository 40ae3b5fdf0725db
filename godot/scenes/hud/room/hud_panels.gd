class_name HudPanels
## The controls that cover the world. Edge markers and the camera keep clear of them, and they fade
## over danger.

const GROUP: StringName = &"hud_panels"


## Those that are on the screen now.
static func shown(tree: SceneTree) -> Array[Control]:
	var found: Array[Control] = []
	for panel: Control in tree.get_nodes_in_group(GROUP):
		if panel.is_visible_in_tree() and not HudColumn.is_waiting(panel):
			found.append(panel)
	return found


static func rects(tree: SceneTree) -> Array[Rect2]:
	var found: Array[Rect2] = []
	for panel: Control in shown(tree):
		found.append(panel.get_global_rect())
	return found
