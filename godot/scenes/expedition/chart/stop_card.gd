class_name StopCard
extends RouteCard
## Tells of the stop that is pointed at on the chart. It is only read: the star takes the press.

@onready var _about: RichLine = %About
@onready var _emblem: TextureRect = %Emblem


## [param destination] is null for a stop that Heat hides.
func show_stop(journey: GameJourney, star: ChartStar, destination: SystemLayout) -> void:
	var stop: StopView = star.stop
	var is_fight: bool = destination != null and not destination.enemies.is_empty()
	var has_boss: bool = is_fight and not destination.bosses.is_empty()
	if is_fight:
		show_route(journey, destination, false)
	else:
		_clear_fight()
	_colour = star.colour
	_emblem.texture = Icons.stop(StopStyle.kind_of(stop))
	_emblem.visible = not is_fight
	(%Icon as TextureRect).texture = _emblem.texture
	(%Title as Label).text = layout.bosses[0] if has_boss else StopStyle.title_of(stop)
	for part: Control in [%Icon, %Factions, %RiskName, %Risk]:
		part.visible = is_fight
	var pays: bool = destination != null and destination.reward != null
	%Terms.visible = is_fight or pays
	if pays:
		(%Reward as RichLine).clear()
		RewardText.write(%Reward, destination.reward, false, stop.repair)
	_write_about(stop, is_fight)
	_face.queue_redraw()


## What a press on the star would do, or why it would do nothing.
func show_standing(words: String, can_take: bool) -> void:
	%Standing.text = words
	%Standing.theme_type_variation = &"GoodLabel" if can_take else &"MutedLabel"
	%Press.visible = can_take
	_follow_focus()


func _follow_focus() -> void:
	var by_mouse: bool = Options.device.kind == InputDevice.Kind.MOUSE
	_key.hide()
	%Click.visible = by_mouse
	%Accept.visible = not by_mouse


func _clear_fight() -> void:
	layout = null
	%Task.hide()
	_notes.clear()
	_lineup.show_enemies([], Vector2.ZERO)


func _write_about(stop: StopView, is_fight: bool) -> void:
	_about.clear()
	if stop.kind == null:
		_about.put(tr("It comes into sight when the ship is nearer."), &"muted")
	elif not is_fight:
		_about.put(stop.kind.text)
	else:
		Headcount.write(_about, layout)
