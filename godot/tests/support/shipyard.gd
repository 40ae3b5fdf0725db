class_name Shipyard
## Gives a game any ship, guns and talents by editing its save, and finds it a fight.

const LIST := r'"%s":\s*(\[(?:[^][]|(?1))*\])'
const MODULES := ["shield", "shield", "hull", "generator", "generator"]
## Enemies this close to each other are a crowd.
const CROWD_RADIUS := 450.0


## [param talents] has an id for each pick. The modules are plain, so that only the build acts.
static func build(simulation: Simulation, ship: String, guns: Array, talents: Array) -> void:
	var level := simulation.get_status().level
	var kinds := (
		guns.map(func(id): return {weapon = id}) + MODULES.map(func(id): return {module = id})
	)
	var items := []
	for kind: Dictionary in kinds:
		var item := {serial = 200_000 + items.size(), kind = kind, level = level, roll = 0.5}
		items.append(
			item.merged({addons = [], perk = null, rerolls = 0, locked = false, unseen = false})
		)
	var lists := {
		weapons = items.slice(0, guns.size()), modules = items.slice(guns.size()), talents = talents
	}
	Scenario.edit_save(simulation, r'"pilot":\s*\{[^{]*?"ship":\s*\K"\w+"', '"%s"' % ship)
	for key: String in lists:
		Scenario.edit_save(simulation, LIST % key, '"%s":%s' % [key, JSON.stringify(lists[key])])


## Puts the ship [param distance] to the left of the enemy that has the most company.
static func join_crowd(simulation: Simulation, distance: float) -> void:
	var places := simulation.get_enemies().map(func(enemy): return enemy.position)
	var company := places.map(
		func(place):
			return places.filter(func(it): return it.distance_to(place) < CROWD_RADIUS).size()
	)
	Scenario.move_ship(simulation, places[company.find(company.max())] + Vector2.LEFT * distance)


## Holds both triggers for a tick, aiming at the nearest enemy.
static func attack(simulation: Simulation, thrust := Vector2.ZERO) -> void:
	var player := simulation.get_player()
	var aim := Vector2.INF
	for enemy: Ship in simulation.get_enemies():
		var offset := enemy.position - player.position
		aim = offset if offset.length() < aim.length() else aim
	simulation.steer(thrust, aim if aim.is_finite() else Vector2.RIGHT)
	for weapon: Weapon in player.get_weapons():
		weapon.set_trigger(true)
