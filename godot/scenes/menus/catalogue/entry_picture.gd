class_name EntryPicture
extends Control
## The picture of something in the game: an icon, a ship's real look, or a region's sun.
## It is filled in once, but for a ship, which another may replace.

const SHIPS: LookShelf = preload("res://scenes/space/shelves/ships.tres")
const CREATURES: LookShelf = preload("res://scenes/space/shelves/creatures.tres")
const REGION_COLOURS: Array[StringName] = [
	&"void_colour", &"gas_colour", &"accent_colour", &"star_hot_colour", &"star_body_colour"
]

## The side of a picture that is more than an icon.
@export var portrait_size: float = 88.0
## A small ship is magnified no more than this.
@export var largest_scale: float = 1.25
@export var item_size: float = 64.0
@export var region_paint: ShaderMaterial
@export var silhouette_colour: Color = Color(0.0, 0.0, 0.0, 0.92)

@onready var _halo: TextureRect = %Halo
@onready var _unknown: Label = %Unknown
@onready var _subject: Control = %Subject
@onready var _icon: TextureRect = %Icon
@onready var _stage: Node2D = %Stage


## What has not been met shows as a silhouette.
func show_page(page: CodexPage) -> void:
	match page.chapter:
		&"enemies", &"bosses", &"props":
			show_ship(page.id)
		&"factions":
			show_artwork(Icons.faction(page.id))
		&"goals":
			show_artwork(Icons.goal(page.id))
		&"traits":
			show_icon(Icons.elite_trait(page.id), &"hostile")
		&"swarm":
			_show_creature(page.id)
		&"power_ups":
			show_artwork(Icons.power_up(page.id))
		&"perks":
			show_artwork(Icons.perk(page.id))
		&"hazards":
			show_artwork(Icons.hazard(page.id))
		&"regions":
			_show_region(page.id)
		_:
			show_artwork(Icons.item(page.id))
	_halo.visible = not page.met
	_unknown.visible = not page.met
	_subject.modulate = Color.WHITE if page.met else silhouette_colour


## [param tint] names a colour of the Theme's palette.
func show_icon(icon: Texture2D, tint: StringName) -> void:
	_icon.texture = icon
	_icon.self_modulate = get_theme_color(tint, &"Palette")


## An icon with colours of its own.
func show_artwork(icon: Texture2D) -> void:
	_icon.texture = icon
	custom_minimum_size = Vector2.ONE * item_size


func show_ship(kind: StringName) -> void:
	RowList.clear(_stage)
	# Only the look is wanted: a whole Ship would read the content and start to live.
	var hull: HullLook = HullLook.take_from(SHIPS.make(kind))
	_stage.add_child(hull)
	hull.set_light_from(Vector2(-1, -1).normalized())
	custom_minimum_size = Vector2.ONE * portrait_size
	_stage.position = custom_minimum_size / 2.0
	_stage.scale = Vector2.ONE * minf(portrait_size / _span_of(hull), largest_scale)


func _show_creature(kind: StringName) -> void:
	var look: CreatureLook = CREATURES.make(kind)
	_stage.add_child(look)
	custom_minimum_size = Vector2.ONE * portrait_size
	_stage.position = custom_minimum_size / 2.0
	look.pose(portrait_size)


func _show_region(id: StringName) -> void:
	var look: RegionLook = RegionLook.of(id)
	var paint: ShaderMaterial = region_paint.duplicate()
	for uniform: StringName in REGION_COLOURS:
		paint.set_shader_parameter(uniform, look.get(uniform))
	paint.set_shader_parameter(&"seed", id.hash() % 100 / 100.0)
	_icon.material = paint
	_icon.texture = paint.get_shader_parameter(&"clouds")
	custom_minimum_size = Vector2.ONE * portrait_size


static func _span_of(hull: HullLook) -> float:
	var span: float = hull.radius * 2.0
	for part: Sprite2D in hull.find_children("*", "Sprite2D", true, false):
		if part is not EngineFlame:
			var placed: Transform2D = part.get_relative_transform_to_parent(hull)
			var extent: Vector2 = part.get_rect().size * placed.get_scale().abs()
			span = maxf(span, placed.origin.length() * 1.5 + minf(extent.x, extent.y))
			span = maxf(span, maxf(extent.x, extent.y))
	return span
