class_name ItemPickupLook
extends Node2D
## A dropped item in its capsule. Rarity shows in colour, frame and the height of the beam.
## Each array has an entry for each rarity, from Common to Legendary.

@export var colors: PackedColorArray
@export var frames: Array[Texture2D] = []
@export var beam_heights: PackedFloat32Array
## The longer side of the icon, in pixels.
@export var icon_size: float = 24.0

@onready var _light: Node2D = $Light
@onready var _beam: Sprite2D = $Light/Beam
@onready var _motes: CPUParticles2D = $Light/Motes
@onready var _frame: Sprite2D = $Body/Frame
@onready var _icon: Sprite2D = $Body/Icon


func show_item(icon: Texture2D, rarity: int) -> void:
	var tier: int = clampi(rarity, 0, frames.size() - 1)
	_frame.texture = frames[tier]
	_light.modulate = colors[tier]
	_beam.scale.y = beam_heights[tier] / _beam.texture.get_height()
	_motes.emitting = tier > 0
	_icon.texture = icon
	if icon != null:
		_icon.scale = Vector2.ONE * icon_size / maxi(icon.get_width(), icon.get_height())
