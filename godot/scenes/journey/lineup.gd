class_name Lineup
extends HBoxContainer
## The ships that a route leads to, in whatever room its card has to spare. One is loaded in each
## frame, so that the screen opens at once.

const PICTURE: PackedScene = preload("res://scenes/menus/catalogue/entry_picture.tscn")
const LEAST_SIDE: float = 48.0
const USUAL_SIDE: float = 68.0
const BOSS_SIDE: float = 140.0

var _waiting: Array[SpawnView] = []
var _room: Vector2


func _process(_delta: float) -> void:
	if _waiting.is_empty():
		return
	var enemy: SpawnView = _waiting.pop_front()
	var side: float = minf(BOSS_SIDE if enemy.rank == Ship.BOSS else USUAL_SIDE, _room.y)
	if side > _room.x:
		return
	_room.x -= side + get_theme_constant(&"separation")
	var picture: EntryPicture = PICTURE.instantiate()
	picture.portrait_size = side
	picture.size_flags_vertical = SIZE_SHRINK_CENTER
	add_child(picture)
	picture.show_ship(enemy.kind)


## One of each kind, and the bosses first.
func show_enemies(enemies: Array[SpawnView], room: Vector2) -> void:
	RowList.clear(self)
	_waiting.clear()
	_room = room
	if room.y < LEAST_SIDE:
		return
	for enemy: SpawnView in enemies:
		var is_alike: Callable = func(other: SpawnView) -> bool: return other.kind == enemy.kind
		if enemy.is_ship and not _waiting.any(is_alike):
			_waiting.insert(0 if enemy.rank == Ship.BOSS else _waiting.size(), enemy)
