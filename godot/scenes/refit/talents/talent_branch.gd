class_name TalentBranch
extends VBoxContainer
## A column of talents, each opened by the points spent in the column.

signal chosen(talent: TalentView)
signal pointed_at(talent: TalentView)

const NODE: PackedScene = preload("res://scenes/refit/talents/talent_node.tscn")

@export var branch: StringName
@export var colour: Color


func _ready() -> void:
	%Glyph.texture = Icons.glyph(branch)
	%Glyph.self_modulate = colour
	%Title.text = "branch." + branch
	%Title.add_theme_color_override(&"font_color", colour)


## Shows those of [param all] that belong to this branch.
func show_talents(simulation: Simulation, all: Array[TalentView]) -> void:
	var own: Array[TalentView] = all.filter(
		func(talent: TalentView) -> bool: return talent.branch == branch
	)
	for node: TalentNode in RowList.fill(%Nodes, NODE, own.size(), _adopt):
		var talent: TalentView = own[node.get_index()]
		node.name = talent.id.to_pascal_case()
		node.show_talent(talent, simulation.can(talent.learn), colour)
		%Points.text = str(talent.branch_points)


func first_button() -> Button:
	return (%Nodes.get_child(0) as TalentNode).button


func _adopt(node: TalentNode) -> void:
	node.button.pressed.connect(func() -> void: chosen.emit(node.talent))
	for came: Signal in [node.button.mouse_entered, node.button.focus_entered]:
		came.connect(func() -> void: pointed_at.emit(node.talent))
