extends Node2D
## Shows the loot in space. A collected pickup's look waits, hidden, for the next of its kind.

const KIND: StringName = &"kind"

@export var looks: LookShelf

## By serial.
var _shown: Dictionary[int, PickupLook] = {}
## By kind.
var _spares: Dictionary[StringName, Array] = {}

@onready var _simulation: Simulation = (owner as Space).simulation


func _ready() -> void:
	_simulation.system_entered.connect(_on_system_entered)
	_simulation.stepped.connect(_refresh)


func _on_system_entered(_level: int) -> void:
	for look: Node in get_children():
		look.queue_free()
	_shown.clear()
	_spares.clear()
	_refresh()


func _refresh() -> void:
	var gone: Dictionary[int, PickupLook] = _shown
	_shown = {}
	for pickup: PickupView in _simulation.get_pickups():
		var serial: int = pickup.serial
		_shown[serial] = gone[serial] if gone.has(serial) else _bring_out(pickup)
		_shown[serial].position = pickup.position
		gone.erase(serial)
	for look: PickupLook in gone.values():
		_put_away(look)


func _bring_out(pickup: PickupView) -> PickupLook:
	var spares: Array = _spares.get_or_add(pickup.kind, [])
	var look: PickupLook = spares.pop_back()
	if look == null:
		look = looks.make(pickup.kind)
		look.set_meta(KIND, pickup.kind)
		add_child(look)
	if not pickup.item_kind.is_empty():
		look.show_item(Icons.item(pickup.item_kind), pickup.rarity)
	look.position = pickup.position
	look.show()
	look.set_process(true)
	look.reset_physics_interpolation()
	return look


func _put_away(look: PickupLook) -> void:
	look.hide()
	look.set_process(false)
	_spares[look.get_meta(KIND)].append(look)
