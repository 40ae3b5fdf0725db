class_name Shopkeeper
extends Resource
## One of the people who keep the Natives' shops. The texts are in English.

@export var title: String
@export var portrait: Texture2D
@export var greetings: PackedStringArray
