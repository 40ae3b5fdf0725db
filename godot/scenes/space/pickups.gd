extends Node2D
## Shows the loot in view. A look that is not needed waits, hidden, for the next of its kind.
## Its pictures bob, sway and glint by pickup.gdshader.

const KIND: StringName = &"kind"
## Room for the tallest beam of an item.
const VIEW_MARGIN: float = 320.0

@export var looks: LookShelf
@export var camera: ChaseCamera
## Looks that are made ahead, by kind, so that the first kill loads nothing.
@export var stock: Dictionary[StringName, int] = {}

## By serial.
var _shown: Dictionary[int, Node2D] = {}
## By kind.
var _spares: Dictionary[StringName, Array] = {}
## Loot that lies still is looked at only now and then.
var _astir: bool = true

@onready var _simulation: Simulation = (owner as Space).simulation


func _ready() -> void:
	for kind: StringName in stock:
		for _copy: int in stock[kind]:
			_put_away(_make(kind))
	_simulation.system_entered.connect(_on_system_entered)
	_simulation.stepped.connect(_on_stepped)
	_simulation.inventory.collected.connect(_stir.unbind(1))
	(owner as Space).glanced.connect(_stir)
	(owner as Space).reframed.connect(_refresh)


func _on_system_entered(_level: int) -> void:
	for look: Node2D in _shown.values():
		_put_away(look)
	_shown.clear()
	# The camera has not reached the ship yet, and a loaded game stays paused.
	_refresh.call_deferred()


func _stir() -> void:
	_astir = true


func _on_stepped() -> void:
	if _astir:
		_refresh()


func _refresh() -> void:
	var view: Rect2 = camera.view.grow(VIEW_MARGIN)
	var gone: Dictionary[int, Node2D] = _shown
	_shown = {}
	_astir = false
	for pickup: PickupView in _simulation.get_pickups_in(view):
		var serial: int = pickup.serial
		var look: Node2D = gone[serial] if gone.has(serial) else _bring_out(pickup)
		_shown[serial] = look
		gone.erase(serial)
		if look.position != pickup.position:
			look.position = pickup.position
			_astir = true
	for serial: int in gone:
		_put_away(gone[serial])


func _bring_out(pickup: PickupView) -> Node2D:
	var look: Node2D = _spares.get_or_add(pickup.kind, []).pop_back()
	if look == null:
		look = _make(pickup.kind)
	if look is ItemPickupLook:
		(look as ItemPickupLook).show_item(Icons.item(pickup.item_kind), pickup.rarity)
	look.position = pickup.position
	look.show()
	look.process_mode = PROCESS_MODE_INHERIT
	look.reset_physics_interpolation()
	_astir = true
	return look


func _make(kind: StringName) -> Node2D:
	var look: Node2D = looks.make(kind)
	look.set_meta(KIND, kind)
	add_child(look)
	return look


func _put_away(look: Node2D) -> void:
	look.hide()
	look.process_mode = PROCESS_MODE_DISABLED
	_spares.get_or_add(look.get_meta(KIND), []).append(look)
