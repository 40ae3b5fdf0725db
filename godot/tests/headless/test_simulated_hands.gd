extends "res://tests/window/test_hands.gd"
## The same checks without a window, where [Hands] makes its input inside the engine.
