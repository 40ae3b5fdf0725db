class_name ShipBay
extends VBoxContainer
## The ship and its fitted slots: round its picture, or with labels in a list under it.

@onready var plan: ShipPlan = $Plan/Ship
@onready var _weapons: BoxContainer = $Plan/Weapons
@onready var _modules: BoxContainer = $Modules
@onready var _weapons_anchor: float = _weapons.anchor_top


func arrange(is_roomy: bool) -> void:
	if is_roomy == _modules.vertical:
		return
	for slots: BoxContainer in [_weapons, _modules]:
		slots.vertical = is_roomy
	for row: ItemRow in find_children("*", "ItemRow"):
		row.is_labelled = is_roomy
	_weapons.get_node(^"Spacer").visible = not is_roomy
	_weapons.reparent(self if is_roomy else plan.get_parent(), false)
	if is_roomy:
		move_child(_weapons, _modules.get_index())
	else:
		_weapons.set_anchors_and_offsets_preset(PRESET_TOP_WIDE)
		_weapons.anchor_bottom = _weapons_anchor
		_weapons.anchor_top = _weapons_anchor
