class_name HiveDialog
extends Screen
## The choice at a Hive: before the first round, whether to wake it; after each, whether to bank
## the stake or to risk it on the next.

var simulation: Simulation

@onready var _heading: Label = %Heading
@onready var _hull: Label = %Hull
@onready var _rules: Control = %Rules
@onready var _bank_card: Control = %BankCard
@onready var _stake: StakeList = %Stake
@onready var _bank: Button = %Bank
@onready var _next_round: Label = %NextRound
@onready var _next_stake: StakeList = %NextStake
@onready var _risk: Button = %Risk
@onready var _terms: Label = %Terms


func _ready() -> void:
	_bank.pressed.connect(func() -> void: _choose(GameCommand.bank_stake()))
	_risk.pressed.connect(_on_risk_pressed)


func opened() -> void:
	first_focus = _risk if _is_asleep() else _bank


func refresh() -> void:
	var hive: HiveView = simulation.get_hive()
	var ship: Ship = simulation.get_player()
	var won: int = hive.round - 1
	_heading.text = tr("Hive") if _is_asleep() else tr("Round %d won") % won
	_hull.text = tr("Hull: %d%%") % ceili(100.0 * ship.get_hull() / ship.get_max_hull())
	_rules.visible = _is_asleep()
	_bank_card.visible = not _is_asleep()
	_stake.show_stake(simulation.get_stake(won))
	var crowd: String = tr_n("%d creature", "%d creatures", hive.round_size) % hive.round_size
	_next_round.text = "%s · %s" % [tr("Round %d") % hive.round, crowd]
	_next_stake.show_stake(simulation.get_stake(hive.round))
	_risk.text = tr("Wake the Hive") if _is_asleep() else tr("Risk it")
	var leads_on: bool = _is_asleep() and simulation.get_mode_features().has_chart
	(back_button as Button).text = tr("Fly on") if leads_on else tr("Later")
	if simulation.get_mode_features().ends_at_death:
		_terms.text = tr("If the ship is lost here, the run is over.")
	else:
		_terms.text = tr("If the ship is lost, so is the stake. Your gear is never at risk.")


func _is_asleep() -> bool:
	return simulation.get_hive().stage == &"dormant"


func _on_risk_pressed() -> void:
	_choose(GameCommand.wake_hive() if _is_asleep() else GameCommand.risk_stake())


func _choose(command: GameCommand) -> void:
	dismiss()
	simulation.apply(command)
