class_name ExpeditionMenus
extends Node
## Leads an expedition from stop to stop: the prize, the picks that wait, and then the chart.
## They come by themselves once a stop has nothing more to offer, and at the interact key before.

## From a clear, from the arrival at a stop with no fight, and from the last thing done at a stop.
@export var clear_seconds: float = 1.8
@export var arrival_seconds: float = 3.0
@export var errand_seconds: float = 0.8
## Loot that is flying in is waited for, as it may bring a pick, but for no longer than this.
@export var loot_seconds: float = 1.5

@export_group("Screens")
@export var screens: ScreenStack
@export var chart: ChartScreen
@export var prize: Screen
@export var draft: Screen
@export var refit: Screen
@export var workshop: Screen
@export var hive: Screen

var simulation: Simulation

var _jump: GameCommand = GameCommand.jump(false)
## The screens that are to open, each when the one before has closed.
var _queue: Array[Screen] = []
## Whether they are still to come by themselves at this stop.
var _is_due: bool = false
var _is_asked: bool = false
var _wait: float = 0.0

@onready var _menus: GameMenus = owner


func _ready() -> void:
	chart.prize_chosen.connect(screens.push.bind(prize))
	chart.draft_chosen.connect(screens.push.bind(draft))
	chart.cargo_chosen.connect(screens.push.bind(refit))
	workshop.dismissed.connect(_on_workshop_left)
	# Deferred, as the dialog closes before it wakes the Hive.
	hive.dismissed.connect(_on_hive_left, CONNECT_DEFERRED)
	screens.changed.connect(_open_next, CONNECT_DEFERRED)
	simulation.system_entered.connect(_on_system_entered.unbind(1))
	simulation.stepped.connect(_on_stepped)
	simulation.journey.system_cleared.connect(_on_cleared)
	simulation.journey.docked.connect(_on_docked)
	simulation.journey.undocked.connect(_on_undocked)


## From the pause menu, to plan by. That may have been opened over the chart.
func show_chart() -> void:
	if screens.has(chart):
		screens.remove(chart)
	chart.has_errands = not [prize, draft, refit, workshop].any(screens.has)
	screens.push(chart)


## For the player who is done with a stop before it is done with them.
func go_on() -> void:
	if not simulation.can(_jump):
		return
	if not _is_asked:
		_is_asked = true
		_wait = 0.0
	if not _is_loot_flying():
		_begin()


func _is_in_charge() -> bool:
	return simulation.get_mode_features().has_chart and not simulation.autopilot


func _on_system_entered() -> void:
	_queue.clear()
	_is_asked = false
	_is_due = simulation.get_mode_features().has_chart
	_wait = arrival_seconds
	if simulation.get_status().docked:
		_on_docked()


func _on_docked() -> void:
	if _is_in_charge():
		_queue = [refit if simulation.shop.is_open() else workshop]
		_open_next.call_deferred()


## A boss's death is played out first.
func _on_cleared() -> void:
	_wait = clear_seconds if simulation.get_layout().bosses.is_empty() else _menus.victory_seconds


func _on_stepped() -> void:
	if not (_is_due or _is_asked) or not _is_in_charge():
		return
	var is_done: bool = simulation.can(_jump)
	_is_asked = _is_asked and is_done
	if not is_done or (StopErrands.first(simulation) and not _is_asked):
		_wait = errand_seconds
		return
	_wait -= 1.0 / Engine.physics_ticks_per_second
	if _wait <= -loot_seconds or (_wait <= 0.0 and not _is_loot_flying()):
		_begin()


## Only what bears on the next screens: EXP, and items that there is room for.
func _is_loot_flying() -> bool:
	var status: GameStatus = simulation.get_status()
	var is_exp: Callable = func(pickup: PickupView) -> bool: return pickup.kind == &"exp"
	return mini(status.loose_items, status.free_cargo) > 0 or simulation.get_pickups().any(is_exp)


func _on_workshop_left() -> void:
	if _is_in_charge() and not screens.has(refit):
		simulation.apply(GameCommand.undock())


## At the beacon the interact key belongs to the Hive, so its dialog has the way on.
func _on_hive_left() -> void:
	if _is_in_charge() and simulation.can(GameCommand.wake_hive()):
		go_on()


func _on_undocked() -> void:
	if _is_in_charge():
		_begin()


func _begin() -> void:
	_is_due = false
	_is_asked = false
	_queue = [prize, draft, chart]
	_open_next.call_deferred()


## Each is guarded, as the press that closed the last one may come again.
func _open_next() -> void:
	while is_inside_tree() and screens.is_empty() and not _queue.is_empty():
		var screen: Screen = _queue.pop_front()
		if _has_something(screen):
			chart.has_errands = true
			screens.interrupt(screen)


func _has_something(screen: Screen) -> bool:
	if screen == prize:
		return simulation.get_status().has_prize
	if screen == draft:
		return not simulation.get_talent_offer().is_empty()
	return simulation.can(_jump) if screen == chart else simulation.get_status().docked
