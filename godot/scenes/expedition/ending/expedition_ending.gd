class_name ExpeditionEnding
extends Screen
## The end of an expedition: how it went, what it earned, and the way into the next one.

## Of the feats that are suggested after a run that earned none.
const MOST_SUGGESTED: int = 2
## Of the feats that come in one by one. The rest are out of sight.
const MOST_REVEALED: int = 3

@export var picture_scene: PackedScene
@export var portrait_size: float = 72.0
@export var feat_scene: PackedScene
## Between one feat and the next.
@export var reveal_seconds: float = 0.45
@export var won_halo: Color = Color(1.0, 0.72, 0.3)
@export var lost_halo: Color = Color(1.0, 0.25, 0.15, 0.55)
@export var wreck_tint: Color = Color(0.62, 0.52, 0.52)

var simulation: Simulation
var saver: GameSaver

var _run: RunView
var _news: RunNews
var _replay: String = ""
var _revealing: Tween

@onready var title_button: Button = %MainMenu
@onready var _verdict: Label = %Verdict
@onready var _card: TalentCard = %Card
@onready var _feats: Container = %Feats


func _ready() -> void:
	(%Again as Button).pressed.connect(func() -> void: _fly_again(_run.heat))
	(%Hotter as Button).pressed.connect(func() -> void: _fly_again(_news.heat_opened))
	(%Watch as Button).pressed.connect(func() -> void: Session.watch(_replay))
	(%Build as RunBuild).pointed.connect(_explain)


## The pause menu would lead back into a run that was abandoned.
func _input(event: InputEvent) -> void:
	if event.is_action(&"pause"):
		get_viewport().set_input_as_handled()


func opened() -> void:
	_run = simulation.expedition.get_run()
	_news = saver.news
	_replay = ExpeditionStore.at(Session.saves.folder).replay_of(simulation.get_campaign())
	%Watch.visible = not _replay.is_empty()
	(%Plan as ShipPlan).show_look(simulation.get_ship_look())
	%Plan.self_modulate = wreck_tint if _is_lost() else Color.WHITE
	%Halo.self_modulate = won_halo if _run.won else lost_halo if _is_lost() else Color.TRANSPARENT
	%Sunburst.visible = _run.won
	%Glory.visible = _run.won
	var culprit: CodexPage = simulation.get_culprit_page() if _is_lost() else null
	if culprit != null:
		_add_portrait().show_page(culprit)
	elif _run.won and _news.heat_opened < 0:
		_add_portrait().show_ship(_last_boss().id)
	_revealing = create_tween()
	_revealing.tween_interval(reveal_seconds)
	if _run.won:
		_celebrate()
	_reveal_feats()


func refresh() -> void:
	_run = simulation.expedition.get_run()
	_show_verdict()
	_show_cause()
	_show_heat_opened()
	_show_feats()
	(%Route as RouteStrip).show_run(simulation.expedition)
	(%Build as RunBuild).show_run(simulation)
	(%Dealt as DamageBars).show_run(simulation)
	(%Taken as DamageBars).show_run(simulation)
	(%Code as CodeButton).show_run(simulation.expedition)


func closed() -> void:
	_revealing.kill()
	RowList.clear(%Portrait)
	RowList.clear(_feats)


func _is_lost() -> bool:
	return _run.ended and not _run.won


func _add_portrait() -> EntryPicture:
	var picture: EntryPicture = RowList.add(%Portrait, picture_scene, "Picture")
	picture.portrait_size = portrait_size
	return picture


func _last_boss() -> Entry:
	return simulation.expedition.get_sectors()[-1].boss


func _celebrate() -> void:
	Audio.play(&"stake_banked")
	Audio.play_music(&"ending")
	(%Sparks as CPUParticles2D).restart()
	var entrance: Tween = create_tween().set_parallel().set_ease(Tween.EASE_OUT)
	entrance.tween_property(_verdict, ^"visible_ratio", 1.0, reveal_seconds).from(0.0)
	entrance.tween_property(%Sunburst, ^"color:a", 1.0, reveal_seconds * 3.0).from(0.0)


func _reveal_feats() -> void:
	for tile: Control in RowList.fill(_feats, feat_scene, mini(_news.feats.size(), MOST_REVEALED)):
		tile.modulate.a = 0.0
		_revealing.tween_callback(Audio.play.bind(&"talent_pick", tile.get_index()))
		_revealing.tween_property(tile, ^"modulate:a", 1.0, reveal_seconds)


