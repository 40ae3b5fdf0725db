extends Node
## Plays the real game at random, from the title on, in a sandbox. It fails on any error in the log,
## on any item that is lost or doubled, and on a profile that is damaged or forgets. User arguments:
## [code]--seconds N[/code], by the clock, and [code]--seed S[/code].

const Arguments := preload("res://tests/support/arguments.gd")
const ErrorLog := preload("res://tests/support/error_log.gd")
const Paws := preload("res://tests/monkey/paws.gd")
const Guide := preload("res://tests/monkey/guide.gd")
const Auditor := preload("res://tests/monkey/auditor.gd")
const ProfileAuditor := preload("res://tests/monkey/profile_auditor.gd")
const Tally := preload("res://tests/monkey/tally.gd")
const MOVES_BETWEEN_HELP := 40
const MOVES_REMEMBERED := 20
const REPORT_MSEC := 60_000

var _errors := ErrorLog.new()
var _last_moves: Array[String] = []

@onready var _tally := Tally.new()
@onready var _auditor := Auditor.new(_tally)
@onready var _profile_auditor := ProfileAuditor.new(_tally)
@onready var _paws := Paws.new()
@onready var _guide := Guide.new(_auditor)


func _ready() -> void:
	var seconds := Arguments.value("--seconds", "30")
	var chosen_seed := Arguments.value("--seed", "1")
	for part: Node in [_tally, _paws, _guide]:
		add_child(part)
	if seconds.to_float() <= 0.0 or not chosen_seed.is_valid_int():
		printerr("error: --seconds takes a number above 0, and --seed a whole number")
		Exit.quit(2)
		return
	OS.add_logger(_errors)
	seed(chosen_seed.to_int())
	await _open_title()
	await _play(roundi(seconds.to_float() * 1000.0))
	get_tree().unload_current_scene()
	await get_tree().process_frame
	_auditor.faults.append_array(_profile_auditor.audit())
	OS.remove_logger(_errors)
	_report()


# The way out is followed up to its very last step, which leads to the title instead. The scene's
# priority puts this before the curtain's own turn.
func _process(_delta: float) -> void:
	if Session.curtain.get(&"_action") == Exit.quit:
		_tally.count("exits")
		Session.show_title()


func _open_title() -> void:
	await get_tree().process_frame
	# Otherwise the first change of scene would free the monkey.
	get_tree().current_scene = null
	get_tree().node_added.connect(_on_node_added)
	get_window().size = Vector2i(1280, 720)
	Session.enter_sandbox()
	Options.open(Session.settings_path)
	Session.show_title()


func _play(msec: int) -> void:
	var started := Time.get_ticks_msec()
	var reports := 0
	while Time.get_ticks_msec() - started < msec and _errors.is_empty() and _auditor.is_content():
		_auditor.faults.append_array(_profile_auditor.audit())
		_note("help", _guide.help())
		for _move in MOVES_BETWEEN_HELP:
			_note("moves", await _paws.move())
			if not _errors.is_empty():
				return
		if Time.get_ticks_msec() - started > (reports + 1) * REPORT_MSEC:
			reports += 1
			print("%d min, %d moves" % [reports, _tally.total("moves")])


func _note(group: String, deed: String) -> void:
	_tally.count(deed.get_slice(":", 0), group)
	_last_moves.append(deed)
	if _last_moves.size() > MOVES_REMEMBERED:
		_last_moves.pop_front()


func _report() -> void:
	print(_tally.describe())
	var faults := _errors.take() + _auditor.faults
	if _tally.total("audited") == 0:
		faults.append("no game was played")
	if faults.is_empty():
		print("MONKEY PASSED")
	else:
		print("The last moves:\n    ", "\n    ".join(_last_moves))
		print("MONKEY FAILED\n    ", "\n    ".join(faults))
	Exit.quit(0 if faults.is_empty() else 1)


func _on_node_added(node: Node) -> void:
	if node is Simulation and node.get_parent() is Game:
		_auditor.follow(node)
		_profile_auditor.follow(node)
		_tally.follow(node)
