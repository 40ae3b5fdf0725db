class_name LootFeedRow
extends HBoxContainer
## One collected item, which fades away by itself.

@export var seconds: float = 4.0
@export var fade_seconds: float = 0.25
## Of its words, which leaves the icon its room in the column.
@export var widest: float = 208.0
## The tint of the icon of an item that has been scrapped.
@export var scrap_tint: Color = Color(1.0, 1.0, 1.0, 0.45)

@onready var _title: Label = %Title
@onready var _frame: PanelContainer = %Frame
@onready var _icon: TextureRect = %Icon


func show_item(kind: StringName, title: String, rarity: int) -> void:
	HudStyle.write_within(_title, title, widest)
	_title.self_modulate = HudStyle.rarity_colour(rarity)
	_frame.theme_type_variation = HudSlot.FRAMES[rarity]
	_icon.texture = Icons.item(kind)
	var life: Tween = create_tween()
	life.tween_property(self, ^"modulate:a", 1.0, fade_seconds).from(0.0)
	life.tween_property(self, ^"modulate:a", 0.0, fade_seconds).set_delay(seconds)
	life.tween_callback(queue_free)


func dim() -> void:
	_frame.modulate = scrap_tint
