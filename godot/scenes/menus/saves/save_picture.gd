class_name SavePicture
extends ColorRect
## A save's thumbnail, or a glyph in its place. It is decoded once it comes into sight.

@export var no_picture: Texture2D
@export var warning: Texture2D

var _jpeg: PackedByteArray

@onready var _photo: TextureRect = %Photo
@onready var _glyph: TextureRect = %Glyph


func _process(_delta: float) -> void:
	if not (is_visible_in_tree() and get_viewport_rect().intersects(get_global_rect())):
		return
	set_process(false)
	var image: Image = Image.new()
	if not _jpeg.is_empty() and image.load_jpg_from_buffer(_jpeg) == OK:
		image.generate_mipmaps()
		_photo.texture = ImageTexture.create_from_image(image)


func show_save(save: SaveInfo) -> void:
	var damaged: bool = save.status == null
	_glyph.texture = warning if damaged else no_picture
	_glyph.modulate = get_theme_color(&"bad" if damaged else &"muted", &"Palette")
	if save.thumbnail != _jpeg:
		_jpeg = save.thumbnail
		_photo.texture = null
		set_process(true)
