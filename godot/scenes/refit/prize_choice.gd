class_name PrizeChoice
extends VBoxContainer
## One item that a boss offers, compared with what is fitted, and the button that takes it.

signal taken

@export var reveal_seconds: float = 0.3
## The colour that the card cools from as it appears.
@export var flash: Color

@onready var button: Button = %TakeButton
@onready var _card: ItemCard = %Card


func _ready() -> void:
	button.pressed.connect(taken.emit)


func show_item(simulation: Simulation, item: ItemView) -> void:
	var rival: SlotAddress = Comparison.slot_for(simulation, item)
	var fitted: ItemView = simulation.get_item(rival) if rival else null
	_card.show_item(item, fitted)
	Comparison.note_gain(_card, simulation.get_upgrade(item))
	if fitted:
		_card.add_note(tr("Compared with: %s") % fitted.title(), &"MutedLabel")


## Adds this card's appearance to the sequence of [param tween].
func reveal(tween: Tween) -> void:
	modulate = Color(flash, 0.0)
	tween.tween_property(self, ^"modulate", Color.WHITE, reveal_seconds)
