class_name PriceTag
extends HBoxContainer
## A coin and an amount, of credits unless it has another coin.

## Replaces the coin beside a price that the player cannot pay.
@export var padlock: Texture2D
@export var coin: Texture2D
## The name of its colour in the palette.
@export var coin_colour: StringName = &"credits"
## Whether the word for credits follows the amount.
@export var is_named: bool = false


func show_amount(amount: int, affordable: bool = true) -> void:
	%Amount.text = Numbers.credits(amount) if is_named else Numbers.compact(amount)
	%Amount.theme_type_variation = &"SmallCreditsLabel" if affordable else &"SmallBadLabel"
	%Glyph.texture = coin if affordable else padlock
	%Glyph.self_modulate = get_theme_color(coin_colour if affordable else &"bad", &"Palette")
