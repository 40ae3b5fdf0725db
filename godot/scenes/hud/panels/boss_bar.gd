class_name HudBossBar
extends VBoxContainer
## One boss's name, shield and hull, with a pip for each phase still to beat.

@export var spent_pip_opacity: float = 0.25
## A small bar has none.
@export var notes: BossNotes

var boss_id: int = -1

var _phase: int = -1

@onready var hull: TrailBar = %Hull
@onready var _shield: ProgressBar = %Shield
@onready var _title: Label = %Title
@onready var _marks: BossMarks = %Marks
@onready var _pips: HBoxContainer = %Pips


func show_boss(boss: BossView) -> void:
	hull.level = HudStyle.share(boss.hull, boss.max_hull)
	_shield.value = HudStyle.share(boss.shield, boss.max_shield)
	_title.text = boss.title
	_marks.show_boss(boss)
	if notes != null:
		notes.show_boss(boss)
	if boss.id != boss_id:
		boss_id = boss.id
		hull.settle()
		_show_phase(boss)
	elif boss.phase != _phase:
		_show_phase(boss)


func _show_phase(boss: BossView) -> void:
	_phase = boss.phase
	while _pips.get_child_count() < boss.phases:
		_pips.add_child(_pips.get_child(0).duplicate())
	for index: int in _pips.get_child_count():
		var pip: Control = _pips.get_child(index)
		pip.visible = index < boss.phases
		pip.modulate.a = 1.0 if index < boss.phases - boss.phase else spent_pip_opacity
