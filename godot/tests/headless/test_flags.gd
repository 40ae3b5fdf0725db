extends TestCase
## The game's command line.


func test_no_flag_leads_to_the_title_and_the_real_files() -> void:
	assert_eq(_flags("").fault, "")
	assert_eq(_flags("").launch(), null)
	assert_false(_flags("").is_sandbox())


func test_a_value_follows_a_space_or_an_equals_sign() -> void:
	var launch := _flags("--seed=18446744073709551615 --level 250 --autopilot").launch()
	assert_eq(launch.game_seed, "18446744073709551615")
	assert_eq(launch.level, 250)
	assert_true(launch.autopilot)
	assert_eq(_flags("--ship needle").launch().ship, &"needle")
	assert_eq(_flags("--load=a=b.json").launch().file, "a=b.json")


func test_an_expedition_is_a_sandbox_one_from_its_flags_or_a_code() -> void:
	var flags := _flags("--expedition --seed 9 --ship ox --heat 20 --autopilot")
	var setup := flags.launch().setup
	assert_eq([setup.seed, setup.ship, setup.heat, setup.sandbox], ["9", &"ox", 20, true])
	assert_true(flags.launch().autopilot and _flags("--expedition").is_sandbox())
	assert_eq(_flags("--expedition --pack workshop --heat 21").launch().setup.heat, 21)
	flags = _flags("--code " + ExpeditionStore.code_of(setup))
	setup = flags.launch().setup
	assert_eq([setup.seed, setup.ship, setup.heat, setup.sandbox], ["9", &"ox", 20, true])
	assert_true(flags.is_sandbox())


func test_which_flags_make_a_sandbox() -> void:
	for line in ["--level 1", "--autopilot", "--autopilot --seed 3", "--smoke-test", "--replay a"]:
		assert_true(_flags(line).is_sandbox(), line)
	for line in ["--pack a", "--pack a --seed 3"]:
		assert_true(_flags(line).is_sandbox(), line)
	for line in ["--seed 3", "--load a.json", "--autopilot --load a.json"]:
		assert_false(_flags(line).is_sandbox(), line)


func test_a_fault_names_its_cause() -> void:
	var causes := {
		"--sed 1": "unknown flag '--sed'",
		"7": "unknown flag '7'",
		"--build fire": "--build needs --duel",
		"--seed": "--seed needs a value",
		"--load=": "--load needs a value",
		"--level --autopilot": "--level needs a value",
		"--autopilot=no": "--autopilot takes no value",
		"--seed 1 --seed 2": "--seed is given twice",
		"--seed -1": "--seed: '-1' is not a whole number",
		"--seed 18446744073709551616": "--seed: '18446744073709551616' is not",
		"--seed 100000000000000000000": "--seed: '100000000000000000000' is not",
		"--level 0": "--level: '0' is not a whole number from 1",
		"--level 2.5": "--level: '2.5' is not",
		"--level 99999999999999999999": "--level: '99999999999999999999' is not",
		"--heat 3": "--heat needs --expedition",
		"--expedition --heat 21": "--heat: '21' is not a whole number from 0 to 20",
		"--expedition --level 2": "--expedition cannot be combined with --level",
		"--code ABCD": "--code: The code is too short",
		"--code ABCD --seed 1": "--code cannot be combined with --seed",
		"--replay a --load b": "--replay cannot be combined with --load",
		"--load a --ship ox": "--load cannot be combined with --ship",
		"--load a --level 2": "--load cannot be combined with --level",
	}
	for line in causes:
		assert_eq(_flags(line).fault.left(causes[line].length()), causes[line], line)


func test_the_help_lists_every_flag() -> void:
	for flag in GameFlags.WITH_VALUE + GameFlags.SWITCHES:
		assert_true("\n  %s " % flag in GameFlags.USAGE, flag)


func _flags(line: String) -> GameFlags:
	return GameFlags.new(line.split(" ", false))
