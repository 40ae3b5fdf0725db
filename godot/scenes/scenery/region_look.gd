class_name RegionLook
extends Resource
## The colours and nebula structure that make one region of the galaxy look like itself.

const PATH: String = "res://scenes/scenery/regions/%s.tres"
const FALLBACK_ID: String = "azure_reach"

@export_group("Nebula colours")
@export var void_colour: Color = Color.BLACK
@export var gas_colour: Color = Color.NAVY_BLUE
@export var accent_colour: Color = Color.TEAL
## The densest gas and the lit edges of dust.
@export var glow_colour: Color = Color.WHITE
## Thin, bright edges of dust and filaments. Orange belongs here, as it makes wide gas brown.
@export var edge_colour: Color = Color.BLACK

@export_group("Nebula structure")
## How much of the sky the gas fills.
@export_range(0.0, 1.0) var coverage: float = 0.4
@export_range(0.0, 1.0) var swirl: float = 0.3
## Draws the gas out into streaks.
@export_range(1.0, 5.0) var stretch: float = 1.0
## 0 gathers the gas in a band, 1 in the shell of an exploded star.
@export_range(0.0, 1.0) var shell: float = 0.0
@export_range(0.0, 1.0) var billows: float = 0.5
@export_range(0.0, 1.0) var filaments: float = 0.3
## Dark lanes in front of the gas.
@export_range(0.0, 1.0) var dust: float = 0.5

@export_group("Star")
@export var star_hot_colour: Color = Color.LIGHT_YELLOW
@export var star_body_colour: Color = Color.ORANGE
@export var star_deep_colour: Color = Color.DARK_RED

@export_group("Asteroids")
@export var asteroid_tint: Color = Color.GRAY

@export_group("Planets")
## With none, its planets are of the usual families.
@export var planets: Array[PlanetFamily] = []


## The look of the region with this id, or the fallback if it has none.
static func of(id: String) -> RegionLook:
	var brought: PackRegion = Session.packs.region_look(id)
	return _own(id) if brought == null else PackLook.recolour(_own(brought.like), brought)


static func _own(id: String) -> RegionLook:
	var known: bool = id.is_valid_filename() and ResourceLoader.exists(PATH % id)
	return load(PATH % (id if known else FALLBACK_ID))
