class_name WeaponFeels
## The [WeaponFeel] of each look. Each is sought once, since a fight asks at every shot and hit.

const FALLBACK: StringName = &"fallback"

## Null for a look that has none.
static var _feels: Dictionary[StringName, WeaponFeel] = {}


## A look with no feel of its own gets the fallback, and so does a hit that no weapon has dealt.
static func of(look: StringName) -> WeaponFeel:
	var own: WeaponFeel = _find(look)
	return own if own != null else _find(FALLBACK)


static func has(look: StringName) -> bool:
	return _find(look) != null


## Other packs bring other feels.
static func forget() -> void:
	_feels.clear()


static func _find(look: StringName) -> WeaponFeel:
	if not _feels.has(look):
		var brought: PackWeapon = Session.packs.weapon_look(look)
		_feels[look] = WeaponFeel.saved(look) if brought == null else PackLook.feel(look, brought)
	return _feels[look]
