@tool
class_name WeaponFeel
extends Resource
## All that is seen, heard and felt of a weapon. Each is named after the weapon's look. None of it
## moves a ship in the simulation.

const PATH: String = "res://scenes/ships/feels/%s.tres"
const SHOT: String = "res://scenes/effects/shots/%s.tscn"
const BEAM: String = "res://scenes/effects/beams/%s.tscn"
const GUN: String = "res://scenes/ships/guns/%s.tscn"
const ICON: String = "res://assets/icons/items/%s.png"

@export_group("Look")
## The shot, the beam, the flash and the icon are dyed in this, unless it is transparent.
@export var colour: Color = Color.TRANSPARENT
## For a bolt. If empty, it is the scene of this file's name in scenes/effects/shots.
@export var shot: PackedScene
## For a beam. If empty, it is the scene of this file's name in scenes/effects/beams.
@export var beam: PackedScene
## For the weapon whose id is this file's name. If empty, it is that scene of scenes/ships/guns.
@export var gun: PackedScene
## For the weapon whose id is this file's name. If empty, it is that picture of assets/icons/items.
@export var icon: Texture2D

@export_group("Firing")
## The name of a scene in scenes/effects/bursts. A beam has none, as it flares by itself.
@export var muzzle: StringName = &""
@export var muzzle_size: float = 12.0
## The name of a cue in scenes/audio/audio.tscn. A beam has none, as it has a loop.
@export var sound: StringName = &""
## How far the gun, the hull and the view are thrown back.
@export_range(0.0, 12.0, 0.1, "suffix:px") var gun_recoil: float = 0.0
@export_range(0.0, 12.0, 0.1, "suffix:px") var hull_recoil: float = 0.0
@export_range(0.0, 14.0, 0.1, "suffix:px") var view_recoil: float = 0.0
## Each recoil is turned aside by up to this, which makes a quick gun rattle.
@export_range(0.0, 180.0, 1.0, "degrees") var rattle: float = 0.0
@export_range(0.05, 1.0, 0.01, "suffix:s") var settle_seconds: float = 0.2

@export_group("Landing")
## The burst and the cue on a hull. A shield has its own, of the same size.
@export var impact: StringName = &"hit_hull"
@export var impact_size: float = 12.0
@export var impact_sound: StringName = &"hit_hull"
@export_range(-12.0, 12.0, 0.5) var impact_semitones: float = 0.0
## How far a ship flinches. It also throws the pieces of one that is destroyed.
@export_range(0.0, 12.0, 0.1, "suffix:px") var blow: float = 3.0
## The ticks of [HitStop] that a hit on a hull asks for.
@export_range(0, 6) var stop_ticks: int = 0

var _dyed_icon: Texture2D


## A copy of a weapon's feel that names every part, and so can go by another name.
static func borrowed(weapon: StringName, look: StringName) -> WeaponFeel:
	var model: Resource = _first([saved(weapon), saved(look), saved(&"fallback")])
	var feel: WeaponFeel = model.duplicate()
	feel.shot = _first([feel.shot, _load(SHOT, look)])
	feel.beam = _first([feel.beam, _load(BEAM, look)])
	feel.gun = _first([feel.gun, _load(GUN, weapon)])
	feel.icon = _first([feel.icon, _load(ICON, weapon)])
	return feel


## The feel of this name, or null.
static func saved(look: StringName) -> WeaponFeel:
	return _load(PATH, look)


func is_dyed() -> bool:
	return colour.a > 0.0


func flash_tint() -> Color:
	return Color.from_hsv(colour.h, colour.s * 0.8, 1.0) if is_dyed() else Color.WHITE


## Null if it names no icon.
func dyed_icon() -> Texture2D:
	if _dyed_icon == null and icon != null:
		_dyed_icon = Dye.picture(icon, colour) if is_dyed() else icon
	return _dyed_icon


static func _load(pattern: String, id: StringName) -> Resource:
	var is_there: bool = id.is_valid_filename() and ResourceLoader.exists(pattern % id)
	return load(pattern % id) if is_there else null


static func _first(resources: Array[Resource]) -> Resource:
	return resources.filter(func(one: Resource) -> bool: return one != null).pop_front()
