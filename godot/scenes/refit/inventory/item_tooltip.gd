class_name ItemTooltip
extends Control
## A slot's item beside the fitted one that it would replace. The cards stay on screen and off the
## slot and the stat sheet. Where two cannot, the fitted one gives way to a note that names it.

const GAP: float = 8.0

## The cards stay to the right of this.
var keep_clear: Control
## The cards end above its foot, unless they are too tall.
var page: Control

var _slot: ItemSlot
## The left edges of the card and, if there is room for it, of the fitted card.
var _edges: Array[float] = []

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
	if slot.advice:
		Comparison.note_on(_card, slot.item, slot.advice, fitted)
	_note_price(slot)
	if slot.item.offered_for() >= 0:
		_card.add_note(tr("A rerolled addon waits for your choice"), &"SmallGoodLabel")
	if slot.item.locked:
		_card.add_note(tr("Locked against selling and scrapping"), &"MutedLabel")
	_edges = _find_room(fitted != null)
	_fitted_card.visible = _edges.size() > 1
	if _fitted_card.visible:
		_fitted_card.show_item(fitted)
	else:
		Comparison.name_on(_card, slot.item, fitted)
	_place()


func _note_price(slot: ItemSlot) -> void:
	var simulation: Simulation = slot.simulation
	var status: GameStatus = simulation.get_status()
	var price: int = simulation.shop.get_price(slot.item)
	var text: String = tr("Sells for %s")
	if not slot.address.is_aboard():
		text = tr("Price: %s")
		if not slot.is_affordable():
			var too_dear: String = tr("Price: %s (you have too few)")
			_card.add_note(too_dear % Numbers.credits(price), &"SmallBadLabel")
			return
	elif not status.docked:
		text = tr("Scrap value: %s")
		price = simulation.shop.get_scrap_price(slot.item)
	_card.add_note(text % Numbers.credits(price), &"SmallCreditsLabel")


func _find_room(for_two: bool) -> Array[float]:
	var slot: Rect2 = _slot.reach()
	var step: float = _card.custom_minimum_size.x + GAP
	var right: float = slot.end.x + GAP
	var left: float = slot.position.x - step
	if for_two:
		for pair: Vector2 in [
			Vector2(right, right + step), Vector2(left, left - step), Vector2(right, left)
		]:
			if _has_room(pair.x) and _has_room(pair.y):
				return [pair.x, pair.y]
	return [right if _has_room(right) else left]


func _has_room(left: float) -> bool:
	var right: float = left + _card.custom_minimum_size.x
	return left >= keep_clear.get_global_rect().end.x and right <= size.x


func _place() -> void:
	_card.reset_size()
	_fitted_card.reset_size()
	var height: float = maxf(_card.size.y, _fitted_card.size.y if _fitted_card.visible else 0.0)
	var top: float = maxf(minf(_slot.global_position.y, page.get_global_rect().end.y - height), 0.0)
	_card.global_position = Vector2(_edges.front(), top)
	_fitted_card.global_position = Vector2(_edges.back(), top)
