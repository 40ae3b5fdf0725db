class_name WeaponFeels
extends RefCounted
## The [WeaponFeel] of each look. Each is sought once, since a fight asks at every shot and hit.

const PATH: String = "res://scenes/ships/feels/%s.tres"

## For a look with no feel of its own, such as a pack's, and for a hit that no weapon has dealt.
var fallback: WeaponFeel = load(PATH % "fallback")

var _feels: Dictionary[StringName, WeaponFeel] = {}


func of(look: StringName) -> WeaponFeel:
	if not _feels.has(look):
		var is_known: bool = look.is_valid_filename() and ResourceLoader.exists(PATH % look)
		_feels[look] = load(PATH % look) if is_known else fallback
	return _feels[look]


func has(look: StringName) -> bool:
	return of(look) != fallback
