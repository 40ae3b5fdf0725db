class_name Hud
extends CanvasLayer
## Shows a running game: reads its state once a frame and hands each part what it shows.

@export var simulation: Simulation

var _dock: GameCommand = GameCommand.dock()
var _jump: GameCommand = GameCommand.jump(false)

@onready var _screen: Control = %Screen
@onready var _vignette: HudVignette = %Vignette
@onready var _arcs: ShipArcs = %ShipArcs
@onready var _markers: EdgeMarkers = %EdgeMarkers
@onready var _system: HudSystemPanel = %SystemPanel
@onready var _vitals: HudVitals = %Vitals
@onready var _slots: HudSlotBar = %SlotBar
@onready var _pilot: HudPilotPanel = %PilotPanel
@onready var _minimap: Minimap = %Minimap
@onready var _bosses: BossBars = %BossBars
@onready var _banner: HudBanner = %Banner
@onready var _feed: LootFeed = %LootFeed
@onready var _prompts: HudPrompts = %Prompts


func _ready() -> void:
	simulation.system_entered.connect(_on_system_entered)
	simulation.stepped.connect(_on_stepped)
	simulation.refitted.connect(_slots.show_fittings.bind(simulation))
	simulation.ability_ready.connect(_slots.flash_module)
	simulation.item_collected.connect(_on_item_collected)
	simulation.ship_hit.connect(_on_ship_hit)
	simulation.refused.connect(_on_refused)
	simulation.system_cleared.connect(_banner.announce_clear)
	simulation.wormhole_opened.connect(_banner.announce_wormhole)
	simulation.level_gained.connect(_banner.announce_level)
	simulation.ambushed.connect(_banner.announce_ambush)
	if simulation.is_playing():
		_on_system_entered(simulation.get_status().level)


func _process(_delta: float) -> void:
	var player: Ship = simulation.get_player()
	_screen.visible = player != null and simulation.is_playing()
	_arcs.visible = visible and _screen.visible
	if not _arcs.visible:
		return
	var status: GameStatus = simulation.get_status()
	var contacts: Array[HudContact] = HudContact.all_in(simulation)
	_system.show_status(status)
	_pilot.show_status(status)
	_prompts.show_status(status, simulation.can(_dock), simulation.can(_jump))
	_vitals.show_ship(player, status.unlock_share)
	_vignette.alarmed = _vitals.is_hull_low() and not status.destroyed
	_arcs.show_ship(player, status)
	_slots.show_readiness(player, simulation.get_abilities())
	_bosses.show_bosses(simulation.get_awake_bosses())
	_markers.point_from(player.position, contacts, status)
	_minimap.show_game(simulation, contacts, status)
	if not contacts.any(func(contact: HudContact) -> bool: return contact.awake):
		_banner.note_calm()


func _on_system_entered(_level: int) -> void:
	var layout: SystemLayout = simulation.get_layout()
	_system.show_system(simulation)
	_banner.announce_system(simulation)
	_slots.show_fittings(simulation)
	_minimap.chart(layout)
	_markers.chart(layout)
	_feed.clear()
	_prompts.dismiss_toast()
	_arcs.arrive_at(layout.start)


func _on_stepped() -> void:
	var player: Ship = simulation.get_player()
	if player != null:
		_arcs.position = player.position


func _on_item_collected(kind: StringName, _title: String, rarity: int) -> void:
	_feed.add_item(kind, rarity)


func _on_ship_hit(_at: Vector2, _direction: Vector2, reached_hull: bool, on_player: bool) -> void:
	if on_player and reached_hull:
		_vignette.flash()


func _on_refused(reason: String) -> void:
	# A menu pauses the game, and explains its own refusals.
	if not get_tree().paused and not simulation.get_status().docked:
		_prompts.toast(reason)
