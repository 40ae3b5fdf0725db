class_name LevelPicker
extends Screen
## Every level as a small picture with its stars, and the details of the one pointed at.

signal chosen(level: int)

@export var card_scene: PackedScene

@onready var _cards: GridContainer = %Cards


func open(levels: Array[CrystalLevel], stars: int, first: int) -> void:
	show_levels(levels, stars)
	first_focus = _cards.get_child(first)
	stack.push(self)


func show_levels(levels: Array[CrystalLevel], stars: int) -> void:
	%Total.text = str(stars)
	for card: LevelCard in RowList.fill(_cards, card_scene, levels.size(), _adopt):
		card.show_level(levels[card.get_index()])
		if card.has_focus():
			_describe(card)


func _adopt(card: LevelCard) -> void:
	card.pressed.connect(_choose.bind(card))
	card.focus_entered.connect(_describe.bind(card))


func _choose(card: LevelCard) -> void:
	if card.level.is_open:
		chosen.emit(card.get_index())
	else:
		Audio.play(&"ui_refuse")


func _describe(card: LevelCard) -> void:
	var level: CrystalLevel = card.level
	var status: CrystalStatus = level.preview.get_status()
	%Name.text = LevelCard.heading_of(level, card.get_index())
	if not level.title.is_empty():
		%Name.text += " · " + level.title
	%Goal.text = GoalText.in_full(status) if level.is_open else tr("Win earlier levels to open it.")
	%GoalBall.visible = level.is_open and status.goal == &"colour"
	%GoalBall.texture = CrystalBall.icon(maxi(status.goal_colour, 0))
	%Best.text = tr("Best: %d") % level.best if level.best > 0 else ""
