@abstract class_name Devices
extends RefCounted
## A way to send input to a window. [Hands] waits for it to arrive.

var _window: Window


func _init(window: Window) -> void:
	_window = window


@abstract func has_focus() -> bool

@abstract func take_focus() -> void

@abstract func move(point: Vector2i) -> void

@abstract func button(index: MouseButton, pressed: bool) -> void

## A double click without its last release.
@abstract func press_twice(index: MouseButton) -> void

@abstract func key(physical: Key, pressed: bool) -> void

@abstract func resize(size: Vector2i) -> void
