class_name RefitScreen
extends Control
## The inventory, shop and talents in one window. Its owner opens it, closes it and pauses play.

## From the button that closes the screen or, while docked, undocks.
signal close_requested

const INVENTORY: int = 0
const TALENTS: int = 1

@export var simulation: Simulation
@export var fade_seconds: float = 0.12

## [constant INVENTORY] or [constant TALENTS].
var current_tab: int = INVENTORY

@onready var _inventory: InventoryPage = %Inventory
@onready var _talents: TalentsPage = %Talents


func _ready() -> void:
	%ItemActions.simulation = simulation
	_inventory.set_up(simulation, %ItemActions, %Tooltip)
	_talents.set_up(simulation, %Question, %Toast)
	%InventoryTab.pressed.connect(open.bind(INVENTORY))
	%TalentsTab.pressed.connect(open.bind(TALENTS))
	%CloseButton.pressed.connect(close_requested.emit)
	for changed: Signal in [simulation.refitted, simulation.docked, simulation.undocked]:
		changed.connect(_refresh)
	simulation.system_entered.connect(_interrupt.unbind(1))


func _notification(what: int) -> void:
	if what == NOTIFICATION_TRANSLATION_CHANGED and is_node_ready():
		_refresh.call_deferred()


## Shows the screen, or turns an open one to [param tab].
func open(tab: int) -> void:
	_interrupt()
	current_tab = tab
	%InventoryTab.set_pressed_no_signal(tab == INVENTORY)
	%TalentsTab.set_pressed_no_signal(tab == TALENTS)
	_inventory.visible = tab == INVENTORY
	_talents.visible = tab == TALENTS
	if not visible:
		show()
		create_tween().tween_property(self, ^"modulate:a", 1.0, fade_seconds).from(0.0)
	_refresh()


func close() -> void:
	_interrupt()
	hide()


## The slot that shows [param address], or null. Slots exist once the inventory has been opened.
func slot_at(address: SlotAddress) -> ItemSlot:
	return _inventory.slot_at(address)


## Drops whatever the player was in the middle of.
func _interrupt() -> void:
	_inventory.cancel_drag()
	for layer: Control in [%ItemMenu, %Reroll, %Question, %Toast]:
		layer.hide()


func _refresh() -> void:
	if not visible:
		return
	var status: GameStatus = simulation.get_status()
	%Credits.text = Numbers.compact(status.credits)
	%PointsBadge.visible = status.talent_points > 0
	%PointsBadge.text = str(status.talent_points)
	%CloseButton.text = tr("Undock") if status.docked else tr("Close")
	%Hint.text = _hint(status.docked)
	if current_tab == INVENTORY:
		_inventory.refresh(status)
	else:
		_talents.refresh(status)


func _hint(docked: bool) -> String:
	if current_tab == TALENTS:
		return tr("Click a talent to learn it. Points spent in a branch open its deeper talents.")
	if docked:
		return tr("Drag items to fit, buy or sell. Double-click to trade. Right-click for more.")
	return tr("Drag an item onto a slot of the ship to fit it. Right-click to lock or scrap.")
