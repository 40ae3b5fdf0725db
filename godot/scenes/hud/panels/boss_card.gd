class_name BossCard
extends VBoxContainer
## A boss's epithet and name, for its entrance. It has no backing, so it hides nothing.

const SIZE: int = 44
## The name lands from this size.
const LANDING_SCALE: float = 1.5

@export var hold_seconds: float = 1.9
@export var fade_seconds: float = 0.3

## The boss on show, or -1.
var boss_id: int = -1

var _showing: Tween

@onready var _title: Label = %Title
@onready var _epithet: Label = %Epithet
@onready var _rule: Control = %Rule


func _process(_delta: float) -> void:
	_title.pivot_offset = _title.size / 2.0
	_rule.pivot_offset = _rule.size / 2.0


func present(boss: BossView) -> void:
	dismiss()
	boss_id = boss.id
	write(boss)
	show()
	modulate.a = 1.0
	_title.modulate.a = 0.0
	var lead_in: float = BossDrama.ENTRANCE_BLOW_SECONDS - fade_seconds / 2.0
	_showing = create_tween().set_process_mode(Tween.TWEEN_PROCESS_PHYSICS)
	_showing.tween_property(_epithet, ^"modulate:a", 1.0, lead_in).from(0.0)
	_showing.parallel().tween_property(_rule, ^"scale:x", 1.0, lead_in).from(0.0)
	_showing.tween_property(_title, ^"modulate:a", 1.0, fade_seconds / 2.0)
	var from: Vector2 = Vector2.ONE * LANDING_SCALE
	_showing.parallel().tween_property(_title, ^"scale", Vector2.ONE, fade_seconds / 2.0).from(from)
	_showing.tween_interval(hold_seconds)
	_showing.tween_property(self, ^"modulate:a", 0.0, fade_seconds)
	_showing.tween_callback(dismiss)


## A long name is set smaller, to stay between the corners' panels.
func write(boss: BossView) -> void:
	_epithet.text = boss.epithet
	if _title.text != boss.title:
		_title.text = boss.title
		var font: Font = _title.get_theme_font(&"font")
		var width: float = (
			font.get_string_size(boss.title.to_upper(), HORIZONTAL_ALIGNMENT_LEFT, -1.0, SIZE).x
		)
		var share: float = clampf(custom_minimum_size.x * 0.95 / width, 0.5, 1.0)
		_title.add_theme_font_size_override(&"font_size", floori(SIZE * share))


func dismiss() -> void:
	if _showing != null:
		_showing.kill()
	boss_id = -1
	hide()
