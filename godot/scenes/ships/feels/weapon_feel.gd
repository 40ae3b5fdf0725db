class_name WeaponFeel
extends Resource
## The weight of a weapon: what is seen, heard and felt as it fires and as it lands. Each is named
## after the weapon's look. None of it moves a ship in the simulation.

@export_group("Firing")
## A burst of [Effects]. A beam has none, as it flares by itself.
@export var muzzle: StringName = &""
@export var muzzle_size: float = 12.0
## A cue of [Audio]. A beam has none, as it has a loop.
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
