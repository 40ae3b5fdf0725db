class_name PrizeScreen
extends Screen
## A boss's offer of one Legendary item out of three. It opens in the heat of a fight, so its
## buttons sleep until the cards have appeared and the player has let go of the mouse.

const CHOICE: PackedScene = preload("res://scenes/refit/prize_choice.tscn")

var simulation: Simulation

var _reveal: Tween
var _choices: Array[Node] = []


func _process(_delta: float) -> void:
	if stack.top() != self:
		return
	Options.pacer.keep_smooth_while_watched()
	if back_button.disabled and not _reveal.is_running() and Input.get_mouse_button_mask() == 0:
		_arm(true)
		if not _choices.is_empty():
			Pointer.focus((_choices[0] as PrizeChoice).button)


func refresh() -> void:
	var prize: Array[ItemView] = simulation.inventory.get_prize()
	%CargoFull.visible = simulation.get_status().free_cargo == 0
	%Advice.visible = not %CargoFull.visible
	if _reveal:
		_reveal.kill()
	_reveal = create_tween()
	_reveal.tween_callback(Audio.play.bind(&"rare_drop"))
	_choices = RowList.fill(%Choices, CHOICE, prize.size(), _adopt)
	for choice: PrizeChoice in _choices:
		choice.show_item(simulation, prize[choice.get_index()])
		choice.reveal(_reveal)
	%Sparks.restart()
	_arm(false)


func _adopt(choice: PrizeChoice) -> void:
	choice.button.pressed.connect(_take.bind(choice))


func _arm(armed: bool) -> void:
	back_button.disabled = not armed
	for choice: PrizeChoice in _choices:
		choice.button.disabled = not armed


func _take(choice: PrizeChoice) -> void:
	_arm(false)
	if simulation.apply(GameCommand.choose(choice.get_index())):
		Audio.play(&"ui_trade")
	dismiss()
