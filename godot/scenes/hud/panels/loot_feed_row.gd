class_name LootFeedRow
extends HBoxContainer
## One collected item, which fades away by itself.

@export var seconds: float = 4.0
@export var fade_seconds: float = 0.25
## The most of the window's width that its words take, so that they keep clear of the banner.
@export var widest_share: float = 0.18
## The tint of the icon of an item that has been scrapped.
@export var scrap_tint: Color = Color(1.0, 1.0, 1.0, 0.45)

@onready var _title: Label = %Title
@onready var _frame: PanelContainer = %Frame
@onready var _icon: TextureRect = %Icon


func show_item(kind: StringName, title: String, rarity: int) -> void:
	_title.text = title
	var widest: float = get_viewport_rect().size.x * widest_share
	if _title.get_minimum_size().x > widest:
		_title.text_overrun_behavior = TextServer.OVERRUN_TRIM_ELLIPSIS
		_title.custom_minimum_size.x = widest
	_title.self_modulate = HudStyle.rarity_colour(rarity)
	_frame.theme_type_variation = HudSlot.FRAMES[rarity]
	_icon.texture = Icons.item(kind)
	var life: Tween = create_tween()
	life.tween_property(self, ^"modulate:a", 1.0, fade_seconds).from(0.0)
	life.tween_property(self, ^"modulate:a", 0.0, fade_seconds).set_delay(seconds)
	life.tween_callback(queue_free)


func dim() -> void:
	_frame.modulate = scrap_tint
