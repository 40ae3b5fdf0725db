class_name PrizeChoice
extends VBoxContainer
## One item that a boss offers, compared with what is fitted, and the button that takes it.

@export var reveal_seconds: float = 0.3
## The colour that the card cools from as it appears.
@export var flash: Color

@onready var button: Button = %TakeButton
@onready var _card: ItemCard = %Card


func _ready() -> void:
	# The row of choices and the heading above it.
	_card.column = get_parent().get_parent()


func show_item(simulation: Simulation, item: ItemView) -> void:
	var advice: ItemAdvice = simulation.get_advice(item)
	var fitted: ItemView = simulation.get_item(advice.slot)
	_card.show_item(item, fitted)
	Comparison.note_on(_card, item, advice, fitted)
	Comparison.name_on(_card, item, fitted)


## Adds this card's appearance to the sequence of [param tween].
func reveal(tween: Tween) -> void:
	modulate = Color(flash, 0.0)
	tween.tween_property(self, ^"modulate", Color.WHITE, reveal_seconds)
