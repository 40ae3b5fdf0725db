class_name BossBars
extends VBoxContainer
## A large bar for the nearest awake boss, and small ones for the next three. A boss that makes its
## entrance has the card first.

## A boss has woken, or a loaded game has one awake.
signal fight_began

## Another boss takes the large bar only after being the nearest for this long.
@export var handover_seconds: float = 1.0
@export var card: BossCard

var _awake: int = 0
var _last_presented: int = -1
var _outranked_for: float = 0.0

@onready var lead: HudBossBar = $Lead
@onready var _others: HBoxContainer = $Others
@onready var _picture: PanelPicture = $Picture


## `bosses` has the nearest first. `seconds` have passed since the last call.
func show_bosses(bosses: Array[BossView], seconds: float) -> void:
	if bosses.size() > _awake:
		fight_began.emit()
	_awake = bosses.size()
	_give_card(bosses)
	visible = not bosses.is_empty()
	if not visible:
		lead.boss_id = -1
		return
	lead.show_boss(bosses.pop_at(_lead_among(bosses, seconds)))
	var others: Array[BossView] = bosses.slice(0, _others.get_child_count())
	others.sort_custom(func(a: BossView, b: BossView) -> bool: return a.id < b.id)
	_others.visible = not others.is_empty()
	for index: int in _others.get_child_count():
		var bar: HudBossBar = _others.get_child(index)
		bar.visible = index < others.size()
		if bar.visible:
			bar.show_boss(others[index])
		else:
			bar.boss_id = -1
	_picture.repaint()


## Takes the boss that has the card out of [param bosses].
func _give_card(bosses: Array[BossView]) -> void:
	for boss: BossView in bosses:
		if boss.id == card.boss_id:
			card.write(boss)
		elif card.boss_id < 0 and boss.entering and boss.id != _last_presented:
			_last_presented = boss.id
			card.present(boss)
		else:
			continue
		bosses.erase(boss)
		return
	card.dismiss()
	if bosses.is_empty():
		_last_presented = -1


func _lead_among(bosses: Array[BossView], seconds: float) -> int:
	var place: int = bosses.find_custom(
		func(boss: BossView) -> bool: return boss.id == lead.boss_id
	)
	_outranked_for = _outranked_for + seconds if place > 0 else 0.0
	return maxi(place, 0) if _outranked_for < handover_seconds else 0
