class_name RouteCard
extends PanelContainer
## A preview of the system at the end of one route, and the button that goes there.

@onready var button: Button = %Go
@onready var _route: Label = %Route
@onready var _system: Label = %System
@onready var _region: Label = %Region
@onready var _ranks: Array[Label] = [%Normals, %Elites, %Bosses]
@onready var _notes: RichTextLabel = %Notes
@onready var _terms: Control = %Terms
@onready var _price: Label = %Price
@onready var _exp: Label = %Exp


func _ready() -> void:
	button.focus_entered.connect(queue_redraw)
	button.focus_exited.connect(queue_redraw)


func _draw() -> void:
	if button.has_focus():
		draw_style_box(get_theme_stylebox(&"focus", &"Button"), Rect2(Vector2.ZERO, size))


func show_step(layout: SystemLayout) -> void:
	_route.text = tr("Next system")
	button.text = tr("Jump")
	_terms.hide()
	_show_system(layout)


## [param refusal] says why the convoy cannot be taken, or is empty.
func show_convoy(layout: SystemLayout, convoy: ConvoyView, refusal: String) -> void:
	_route.text = tr("Native convoy")
	button.theme_type_variation = &"NativeButton"
	button.disabled = not refusal.is_empty()
	button.text = refusal if button.disabled else tr("Join the convoy")
	_price.text = tr("Price: %s") % Numbers.compact(convoy.price)
	_exp.text = tr("+%s EXP") % Numbers.compact(convoy.exp)
	_show_system(layout)


func _show_system(layout: SystemLayout) -> void:
	_system.text = tr("System %d") % layout.level
	_region.text = layout.region.title
	_show_enemies(layout.enemies)
	_notes.clear()
	if not layout.bosses.is_empty():
		var title: String = tr("Boss") if layout.bosses.size() == 1 else tr("Bosses")
		_add_note(title, ", ".join(layout.bosses), &"hostile")
	_add_note(layout.hazard.title, layout.hazard.text, &"energy")
	if layout.has_hive:
		_add_note(tr("Hive"), tr("optional rounds against the Swarm"), &"credits")
	for modifier: Entry in layout.modifiers:
		_add_note(modifier.title, modifier.text, &"accent")


func _show_enemies(enemies: Array[SpawnView]) -> void:
	var counts: Array[int] = [0, 0, 0]
	for enemy: SpawnView in enemies:
		counts[enemy.rank] += 1
	var texts: Array[String] = [
		tr_n("%d raider", "%d raiders", counts[Ship.NORMAL]),
		tr_n("%d Elite", "%d Elites", counts[Ship.ELITE]),
		tr_n("%d boss", "%d bosses", counts[Ship.BOSS]),
	]
	for rank: int in counts.size():
		_ranks[rank].text = texts[rank] % counts[rank]
		(_ranks[rank].get_parent() as Control).visible = counts[rank] > 0


func _add_note(title: String, text: String, colour: StringName) -> void:
	if not _notes.get_parsed_text().is_empty():
		_notes.newline()
	_notes.push_color(get_theme_color(colour, &"Palette"))
	_notes.add_text(title + ": ")
	_notes.pop()
	_notes.add_text(text.replace("\n", ", "))
