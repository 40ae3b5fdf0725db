class_name ItemSlot
extends DropTarget
## One slot of the ship, the cargo hold or the shop.

signal double_clicked
signal menu_requested

const DRAG_PREVIEW: PackedScene = preload("res://scenes/refit/inventory/drag_preview.tscn")

## Optional. To the mouse it is part of the slot.
@export var label: ItemLabel
## A faint glyph, shown while the slot is empty.
@export var placeholder: Texture2D
## The tint, during a drag, of the slot that it began in and of those that refuse it.
@export var dimmed: Color
@export var hover_tint: Color
## The tint of an item that the player cannot pay for.
@export var too_dear_tint: Color = Color(0.55, 0.55, 0.55)
## The tint that an item cools from when it is put down here.
@export var flash: Color = Color(3.0, 3.0, 3.0)
@export var flash_seconds: float = 0.25

var item: ItemView
## What the item would do for the ship; null if it is fitted.
var advice: ItemAdvice


func _ready() -> void:
	%Placeholder.texture = placeholder


func _notification(what: int) -> void:
	if what == NOTIFICATION_THEME_CHANGED:
		custom_minimum_size = Vector2.ONE * get_theme_constant(&"slot_size", &"Refit")


func _has_point(point: Vector2) -> bool:
	return reach().has_point(global_position + point)


func _gui_input(event: InputEvent) -> void:
	if item == null or get_viewport().gui_is_dragging():
		return
	var click: InputEventMouseButton = event as InputEventMouseButton
	var button: MouseButton = click.button_index if click and click.pressed else MOUSE_BUTTON_NONE
	if button == MOUSE_BUTTON_RIGHT or event.is_action_pressed(&"menu_more"):
		accept_event()
		menu_requested.emit()
	elif button == MOUSE_BUTTON_LEFT and click.double_click:
		double_clicked.emit()


func _get_drag_data(_at: Vector2) -> Variant:
	if item == null:
		return null
	# Godot takes a preview only during a drag that it began itself.
	if get_viewport().gui_is_dragging():
		var preview: DragPreview = DRAG_PREVIEW.instantiate()
		preview.show_item(item, size)
		set_drag_preview(preview)
	return address


func _drop_data(at: Vector2, data: Variant) -> void:
	super(at, data)
	create_tween().tween_property(%Icon, ^"modulate", Color.WHITE, flash_seconds).from(flash)


func refresh() -> void:
	item = simulation.get_item(address)
	advice = simulation.get_advice(item) if item and not address.is_fitted() else null
	theme_type_variation = RarityLook.frame(item)
	mouse_default_cursor_shape = CURSOR_POINTING_HAND if item else CURSOR_ARROW
	%Icon.texture = Icons.item(item.kind) if item else null
	%Placeholder.visible = item == null
	%NewMark.visible = is_new()
	%LockMark.visible = item != null and item.locked
	%Icon.self_modulate = Color.WHITE if is_affordable() else too_dear_tint
	if _is_labelled():
		label.show_slot(self)


func reach() -> Rect2:
	return super().merge(label.get_global_rect()) if _is_labelled() else super()


## False for an item of the Natives' that costs more than the player has.
func is_affordable() -> bool:
	if item == null or address.is_aboard():
		return true
	return simulation.shop.get_price(item) <= simulation.get_status().credits


func is_upgrade() -> bool:
	return advice != null and advice.verdict == &"upgrade"


## Whether the player has yet to look at the item.
func is_new() -> bool:
	return item != null and item.unseen and address.is_aboard()


## The hold takes nearly anything, so its slots light up only when pointed at. That leaves the
## ship's slots to stand out, with the one where the item would do most marked.
func show_drag(held: ItemSlot, pointed_at: bool) -> void:
	var welcome: bool = accepts(held)
	var is_best: bool = welcome and held.is_upgrade() and address.equals(held.advice.slot)
	%Lit.visible = welcome and (pointed_at or address.is_fitted())
	%BetterMark.visible = is_best if held else is_upgrade()
	modulate = dimmed if held and not welcome else Color.WHITE
	if label:
		label.modulate = modulate
	self_modulate = hover_tint if pointed_at else Color.WHITE


func mark_as_junk(is_junk: bool) -> void:
	%JunkMark.visible = is_junk


func _is_labelled() -> bool:
	return label != null and label.visible
