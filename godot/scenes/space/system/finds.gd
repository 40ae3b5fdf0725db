extends Node2D
## Shows the system's finds, and names the one that the player is near.

const CAPTION_GAP: float = 12.0

@export var looks: LookShelf
@export var camera: ChaseCamera
@export var caption: WorldCaption
## A find is named from this far outside its ring.
@export var naming_distance: float = 260.0

var _looks: Array[FindLook] = []

@onready var _simulation: Simulation = (owner as Space).simulation


func _ready() -> void:
	_simulation.system_entered.connect(_on_system_entered)
	(owner as Space).glanced.connect(_on_glanced)


func _notification(what: int) -> void:
	if what == NOTIFICATION_TRANSLATION_CHANGED and not _looks.is_empty():
		_on_glanced.call_deferred()


func _on_system_entered(_level: int) -> void:
	for look: FindLook in _looks:
		look.queue_free()
	_looks.clear()
	caption.dismiss()
	for find: FindView in _simulation.get_finds():
		var look: FindLook = looks.make(find.kind)
		look.position = find.position
		look.set_spent(find.spent)
		add_child(look)
		look.setup(find.radius)
		_looks.append(look)


func _on_glanced() -> void:
	var finds: Array[FindView] = _simulation.get_finds()
	caption.dismiss()
	for index: int in finds.size():
		var find: FindView = finds[index]
		_looks[index].set_progress(find.progress)
		_looks[index].set_spent(find.spent)
		if find.progress < 1.0 and _is_near(find):
			caption.position = find.position + Vector2.DOWN * (find.radius + CAPTION_GAP)
			caption.present(tr("find.%s" % find.kind), tr("find.%s.text" % find.kind), camera.zoom)


func _is_near(find: FindView) -> bool:
	var player: Ship = _simulation.get_player()
	return player.position.distance_to(find.position) < find.radius + naming_distance
