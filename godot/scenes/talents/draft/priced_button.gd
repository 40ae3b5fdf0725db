class_name PricedButton
extends MarginContainer
## A small button with its key and its price in credits.

@export var title: String
@export var action: StringName

@onready var button: Button = %Button
@onready var cap: InputCap = %Cap


func _ready() -> void:
	%Title.text = title
	cap.action = action


func show_price(price: int, credits: int) -> void:
	(%Price as PriceTag).show_amount(price, price <= credits)
