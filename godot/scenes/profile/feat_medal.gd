class_name FeatMedal
extends Control
## A feat's picture in a wreath, which is gold once the feat is earned.

@export var earned_wreath: Texture2D
@export var unearned_wreath: Texture2D
@export var unearned_tint: Color = Color(0.62, 0.66, 0.74)
@export var picture_scene: PackedScene
## The side of the picture, as a share of the wreath's.
@export var picture_share: float = 0.6

@onready var _wreath: TextureRect = %Wreath
@onready var _place: Container = %Place


func show_feat(feat: FeatView) -> void:
	_wreath.texture = earned_wreath if feat.earned else unearned_wreath
	_place.modulate = Color.WHITE if feat.earned else unearned_tint
	RowList.clear(_place)
	var picture: EntryPicture = RowList.add(_place, picture_scene, "Picture")
	picture.item_size = custom_minimum_size.x * picture_share
	picture.portrait_size = picture.item_size * 1.15
	if feat.icon_folder == &"ships":
		picture.show_ship(feat.icon)
	else:
		picture.show_artwork(Icons.feat(feat.icon_folder, feat.icon))
