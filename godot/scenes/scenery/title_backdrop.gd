extends Control
## The title screen's vista. Its stage hangs from the bottom right corner, clear of the menu.

## The window that the stage is laid out for.
const STAGE_SIZE: Vector2 = Vector2(1840, 1080)

@export var look: RegionLook
@export var sky_seed: int = 1
@export var planet_seed: int = 1
@export var planet_radius: float = 720.0
@export var star_radius: float = 46.0
## Each rock's x, y and radius, measured from the star.
@export var rocks: PackedVector3Array
## How far the view sways, in pixels.
@export var sway: Vector2 = Vector2(900, 260)
@export var sway_seconds: float = 140.0

@export_group("Parts")
@export var space: DeepSpace
## Darkens the sky behind the menu. On Low the sky is dark enough without it.
@export var menu_shade: Control
@export var stage: Node2D
@export var star: StarLook
@export var planet: PlanetLook
@export var station: StationLook
@export var asteroids: AsteroidField

var _phase: float = 0.0


func _ready() -> void:
	space.show_region(look, sky_seed)
	star.setup(star_radius, look, sky_seed)
	planet.setup(planet_radius, planet_seed, star.position - planet.position, true)
	station.setup(star.position - station.position)
	station.set_open(true)
	asteroids.setup(rocks, look)
	resized.connect(_fit)
	_fit()
	Options.changed.connect(_apply_quality)
	_apply_quality()


func _process(delta: float) -> void:
	_phase = fmod(_phase + TAU * delta / sway_seconds, TAU)
	var view: Vector2 = Vector2(sin(_phase), sin(_phase * 2.0)) * sway
	space.follow(view)
	asteroids.position = star.position - view * 0.1


func _fit() -> void:
	space.position = size / 2.0
	stage.position = size
	stage.scale = Vector2.ONE * minf(size.x / STAGE_SIZE.x, size.y / STAGE_SIZE.y)


func _apply_quality() -> void:
	menu_shade.visible = not Graphics.is_low()
