class_name ItemTooltip
extends Control
## A slot's item beside the fitted one that it would replace. Both cards stay on screen and off the
## slot.

const GAP: float = 8.0

## The cards cover as little of this as they can.
var keep_clear: Control

var _slot: Control

@onready var _card: ItemCard = %Card
@onready var _fitted_card: ItemCard = %FittedCard


# Wrapped text finds its height only after a layout pass, so the cards are placed every frame.
func _process(_delta: float) -> void:
	if visible:
		_place()


func show_slot(slot: ItemSlot, fitted: ItemView) -> void:
	_slot = slot
	show()
	_card.show_item(slot.item, fitted)
	if not slot.address.is_fitted():
		Comparison.note_gain(_card, slot.upgrade)
	_note_price(slot)
	if slot.item.locked:
		_card.add_note(tr("Locked against selling and scrapping"), &"MutedLabel")
	_fitted_card.visible = fitted != null
	if fitted:
		_fitted_card.show_item(fitted)
	_place()


func _note_price(slot: ItemSlot) -> void:
	var simulation: Simulation = slot.simulation
	var status: GameStatus = simulation.get_status()
	var price: int = simulation.get_price(slot.item)
	var text: String = tr("Sells for %s")
	if not slot.address.is_aboard():
		text = tr("Price: %s")
		if price > status.credits:
			var too_dear: String = tr("Price: %s (too few credits)")
			_card.add_note(too_dear % Numbers.compact(price), &"SmallBadLabel")
			return
	elif not status.docked:
		text = tr("Scrap value: %s")
		price = simulation.get_scrap_price(slot.item)
	_card.add_note(text % Numbers.compact(price), &"SmallCreditsLabel")


func _place() -> void:
	_card.reset_size()
	_fitted_card.reset_size()
	var slot: Rect2 = _slot.get_global_rect()
	var step: float = _card_width() + GAP
	var right: float = slot.end.x + GAP
	var left: float = slot.position.x - step
	# The left edges of the two cards: both on one side of the slot, or one on each.
	var best: Vector2 = Vector2(right, right + step)
	for edges: Vector2 in [Vector2(left, left - step), Vector2(right, left), Vector2(left, right)]:
		if _cost(edges) < _cost(best):
			best = edges
	var height: float = maxf(_card.size.y, _fitted_card.size.y if _fitted_card.visible else 0.0)
	var top: float = maxf(minf(slot.position.y, size.y - height - GAP), 0.0)
	_card.global_position = Vector2(best.x, top)
	_fitted_card.global_position = Vector2(best.y, top)


func _card_width() -> float:
	return maxf(_card.size.x, _fitted_card.size.x)


func _cost(edges: Vector2) -> float:
	return _edge_cost(edges.x) + (_edge_cost(edges.y) if _fitted_card.visible else 0.0)


## How much of the width of [member keep_clear] a card would cover; infinite if it is off screen.
func _edge_cost(left: float) -> float:
	var right: float = left + _card_width()
	if left < 0.0 or right > size.x:
		return INF
	var clear: Rect2 = keep_clear.get_global_rect()
	return maxf(minf(right, clear.end.x) - maxf(left, clear.position.x), 0.0)
