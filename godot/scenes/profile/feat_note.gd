class_name FeatNote
extends PanelContainer
## Says that a feat has been earned. Several take turns, and all wait while a menu is open.

const GROUP: StringName = &"feat_notes"

@export var seconds: float = 4.0
@export var fade_seconds: float = 0.3

var _due: Array[FeatView] = []
var _shown: FeatView


func _ready() -> void:
	add_to_group(GROUP)
	set_process(false)


func _process(_delta: float) -> void:
	set_process(false)
	_shown = _due.pop_front()
	(%Medal as FeatMedal).show_feat(_shown)
	_word()
	modulate.a = 0.0
	show()
	Audio.play(&"hint_done")
	var showing: Tween = create_tween()
	showing.tween_property(self, ^"modulate:a", 1.0, fade_seconds)
	showing.tween_property(self, ^"modulate:a", 0.0, fade_seconds).set_delay(seconds)
	showing.tween_callback(_make_way)


func _notification(what: int) -> void:
	if what == NOTIFICATION_TRANSLATION_CHANGED and _shown != null:
		_word()


func announce(feats: Array[FeatView]) -> void:
	_due.append_array(feats)
	set_process(_shown == null and not _due.is_empty())


## From its keys, so that one which has waited is in today's language.
func _word() -> void:
	var unlocks: Label = %Unlocks
	(%Title as Label).text = tr("feat." + _shown.id)
	unlocks.visible = _shown.unlocks != null
	unlocks.text = FeatTile.unlock_text(_shown)


func _make_way() -> void:
	hide()
	_shown = null
	announce([])
