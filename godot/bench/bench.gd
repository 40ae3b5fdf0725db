extends Node
## The main scene of the benchmark's export. It takes a trial's name and the folder of staged
## files, and prints the trial's figures as one line of JSON.

const TRIALS: String = "res://bench/trials/%s.gd"


func _ready() -> void:
	var arguments: PackedStringArray = OS.get_cmdline_user_args()
	var trial: BenchTrial = (load(TRIALS % arguments[0]) as GDScript).new()
	trial.staged = arguments[1]
	trial.process_mode = PROCESS_MODE_ALWAYS
	# A trial changes scenes, and has to outlive them.
	Session.add_child(trial)
	trial.report.call_deferred()
