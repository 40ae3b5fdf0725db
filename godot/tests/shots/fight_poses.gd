extends Poser
## The autopilot's fights, a docking and a jump. A rehearsal finds a fight's busiest moment, and the
## real game runs up to it.

const Rehearsal := preload("res://tests/shots/rehearsal.gd")
const LEVELS: Array[int] = [1, 15, 100, 1000]
const REGIONS_FILE := "res://content/regions.json"
const CAMPAIGN_FILE := "res://content/campaign.json"
## A region's first systems are its emptiest.
const SYSTEMS_INTO_REGION := 8
## Particles move only while they are drawn.
const DRAWN_SECONDS := 0.7
const SLOT := 1
## Long enough for the ship's arrival, or a banner, to be over.
const CALM_SECONDS := 6.0
const SYSTEM_TO_LEAVE := 12


func poses() -> Dictionary[String, Callable]:
	var all: Dictionary[String, Callable] = {}
	for level: int in LEVELS:
		all["fight_%04d" % level] = _fight.bind(level)
	for region: Dictionary in _read(REGIONS_FILE):
		all["region_" + region.id] = _fight.bind(int(region.from_level) + SYSTEMS_INTO_REGION)
	var guardians := _guardians()
	for level: int in guardians:
		all["boss_" + guardians[level]] = _fight.bind(level)
	all["display_low"] = _with_option.bind(Options.set_choice.bind(&"quality", &"low"))
	all["display_ultra"] = _with_option.bind(Options.set_choice.bind(&"quality", &"ultra"))
	all["display_contrast"] = _with_option.bind(Options.set_flag.bind(&"high_contrast", true))
	all["travel_docking"] = _docking
	all["travel_tunnel"] = _jump.bind(0.6)
	all["travel_exit"] = _jump.bind(1.1)
	all["travel_arrival"] = _jump.bind(2.0)
	return all


## The pose ends on its very moment.
func settle() -> void:
	pass


## Every frame is drawn from then on, as the particles need.
func skip(seconds: float) -> void:
	await super(seconds)
	sparing = false


func _fight(level: int) -> void:
	var rehearsal: Rehearsal = add(Rehearsal.new())
	rehearsal.boss = _guardians().get(level, &"")
	var moment := rehearsal.find_busiest(Launch.new_game(SEED, &"", level), SLOT)
	rehearsal.queue_free()
	var launch := Launch.from_slot(SLOT)
	launch.autopilot = true
	await play(launch)
	await skip(moment - simulation.get_status().seconds - DRAWN_SECONDS)
	await until(func() -> bool: return simulation.get_status().seconds >= moment)


func _with_option(choose: Callable) -> void:
	choose.call()
	await _fight(LEVELS[2])


func _docking() -> void:
	await open_game(SYSTEM_TO_LEAVE)
	Scenario.clear_system(simulation)
	var layout := simulation.get_layout()
	var outward := layout.haven.direction_to(layout.station)
	Scenario.move_ship(simulation, layout.station + outward.orthogonal() * 170.0)
	await arrive()
	screens.clear()
	simulation.running = true
	await skip(CALM_SECONDS)


func _jump(seconds: float) -> void:
	await open_game(SYSTEM_TO_LEAVE)
	await reach_wormhole()
	assert_true(simulation.apply(GameCommand.jump(false)))
	simulation.running = true
	await skip(maxf(seconds - DRAWN_SECONDS, 0.0))
	await ticks(roundi(minf(seconds, DRAWN_SECONDS) * Engine.physics_ticks_per_second))


## The kind of each landmark's own boss, by level.
func _guardians() -> Dictionary[int, StringName]:
	var guardians: Dictionary[int, StringName] = {}
	for landmark: Dictionary in _read(CAMPAIGN_FILE).landmarks:
		if landmark.has("boss"):
			guardians[int(landmark.level)] = StringName(landmark.boss)
	return guardians


func _read(file: String) -> Variant:
	return JSON.parse_string(FileAccess.get_file_as_string(file))
