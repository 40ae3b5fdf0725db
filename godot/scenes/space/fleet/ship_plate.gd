class_name ShipPlate
extends WorldLabel
## A hurt enemy's hull and shield bars, beneath its Elite traits. It stays upright, and keeps the
## interface's size at any zoom.

## A ship this far outside the view may have its plate inside it.
const VIEW_MARGIN: float = 80.0

@export var badge_scene: PackedScene
## The gap above the hull, as a share of the ship's radius.
@export var lift_share: float = 1.55
## The bars' width for each pixel of the ship's radius.
@export var width_share: float = 1.7
## The hull bar's colour on a prop, on a rival, and on a part that shields its host.
@export var prop_colour: Color = Color(0.8, 0.78, 0.72)
@export var rival_colour: Color = Color(0.9, 0.6, 1.0)
@export var shielding_colour: Color = Color(1.0, 0.83, 0.37)
@export_group("Parts")
@export var badges: Container
## Gives way by itself, so that a long line does not push other ships' bars aside.
@export var names: WorldLabel
@export var bars: Control
@export var shield_bar: Control
@export var hull_bar: ColorRect

var _ship: Ship
var _condition_stamp: int = -1
var _lift: Vector2 = Vector2.ZERO


func _notification(what: int) -> void:
	if what == NOTIFICATION_TRANSLATION_CHANGED and _ship != null:
		_write_names()


func setup(ship: Ship) -> void:
	_ship = ship
	_lift = Vector2.UP * ship.get_radius() * lift_share
	bars.custom_minimum_size.x = roundf(ship.get_radius() * width_share)
	if ship.get_purpose() == &"prop":
		hull_bar.color = prop_colour
	elif ship.is_shielding():
		hull_bar.color = shielding_colour
	elif ship.is_rival():
		hull_bar.color = rival_colour
	if ship.get_host() != null:
		_slim()
	for id: String in ship.get_traits():
		var badge: Control = badge_scene.instantiate()
		(badge.get_node(^"Icon") as TextureRect).texture = Icons.elite_trait(id)
		badges.add_child(badge)
	badges.visible = badges.get_child_count() > 0
	rank = Rank.ELITE_PLATE if badges.visible or _ship.is_shielding() else Rank.PLATE
	_write_names()


## Returns whether there is anything to show.
func refresh(zoom: Vector2) -> bool:
	if _ship.get_condition_stamp() != _condition_stamp:
		_show_condition()
	if not (bars.visible or badges.visible):
		hide()
		return false
	if scale != Vector2.ONE / zoom:
		scale = Vector2.ONE / zoom
	if not visible:
		show()
		follow()
		reset_physics_interpolation()
	return true


func follow() -> void:
	position = _ship.position + _lift


func has_traits() -> bool:
	return badges.visible


func set_named(on: bool) -> void:
	names.await_room()
	names.visible = on


## A part's bar is small and close, so that a boss is not buried under them.
func _slim() -> void:
	_lift = Vector2.UP * _ship.get_radius() * 1.1
	bars.custom_minimum_size = Vector2(roundf(_ship.get_radius() * 1.2), 6.0)
	hull_bar.offset_top = 1.0
	hull_bar.offset_bottom = 5.0
	shield_bar.offset_bottom = 2.0
	shield_bar.move_to_front()


func _show_condition() -> void:
	_condition_stamp = _ship.get_condition_stamp()
	var max_shield: float = _ship.get_max_shield()
	hull_bar.scale.x = _ship.get_hull() / _ship.get_max_hull()
	shield_bar.scale.x = _ship.get_shield() / maxf(max_shield, 1.0)
	var is_hurt: bool = _ship.get_hull() < _ship.get_max_hull() or _ship.get_shield() < max_shield
	bars.visible = is_hurt or _ship.is_shielding()
	modulate.a = 1.0 - _ship.get_cloak()


func _write_names() -> void:
	var titles: PackedStringArray = []
	for id: String in _ship.get_traits():
		titles.append(tr("trait." + id))
	(names.content as Label).text = " · ".join(titles)
