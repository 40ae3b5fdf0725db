class_name ChartStar
extends HoverButton
## One stop on the chart: a star that wears its kind's icon, or a boss with its ship.

## Of the icon, by [enum StopGraph.Standing], as a share of the star's side.
const ICON_SIZES: Array[float] = [0.72, 0.0, 1.14, 0.92, 0.58]
const HALO_LIGHTS: Array[float] = [0.25, 0.0, 0.9, 0.55, 0.0]
const ICON_SHADES: Array[Color] = [
	Color(0.72, 0.78, 0.86), Color.WHITE, Color.WHITE, Color.WHITE, Color(0.42, 0.46, 0.56, 0.6)
]
## Of a stop that the pointed one leads neither to nor from.
const UNLIT: float = 0.78
const BADGE_SIZE: float = 0.44
const LEAST_BADGE: float = 25.0
const BOSS_SHIP_SIZE: float = 0.98

@export var picture_scene: PackedScene

var stop: StopView
var standing: StopGraph.Standing
var colour: Color
var is_lit: bool = true:
	set(value):
		is_lit = value
		_shade()

var _boss: StringName

@onready var _halo: Sprite2D = %Halo
@onready var _flare: Sprite2D = %Flare
@onready var _icon: Sprite2D = %Icon
@onready var _badge: Sprite2D = %Badge
@onready var _lair: Control = %Lair
@onready var _caption: Label = %Caption
@onready var _key: InputCap = %Key


func _ready() -> void:
	Options.device.changed.connect(_show_key)


## [param layout] is null for a stop that is veiled or out of reach.
func show_stop(shown: StopView, graph: StopGraph, layout: SystemLayout, boss: Entry) -> void:
	stop = shown
	standing = graph.standing(stop)
	colour = StopStyle.colour(StopStyle.kind_of(stop))
	_icon.texture = Icons.stop(StopStyle.kind_of(stop))
	_show_badge(layout)
	_show_boss(boss.id if boss != null and graph.is_open(stop) else &"")
	_caption.text = boss.title if _boss else _title_of(layout)
	_caption.visible = standing == StopGraph.Standing.NEXT or _boss != &""
	_caption.self_modulate = colour.lerp(Color.WHITE, 0.45)
	mouse_default_cursor_shape = CURSOR_POINTING_HAND if stop.route >= 0 else CURSOR_ARROW
	_show_key()
	is_lit = true


func place(at: Vector2, side: float) -> void:
	size = Vector2.ONE * side
	position = (at - size / 2.0).round()
	var icon_side: float = side * (0.0 if _boss else ICON_SIZES[standing])
	_fit(_icon, icon_side, Vector2.ZERO)
	_fit(_halo, side * (2.4 if _boss else 3.0), Vector2.ZERO)
	_fit(_flare, 0.0 if _boss else side * 2.7, Vector2.ZERO)
	_fit(_badge, maxf(side * BADGE_SIZE, LEAST_BADGE), Vector2(0.42, -0.36) * icon_side)
	_lair.position = size / 2.0
	_lair.scale = Vector2.ONE * side * BOSS_SHIP_SIZE / ChartMap.BOSS_PICTURE
	_caption.size = Vector2.ZERO
	var below: float = reach() + (14.0 if _boss else 7.0)
	_caption.position = Vector2((side - _caption.size.x) / 2.0, side / 2.0 + below).round()
	_key.size = Vector2.ZERO
	_key.position = (size / 2.0 - Vector2(0.85, 0.8) * reach() - _key.size / 2.0).round()


func centre() -> Vector2:
	return position + size / 2.0


## How far from its centre the ways end.
func reach() -> float:
	if _boss or standing == StopGraph.Standing.HERE:
		return size.x * 0.56
	return size.x * ICON_SIZES[standing] / 2.0 + 3.0


func has_boss() -> bool:
	return _boss != &""


## The action that takes it, or "".
func key() -> StringName:
	var action: StringName = DraftScreen.key_of(stop.route)
	return action if stop.route >= 0 and InputMap.has_action(action) else &""


## Stops of one kind are told apart by their goals, where they have routes of their own.
func _title_of(layout: SystemLayout) -> String:
	var has_route: bool = layout != null and layout.route != null and layout.goal != null
	return layout.goal.title if has_route else StopStyle.title_of(stop)


## What its route pays.
func _show_badge(layout: SystemLayout) -> void:
	var pays: bool = layout != null and layout.route != null and layout.reward != null
	_badge.visible = pays and standing != StopGraph.Standing.HERE
	if _badge.visible:
		%Pay.texture = Icons.glyph(RewardText.glyph_of(layout.reward))
		%Pay.self_modulate = RouteStyle.colour(layout.route.id).lightened(0.3)


func _show_key() -> void:
	_key.visible = stop != null and key() != &"" and not Options.device.is_pad()
	if _key.visible:
		_key.action = key()


func _show_boss(id: StringName) -> void:
	if id == _boss:
		return
	_boss = id
	RowList.clear(_lair)
	if id:
		var picture: EntryPicture = picture_scene.instantiate()
		picture.portrait_size = ChartMap.BOSS_PICTURE
		picture.position = -Vector2.ONE * ChartMap.BOSS_PICTURE / 2.0
		_lair.add_child(picture)
		picture.show_ship(id)


func _shade() -> void:
	var is_dimmed: bool = not is_lit and standing == StopGraph.Standing.AHEAD
	var light: float = 0.3 if _boss else HALO_LIGHTS[standing] * (1.0 if is_lit else 0.3)
	_halo.self_modulate = Color(colour, light)
	_flare.self_modulate = Color(colour.lerp(Color.WHITE, 0.4), light * light)
	_icon.self_modulate = ICON_SHADES[standing].darkened(1.0 - UNLIT if is_dimmed else 0.0)
	_badge.modulate = _icon.self_modulate


func _fit(sprite: Sprite2D, width: float, offset: Vector2) -> void:
	sprite.position = size / 2.0 + offset
	if sprite.texture != null:
		sprite.scale = Vector2.ONE * width / sprite.texture.get_width()
