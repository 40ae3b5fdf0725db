class_name PrizeScreen
extends Control
## A boss's offer of one Legendary item out of three. It opens in the heat of a fight, so its
## buttons sleep until the cards have appeared and the player has let go of the mouse.

## After a choice, or when the player puts the choice off.
signal close_requested

const CHOICE: PackedScene = preload("res://scenes/refit/prize_choice.tscn")

@export var simulation: Simulation

var _reveal: Tween
var _choices: Array[Node] = []


func _ready() -> void:
	set_process(false)
	%LaterButton.pressed.connect(close_requested.emit)
	%Choices.child_entered_tree.connect(
		func(choice: PrizeChoice) -> void: choice.taken.connect(_take.bind(choice))
	)


func _process(_delta: float) -> void:
	if not _reveal.is_running() and Input.get_mouse_button_mask() == 0:
		_arm(true)
		if not _choices.is_empty():
			Pointer.focus((_choices[0] as PrizeChoice).button)
		set_process(false)


func open() -> void:
	var prize: Array[ItemView] = simulation.inventory.get_prize()
	show()
	%CargoFull.visible = simulation.get_status().free_cargo == 0
	%Advice.visible = not %CargoFull.visible
	if _reveal:
		_reveal.kill()
	_reveal = create_tween()
	_reveal.tween_callback(Audio.play.bind(&"rare_drop"))
	_choices = Rows.fill(%Choices, CHOICE, prize.size())
	for choice: PrizeChoice in _choices:
		choice.show_item(simulation, prize[choice.get_index()])
		choice.reveal(_reveal)
	%Sparks.restart()
	_arm(false)
	set_process(true)


func close() -> void:
	set_process(false)
	hide()


func _arm(armed: bool) -> void:
	%LaterButton.disabled = not armed
	for choice: PrizeChoice in _choices:
		choice.button.disabled = not armed


func _take(choice: PrizeChoice) -> void:
	_arm(false)
	if simulation.apply(GameCommand.choose(choice.get_index())):
		Audio.play(&"ui_trade")
	close_requested.emit()
