class_name HeatRules
extends Screen
## Every rule of Heat, with those that are in force alight.

const SCENE: String = "res://scenes/expedition/setup/heat_rules.tscn"

@export var row_scene: PackedScene
@export var idle_tint: Color = Color(0.62, 0.66, 0.76)


static func show_on(screens: ScreenStack, rules: Array[Entry], heat: int) -> void:
	var screen: HeatRules = screens.add_once(load(SCENE))
	screen.show_rules(rules, heat)
	screens.push(screen)


func show_rules(rules: Array[Entry], heat: int) -> void:
	(%Heading as Label).text = tr("Heat %d") % heat
	for row: Control in RowList.fill(%Rules, row_scene, rules.size()):
		var step: int = row.get_index() + 1
		var flame: Color = HeatLadder.colour_of(step, rules.size())
		(row.get_node(^"%Flame") as Control).self_modulate = Color(flame, float(step <= heat))
		(row.get_node(^"%Step") as Label).text = str(step)
		(row.get_node(^"%Title") as Label).text = rules[step - 1].title
		(row.get_node(^"%Text") as Label).text = rules[step - 1].text
		row.modulate = Color.WHITE if step <= heat else idle_tint
