class_name StarRow
extends HBoxContainer
## Three stars, of which some are lit.

@export var side: float = 28.0
@export var unlit: Color = Color(0.3, 0.42, 1.0, 0.55)


func _ready() -> void:
	for star: Control in get_children():
		star.custom_minimum_size = Vector2.ONE * side
		star.pivot_offset = Vector2.ONE * side / 2.0


func show_stars(count: int) -> void:
	for star: Control in get_children():
		star.self_modulate = Color.WHITE if star.get_index() < count else unlit


## Lights them one by one, each with a higher note.
func award(count: int) -> void:
	show_stars(0)
	for index: int in count:
		var star: Control = get_child(index)
		var arrival: Tween = create_tween().set_trans(Tween.TRANS_BACK).set_ease(Tween.EASE_OUT)
		arrival.tween_callback(show_stars.bind(index + 1)).set_delay(0.2 + 0.25 * index)
		arrival.tween_callback(Audio.play.bind(&"crystal_combo", [0.0, 2.0, 7.0][index]))
		arrival.tween_property(star, ^"scale", Vector2.ONE, 0.3).from(Vector2.ONE * 2.0)
