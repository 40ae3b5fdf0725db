class_name PortraitFrame
extends PanelContainer
## A speaker's picture, or their initial if they have none. It hides itself for narration.

@onready var _picture: TextureRect = $Picture
@onready var _initial: Label = $Initial


func show_speaker(speaker: StorySpeaker) -> void:
	visible = speaker != null
	_picture.texture = Portraits.of(speaker)
	_initial.text = Portraits.name_of(speaker).left(1) if _picture.texture == null else ""
