class_name WeaponRange
extends Node
## Fires a weapon at dummies in a real game, and sets the damage that arrives beside the damage that
## the preview predicts.

var on_target: DamageMeter = DamageMeter.new()
var on_all: DamageMeter = DamageMeter.new()
var predicted: float = NAN

var _seconds: float = 0.0

@onready var _weapon: Weapon = %Weapon
@onready var _simulation: Simulation = %Simulation
@onready var _controls: BenchControls = %Controls
@onready var _card: PreviewCard = %Card
@onready var _shielded: CheckButton = %Shielded
@onready var _endless: CheckButton = %Endless
@onready var _by_hand: CheckButton = %ByHand
@onready var _input_node: Node = %Space.find_children("*", "FlightInput")[0]
@onready var _camera: ChaseCamera = %Space.find_children("*", "ChaseCamera")[0]
@onready var _usual_lead: float = _camera.lead_share


func _ready() -> void:
	# Hidden in the editor, where nothing would put its pooled effects away.
	(%Space as Space).show()
	# It only holds the settings; the staged ship has the gun that fires.
	_weapon.process_mode = PROCESS_MODE_DISABLED


func _exit_tree() -> void:
	Audio.stop_loops()


func restart() -> void:
	var shielded: bool = _shielded.button_pressed
	var endless: bool = _endless.button_pressed
	_simulation.content_dir = _weapon.content_dir
	_controls.offer_kinds(Trials.weapons(_simulation))
	on_target = DamageMeter.new()
	on_all = DamageMeter.new()
	predicted = _card.preview.figure(&"on_shield" if shielded else &"on_hull")
	if not endless:
		predicted *= _card.preview.figure(&"affordable_pct") / 100.0
	# The card names the fault.
	var fault: String = Trials.weapon_range(
		_simulation, _weapon.kind, _weapon.level, shielded, endless
	)
	_simulation.running = fault.is_empty()
	if _simulation.running:
		_watch_dummies()
	_hand_over(_by_hand.button_pressed)
	_show_readings()


func _watch_dummies() -> void:
	var dummies: Array[Ship] = _simulation.get_enemies()
	for dummy: Ship in dummies:
		dummy.damaged.connect(_on_damaged.bind(dummy == dummies[0]))


func _hand_over(by_hand: bool) -> void:
	_input_node.process_mode = PROCESS_MODE_INHERIT if by_hand else PROCESS_MODE_DISABLED
	_camera.lead_share = _usual_lead if by_hand else 0.0
	if _simulation.running and not by_hand:
		var player: Ship = _simulation.get_player()
		_simulation.steer(Vector2.ZERO, _simulation.get_enemies()[0].position - player.position)
		for gun: Weapon in player.get_weapons():
			gun.set_trigger(true)


func _show_readings() -> void:
	var readings: Dictionary[Label, float] = {
		%Predicted: predicted, %Measured: on_target.reading(), %Total: on_all.reading()
	}
	for label: Label in readings:
		label.text = "–" if is_nan(readings[label]) else FigureRow.text_of(readings[label])


func _on_damaged(to_shield: float, to_hull: float, _at: Vector2, is_target: bool) -> void:
	on_all.add(to_shield + to_hull, _seconds)
	if is_target:
		on_target.add(to_shield + to_hull, _seconds)


func _on_stepped() -> void:
	_seconds += 1.0 / Engine.physics_ticks_per_second
	_show_readings()
