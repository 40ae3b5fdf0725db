class_name ItemLabel
extends Control
## Beside a slot: the item's name, its most telling number, its price and what it would do for the
## rating. Where it is narrow, the name takes two lines, and only the price is added.

## The least width at which it says everything.
@export var full_width: float = 190.0
## What it says of an empty slot, in English.
@export var text: String

@onready var _name: Label = %Name


func _ready() -> void:
	resized.connect(_fit)
	_fit()


func _draw() -> void:
	if size.x >= full_width:
		var gap: float = (get_parent() as Control).get_theme_constant(&"separation")
		var area: Rect2 = Rect2(Vector2.ZERO, size).grow_side(SIDE_LEFT, gap)
		draw_style_box(get_theme_stylebox(&"panel", &"InsetPanel"), area)


func show_slot(slot: ItemSlot) -> void:
	var item: ItemView = slot.item
	_name.text = item.title() if item else tr(text)
	var muted: Color = Color(HudStyle.colour(&"muted"), 0.7)
	_name.add_theme_color_override(&"font_color", RarityLook.colour(item, self) if item else muted)
	%Details.visible = item != null
	if item == null:
		return
	%Headline.text = item.headline()
	%Price.visible = not slot.address.is_aboard()
	if %Price.visible:
		%Price.show_amount(slot.simulation.shop.get_price(item), slot.is_affordable())
	if slot.advice:
		%Verdict.text = Comparison.in_brief(slot.advice, self)
	else:
		%Verdict.text = item.perk().title if item.perk() else item.grade_title()
	%Verdict.theme_type_variation = &"SmallGoodLabel" if slot.is_upgrade() else &"MutedLabel"


func _fit() -> void:
	var is_full: bool = size.x >= full_width
	_name.autowrap_mode = TextServer.AUTOWRAP_OFF if is_full else TextServer.AUTOWRAP_WORD_SMART
	_name.text_overrun_behavior = (
		TextServer.OVERRUN_TRIM_ELLIPSIS if is_full else TextServer.OVERRUN_NO_TRIMMING
	)
	%Headline.visible = is_full
	%Verdict.visible = is_full
