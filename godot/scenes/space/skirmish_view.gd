class_name SkirmishView
extends Fleet
## Draws a [Skirmish] with the game's own looks. The skirmish adds it beside its ships.

@export var shot_looks: LookShelf
@export var effects: Effects

var skirmish: Skirmish

var _multimeshes: Array[MultiMesh] = []


func _ready() -> void:
	for id: String in skirmish.get_shot_looks():
		var layer: MultiMeshInstance2D = shot_looks.make(id)
		$Shots.add_child(layer)
		_multimeshes.append(layer.multimesh)
	skirmish.ship_appeared.connect(_on_ship_appeared)
	skirmish.fight.arced.connect(effects.arc)
	skirmish.fight.blasted.connect(_burst.bind(&"blast").unbind(1))
	skirmish.fight.ship_destroyed.connect(_on_ship_destroyed)


func _process(_delta: float) -> void:
	var lag: float = 1.0 - Engine.get_physics_interpolation_fraction()
	skirmish.fill_all_shots(_multimeshes, lag * get_physics_process_delta_time())


func _physics_process(_delta: float) -> void:
	var ships: Array[Ship] = skirmish.get_ships()
	if ships.is_empty():
		queue_free()
	for ship: Ship in ships:
		if ship.has_node(^"Dressing"):
			(ship.get_node(^"Dressing") as ShipDressing).review()
		elif ship.get_node_or_null(^"Hull") is HullLook:
			_dress(ship)
			# The ship may outlast this view, whose clock the dressing reads.
			tree_exiting.connect(_dressings[-1].queue_free)


func _on_ship_appeared(id: int, kind: StringName) -> void:
	var ship: Ship = _make(kind)
	skirmish.attach(ship, id)
	_add(ship)


func _on_ship_destroyed(_id: int, at: Vector2, radius: float, _rank: int) -> void:
	_burst(at, radius, &"kill")


func _burst(at: Vector2, radius: float, id: StringName) -> void:
	effects.play(id, at, Vector2.RIGHT, radius)
