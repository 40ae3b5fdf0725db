class_name StoryStage
extends Node2D
## Shows what the stories have put in the system, and tints it by the star's phase.

## The scene for each kind of [StoryMark].
@export var looks: Dictionary[StringName, PackedScene] = {}
@export var tints: Dictionary[StringName, Color] = {}
@export var tint_seconds: float = 2.0
@export var camera: ChaseCamera
@export var scenery: Node2D
@export var backdrop: Backdrop

## By what each stands for, so that a change leaves the others as they are.
var _shown: Dictionary[String, MarkLook] = {}
var _season: StringName
var _tinting: Tween

@onready var _simulation: Simulation = (owner as Space).simulation


func _ready() -> void:
	_simulation.system_entered.connect(_on_system_entered)
	_simulation.story_moved.connect(_review)
	_simulation.journey.arena_laid.connect(_review)
	(owner as Space).glanced.connect(_on_glanced)
	(owner as Space).reframed.connect(_review)


func _notification(what: int) -> void:
	if what == NOTIFICATION_TRANSLATION_CHANGED and is_node_ready():
		_review.call_deferred()


func _on_system_entered(_level: int) -> void:
	_review()
	if _tinting != null and _tinting.is_running():
		_tinting.custom_step(tint_seconds)


## Only a prop changes between a story's turns, and only under fire from nearby.
func _on_glanced() -> void:
	if _shown.values().any(_is_prop_in_view):
		_review()


func _is_prop_in_view(look: MarkLook) -> bool:
	return look is PropLook and camera.view.has_point(look.position)


func _review() -> void:
	var before: Dictionary[String, MarkLook] = _shown
	_shown = {}
	for mark: StoryMark in _simulation.get_story_marks():
		var key: String = str(mark.kind, mark.position, mark.radius)
		if key in _shown:
			continue
		var look: MarkLook = before[key] if key in before else _make(mark)
		before.erase(key)
		look.show_mark(mark, camera.zoom)
		_shown[key] = look
	for gone: MarkLook in before.values():
		gone.queue_free()
	_follow_season()


func _make(mark: StoryMark) -> MarkLook:
	var look: MarkLook = looks[mark.kind].instantiate()
	look.position = mark.position
	add_child(look)
	look.setup(mark)
	look.reset_physics_interpolation()
	return look


func _follow_season() -> void:
	if _simulation.get_season() == _season:
		return
	_season = _simulation.get_season()
	if _tinting != null:
		_tinting.kill()
	_tinting = create_tween().set_parallel()
	for lit: CanvasItem in [scenery, backdrop.space]:
		_tinting.tween_property(lit, ^"modulate", tints.get(_season, Color.WHITE), tint_seconds)
