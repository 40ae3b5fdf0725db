class_name WeaponFeels
## The [WeaponFeel] of each look. Each is sought once, since a fight asks at every shot and hit.

const FALLBACK: StringName = &"fallback"

## Null for a look that has none.
static var _feels: Dictionary[StringName, WeaponFeel] = {}


## A look with no feel of its own gets the fallback, and so does a hit that no weapon has dealt.
static func of(look: StringName) -> WeaponFeel:
	return _feels[look if has(look) or not has(FALLBACK) else FALLBACK]


static func has(look: StringName) -> bool:
	if not _feels.has(look):
		var brought: PackWeapon = Session.packs.weapon_look(look)
		_feels[look] = WeaponFeel.saved(look) if brought == null else PackLook.feel(look, brought)
	return _feels[look] != null


## Other packs bring other feels.
static func forget() -> void:
	_feels.clear()
