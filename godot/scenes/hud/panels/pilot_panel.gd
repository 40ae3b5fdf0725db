class_name HudPilotPanel
extends VBoxContainer
## The pilot's level, EXP and credits, under reminders of what waits in the menus.

## The level, the picks that wait and the new items, as last written.
var _counts: Vector3i = Vector3i.ZERO

@onready var _level: Label = %Level
@onready var _exp: ProgressBar = %Exp
@onready var _earned: Label = %Earned
@onready var _credits: HudNumber = %Credits
@onready var _talents: HudKeyHint = %Talents
@onready var _items: HudKeyHint = %Items
@onready var _cargo: HudKeyHint = %Cargo
@onready var _picture: PanelPicture = $Panel/Picture


func _notification(what: int) -> void:
	if what == NOTIFICATION_TRANSLATION_CHANGED and is_node_ready():
		_write_counts()


func show_status(status: GameStatus) -> void:
	_credits.value = status.credits
	_exp.value = float(status.exp_gained) / status.exp_needed if status.exp_needed > 0 else 1.0
	_earned.text = tr("EXP %d%%") % floori(_exp.value * 100.0)
	_talents.visible = status.talent_points > 0
	_items.visible = status.unseen_items > 0
	_cargo.visible = status.free_cargo == 0 and status.loose_items > 0
	var counts: Vector3i = Vector3i(status.pilot_level, status.talent_points, status.unseen_items)
	if counts != _counts:
		_counts = counts
		_write_counts()
	_picture.repaint()


func _write_counts() -> void:
	_level.text = tr("Pilot %d") % _counts.x
	_talents.text = tr_n("%d talent to choose", "%d talents to choose", _counts.y) % _counts.y
	_items.text = tr_n("%d new item", "%d new items", _counts.z) % _counts.z
