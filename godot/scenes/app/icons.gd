class_name Icons
## Finds an icon by the id of what it stands for. A pack's comes before the game's own.

const FOLDER: String = "res://assets/icons"


## Content that brings no icon of its own gets the fallback.
static func item(kind: StringName) -> Texture2D:
	if WeaponFeels.of(kind).icon != null and Session.packs.picture("items/" + kind) == null:
		return WeaponFeels.of(kind).dyed_icon()
	return _find("items", kind, "items/fallback")


static func glyph(id: StringName) -> Texture2D:
	return _find("glyphs", id, "glyphs/warning")


static func elite_trait(id: StringName) -> Texture2D:
	return _find("traits", id, "glyphs/elite")


static func perk(id: StringName) -> Texture2D:
	return _find("perks", id, "perks/fallback")


static func talent(id: StringName) -> Texture2D:
	return _find("talents", id, "talents/fallback")


static func family(id: StringName) -> Texture2D:
	return _find("families", id, "families/fallback")


static func manoeuvre(ship: StringName) -> Texture2D:
	return _find("manoeuvres", ship, "manoeuvres/fallback")


static func hazard(id: StringName) -> Texture2D:
	return _find("hazards", id, "glyphs/warning")


static func power_up(id: StringName) -> Texture2D:
	return _find("power_ups", id, "power_ups/fallback")


static func goal(id: StringName) -> Texture2D:
	return _find("goals", id, "goals/fallback")


static func faction(id: StringName) -> Texture2D:
	return _find("factions", id, "factions/fallback")


static func route(id: StringName) -> Texture2D:
	return _find("routes", id, "routes/fallback")


static func stop(id: StringName) -> Texture2D:
	return _find("stops", id, "stops/fallback")


## A feat borrows its icon from any folder.
static func feat(folder: StringName, id: StringName) -> Texture2D:
	return _find(folder, id, "perks/fallback")


static func _find(group: String, id: StringName, fallback: String) -> Texture2D:
	var brought: Texture2D = Session.packs.picture("%s/%s" % [group, id])
	if brought != null:
		return brought
	var path: String = "%s/%s/%s.png" % [FOLDER, group, id]
	return load(path if ResourceLoader.exists(path) else "%s/%s.png" % [FOLDER, fallback])
