class_name ItemSlot
extends DropTarget
## One slot of the ship, the cargo hold or the shop.

signal double_clicked
signal menu_requested

const DRAG_PREVIEW: PackedScene = preload("res://scenes/refit/inventory/drag_preview.tscn")

## A faint glyph, shown while the slot is empty.
@export var placeholder: Texture2D
## The tint, during a drag, of the slot that it began in and of those that refuse it.
@export var dimmed: Color
@export var hover_tint: Color

var item: ItemView
## What the item would do for the ship; null if it is fitted or no better.
var upgrade: UpgradeView


func _ready() -> void:
	%Placeholder.texture = placeholder
	mouse_entered.connect(set_self_modulate.bind(hover_tint))
	mouse_exited.connect(set_self_modulate.bind(Color.WHITE))


func _notification(what: int) -> void:
	if what == NOTIFICATION_THEME_CHANGED:
		custom_minimum_size = Vector2.ONE * get_theme_constant(&"slot_size", &"Refit")


func _gui_input(event: InputEvent) -> void:
	var click: InputEventMouseButton = event as InputEventMouseButton
	if click == null or not click.pressed or item == null:
		return
	if click.button_index == MOUSE_BUTTON_RIGHT:
		menu_requested.emit()
	elif click.button_index == MOUSE_BUTTON_LEFT and click.double_click:
		double_clicked.emit()


func _get_drag_data(_at: Vector2) -> Variant:
	if item == null:
		return null
	# Godot takes a preview only during a drag that the mouse began.
	if get_viewport().gui_is_dragging():
		var preview: DragPreview = DRAG_PREVIEW.instantiate()
		preview.show_item(item, size)
		set_drag_preview(preview)
	return address


func refresh() -> void:
	item = simulation.get_item(address)
	upgrade = simulation.get_upgrade(item) if item and not address.is_fitted() else null
	theme_type_variation = RarityLook.frame(item)
	mouse_default_cursor_shape = CURSOR_POINTING_HAND if item else CURSOR_ARROW
	%Icon.texture = Icons.item(item.kind) if item else null
	%Placeholder.visible = item == null
	%NewMark.visible = item != null and item.unseen and address.is_aboard()
	%LockMark.visible = item != null and item.locked
	%BetterMark.visible = upgrade != null


func show_drag(from: SlotAddress) -> void:
	super(from)
	modulate = dimmed if from and not is_lit() else Color.WHITE


func mark_as_junk(is_junk: bool) -> void:
	%JunkMark.visible = is_junk
