class_name StoryShips
extends Node2D
## Shows the names that a story gives its enemies, and the player's ship in stasis.

@export var tag_scene: PackedScene
@export var camera: ChaseCamera

var _tags: Dictionary[NameTag, NamedShip] = {}

@onready var _simulation: Simulation = (owner as Space).simulation
@onready var _bubble: Node2D = $Bubble


func _ready() -> void:
	_simulation.system_entered.connect(_review.unbind(1), CONNECT_DEFERRED)
	_simulation.story_moved.connect(_review, CONNECT_DEFERRED)
	_simulation.fight.ship_destroyed.connect(_on_ship_destroyed.unbind(4), CONNECT_DEFERRED)
	_simulation.stepped.connect(_on_stepped)


func _notification(what: int) -> void:
	if what == NOTIFICATION_TRANSLATION_CHANGED and is_node_ready():
		_review.call_deferred()


func _on_ship_destroyed() -> void:
	if not _tags.is_empty():
		_name_enemies()


func _review() -> void:
	_name_enemies()
	_follow_player()
	_bubble.reset_physics_interpolation()


func _on_stepped() -> void:
	for tag: NameTag in _tags:
		_follow_enemy(tag)
	if _bubble.visible:
		_follow_player()


func _follow_player() -> void:
	_bubble.visible = _simulation.is_player_disabled()
	if _bubble.visible:
		_bubble.position = _simulation.get_player().position


## A boss has its name on its bar.
func _name_enemies() -> void:
	for tag: NameTag in _tags:
		tag.queue_free()
	_tags.clear()
	for named: NamedShip in _simulation.get_named_ships():
		if named.ship.rank != Ship.BOSS:
			var tag: NameTag = tag_scene.instantiate()
			tag.colour = &"bad"
			add_child(tag)
			_tags[tag] = named
			_follow_enemy(tag)
			tag.reset_physics_interpolation()


func _follow_enemy(tag: NameTag) -> void:
	var ship: Ship = _tags[tag].ship
	tag.show_name(_tags[tag].title, camera.zoom)
	tag.position = ship.position + Vector2.DOWN * ship.get_radius() * 1.3
	tag.modulate.a = 1.0 - ship.get_cloak()
