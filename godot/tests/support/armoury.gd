class_name Armoury
## Content in which the player starts with a shotgun, a lightning gun or a drone bay.

const WEAPONS := """[
{"id": "shotgun", "look": "plasma", "drop_weight": 1, "hit": 0.1, "rate": 1, "range": 400,
"pattern": {"count": 5, "arc_degrees": 30}, "delivery": {"bolt": {"speed": 700, "radius": 5}}},
{"id": "coil", "look": "plasma", "drop_weight": 1, "hit": 0.1, "rate": 3, "range": 500,
"delivery": {"arc": {"arc_degrees": 360}}},
{"id": "bay", "look": "drone", "drop_weight": 1, "hit": 0.05, "rate": 2, "range": 500,
"delivery": {"deploy": {"weapon": "laser", "limit": 3, "seconds": 6, "radius": 10, "hull": 1,
"speed": 1.5, "leash": 700}}},
{"id": "hex", "look": "enemy_bolt", "hit": 0.1, "rate": 5, "range": 600,
"delivery": {"bolt": {"speed": 900, "radius": 5}}, "grants": {"reactions": [
{"on": "hit", "effect": {"afflict": {"name": "burning", "seconds": 2, "burn": 1}}},
{"on": "hit", "effect": {"afflict": {"name": "chilled", "seconds": 2}}},
{"on": "hit", "effect": {"afflict": {"name": "stunned", "seconds": 2, "stuns": true}}}]}},
{"id": "enemy_bay", "look": "repair_drone", "hit": 0.05, "rate": 1, "range": 500,
"delivery": {"deploy": {"weapon": "bolt", "limit": 2, "seconds": 6, "radius": 10, "hull": 0.2,
"speed": 1.5, "leash": 700}}},"""


## Begins a duel with a strafer, which fires [param theirs].
static func duel(simulation: Simulation, own: String, theirs := "bolt") -> void:
	var copy := ContentCopy.new()
	copy.write("weapons.json", WEAPONS + copy.read("weapons.json").trim_prefix("["))
	copy.replace("ship.json", '{ "weapon": "plasma" }', '{ "weapon": "%s" }' % own)
	copy.replace("enemies.json", '"bolt", "volleys": 3', '"%s", "volleys": 3' % theirs)
	simulation.content_dir = copy.path
	var fault := Trials.duel(simulation, &"strafer", Ship.NORMAL, 1)
	if fault:
		push_error(fault)
	simulation.get_player().get_node("LeftWeapon").set_trigger(true)
