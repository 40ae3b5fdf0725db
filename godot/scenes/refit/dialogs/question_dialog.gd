class_name QuestionDialog
extends RefitOverlay
## Asks before something that cannot be undone.

var _on_yes: Callable


func _ready() -> void:
	%NoButton.pressed.connect(hide)
	%YesButton.pressed.connect(_agree)


## The three texts are already translated.
func ask(title: String, text: String, verb: String, on_yes: Callable) -> void:
	%Title.text = title
	%Text.text = text
	%YesButton.text = verb
	_on_yes = on_yes
	present(%NoButton)


func _agree() -> void:
	hide()
	_on_yes.call()
