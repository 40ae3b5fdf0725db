class_name TalentsPage
extends VBoxContainer
## The pilot's level, the four branches of talents, and the details of the one pointed at.

var _simulation: Simulation
var _question: QuestionDialog
var _toast: RefusalToast
var _described: StringName


func set_up(simulation: Simulation, question: QuestionDialog, toast: RefusalToast) -> void:
	_simulation = simulation
	_question = question
	_toast = toast
	%RespecButton.pressed.connect(_offer_respec)
	for branch: TalentBranch in %Branches.get_children():
		branch.chosen.connect(_learn)
		branch.pointed_at.connect(_describe)


func refresh(status: GameStatus) -> void:
	_show_pilot(status)
	var talents: Array[TalentView] = _simulation.get_talents()
	for branch: TalentBranch in %Branches.get_children():
		branch.show_talents(_simulation, talents)
	for talent: TalentView in talents:
		if talent.id == _described or _described.is_empty():
			_describe(talent)


## Where the focus begins.
func first_focus() -> Control:
	return (%Branches.get_child(0) as TalentBranch).first_button()


func _show_pilot(status: GameStatus) -> void:
	%PilotLevel.text = tr("Pilot level %d") % status.pilot_level
	if status.exp_needed > 0:
		%ExpBar.value = float(status.exp_gained) / status.exp_needed
		%Exp.text = (
			"%s / %s EXP" % [Numbers.compact(status.exp_gained), Numbers.compact(status.exp_needed)]
		)
	else:
		%ExpBar.value = 1.0
		%Exp.text = tr("Highest level")
	var points: int = status.talent_points
	%Points.text = tr_n("%d point to spend", "%d points to spend", points) % points
	%Points.theme_type_variation = &"GoodLabel" if points > 0 else &"MutedLabel"
	%RespecButton.visible = status.docked
	%RespecButton.text = tr("Reset for %s") % Numbers.compact(_simulation.shop.get_respec_price())
	%RespecButton.disabled = not _simulation.can(GameCommand.respec())


func _describe(talent: TalentView) -> void:
	_described = talent.id
	%DetailIcon.texture = Icons.talent(talent.id)
	%DetailTitle.text = talent.title
	%DetailRank.text = tr("Rank %d of %d") % [talent.rank, talent.max_rank]
	var lines: PackedStringArray = [talent.rank_text]
	if talent.max_rank > 1:
		lines[0] = tr("Each rank: %s") % talent.rank_text
	if talent.branch_points < talent.needs:
		var needs: String = tr("Points spent in this branch: %d of the %d needed")
		lines.append(needs % [talent.branch_points, talent.needs])
	elif talent.max_rank > 1 and talent.rank > 0:
		lines.append(tr("Now: %s") % talent.total_text)
	%DetailText.text = "\n".join(lines)


func _learn(talent: TalentView) -> void:
	if _toast.try(_simulation, talent.learn):
		Audio.play(&"ui_drop")


func _offer_respec() -> void:
	var price: String = Numbers.compact(_simulation.shop.get_respec_price())
	_question.ask(
		tr("Reset all talents?"),
		tr("You get every point back to spend again. Price: %s.") % price,
		tr("Reset talents"),
		_respec
	)


func _respec() -> void:
	if _toast.try(_simulation, GameCommand.respec()):
		Audio.play(&"ui_trade")
