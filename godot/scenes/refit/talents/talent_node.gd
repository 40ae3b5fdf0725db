class_name TalentNode
extends VBoxContainer
## One talent, under the link that leads to it. A talent of a single rank has a golden look.

@export var locked_tint: Color

var talent: TalentView

@onready var button: Button = %Button


func show_talent(view: TalentView, learnable: bool, colour: Color) -> void:
	talent = view
	var is_keystone: bool = view.max_rank == 1
	var is_open: bool = view.branch_points >= view.needs
	button.theme_type_variation = &"KeystoneButton" if is_keystone else &"TalentButton"
	%Link.color = Color(colour, 1.0 if is_open else 0.2)
	%Glyph.texture = Icons.talent(view.id)
	%Glyph.self_modulate = Color.WHITE if is_open else locked_tint
	%Lock.visible = not is_open
	%Title.text = view.title
	%Rank.text = "%d/%d" % [view.rank, view.max_rank]
	if is_keystone:
		%Rank.text = "✓" if view.rank > 0 else ""
	%Rank.theme_type_variation = &"SmallValueLabel" if view.rank > 0 else &"MutedLabel"
	%Progress.visible = is_open
	%Progress.value = float(view.rank) / view.max_rank
	%Needs.visible = not is_open
	%Needs.text = tr_n("Needs %d point", "Needs %d points", view.needs) % view.needs
	%Learnable.visible = learnable
