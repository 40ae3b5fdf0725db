class_name PlayCase
extends MenuCase
## The base of tests in which only the mouse and keyboard change the game. They play in the
## smallest window and at Low quality, where software rendering is quickest.

var status: GameStatus:
	get:
		return simulation.get_status()
var ship: Ship:
	get:
		return simulation.get_player()
## The looks of the bolts that the player has fired since [method watch_shots].
var shots: Array[StringName] = []


func before_each() -> void:
	super()
	timeout_seconds = 420.0
	Options.set_choice(&"quality", &"low")
	await hands.resize_window(Options.LEAST_WINDOW)


func watch_shots() -> void:
	simulation.fight.shot_fired.connect(_on_shot_fired)


## As [method HandPilot.keep], but retries whenever the ship is shot down.
func persist(pilot: HandPilot, move: Callable, is_done: Callable, seconds: float) -> void:
	while not await pilot.keep(move, is_done, seconds):
		if not assert_true(status.destroyed, "only a death stops %s" % move.get_method()):
			return
		await meet("DeathScreen")
		await press("Retry")


func assert_ship_is_whole() -> void:
	assert_near(ship.get_hull(), ship.get_max_hull(), 0.001, "hull")
	assert_near(ship.get_shield(), ship.get_max_shield(), 0.001, "shield")


## Clicks a button that returns to flight, and asserts that the guns take no notice.
func press_without_firing(button: String) -> void:
	var energy: Array[float] = []
	simulation.stepped.connect(func() -> void: energy.append(ship.get_energy()))
	watch_shots()
	await press(button)
	await until(func() -> bool: return energy.size() >= 30, 5.0, "the game to go on")
	assert_eq(shots.size(), 0, "shots")
	assert_eq(energy.min(), ship.get_max_energy(), "the least energy")


func _on_shot_fired(
	_id: int, look: StringName, _muzzle: Vector2, _way: Vector2, hostile: bool
) -> void:
	if not hostile:
		shots.append(look)
