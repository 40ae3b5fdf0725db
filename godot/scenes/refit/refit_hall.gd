class_name RefitHall
extends ColorRect
## What a large window shows round the refit screen: a hangar, or the Natives' dock with its trader.

## Each is the right half of a hall.
@export var hangar: Texture2D
@export var dock: Texture2D

var _trader: Shopkeeper

@onready var _niche: Control = %Niche


func _ready() -> void:
	resized.connect(_fit_niche)


## [param trader] is null away from a planet.
func show_place(trader: Shopkeeper) -> void:
	_trader = trader
	%Left.texture = dock if trader else hangar
	%Right.texture = %Left.texture
	if trader:
		%Portrait.texture = trader.portrait
		%Name.text = trader.title
	_fit_niche()


func _fit_niche() -> void:
	_niche.visible = _trader != null and _niche.offset_right <= size.x / 2.0
