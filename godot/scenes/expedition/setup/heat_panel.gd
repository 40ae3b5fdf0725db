class_name HeatPanel
extends PanelContainer
## A Heat on its ladder, with the rules that are in force and the one that comes next.

## Of the rules below the newest: so many are given in full, or else so many are named.
const MOST_TOLD: int = 2
const MOST_NAMED: int = 12

var heat: int = 0
## Of every step, in order.
var rules: Array[Entry] = []

@onready var ladder: HeatLadder = %Ladder
@onready var rules_button: Button = %Rules
@onready var _next: Label = %Next


## [param most] is the highest Heat that may be chosen, or -1 if there is no choice.
func show_heat(shown: int, most: int) -> void:
	heat = shown
	ladder.show_heat(heat, most, rules.size())
	%Flame.self_modulate = HeatLadder.colour_of(heat, rules.size())
	%HeatTitle.text = tr("Heat %d") % heat
	%Newest.text = tr("No rule is added.") if heat == 0 else words_of(rules[heat - 1])
	%Earlier.text = _earlier_words()
	%Earlier.visible = heat != 1
	if most < 0 or heat == rules.size():
		_next.text = ""
	elif heat < most:
		_next.text = tr("Next, at Heat %d: %s") % [heat + 1, words_of(rules[heat])]
	else:
		_next.text = tr("A win opens Heat %d: %s") % [heat + 1, words_of(rules[heat])]


static func words_of(rule: Entry) -> String:
	return "%s  ·  %s" % [rule.title, rule.text]


func _earlier_words() -> String:
	if heat == 0:
		return tr("Each Heat adds one rule to all those below it.")
	var earlier: Array[Entry] = rules.slice(0, heat - 1)
	earlier.reverse()
	if earlier.size() <= MOST_TOLD:
		return "\n".join(earlier.map(words_of))
	var titles: Array = earlier.slice(0, MOST_NAMED).map(
		func(rule: Entry) -> String: return rule.title
	)
	if earlier.size() > MOST_NAMED:
		titles.append("+%d" % (earlier.size() - MOST_NAMED))
	return tr("Also in force: %s") % ", ".join(titles)
