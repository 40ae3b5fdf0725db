class_name DraftChoice
extends VBoxContainer
## One talent on offer: a card that takes it, over the button that banishes it.

var talent: TalentView

@onready var card: TalentCard = %Card
@onready var take: Button = %Take
@onready var banish: PricedButton = %Banish
@onready var key: InputCap = %Key


func _ready() -> void:
	for button: Button in [take, banish.button]:
		button.focus_entered.connect(_follow_focus)
		button.focus_exited.connect(_follow_focus)
	Options.device.changed.connect(_follow_focus)
	_follow_focus()


func show_offer(simulation: Simulation, offered: TalentView, card_height: float) -> void:
	talent = offered
	card.most_height = card_height
	card.custom_minimum_size.y = card_height
	card.show_offer(talent, simulation.get_talent_advice(talent.id))
	banish.show_price(simulation.get_banish_price(), simulation.get_status().credits)


func is_pointed_at() -> bool:
	return take.has_focus() or banish.button.has_focus()


func _follow_focus() -> void:
	card.is_lit = take.has_focus()
	banish.cap.visible = is_pointed_at()
	var on_pad: bool = Options.device.is_pad()
	key.action = &"ui_accept" if on_pad else DraftScreen.key_of(get_index())
	for part: Control in [key, %Verb]:
		part.modulate.a = 1.0 if take.has_focus() or not on_pad else 0.0
