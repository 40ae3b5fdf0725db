class_name MarkLook
extends Node2D
## A site or a beacon: a ring with its name, round whatever lies there.

## By [member StoryMark.look], as the ring's shader counts them.
const STYLES: Array[StringName] = [&"", &"hazard", &"stasis"]

@export var ring: ShaderSheet
## For a site that has a ring of the game's own: this one shows only a hazard or a stasis field.
@export var ring_is_quiet: bool = false
## Sheets that are as wide as the site.
@export var fillings: Array[ShaderSheet] = []
@export var body: Node2D
@export var tag: NameTag
## Radians a second.
@export var tumble: float = 0.0
## The name stands this far below the middle, or at the ring if that is nearer.
@export var tag_drop: float = 120.0


func _process(delta: float) -> void:
	body.rotate(tumble * delta)


## Called once, before the first [method show_mark].
func setup(mark: StoryMark) -> void:
	var is_open_space: bool = mark.size == Vector2.ZERO
	set_process(body != null and tumble != 0.0)
	if body != null:
		body.rotation = mark.position.x
		body.visible = is_open_space
	for sheet: ShaderSheet in fillings:
		sheet.radius = mark.radius
	if ring != null:
		ring.radius = mark.radius
	if tag != null:
		tag.position.y = minf(tag_drop, mark.radius) if is_open_space else mark.size.y / 2.0 + 8.0


func show_mark(mark: StoryMark, zoom: Vector2) -> void:
	if ring != null:
		ring.visible = not mark.look.is_empty() or (mark.size == Vector2.ZERO and not ring_is_quiet)
		ring.put(&"style", maxi(STYLES.find(mark.look), 0))
		ring.put(&"strength", 1.0 if mark.beckons or mark.look else 0.3)
	if tag != null:
		tag.show_name(mark.title, zoom)
