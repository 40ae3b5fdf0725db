extends Poser
## An expedition's star chart, and the HUD and the screens at its stops.

const FOGGY_HEAT := 20
const ARRIVAL_SECONDS := 1.6


func poses() -> Dictionary[String, Callable]:
	var all: Dictionary[String, Callable] = {
		"chart_first": _chart.bind(1),
		"chart_middle": _planning,
		"chart_guardian": _chart.bind(7),
		"chart_second_sector": _chart.bind(8),
		"chart_late": _late_by_pad,
		"chart_veiled": _veiled,
		"stop_first": _first,
		"stop_clear": _clear,
	}
	for kind: StringName in [&"shop", &"crystal", &"drydock", &"hive", &"finds"]:
		all["stop_" + kind] = _arrive_at.bind(kind)
	return all


func _chart(stop: int, heat := 0) -> void:
	await Charts.embark(self, SEED, heat)
	Voyage.fly_to(simulation, stop)
	Voyage.finish_stop(simulation)
	Charts.batter(simulation, 0.3)
	await arrive()
	screens.clear()
	await hands.tap(KEY_E)
	simulation.running = true
	await until(func(): return top() != "", 5.0, "a screen")
	while top() != "ChartScreen" and top() != "":
		screens.top().dismiss()
		await frames()
	await meet("ChartScreen")


func _planning() -> void:
	await _chart(3, 4)
	for _step: int in 3:
		await hands.tap(KEY_RIGHT)


func _late_by_pad() -> void:
	await _chart(19, 4)
	await hands.pad_tap(JOY_BUTTON_DPAD_UP)


func _veiled() -> void:
	await _chart(2, FOGGY_HEAT)
	for _step: int in 3:
		await hands.tap(KEY_RIGHT)


func _first() -> void:
	await Charts.embark(self, SEED, 12)
	Charts.batter(simulation, 0.2)


func _clear() -> void:
	await Charts.arrive_at(self, &"elite")
	simulation.running = true
	await skip(ARRIVAL_SECONDS)
	Scenario.clear_system(simulation)


func _arrive_at(kind: StringName) -> void:
	var route := await Charts.come_before(self, kind)
	Charts.batter(simulation, 0.6)
	simulation.advance(1)
	simulation.apply(GameCommand.jump(false, route))
	await arrive()
	simulation.running = true
	await skip(ARRIVAL_SECONDS)
