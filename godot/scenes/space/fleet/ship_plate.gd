class_name ShipPlate
extends Node2D
## An enemy's hull and shield bars, beneath its Elite traits. It stays upright, and keeps the
## interface's size at any zoom.

@export var badge_scene: PackedScene
## The gap above the hull, as a share of the ship's radius.
@export var lift_share: float = 1.55
## The bars' width for each pixel of the ship's radius.
@export var width_share: float = 1.7

@export_group("Parts")
@export var badges: Container
@export var names: Label
@export var bars: Control
@export var shield_bar: ProgressBar
@export var hull_bar: ProgressBar

var _ship: Ship
var _lift: Vector2 = Vector2.ZERO


func _notification(what: int) -> void:
	if what == NOTIFICATION_TRANSLATION_CHANGED and _ship != null:
		_write_names()


func setup(ship: Ship) -> void:
	_ship = ship
	_lift = Vector2.UP * ship.get_radius() * lift_share
	bars.custom_minimum_size.x = roundf(ship.get_radius() * width_share)
	shield_bar.visible = ship.get_max_shield() > 0.0
	for id: String in ship.get_traits():
		var badge: Control = badge_scene.instantiate()
		(badge.get_node(^"Icon") as TextureRect).texture = Icons.elite_trait(id)
		badges.add_child(badge)
	badges.visible = badges.get_child_count() > 0
	_write_names()


func refresh(camera: ChaseCamera) -> void:
	var was_shown: bool = visible
	visible = camera.view.intersects(Rect2(_ship.position, Vector2.ZERO).grow(-_lift.y))
	if not visible:
		return
	transform = Transform2D(0.0, Vector2.ONE / camera.zoom, 0.0, _ship.position + _lift)
	hull_bar.value = _ship.get_hull() / _ship.get_max_hull()
	shield_bar.value = _ship.get_shield() / maxf(_ship.get_max_shield(), 1.0)
	bars.visible = _ship.is_awake() or hull_bar.value < 1.0
	modulate.a = 1.0 - _ship.get_cloak()
	if not was_shown:
		reset_physics_interpolation()


func has_traits() -> bool:
	return badges.visible


func set_named(on: bool) -> void:
	names.visible = on


func _write_names() -> void:
	var titles: PackedStringArray = []
	for id: String in _ship.get_traits():
		titles.append(tr("trait." + id))
	names.text = " · ".join(titles)
