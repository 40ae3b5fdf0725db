class_name HudCase
extends TestCase
## The base of tests of the HUD, on a [BareGame] in the smallest window.

const HUD := preload("res://scenes/hud/hud.tscn")
## Enough for the HUD to do each of its chores, and for the result to be laid out.
const ROUND_FRAMES := 9

var game: BareGame
var simulation: Simulation
var hud: Hud


func after_each() -> void:
	get_viewport().canvas_transform = Transform2D.IDENTITY
	Session.enter_sandbox()
	Options.open(Session.settings_path)
	TranslationServer.set_locale("en")


func start(level: int) -> void:
	await hands.resize_window(Options.LEAST_WINDOW)
	game = add(BareGame.new())
	simulation = game.simulation
	hud = HUD.instantiate()
	hud.simulation = simulation
	add(hud)
	game.start(level)
	centre_view()
	await catch_up()


func catch_up() -> void:
	await frames(ROUND_FRAMES)


func centre_view(zoom := 1.0) -> void:
	var origin := Vector2(Options.LEAST_WINDOW) / 2.0 - simulation.get_player().position * zoom
	get_viewport().canvas_transform = Transform2D(0.0, Vector2(zoom, zoom), 0.0, origin)


func wake_enemies() -> void:
	for enemy in simulation.get_enemies():
		enemy.take_damage(1.0)


## By unique names, as [code]SystemPanel/Title[/code].
func part(path: String) -> Node:
	return hud.get_node("%" + path.replace("/", "/%"))


func panels() -> Array[Control]:
	return HudPanels.shown(get_tree())


func assert_panels_apart(language: String) -> void:
	var left := panels()
	while not left.is_empty():
		var panel: Control = left.pop_back()
		var rect := panel.get_global_rect()
		var what := "%s: %s" % [language, panel.name]
		assert_true(Rect2(Vector2.ZERO, Options.LEAST_WINDOW).encloses(rect), what)
		assert_false(
			rect.grow(40.0).has_point(Options.LEAST_WINDOW / 2.0), what + " covers the ship"
		)
		for other: Control in left:
			assert_false(rect.intersects(other.get_global_rect()), what + " and " + other.name)
