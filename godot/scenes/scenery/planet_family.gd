class_name PlanetFamily
extends Resource
## What one kind of planet is made of. A seed turns it into a particular world.

@export_group("Surface")
## Colour by height, from the sea bed to the peaks.
@export var ground: GradientTexture1D
@export_range(0.0, 1.0) var sea_level: float = 0.0
## Replaces the terrain with a gas giant's belts.
@export_range(0.0, 1.0) var bands: float = 0.0
@export_range(0.0, 1.0) var cratering: float = 0.0
@export_range(0.0, 1.0) var cracks: float = 0.0
@export_range(0.0, 1.0) var ice_caps: float = 0.0

@export_group("Glow")
@export_range(0.0, 1.0) var cities: float = 0.0
## Makes seas and cracks glow.
@export_range(0.0, 1.0) var molten: float = 0.0
@export var glow_colour: Color = Color.BLACK

@export_group("Sky")
@export_range(0.0, 1.0) var cloud_cover: float = 0.0
@export var cloud_colour: Color = Color.WHITE
## Alpha is the thickness of the air.
@export var air_colour: Color = Color.TRANSPARENT
@export_range(0.0, 1.0) var ring_chance: float = 0.0
@export var ring_colour: Color = Color.TAN
