class_name HudBanner
extends PanelContainer
## Announces the game's moments one after another. It waits while the game is paused.

@export var fade_seconds: float = 0.3
@export var least_seconds: float = 2.2
## A banner stays longer by the time that its small print takes to read.
@export var letters_a_second: float = 28.0
@export var haste_in_a_fight: float = 4.0

## Each writes one banner, and is called again if the language changes. The first is on show.
var _queue: Array[Callable] = []
var _showing: Tween
var _advised_region: StringName
var _pilot_level: int = 0
var _level_waits: bool = false

@onready var _title: Label = %Title
@onready var _subtitle: Label = %Subtitle
@onready var _details: RichLine = %Details
@onready var _rule: TextureRect = %Rule


func _notification(what: int) -> void:
	if what == NOTIFICATION_TRANSLATION_CHANGED and not _queue.is_empty():
		_queue[0].call_deferred()


## Drops whatever the last system still had to say.
func announce_system(simulation: Simulation) -> void:
	var region: StringName = simulation.get_layout().region.id
	_queue.clear()
	var run: RunView = simulation.expedition.get_run()
	if run != null and run.stop == _sector_of(simulation).first_column + 1:
		_enqueue(_write_sector.bind(simulation))
	else:
		_enqueue(_write_system.bind(simulation, run == null and region != _advised_region))
	_advised_region = region
	if run != null:
		# It may tell of the ship, which has no node yet.
		_show_first.call_deferred()


func announce_clear(simulation: Simulation) -> void:
	_supersede(_write_clear.bind(simulation))


func announce_wormhole() -> void:
	_supersede(func() -> void: _write(tr("Wormhole open"), tr("objective.jump"), &"exp"))


## Shows at once the title and the line that [param words] returns, in place of any stale news.
func announce(words: Callable, colour: StringName) -> void:
	_supersede(func() -> void: _write(words.call()[0], words.call()[1], colour))


func announce_level(pilot_level: int) -> void:
	_pilot_level = pilot_level
	_level_waits = true


## A new pilot level is told only now, so that the banner never covers a fight.
func note_calm() -> void:
	if not _level_waits:
		return
	_level_waits = false
	if _write_level in _queue:
		_queue[0].call()
	else:
		_enqueue(_write_level)


## Drops the news of a pilot level, whose pick the player has been shown.
func forget_level() -> void:
	_level_waits = false
	var place: int = _queue.find(_write_level)
	_queue.erase(_write_level)
	if place == 0:
		_show_first()


## Leaves the top of the window to a boss.
func make_way() -> void:
	_level_waits = _level_waits or _has_untold_level()
	_queue.clear()
	_show_first()


## Small print gives way to a fight.
func note_fight() -> void:
	if visible and _details.visible:
		_showing.set_speed_scale(haste_in_a_fight)


## A warning cannot wait for its turn.
func announce_ambush() -> void:
	_queue.push_front(func() -> void: _write(tr("Ambush!"), tr("Enemies are closing in"), &"bad"))
	_show_first()


## A new objective makes all waiting news stale, except a pilot level that is yet to be told.
func _supersede(writer: Callable) -> void:
	var has_level: bool = _has_untold_level()
	_queue = [writer]
	if has_level:
		_queue.append(_write_level)
	_show_first()


func _has_untold_level() -> bool:
	return _queue.find(_write_level) > 0


func _enqueue(writer: Callable) -> void:
	_queue.append(writer)
	if _queue.size() == 1:
		_show_first()


func _show_first() -> void:
	if _showing != null:
		_showing.kill()
	visible = not _queue.is_empty()
	if not visible:
		return
	_queue[0].call()
	modulate.a = 0.0
	_showing = create_tween()
	_showing.tween_property(self, ^"modulate:a", 1.0, fade_seconds)
	_showing.tween_interval(least_seconds + _details.get_parsed_text().length() / letters_a_second)
	_showing.tween_property(self, ^"modulate:a", 0.0, fade_seconds)
	_showing.tween_callback(_show_next)


func _show_next() -> void:
	_queue.pop_front()
	_show_first()


func _write(title: String, subtitle: String, colour: StringName) -> void:
	_title.text = title
	_subtitle.text = subtitle
	_subtitle.self_modulate = HudStyle.colour(colour)
	_rule.self_modulate = HudStyle.colour(colour)
	_details.clear()
	_details.hide()


func _write_level() -> void:
	_write(tr("Pilot level %d") % _pilot_level, tr("A choice of talents waits"), &"exp")


func _write_system(simulation: Simulation, with_advice: bool) -> void:
	var layout: SystemLayout = simulation.get_layout()
	if layout == null:
		return
	var run: RunView = simulation.expedition.get_run()
	if run == null:
		var place: String = "%s · %s" % [layout.region.title, layout.hazard.title]
		_write(tr("System %d") % layout.level, place, &"accent")
	elif layout.enemies.is_empty():
		_write(run.kind.title, run.kind.text, &"accent")
		StopWords.write_reward(_details, simulation)
	else:
		_write(run.kind.title, StopWords.count(run), &"accent")
	_write_terms(simulation, with_advice)


func _write_sector(simulation: Simulation) -> void:
	var run: RunView = simulation.expedition.get_run()
	if run == null:
		return
	var sector: SectorView = _sector_of(simulation)
	_write(sector.region.title, tr("Sector %d of %d") % [run.sector, run.sectors], &"credits")
	_details.put_icon(Icons.faction(sector.faction.id))
	_details.put(sector.faction.title)
	if sector.boss != null:
		_details.put_tag(&"boss", sector.boss.title, &"bad")
	_write_terms(simulation, true)


func _sector_of(simulation: Simulation) -> SectorView:
	return simulation.expedition.get_sectors()[simulation.expedition.get_run().sector - 1]


## The small print of an arrival: the goal, the hazard and the modifiers.
func _write_terms(simulation: Simulation, with_advice: bool) -> void:
	var layout: SystemLayout = simulation.get_layout()
	var goal: GoalView = simulation.journey.get_goal()
	if GoalWords.is_notable(goal) and goal.is_open:
		_details.begin_line()
		_details.put_icon(Icons.goal(layout.goal.id))
		_details.put_entry(layout.goal, &"credits")
	if with_advice:
		_details.begin_line()
		_details.put(layout.hazard.text)
	for modifier: Entry in layout.modifiers:
		_details.begin_line()
		_details.put_entry(modifier, &"accent")
	_details.visible = not _details.get_parsed_text().is_empty()


func _write_clear(simulation: Simulation) -> void:
	var layout: SystemLayout = simulation.get_layout()
	if layout == null:
		return
	var run: RunView = simulation.expedition.get_run()
	var way_on: String = tr("objective.dock") if run == null else StopWords.task(simulation)
	_write(tr("System clear"), way_on, &"native")
	var goal: GoalView = simulation.journey.get_goal()
	if layout.bonus != null and goal != null:
		_details.put_icon(Icons.goal(layout.goal.id))
		if goal.stage == &"won":
			RewardText.write_named(_details, layout.goal.title, layout.bonus)
		else:
			_details.put("%s: %s" % [layout.goal.title, tr("The bonus is lost")], &"muted")
	if layout.route != null and layout.reward != null:
		_details.begin_line()
		_details.put_icon(Icons.route(layout.route.id))
		RewardText.write_named(_details, layout.route.title, layout.reward)
	elif run != null:
		StopWords.write_reward(_details, simulation)
	_details.visible = not _details.get_parsed_text().is_empty()
