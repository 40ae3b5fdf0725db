class_name CrystalWorkshop
extends Screen
## The crystal game at a planet: its board, powers for shards, and crystals to improve items with.

## Loaded on first use, as most dockings never need it.
const TABLE_SCENE: String = "res://scenes/crystal/table/table.tscn"

var simulation: Simulation
var table: CrystalTable

@onready var _bench: TuningBench = %Bench
@onready var _toast: RefusalToast = %Toast


func _ready() -> void:
	%PlayBoard.pressed.connect(_play)
	_bench.wanted.connect(_trade)
	for button: PowerButton in %Powers.get_children():
		button.pressed.connect(_trade.bind(GameCommand.buy_power(button.kind), &"crystal_power"))


func refresh() -> void:
	var offer: CrystalOffer = simulation.get_crystal_offer()
	%Crystals.text = tr("Crystals: %d/%d") % [offer.crystals, offer.pouch]
	%Shards.text = Numbers.counted("unit.shards", offer.shards)
	%Credits.text = Numbers.credits(simulation.get_status().credits)
	_show_board(offer)
	for button: PowerButton in %Powers.get_children():
		button.show_count(offer.powers)
		var can_buy: bool = simulation.can(GameCommand.buy_power(button.kind))
		(button.get_node(^"Price") as PriceTag).show_amount(
			offer.power_prices[button.get_index()], can_buy
		)
	_bench.show_items(simulation, offer)
	first_focus = %PlayBoard if %PlayBoard.visible else _bench.chosen_button()


func closed() -> void:
	Audio.muted = false
	_toast.hide()


func _show_board(offer: CrystalOffer) -> void:
	var is_open: bool = offer.board != null and not offer.has_paid
	%Picture.visible = is_open
	%Rest.visible = not is_open
	%PlayBoard.visible = is_open
	%Terms.text = (
		tr("This board is in tune.") if offer.has_paid else tr("No board waits at this planet.")
	)
	if is_open:
		(%Picture as BoardPicture).show_board(offer.board)
		var time: String = TimeText.duration(offer.board.get_status().seconds)
		%Terms.text = (
			tr_n(
				"Clear it in %s to win %d crystal.",
				"Clear it in %s to win %d crystals.",
				offer.reward
			)
			% [time, offer.reward]
		)
		%PlayBoard.text = tr("Play") if simulation.get_crystal_round() == null else tr("Continue")


func _trade(command: GameCommand, sound: StringName) -> void:
	if _toast.try(simulation, command):
		Audio.play(sound)
		refresh()


func _play() -> void:
	if simulation.get_crystal_round() != null or _toast.try(simulation, GameCommand.begin_board()):
		_open_table()


func _restart() -> void:
	if simulation.apply(GameCommand.begin_board()):
		_open_table()


func _open_table() -> void:
	if table == null:
		table = (load(TABLE_SCENE) as PackedScene).instantiate()
		table.restart_chosen.connect(_restart)
		stack.add_child(table)
	var run: RunView = simulation.expedition.get_run()
	var system: String = run.kind.title if run else tr("System %d") % simulation.get_status().level
	var info: RoundInfo = RoundInfo.new(system, tr("The Natives' board"))
	info.reward = simulation.get_crystal_offer().reward
	table.begin(simulation.get_crystal_round(), info)
