class_name GameFlags
extends RefCounted
## The game's command line: what follows [code]--[/code].

const USAGE: String = """Thousand Suns

Usage: thousand-suns -- [FLAGS]

  --seed S      Start a new game from this seed, a whole number from 0 to 2^64 - 1.
  --level N     Start in system N with a pilot and gear of that level, in a sandbox.
  --ship ID     Start a new game in this ship, such as wayfarer or needle.
  --expedition  Fly an expedition with nothing locked, in a sandbox. It takes --seed,
                --ship, --heat, --pack and --autopilot.
  --heat N      The expedition's Heat, from 0 to 20.
  --code CODE   Fly the expedition that this code holds, in a sandbox.
  --autopilot   Let the bot play; in a sandbox, unless with --load.
  --pack PATH   Play with this pack alone, in a sandbox: a folder, a zip, or a bundled id.
  --duel ID     Fight this enemy or boss alone, in a sandbox. It takes --level, --ship,
                --pack and --autopilot.
  --build IDS   Fly that duel with these families, talents and perks, between commas.
  --load FILE   Load this save.
  --replay FILE Play this replay, in a sandbox. With Godot's --headless, check it
                at full speed, and exit with 0 if it matches.
  --smoke-test  Play, save and load one system in a sandbox. Exits with 0 if all is well.
  --help        Show this text.

A value may also follow an equals sign, as in --seed=7. A sandbox keeps its saves and
settings in a temporary folder, which is removed on exit."""
const MAX_LEVEL: int = 1_000_000
const WITH_VALUE: Array[String] = [
	"--seed",
	"--level",
	"--ship",
	"--load",
	"--replay",
	"--pack",
	"--heat",
	"--code",
	"--duel",
	"--build"
]
const SWITCHES: Array[String] = ["--autopilot", "--smoke-test", "--help", "--expedition"]
const SANDBOXED: Array[String] = [
	"--smoke-test", "--level", "--replay", "--pack", "--expedition", "--code", "--duel"
]
const CONFLICTS: Dictionary[String, Array] = {
	"--load": ["--seed", "--level", "--ship"],
	"--smoke-test": ["--load", "--level", "--ship"],
	"--replay": ["--seed", "--level", "--ship", "--load", "--autopilot", "--smoke-test"],
	"--expedition": ["--level", "--load", "--replay", "--smoke-test"],
	"--duel": ["--seed", "--load", "--replay", "--smoke-test", "--expedition", "--code"],
	"--code":
	["--seed", "--ship", "--heat", "--pack", "--level", "--load", "--replay", "--smoke-test"],
}
const NEEDS: Dictionary[String, String] = {"--heat": "--expedition", "--build": "--duel"}

## What is wrong with the command line, or "".
var fault: String = ""

var _given: Dictionary[String, String] = {}


func _init(arguments: PackedStringArray) -> void:
	fault = _read(arguments.duplicate())
	if fault.is_empty():
		fault = _check()


func has(flag: String) -> bool:
	return _given.has(flag)


## The flag's value, or "" if it was not given.
func value(flag: String) -> String:
	return _given.get(flag, "")


func is_sandbox() -> bool:
	return SANDBOXED.any(has) or (has("--autopilot") and not has("--load"))


## The game that the flags ask for, or null for the title screen.
func launch() -> Launch:
	var wanted: Launch = null
	if has("--load"):
		wanted = Launch.from_file(value("--load"))
	elif has("--expedition") or has("--code"):
		wanted = Launch.expedition(_expedition())
	elif ["--seed", "--level", "--ship", "--autopilot", "--pack", "--duel"].any(has):
		wanted = Launch.new_game(value("--seed"), &"", maxi(value("--level").to_int(), 1))
		wanted.ship = value("--ship")
		wanted.duel = value("--duel")
		wanted.build = value("--build")
	if wanted != null:
		wanted.autopilot = has("--autopilot")
	return wanted


func _expedition() -> ExpeditionSetup:
	var setup: ExpeditionSetup
	if has("--code"):
		setup = ExpeditionStore.read_code(value("--code")).setup
	else:
		var seed_text: String = value("--seed") if has("--seed") else ExpeditionStore.random_seed()
		setup = ExpeditionSetup.make(seed_text, value("--ship"), value("--heat").to_int())
	setup.sandbox = true
	return setup


func _read(rest: PackedStringArray) -> String:
	while not rest.is_empty():
		var parts: PackedStringArray = rest[0].split("=", true, 1)
		var flag: String = parts[0]
		rest.remove_at(0)
		if flag not in WITH_VALUE and flag not in SWITCHES:
			return "unknown flag '%s'" % flag
		if has(flag):
			return "%s is given twice" % flag
		if flag in SWITCHES and parts.size() > 1:
			return "%s takes no value" % flag
		if flag in WITH_VALUE and parts.size() == 1:
			if not rest.is_empty() and not rest[0].begins_with("--"):
				parts.append(rest[0])
				rest.remove_at(0)
		_given[flag] = parts[1] if parts.size() > 1 else ""
		if flag in WITH_VALUE and value(flag).is_empty():
			return "%s needs a value" % flag
	return ""


func _check() -> String:
	if has("--seed") and not Seeds.is_valid(value("--seed")):
		return "--seed: '%s' is not a whole number from 0 to %s" % [value("--seed"), Seeds.LARGEST]
	var ranges: Dictionary[String, Vector2i] = {"--level": Vector2i(1, MAX_LEVEL)}
	if has("--heat"):
		# A pack may add steps, so its game is the judge.
		var steps: int = MAX_LEVEL if has("--pack") else ExpeditionSetup.get_heat_steps().size()
		ranges["--heat"] = Vector2i(0, steps)
	for flag: String in ranges:
		var least: int = ranges[flag].x
		var most: int = ranges[flag].y
		var in_range: bool = value(flag).to_float() >= least and value(flag).to_float() <= most
		if has(flag) and not (value(flag).is_valid_int() and in_range):
			return "%s: '%s' is not a whole number from %d to %d" % [flag, value(flag), least, most]
	for flag: String in CONFLICTS:
		for other: String in CONFLICTS[flag]:
			if has(flag) and has(other):
				return "%s cannot be combined with %s" % [flag, other]
	for flag: String in NEEDS:
		if has(flag) and not has(NEEDS[flag]):
			return "%s needs %s" % [flag, NEEDS[flag]]
	var refusal: String = ExpeditionStore.read_code(value("--code")).fault if has("--code") else ""
	return "" if refusal.is_empty() else "--code: " + refusal
