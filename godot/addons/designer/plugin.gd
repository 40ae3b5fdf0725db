@tool
extends EditorPlugin
## Shows the preview of the selected node: a card beside the 2D view, and its rings in that view.
## The nodes themselves draw nothing, so a game never pays for a preview.

const Inspector := preload("res://addons/designer/inspector.gd")
## Loaded on first use: a plugin starts before a fresh clone has imported the Theme.
const CARD: String = "res://scenes/workbench/parts/preview_card.tscn"
const WATCH_SECONDS: float = 0.5
## How much of the 2D view a card with charts or a map takes, against 1 for the scene.
const WIDE_RATIO: float = 12.0

var _subject: Node
var _card: PreviewCard
## Without it, a tall card would push the editor's bottom bar out of the window.
var _scroll: ScrollContainer
var _inspector: Inspector = Inspector.new()


func _enter_tree() -> void:
	var timer: Timer = Timer.new()
	timer.timeout.connect(_watch_files)
	add_child(timer)
	timer.start(WATCH_SECONDS)
	add_inspector_plugin(_inspector)


func _exit_tree() -> void:
	remove_inspector_plugin(_inspector)
	if _card != null:
		remove_control_from_container(CONTAINER_CANVAS_EDITOR_SIDE_RIGHT, _scroll)
		_scroll.free()


func _handles(object: Object) -> bool:
	return object.get_class() in Inspector.DESIGNED


func _edit(object: Object) -> void:
	if is_instance_valid(_subject):
		_subject.disconnect(&"preview_changed", _refresh)
	_subject = object as Node
	if _subject != null:
		_subject.connect(&"preview_changed", _refresh)
		_leave_3d_view()
	_refresh()


func _forward_canvas_draw_over_viewport(overlay: Control) -> void:
	# The scene of another tab is alive, but out of the tree.
	if is_instance_valid(_subject) and _subject.is_inside_tree() and _card.diagram.visible:
		var node: Node2D = _subject
		_card.diagram.draw_rings(overlay, node.get_viewport_transform() * node.global_transform)


func _refresh() -> void:
	if is_instance_valid(_subject):
		if _card == null:
			_add_card()
		_card.show_preview(_subject.call(&"preview"))
		_scroll.size_flags_horizontal = (
			Control.SIZE_EXPAND_FILL if _card.is_wide() else Control.SIZE_FILL
		)
	if _card != null:
		_scroll.visible = is_instance_valid(_subject)
	update_overlays()


func _add_card() -> void:
	_card = (load(CARD) as PackedScene).instantiate()
	_card.shows_rings = true
	_card.size_flags_horizontal = Control.SIZE_EXPAND_FILL
	_card.size_flags_vertical = Control.SIZE_EXPAND_FILL
	_scroll = ScrollContainer.new()
	_scroll.horizontal_scroll_mode = ScrollContainer.SCROLL_MODE_DISABLED
	_scroll.size_flags_stretch_ratio = WIDE_RATIO
	_scroll.add_child(_card)
	add_control_to_container(CONTAINER_CANVAS_EDITOR_SIDE_RIGHT, _scroll)


func _watch_files() -> void:
	var root: Node = EditorInterface.get_edited_scene_root()
	if root != null:
		for node: Node in [root] + root.find_children("*"):
			if _handles(node):
				node.call(&"refresh_content")


## A LootGenerator is no 2D node, so selecting one would not bring up the view that has its card.
func _leave_3d_view() -> void:
	var view: Control = EditorInterface.get_editor_viewport_3d().get_parent()
	if view.is_visible_in_tree():
		EditorInterface.set_main_screen_editor.call_deferred("2D")
