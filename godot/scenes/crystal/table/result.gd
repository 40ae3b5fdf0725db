class_name CrystalResult
extends Screen
## The end of a round: its stars and score, and where to go from here.

signal restart_chosen
signal next_chosen


func _ready() -> void:
	%Restart.pressed.connect(restart_chosen.emit)
	%Next.pressed.connect(_go_on)
	resized.connect(_spread_confetti)
	_spread_confetti()


func show_result(status: CrystalStatus, info: RoundInfo) -> void:
	var is_won: bool = status.outcome == &"won"
	var counts: bool = info.reward == 0 and (is_won or status.goal == &"survive")
	var is_paid: bool = is_won and info.reward > 0
	%Heading.text = tr("In tune!") if is_won else tr("Game over")
	%Cause.text = info.title if is_won else GoalText.of_loss(status)
	%Stars.visible = status.stars > 0
	(%Stars as StarRow).award(status.stars)
	%Score.text = str(status.score)
	%Record.visible = counts and status.score > info.best
	%Best.visible = info.best > 0 and not %Record.visible
	%Best.text = tr("Best: %d") % info.best
	%Reward.visible = is_paid
	%Crystals.text = "+%d" % info.reward
	%Confetti.visible = is_won or %Record.visible
	%Next.visible = is_won and info.has_next
	%Restart.visible = not is_paid
	%Menu.text = tr("Back") if info.reward > 0 else tr("Menu")
	for button: Button in [%Next, %Restart, %Menu]:
		if button.visible:
			first_focus = button
			button.theme_type_variation = &"PrimaryButton"
			button.grab_focus()
			break


func _go_on() -> void:
	stack.remove(self)
	next_chosen.emit()


func _spread_confetti() -> void:
	for layer: BurstLayer in %Confetti.get_children():
		layer.position = Vector2(size.x / 2.0, -20.0)
		layer.emission_rect_extents = Vector2(size.x / 2.0, 1.0)
		layer.set_quality(Graphics.quality())
		layer.restart()
