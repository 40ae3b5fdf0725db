class_name RefitScreen
extends Screen
## The inventory, shop and build in one window. Backing out of it at a planet undocks, and
## between the rounds of Survival begins the next.

## From the button that leads to the Natives' crystal game.
signal crystals_chosen
## From the button that leads to the picks that wait.
signal draft_chosen

const INVENTORY: int = 0
const TALENTS: int = 1

@export var fade_seconds: float = 0.12
## From this size on, the window has room for a label beside every slot and talent.
@export var roomy_size: Vector2 = Vector2(1500.0, 840.0)
## The most that the window can fill: without those labels, with them, and with a shop too.
@export var largest_plain: Vector2 = Vector2(1280.0, 720.0)
@export var largest_roomy: Vector2 = Vector2(1600.0, 940.0)
@export var largest_docked: Vector2 = Vector2(2000.0, 1000.0)

var simulation: Simulation
## [constant INVENTORY] or [constant TALENTS].
var current_tab: int = INVENTORY

@onready var _inventory: InventoryPage = %Inventory
@onready var _talents: BuildPage = %Talents
@onready var _window: GrowingWindow = %Window
@onready var _pointer: Pointer = %Pointer
@onready var _guide: RefitGuide = %Guide


func _ready() -> void:
	%ItemActions.simulation = simulation
	_inventory.set_up(simulation, %ItemActions, %Tooltip, %StatTooltip, _pointer)
	_talents.set_up(simulation, %Question, %Toast)
	_talents.draft_chosen.connect(draft_chosen.emit)
	%InventoryTab.pressed.connect(show_tab.bind(INVENTORY))
	%TalentsTab.pressed.connect(show_tab.bind(TALENTS))
	dismissed.connect(_undock)
	%CrystalsButton.pressed.connect(crystals_chosen.emit)
	for changed: Signal in [
		simulation.inventory.refitted,
		simulation.journey.docked,
		simulation.journey.undocked,
		simulation.board_won
	]:
		changed.connect(_refresh)
	simulation.system_entered.connect(_interrupt.unbind(1))
	for changed: Signal in [Options.changed, Options.device.changed, get_viewport().size_changed]:
		changed.connect(_refresh)
	for changed: Signal in [_pointer.moved, _inventory.carrier.changed]:
		changed.connect(_advise)


func _unhandled_input(event: InputEvent) -> void:
	if not Pointer.can_focus(%InventoryTab):
		return
	if event.is_action_pressed(&"menu_next_tab") or event.is_action_pressed(&"menu_previous_tab"):
		get_viewport().set_input_as_handled()
		Audio.play(&"ui_click")
		show_tab(TALENTS if current_tab == INVENTORY else INVENTORY)
		Pointer.focus(_page().first_focus())


func _notification(what: int) -> void:
	if what == NOTIFICATION_TRANSLATION_CHANGED and is_node_ready():
		_refresh.call_deferred()


func opened() -> void:
	show_tab(INVENTORY)


## The draft may have closed above it.
func refresh() -> void:
	if current_tab == TALENTS:
		_refresh()


func closed() -> void:
	_interrupt()


func show_tab(tab: int) -> void:
	_interrupt()
	current_tab = tab
	%InventoryTab.set_pressed_no_signal(tab == INVENTORY)
	%TalentsTab.set_pressed_no_signal(tab == TALENTS)
	_inventory.visible = tab == INVENTORY
	_talents.visible = tab == TALENTS
	var fade: Tween = create_tween()
	fade.tween_property(_page(), ^"modulate:a", 1.0, fade_seconds).from(0.0)
	# What lies under a resting mouse is known only once the page is laid out.
	fade.tween_callback(get_viewport().update_mouse_cursor_state)
	_refresh()


## The slot that shows [param address], or null. Slots exist once the inventory has been opened.
func slot_at(address: SlotAddress) -> ItemSlot:
	return _inventory.slot_at(address)


## Drops whatever the player was in the middle of.
func _interrupt() -> void:
	_inventory.carrier.cancel()
	for layer: Control in [%ItemMenu, %Reroll, %PerkMove, %JunkFilter, %Question, %Toast]:
		layer.hide()


func _undock() -> void:
	if simulation.can(GameCommand.undock()):
		simulation.apply(GameCommand.undock())


func _refresh() -> void:
	if not stack.has(self):
		return
	var status: GameStatus = simulation.get_status()
	%Credits.text = Numbers.credits(status.credits)
	%PointsBadge.visible = status.talent_points > 0
	%PointsBadge.text = str(status.talent_points)
	var offer: CrystalOffer = simulation.get_crystal_offer() if status.docked else null
	%CrystalsButton.visible = offer != null
	%BoardBadge.visible = offer != null and offer.board != null and not offer.has_paid
	_show_way_out(status)
	%Hall.show_place(status.docked)
	_use_room(status.docked)
	_page().refresh(status)
	_keep_focus()
	_advise()


func _use_room(docked: bool) -> void:
	var is_roomy: bool = _window.room().min(roomy_size) == roomy_size
	_inventory.is_roomy = is_roomy
	_talents.is_roomy = is_roomy
	if is_roomy:
		_window.largest = largest_docked if docked else largest_roomy
	else:
		_window.largest = largest_plain


func _show_way_out(status: GameStatus) -> void:
	var hive: HiveView = (
		simulation.get_hive() if status.docked and simulation.is_survival() else null
	)
	_guide.way_out = tr("Undock") if status.docked else tr("Close")
	%CloseButton.text = _guide.way_out
	%CloseButton.icon = Icons.glyph(&"creature" if hive else &"close")
	%CloseButton.theme_type_variation = &"PrimaryButton" if hive else &""
	if hive != null:
		_guide.way_out = tr("Begin round %d") % hive.round
		var count: String = tr_n("%d creature", "%d creatures", hive.round_size) % hive.round_size
		%CloseButton.text = "%s · %s" % [_guide.way_out, count]


func _page() -> Control:
	if current_tab == INVENTORY:
		return _inventory
	return _talents


## The focused control may have gone with its page, or from the shelf of things sold.
func _keep_focus() -> void:
	var first: Control = _page().first_focus()
	var focused: Control = get_viewport().gui_get_focus_owner()
	if Pointer.can_focus(first) and not (focused and is_ancestor_of(focused)):
		first.grab_focus(not Options.device.is_pad())


func _advise() -> void:
	if not stack.has(self):
		return
	var carrying: bool = _inventory.carrier.origin != null
	var in_dialog: bool = not Pointer.can_focus(%InventoryTab)
	var focused: Control = get_viewport().gui_get_focus_owner()
	_guide.advise(current_tab, simulation.get_status().docked, focused, carrying, in_dialog)
	for cap: Control in [%PreviousTabKey, %NextTabKey]:
		cap.visible = Options.device.kind != InputDevice.Kind.MOUSE