func _show_verdict() -> void:
	var status: GameStatus = simulation.get_status()
	var facts: PackedStringArray = [
		tr("ship." + status.ship), tr("Heat %d") % _run.heat, TimeText.duration(status.seconds)
	]
	if _run.won:
		_verdict.text = tr("Expedition won!")
	else:
		_verdict.text = tr("Expedition lost") if _is_lost() else tr("Expedition abandoned")
		facts.append(tr("Stop %d of %d") % [_run.stop, _run.stops])
	var colour: StringName = &"credits" if _run.won else &"text"
	_verdict.add_theme_color_override(&"font_color", HudStyle.colour(colour))
	%Facts.text = "  ·  ".join(facts)
	RunMarks.write(%Marks, _run, _news.is_best)


func _show_cause() -> void:
	%Cause.visible = _run.killer != null or (_run.won and _news.heat_opened < 0)
	%Killer.theme_type_variation = &"CreditsLabel" if _run.won else &"BadLabel"
	if _run.won:
		%Killer.text = tr("Defeated: %s") % _last_boss().title
		%Advice.text = tr("Three sectors on one life. The Natives will sing of this ship.")
	elif _run.killer != null:
		%Killer.text = tr("Destroyed by: %s") % _run.killer.title
		%Advice.text = _run.killer.text
	%Advice.visible = not %Advice.text.is_empty()


func _show_heat_opened() -> void:
	var heat: int = _news.heat_opened
	%Opened.visible = heat > 0
	%Hotter.visible = heat > 0
	if heat > 0:
		var rule: Entry = ExpeditionSetup.get_heat_steps()[heat - 1]
		%OpenedTitle.text = tr("Heat %d is open") % heat
		%OpenedRule.text = "%s\n%s" % [rule.title, rule.text]
		%Hotter.text = tr("On to Heat %d") % heat


func _show_feats() -> void:
	var feats: Array[FeatView] = _news.feats.filter(_unlocks)
	var unlocked: Array = feats.map(func(feat: FeatView) -> String: return feat.unlocks.title)
	%Unlocked.text = tr("Unlocked: %s") % ", ".join(unlocked)
	%Unlocked.visible = unlocked.size() >= MOST_REVEALED
	feats.append_array(_news.feats.filter(func(feat: FeatView) -> bool: return not _unlocks(feat)))
	%FeatHeading.text = tr("Feats earned: %d") % feats.size()
	%FeatNote.text = tr("The game could not be saved") + "\n" + saver.end_fault
	if feats.is_empty():
		feats = _suggested()
		%FeatHeading.text = tr("Feats to try for") if feats else tr("No new feat")
	%FeatNote.visible = not saver.end_fault.is_empty()
	for tile: FeatTile in RowList.fill(_feats, feat_scene, feats.size()):
		tile.show_feat(feats[tile.get_index()])


func _suggested() -> Array[FeatView]:
	var is_ahead: Callable = func(feat: FeatView) -> bool: return not feat.earned and _unlocks(feat)
	return Session.profile.get_feats().filter(is_ahead).slice(0, MOST_SUGGESTED)


static func _unlocks(feat: FeatView) -> bool:
	return feat.unlocks != null


func _explain(tile: BuildTile) -> void:
	_card.visible = tile != null
	%Damage.modulate.a = float(tile == null)
	if tile != null:
		tile.explain.call(_card)
		_card.size = (%DamagePanel as Control).size
		_card.global_position = (%DamagePanel as Control).global_position


func _fly_again(heat: int) -> void:
	var launch: Launch = Launch.expedition(_next_setup(heat))
	if _run.modded:
		launch.packs = simulation.pack_ids if _run.sandbox else ExpeditionPacks.all_ids()
	Session.play(launch)


## The daily or a code may have lent a ship or a Heat that the profile has not opened.
func _next_setup(heat: int) -> ExpeditionSetup:
	var seed_text: String = ExpeditionStore.random_seed()
	var setup: ExpeditionSetup = simulation.expedition.get_setup()
	if _run.sandbox:
		setup = ExpeditionSetup.make(seed_text, setup.ship, heat)
		setup.sandbox = true
		return setup
	var ships: Array[ShipStanding] = Session.profile.get_ships()
	var flown: ShipStanding = ships[0]
	for standing: ShipStanding in ships:
		if standing.id == setup.ship and standing.open:
			flown = standing
	return Session.profile.make_setup(seed_text, flown.id, mini(heat, flown.most_heat))
