extends Poser
## The autopilot's fights. A rehearsal finds the busiest moment, and the real game runs up to it.

const Rehearsal := preload("res://tests/shots/rehearsal.gd")
const LEVELS: Array[int] = [1, 15, 100, 1000]
const REGIONS_FILE := "res://content/regions.json"
## A region's first systems are its emptiest.
const SYSTEMS_INTO_REGION := 8
## Particles move only while they are drawn.
const DRAWN_SECONDS := 0.7
const SLOT := 1


func poses() -> Dictionary[String, Callable]:
	var all: Dictionary[String, Callable] = {}
	for level: int in LEVELS:
		all["fight_%04d" % level] = _fight.bind(level)
	for region: Dictionary in JSON.parse_string(FileAccess.get_file_as_string(REGIONS_FILE)):
		all["region_" + region.id] = _fight.bind(int(region.from_level) + SYSTEMS_INTO_REGION)
	return all


## The pose ends on its very moment.
func settle() -> void:
	pass


func _fight(level: int) -> void:
	var rehearsal: Rehearsal = add(Rehearsal.new())
	var moment := rehearsal.find_busiest(Launch.new_game(SEED, &"", level), SLOT)
	rehearsal.queue_free()
	var launch := Launch.from_slot(SLOT)
	launch.autopilot = true
	await play(launch)
	await skip(moment - simulation.get_status().seconds - DRAWN_SECONDS)
	await until(func() -> bool: return simulation.get_status().seconds >= moment)
