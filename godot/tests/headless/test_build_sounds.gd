extends TestCase
## What is heard of weapons, manoeuvres and talents.

const GUN_SOUNDS := {
	"plasma": "plasma",
	"laser": "laser_loop",
	"missile": "missile",
	"gatling": "gatling",
	"autocannon": "autocannon",
	"scatter": "scatter",
	"arc_caster": "arc_caster",
	"mine_rack": "mine",
	"flamer": "flame_loop",
	"rail": "rail",
	"drone_bay": "drone_bay",
	"disc": "disc",
	"mortar": "shell",
	"blades": "blade",
	"tether": "tether_loop",
	"gravity_orb": "gravity_orb",
}

var _rig: SpaceRig
var _simulation: Simulation
var _shots: ShotSounds
## One of each family.
var _talents := {}


func before_each() -> void:
	_rig = add(SpaceRig.new())
	_simulation = _rig.simulation
	_simulation.running = false
	_shots = _rig.space.get_node("Feedback/ShotSounds")
	Ears.take()


func after_each() -> void:
	Audio.silence()


func test_every_weapon_that_drops_is_heard_with_a_voice_of_its_own() -> void:
	for weapon: Dictionary in _table("weapons"):
		if weapon.has("drop_weight"):
			await _hold_trigger(weapon.id)
			var heard := []
			for _glance: int in 30:
				_simulation.advance(Space.TICKS_A_GLANCE)
				heard.append_array(Ears.take())
			var voices := GUN_SOUNDS.values().filter(func(id): return id in heard)
			assert_eq(voices, [GUN_SOUNDS.get(weapon.id)], weapon.id)
			assert_false("summon" in heard, "%s is no enemy's call" % weapon.id)


func test_the_rails_whine_rises_with_its_charge_and_ends_with_the_shot() -> void:
	await _hold_trigger("rail")
	var loop: FadingLoop = Audio.find_child("charge_loop", true, false)
	var gun: Weapon = _simulation.get_player().get_node("LeftWeapon")
	var pitches := []
	for _step: int in 2:
		gun.set_trigger(true)
		_simulation.advance(20)
		await until(func(): return loop.playing and not loop.is_processing(), 2.0, "it settles")
		pitches.append(loop.pitch_scale)
	assert_gt(pitches[1], pitches[0] + 0.1)
	gun.set_trigger(false)
	_simulation.advance(Space.TICKS_A_GLANCE * 2)
	await until(func(): return not loop.playing, 2.0, "it falls silent")


func test_no_built_in_weapon_falls_back_and_each_drone_has_a_small_gun() -> void:
	var cues := {}
	for weapon: Dictionary in _table("weapons"):
		cues[weapon.id] = _shots.cue_of(weapon.id, weapon.look, false)
		assert_eq(cues[weapon.id] == &"plasma", weapon.look == "plasma", weapon.id)
	for weapon: Dictionary in _table("weapons"):
		if weapon.delivery.has("deploy"):
			assert_true(cues[weapon.delivery.deploy.weapon].begins_with("drone_"), weapon.id)


func test_every_ships_manoeuvre_has_a_sound_of_its_own() -> void:
	for ship: Dictionary in _table("ships"):
		Shipyard.build(_rig.start(), ship.id, ["plasma", "laser"], [])
		Ears.take()
		_simulation.fight.manoeuvred.emit(0, Vector2.ZERO)
		var heard := Ears.take().filter(func(id): return id.begins_with("manoeuvre_"))
		assert_eq(heard, ["manoeuvre_" + ship.id])


func test_every_family_sounds_its_signature_when_its_talent_acts() -> void:
	await _start()
	for family: Dictionary in _table("families"):
		_simulation.advance(20)
		assert_eq(_act([family.id]), ["family_" + family.id])


func test_a_packs_own_things_get_plain_sounds() -> void:
	assert_eq(_shots.cue_of(&"harp", &"note", false), &"plasma")
	assert_eq(_shots.cue_of(&"harp", &"note", true), &"enemy_shot")
	assert_eq(_shots.cue_of(&"harp", &"rail", false), &"rail")
	assert_eq(BuildSounds.manoeuvre_of(&"barge"), &"manoeuvre_wayfarer")
	assert_eq(BuildSounds.signature_of(&"song"), &"family_energy")


func test_talents_that_act_on_every_tick_take_turns_and_thin_out() -> void:
	await _start()
	var families := ["fire", "frost", "shards", "drones", "mines", "energy"]
	var heard := []
	var last := -100
	for tick: int in 600:
		for id: String in _act(families):
			assert_gt(tick - last, 14, "the gap")
			last = tick
			heard.append(id)
		_simulation.advance(1)
	for family: String in families:
		assert_near(heard.count("family_" + family), 5, 1, family)


func test_a_critical_hit_rings_and_blasts_in_a_row_are_small_unless_hostile() -> void:
	await _start()
	var at := _simulation.get_player().position
	_simulation.fight.critical_hit.emit(1, at)
	assert_eq(Ears.take(), ["hit_critical"])
	_shots.full_blast_gap_msec = 60_000
	var heard := []
	for hostile: bool in [false, false, true]:
		_simulation.fight.blasted.emit(at, 100.0, hostile)
		heard.append_array(Ears.take())
	assert_eq(heard, ["blast", "blast_small", "blast"])


func _table(name_of_table: String) -> Array:
	return JSON.parse_string(FileAccess.get_file_as_string("res://content/%s.json" % name_of_table))


## Waits for the camera, from which sounds are heard.
func _start() -> void:
	_rig.start()
	await frames(2)
	Ears.take()


func _hold_trigger(weapon: String) -> void:
	var copy := ContentCopy.new()
	copy.replace("ship.json", '{ "weapon": "plasma" }', '{ "weapon": "%s" }' % weapon)
	_simulation.content_dir = copy.path
	await _start()
	_simulation.get_player().get_node("LeftWeapon").set_trigger(true)


## Has a talent of each family act, and gives what was heard of it.
func _act(families: Array) -> Array:
	Ears.take()
	if _talents.is_empty():
		for talent: Dictionary in _table("talents"):
			if talent.get("families", []).size() == 1:
				_talents[talent.families[0]] = talent.id
	for family: String in families:
		_simulation.fight.acted.emit(0, _talents[family], _simulation.get_player().position)
	return Ears.take()
