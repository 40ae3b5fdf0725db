class_name Landmarks
extends Node2D
## Everything that stands still in one system. The star is at the origin.

const YARD_OFFSET: Vector2 = Vector2(-190.0, 30.0)

@export var planet_scene: PackedScene

@export_group("Parts")
@export var star: StarLook
@export var station: StationLook
@export var trader: NativeTrader
@export var safe_zone: OpeningLook
@export var wormhole: WormholeLook
@export var asteroids: AsteroidField
@export var boundary: BoundaryLook
@export var gate: Node2D
@export var far_planet: FarPlanet

var _identity: Array = []


func setup(layout: SystemLayout, region: RegionLook) -> void:
	_identity = _identify(layout)
	star.setup(layout.star_radius, region, layout.look_seed)
	for planet: PlanetView in layout.planets:
		_add_planet(planet, region)
	station.position = layout.station
	station.setup(-layout.station.normalized())
	trader.moor(layout.station, layout.haven)
	safe_zone.position = layout.haven
	safe_zone.setup(layout.haven_radius)
	wormhole.position = layout.wormhole
	wormhole.setup(layout.wormhole_radius)
	asteroids.setup(layout.rocks, region)
	boundary.setup(layout.radius)
	gate.position = layout.start
	far_planet.setup(layout, region)
	reset_physics_interpolation()


## For a system with no dock. A goal's ward may still be at the station, or bound for it.
func hide_natives(keeps_station: bool) -> void:
	station.visible = keeps_station
	trader.hide()
	safe_zone.hide()


## Puts the station where the ship arrives, as the yard that has mended it.
func show_yard(start: Vector2) -> void:
	station.position = start + YARD_OFFSET
	station.show()
	gate.hide()
	station.reset_physics_interpolation()


func shows(layout: SystemLayout) -> bool:
	return _identify(layout) == _identity


## Before it enters the tree, this shows the state at once, with no fade.
func show_progress(status: GameStatus) -> void:
	station.set_open(status.cleared and safe_zone.visible)
	safe_zone.set_open(status.cleared)
	trader.set_out(status.cleared)
	wormhole.set_open(status.wormhole_open)


## The rocks and the edge must stay plain to see.
func set_light(light: Color) -> void:
	for landmark: Node in get_children():
		if landmark is CanvasItem and landmark != asteroids and landmark != boundary:
			var item: CanvasItem = landmark
			item.modulate = Color(light.clamp(), item.modulate.a)


func _add_planet(planet: PlanetView, region: RegionLook) -> void:
	var look: PlanetLook = planet_scene.instantiate()
	look.position = planet.position
	add_child(look)
	look.belong_to(region)
	look.setup(planet.radius, planet.look_seed, -planet.position, planet.native)


static func _identify(layout: SystemLayout) -> Array:
	return [layout.level, layout.look_seed, layout.region.id, layout.station, layout.wormhole]
