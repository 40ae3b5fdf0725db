class_name DraftScreen
extends Screen
## The talents on offer. Each pick deals the next offer, until none waits.

## From the button that leads to the build.
signal build_chosen

const CHOICE: PackedScene = preload("res://scenes/talents/draft/draft_choice.tscn")

## New cards take no press for this long, so that a double click is one pick.
@export var deal_seconds: float = 0.35
@export var card_height: float = 452.0
@export var chip_scene: PackedScene

var simulation: Simulation

var _choices: Array[Node] = []
## Each is tried in a frame of its own, once the cards are in sight.
var _untried: Array[Node] = []
var _deal: Tween
var _is_double_click: bool = false

@onready var _reroll: PricedButton = %Reroll
@onready var _toast: RefusalToast = %Toast


func _ready() -> void:
	_reroll.button.pressed.connect(_redeal)
	%Build.pressed.connect(build_chosen.emit)


func _process(_delta: float) -> void:
	if stack.top() == self and not _untried.is_empty():
		var choice: DraftChoice = _untried.pop_front()
		choice.card.show_outlook(simulation.try_talent(choice.talent.id))


func _input(event: InputEvent) -> void:
	if event.is_pressed():
		_is_double_click = event is InputEventMouseButton and event.double_click


func _unhandled_input(event: InputEvent) -> void:
	if stack.top() != self:
		return
	if event.is_action_pressed(&"draft_reroll"):
		_redeal()
	for choice: DraftChoice in _choices:
		var key: StringName = key_of(choice.get_index())
		if InputMap.has_action(key) and event.is_action_pressed(key):
			_take(choice)
		elif event.is_action_pressed(&"menu_more") and choice.is_pointed_at():
			_banish(choice)


## The action that takes the card in that place.
static func key_of(index: int) -> StringName:
	return "draft_%d" % (index + 1)


func refresh() -> void:
	_toast.hide()
	_show_offer()
	first_focus = null if _choices.is_empty() else (_choices[0] as DraftChoice).take


## Whether the cards are still arriving.
func is_dealing() -> bool:
	return _deal != null and _deal.is_running()


func _show_offer() -> void:
	var offer: Array[TalentView] = simulation.get_talent_offer()
	var status: GameStatus = simulation.get_status()
	var picks: int = status.talent_points
	%Waiting.text = tr_n("%d pick waits", "%d picks wait", picks) % picks
	(%Credits as PriceTag).show_amount(status.credits)
	_reroll.show_price(simulation.get_reroll_offer_price(), status.credits)
	_show_families(simulation.get_build())
	if _deal != null:
		_deal.kill()
	_deal = create_tween().set_parallel().set_ignore_time_scale()
	_deal.tween_interval(deal_seconds)
	_choices = RowList.fill(%Choices, CHOICE, offer.size(), _adopt)
	for choice: DraftChoice in _choices:
		choice.show_offer(simulation, offer[choice.get_index()], card_height)
		choice.card.modulate.a = 0.0
		var appear: PropertyTweener = _deal.tween_property(
			choice.card, ^"modulate:a", 1.0, deal_seconds / 2.0
		)
		appear.set_delay(deal_seconds / 2.0 * choice.get_index() / offer.size())
	_untried = _choices.duplicate()
	Options.pacer.keep_smooth()


func _show_families(build: BuildView) -> void:
	for chip: Control in RowList.fill(%Families, chip_scene, build.families.size()):
		var family: FamilyView = build.families[chip.get_index()]
		(chip.get_node(^"Icon") as TextureRect).texture = Icons.family(family.id)
		(chip.get_node(^"Picks") as Label).text = str(family.picks)
	%Free.text = tr("Families open: %d of %d") % [build.families.size(), build.most_families]


func _adopt(choice: DraftChoice) -> void:
	choice.take.pressed.connect(_take.bind(choice))
	choice.banish.button.pressed.connect(_banish.bind(choice))


func _take(choice: DraftChoice) -> void:
	var is_grand: bool = TalentCard.is_grand(choice.talent, choice.talent.rank + 1)
	_carry_out(choice.talent.learn, &"talent_capstone" if is_grand else &"talent_pick")


func _banish(choice: DraftChoice) -> void:
	_carry_out(choice.talent.banish, &"talent_banish")


func _redeal() -> void:
	_carry_out(GameCommand.reroll_offer(), &"talent_reroll")


func _carry_out(command: GameCommand, cue: StringName) -> void:
	if is_dealing() or _is_double_click or not _toast.try(simulation, command):
		return
	Audio.play(cue)
	_show_offer()
	if _choices.is_empty():
		dismiss()
	elif get_viewport().gui_get_focus_owner() == null:
		Pointer.focus(first_focus)
