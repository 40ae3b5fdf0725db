class_name WorldLabel
extends Node2D
## Text or a bar in space. Its owner places it, and the [LabelLayout] moves or fades its
## [member body] so that it covers no other.

## Each gives way to those before it.
enum Rank { ELITE_PLATE, PLATE, NAME, WOUND, CAPTION, NUMBER }

## Every label that is not hidden is in this group.
const GROUP: StringName = &"shown_world_labels"
## The share of the way to its place that it goes in a tick.
const EASING: float = 0.4
const FADE_TICKS: float = 4.0

@export var rank: Rank = Rank.NAME
## How far it may move to find room, in pixels of the interface: down, or up if it is negative.
@export var leeway: float = 48.0
@export var body: Node2D
## It is centred on the label's origin, on the side towards which the label gives way.
@export var content: Control

var has_room: bool = true

var _shift: float = 0.0


func _notification(what: int) -> void:
	if what == NOTIFICATION_VISIBILITY_CHANGED or what == NOTIFICATION_ENTER_TREE:
		if is_visible_in_tree():
			add_to_group(GROUP)
		elif is_in_group(GROUP):
			remove_from_group(GROUP)


## What it covers about its origin, in pixels of the interface.
func extent() -> Rect2:
	var size: Vector2 = content.get_combined_minimum_size()
	return Rect2(Vector2(-size.x / 2.0, -size.y if leeway < 0.0 else 0.0), size)


## The part of the world that it covers now.
func area() -> Rect2:
	return body.global_transform * extent()


## Takes the nearest place within its leeway that is clear of [param taken], and adds it to them.
func claim(taken: Array[Rect2], gap: float) -> void:
	var zoom: float = global_scale.y
	var usual: Rect2 = (global_transform * extent()).grow(gap * zoom / 2.0)
	var place: Rect2 = usual
	var index: int = 0
	has_room = true
	while has_room and index < taken.size():
		var other: Rect2 = taken[index]
		index += 1
		if place.intersects(other):
			# A hair further, or rounding would have them meet again.
			place.position.y = other.end.y if leeway > 0.0 else other.position.y - place.size.y
			place.position.y += signf(leeway) * 0.1
			has_room = absf(place.position.y - usual.position.y) <= absf(leeway) * zoom
			index = 0
	if has_room:
		taken.append(place)
		_shift = (place.position.y - usual.position.y) / zoom
		if body.modulate.a == 0.0:
			body.position.y = _shift
			body.reset_physics_interpolation()


## Goes a tick's way towards what it has claimed.
func settle() -> void:
	if absf(body.position.y - _shift) > 0.1:
		body.position.y = lerpf(body.position.y, _shift, EASING)
	if body.modulate.a != float(has_room):
		body.modulate.a = move_toward(body.modulate.a, float(has_room), 1.0 / FADE_TICKS)


## Keeps it unseen until it has been given a place.
func await_room() -> void:
	has_room = false
	body.modulate.a = 0.0
