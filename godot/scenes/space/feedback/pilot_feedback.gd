extends Node
## Shows and sounds what happens to the player: loot, abilities, warnings and death.

## Items from this rarity up are announced as they drop.
const LEAST_CHIMING_RARITY: int = 1

@export var effects: Effects
@export var camera: ChaseCamera
@export var death_size: float = 46.0

var _player: Ship

@onready var _simulation: Simulation = (owner as Space).simulation


func _ready() -> void:
	_simulation.fight.ability_used.connect(Audio.play)
	_simulation.fight.ability_ready.connect(Audio.play.bind(&"ability_ready").unbind(1))
	_simulation.inventory.item_collected.connect(Audio.play.bind(&"pickup_item").unbind(3))
	_simulation.journey.system_cleared.connect(Audio.play.bind(&"system_clear"))
	_simulation.journey.wormhole_opened.connect(Audio.play.bind(&"wormhole_open"))
	_simulation.fight.repaired.connect(_on_repaired)
	_simulation.inventory.collected.connect(_on_collected)
	_simulation.inventory.item_dropped.connect(_on_item_dropped)
	_simulation.journey.find_opened.connect(_on_find_opened)
	_simulation.journey.level_gained.connect(_on_level_gained)


func welcome(player: Ship) -> void:
	_player = player
	player.destroyed.connect(_on_destroyed)
	player.shield_broken.connect(Audio.play.bind(&"shield_down"))
	player.energy_locked.connect(Audio.play.bind(&"energy_locked"))


func _on_destroyed() -> void:
	effects.play(&"kill_boss", _player.position, _player.transform.x, death_size)
	Audio.play(&"death")
	camera.shake(1.0)


func _on_repaired(_id: int, at: Vector2) -> void:
	effects.play(&"repair", at)
	Audio.play_at(&"repaired", at)


func _on_collected(at: Vector2) -> void:
	effects.play(&"pickup", at)
	Audio.play(&"pickup")


func _on_item_dropped(at: Vector2, rarity: int) -> void:
	if rarity >= LEAST_CHIMING_RARITY:
		effects.play(&"pickup", at, Vector2.RIGHT, 20.0 * rarity)
		Audio.play_at(&"rare_drop", at)


func _on_find_opened(at: Vector2) -> void:
	effects.play(&"salvage", at)
	Audio.play_at(&"find_opened", at)


func _on_level_gained(_pilot_level: int) -> void:
	effects.play(&"level_up", _player.position)
	Audio.play(&"level_up")
