extends Node
## Counts what the monkey did and where it got to, so that a pass can be seen to mean something.

var _groups: Dictionary[String, Dictionary] = {}
var _screen := ""
var _status: GameStatus
var _dragging := false


func _process(_delta: float) -> void:
	var game := get_tree().current_scene as Game
	var title := get_tree().current_scene as Title
	var screens := game.menus.screens if game else title.screens if title else null
	var screen := "flight"
	if screens != null and not screens.is_empty():
		screen = screens.top().name.rstrip("0123456789")
	if screen != _screen and screens != null:
		count(screen, "screens")
	_screen = screen
	if _dragging and not get_viewport().gui_is_dragging():
		count("drops" if get_viewport().gui_is_drag_successful() else "drags given up")
	_dragging = get_viewport().gui_is_dragging()


func count(what: String, group := "deeds", amount := 1) -> void:
	var counts: Dictionary = _groups.get_or_add(group, {})
	counts[what] = counts.get(what, 0) + amount


func total(group: String) -> int:
	return _groups.get(group, {}).values().reduce(func(a: int, b: int) -> int: return a + b, 0)


func describe() -> String:
	var lines: PackedStringArray = []
	for group in _groups:
		var counts := _groups[group]
		counts.sort()
		var parts := counts.keys().map(func(what): return "%s %d" % [what, counts[what]])
		lines.append("%-8s %s" % [group, ", ".join(parts)])
	return "\n".join(lines)


func follow(simulation: Simulation) -> void:
	_status = null
	simulation.shop.traded.connect(count.bind("trades"))
	simulation.journey.docked.connect(count.bind("docks"))
	simulation.journey.system_cleared.connect(count.bind("clears"))
	simulation.fight.player_died.connect(count.bind("deaths").unbind(2))
	simulation.inventory.item_collected.connect(count.bind("items collected").unbind(3))
	simulation.expedition.ended.connect(
		func(won: bool) -> void: count("runs won" if won else "runs lost")
	)
	simulation.system_entered.connect(_on_arrival.bind(simulation).unbind(1))
	simulation.inventory.refitted.connect(_on_refitted.bind(simulation))
	simulation.stepped.connect(func() -> void: _status = simulation.get_status())


func _on_arrival(simulation: Simulation) -> void:
	var now := simulation.get_status()
	if _status == null or now.seconds != _status.seconds:
		count("loads" if now.seconds > 0.0 else "new games")
	elif now.level != _status.level:
		count("jumps" if now.level > _status.level else "retreats")
	_status = now


func _on_refitted(simulation: Simulation) -> void:
	var now := simulation.get_status()
	if now.talent_points < _status.talent_points:
		count("talents picked")
	if _status.has_prize and not now.has_prize:
		count("prizes taken")
	_status = now
