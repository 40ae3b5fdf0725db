extends BenchTrial
## The process's resident memory as the autopilot plays system after system. Linux only.

const MILESTONES: Array[int] = [10, 50, 100]
const TICKS_A_FRAME: int = 60


func measure() -> Dictionary[String, float]:
	var simulation: Simulation = (await open_level(1)).simulation
	simulation.running = false
	var figures: Dictionary[String, float] = {}
	for systems: int in MILESTONES:
		while simulation.get_status().systems_cleared < systems:
			simulation.advance(TICKS_A_FRAME)
			await get_tree().process_frame
		figures["memory_%d_systems_mb" % systems] = _megabytes("VmRSS")
	figures["memory_peak_mb"] = _megabytes("VmHWM")
	return figures


static func _megabytes(field: String) -> float:
	var status: FileAccess = FileAccess.open("/proc/self/status", FileAccess.READ)
	while not status.eof_reached():
		var line: String = status.get_line()
		if line.begins_with(field):
			return line.to_int() / 1024.0
	return NAN
