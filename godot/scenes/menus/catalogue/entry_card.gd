class_name EntryCard
extends PanelContainer
## A picture, a name and an explanation. It takes the focus, so that keys can scroll its list.

const SHIP_SCENE: String = "res://scenes/ships/%s.tscn"
const PORTRAIT_SIZE: float = 88.0

@onready var _icon: TextureRect = %Icon
@onready var _title: Label = %Title
@onready var _text: Label = %Text
@onready var _stage: Node2D = %Stage


func _draw() -> void:
	if has_focus(true):
		draw_style_box(get_theme_stylebox(&"focus", &"Button"), Rect2(Vector2.ZERO, size))


func show_entry(entry: Entry) -> void:
	_title.text = entry.title
	_text.text = entry.text


## [param tint] names a colour of the Theme's palette.
func show_icon(icon: Texture2D, tint: StringName) -> void:
	_icon.texture = icon
	_icon.self_modulate = get_theme_color(tint, &"Palette")


func show_ship(kind: StringName) -> void:
	var known: bool = ResourceLoader.exists(SHIP_SCENE % kind)
	var scene: PackedScene = load(SHIP_SCENE % (kind if known else &"fallback"))
	# Only the look is wanted: a whole Ship would read the content and start to live.
	var ship: Node = scene.instantiate()
	var hull: HullLook = ship.get_node(^"Hull")
	ship.remove_child(hull)
	ship.free()
	_stage.add_child(hull)
	hull.set_light_from(Vector2(-1, -1).normalized())
	_icon.custom_minimum_size = Vector2.ONE * PORTRAIT_SIZE
	_stage.position = _icon.custom_minimum_size / 2.0
	_stage.scale = Vector2.ONE * minf(PORTRAIT_SIZE / _span_of(hull), 1.25)


static func _span_of(hull: HullLook) -> float:
	var span: float = hull.radius * 2.0
	for part: Sprite2D in hull.find_children("*", "Sprite2D", true, false):
		if part is not EngineFlame:
			var placed: Transform2D = part.get_relative_transform_to_parent(hull)
			var extent: Vector2 = part.get_rect().size * placed.get_scale().abs()
			span = maxf(span, placed.origin.length() * 1.5 + minf(extent.x, extent.y))
			span = maxf(span, maxf(extent.x, extent.y))
	return span
