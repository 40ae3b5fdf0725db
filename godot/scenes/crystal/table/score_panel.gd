class_name ScorePanel
extends VBoxContainer
## Left of the field: the board's name, its goal, the score and the stars still in reach.

var _best: int = 0
var _score: int = 0
var _shown_score: float = 0.0


func _process(delta: float) -> void:
	_shown_score = move_toward(
		_shown_score, _score, (200.0 + (_score - _shown_score) * 6.0) * delta
	)
	%Score.text = str(int(_shown_score))
	%Best.text = tr("Best: %d") % maxi(_best, int(_shown_score))


func begin(info: RoundInfo, score: int) -> void:
	_best = info.best
	_shown_score = score
	%Heading.text = info.heading
	%Title.text = info.title
	%Best.visible = info.reward == 0


func show_status(status: CrystalStatus) -> void:
	_score = status.score
	%Goal.text = GoalText.of(status)
	%Left.visible = status.goal != &"survive"
	%Left.text = tr("To go: %d") % status.left_to_do
	%GoalBall.visible = status.goal == &"colour"
	if %GoalBall.visible:
		(%Ball as CrystalBall).kind = status.goal_colour
	%Combo.text = "×%d" % maxi(status.combo, 1)
	%Combo.theme_type_variation = &"CreditsLabel" if status.combo > 1 else &"MutedLabel"
	%Rating.visible = not status.star_limits.is_empty()
	(%Stars as StarRow).show_stars(status.stars)
	%Par.text = tr("Shots: %d") % status.shots
	if status.stars > 1:
		%Par.text = tr("Shots: %d of %d") % [status.shots, status.star_limits[3 - status.stars]]
