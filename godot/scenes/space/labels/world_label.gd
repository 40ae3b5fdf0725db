class_name WorldLabel
extends Node2D
## Text or a bar in space. Its owner places it, and the [LabelLayout] moves or hides its
## [member body] so that it covers no other.

## Each gives way to those before it.
enum Rank { ELITE_PLATE, PLATE, NAME, WOUND, CAPTION, NUMBER }

## Every label that is not hidden is in this group.
const GROUP: StringName = &"shown_world_labels"
## The share of its opacity that it regains with each claim that succeeds.
const FADE_IN: float = 0.5

@export var rank: Rank = Rank.NAME
## How far it may move to find room, in pixels of the interface: down or else up, or only up if it
## is negative.
@export var leeway: float = 48.0
@export var body: Node2D
## It is centred on the label's origin, below it, or above it with a negative leeway.
@export var content: Control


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


## Takes a place that is clear of [param taken] and adds it to them, or else goes unseen. It jumps
## there, since it would cross other labels if it slid.
func claim(taken: Array[Rect2], gap: float) -> void:
	var zoom: float = global_scale.y
	var usual: Rect2 = (global_transform * extent()).grow(gap * zoom / 2.0)
	var shift: float = _find_room(usual, taken, leeway * zoom)
	if is_nan(shift) and leeway > 0.0:
		shift = _find_room(usual, taken, -leeway * zoom)
	if is_nan(shift):
		await_room()
		return
	taken.append(Rect2(usual.position + Vector2.DOWN * shift, usual.size))
	if body.position.y != shift / zoom:
		body.position.y = shift / zoom
		body.reset_physics_interpolation()
	if body.modulate.a < 1.0:
		body.modulate.a = minf(body.modulate.a + FADE_IN, 1.0)


## Keeps it unseen until it has been given a place.
func await_room() -> void:
	body.modulate.a = 0.0


## The least move, of up to [param reach], that takes [param place] clear. It is NAN if none does.
static func _find_room(place: Rect2, taken: Array[Rect2], reach: float) -> float:
	var start: float = place.position.y
	var index: int = 0
	while index < taken.size():
		var other: Rect2 = taken[index]
		index += 1
		if place.intersects(other):
			place.position.y = other.end.y if reach > 0.0 else other.position.y - place.size.y
			# A hair further, or rounding would have them meet again.
			place.position.y += signf(reach) * 0.1
			if absf(place.position.y - start) > absf(reach):
				return NAN
			index = 0
	return place.position.y - start
