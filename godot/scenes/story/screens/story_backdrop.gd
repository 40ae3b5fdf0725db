class_name StoryBackdrop
extends Control
## What lies behind a dialogue: the pack's picture, a nebula seeded by words, or the world itself.

@export var nebula_scene: PackedScene

## Made on first use, as its picture is large.
var _nebula: DeepSpace
var _seeded_by: String = ""

@onready var _picture: TextureRect = $Picture
@onready var _sky: Control = $Sky


## An ending always has a backdrop, which its [param title] seeds if nothing else does.
func show_background(background: String, title: String) -> void:
	var words: String = title if background.is_empty() else background
	var id: String = background.trim_prefix("backgrounds:")
	_picture.texture = Session.packs.picture("backgrounds/" + id)
	_sky.visible = _picture.texture == null and not words.is_empty()
	if _sky.visible and words != _seeded_by:
		_seeded_by = words
		if _nebula == null:
			_nebula = nebula_scene.instantiate()
			_nebula.always_whole = true
			$Sky/Middle.add_child(_nebula)
		_nebula.show_region(_look_of(words.hash()), words.hash())


static func _look_of(look_seed: int) -> RegionLook:
	var rng: RandomNumberGenerator = RandomNumberGenerator.new()
	rng.seed = look_seed
	var hue: float = rng.randf()
	var look: RegionLook = RegionLook.new()
	look.void_colour = Color.from_hsv(hue, 0.7, 0.05)
	look.gas_colour = Color.from_hsv(hue, 0.75, 0.42)
	look.accent_colour = Color.from_hsv(fposmod(hue + rng.randf_range(0.08, 0.2), 1.0), 0.7, 0.55)
	look.glow_colour = Color.from_hsv(fposmod(hue + 0.1, 1.0), 0.3, 0.95)
	look.coverage = rng.randf_range(0.55, 0.8)
	look.swirl = rng.randf_range(0.2, 0.9)
	look.stretch = rng.randf_range(1.0, 2.5)
	look.shell = float(rng.randf() < 0.3)
	look.billows = rng.randf()
	look.filaments = rng.randf()
	return look
