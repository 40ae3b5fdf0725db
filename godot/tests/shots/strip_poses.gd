extends Sparring
## Strips of frames, for what one picture cannot show: a row for each weapon, and for each rank
## of kill.

const LEVEL := 15
## Each row has two frames after a shot and two after a hit.
const WEAPON_CELL := Vector2i(480, 120)
const KILL_CELL := Vector2i(240, 240)
## The frames between two pictures of a kill.
const KILL_STEPS := [1, 1, 2, 2, 3, 5, 7, 10]
## The kind and rank, the width of the part that is pictured, and the frames before the first.
const KILLS := [
	[&"drone", Ship.NORMAL, 240, 0],
	[&"strafer", Ship.NORMAL, 240, 0],
	[&"carrier", Ship.NORMAL, 360, 0],
	[&"rusher", Ship.ELITE, 360, 0],
	[&"warden", Ship.BOSS, 600, 31],
]

var _sheet: Image


func poses() -> Dictionary[String, Callable]:
	return {
		strip_weapons = _weapons,
		strip_kills = _kills.bind(KILLS, &"medium"),
		strip_low = _kills.bind(KILLS.slice(1, 4), &"low"),
	}


func settle() -> void:
	pass


func photograph() -> Image:
	return _sheet


func _weapons() -> void:
	await _open(&"medium")
	var weapons := Array(Trials.weapons(simulation)).filter(
		preload("res://scenes/space/shelves/guns.tres").has_look
	)
	_sheet = Image.create(
		WEAPON_CELL.x * 4, WEAPON_CELL.y * weapons.size(), false, Image.FORMAT_RGB8
	)
	for row: int in weapons.size():
		assert_eq(Trials.weapon_range(simulation, weapons[row], LEVEL, false, true), "")
		await skip(2.0)
		var player := simulation.get_player()
		var target := simulation.get_enemies()[0]
		var gun := player.get_weapons()[0]
		simulation.steer(Vector2.ZERO, target.position - player.position)
		gun.set_trigger(true)
		for column: int in 4:
			if column % 2 == 0:
				await _undrawn_until(gun.fired if column == 0 else target.damaged)
			else:
				await frames()
			await _cut(
				player.position + Vector2(195, 0), WEAPON_CELL, WEAPON_CELL, Vector2i(column, row)
			)


func _kills(kills: Array, quality: StringName) -> void:
	await _open(quality)
	var size := KILL_CELL * Vector2i(KILL_STEPS.size(), kills.size())
	_sheet = Image.create(size.x, size.y, false, Image.FORMAT_RGB8)
	for row: int in kills.size():
		assert_eq(Trials.duel(simulation, kills[row][0], kills[row][1], LEVEL), "")
		await square_up(kills[row][0])
		await skip(4.0)
		var at := await _finish_off()
		await frames(kills[row][3])
		for column: int in KILL_STEPS.size():
			await frames(KILL_STEPS[column] - 1)
			await _cut(at, Vector2i.ONE * kills[row][2], KILL_CELL, Vector2i(column, row))
			await frames()


## Has the player deal the last blow, and says where the enemy was.
func _finish_off() -> Vector2:
	var hull := enemy.get_node("Hull")
	for part_ship: Ship in parts_of(enemy):
		part_ship.take_damage(Scenario.OVERKILL)
	while enemy.get_hull() > enemy.get_max_hull() * 0.02:
		enemy.take_damage(enemy.get_max_hull() * 0.01)
	var attack := Shipyard.attack.bind(simulation)
	simulation.stepped.connect(attack)
	if enemy.rank == Ship.BOSS:
		enemy.take_damage(Scenario.OVERKILL)
	await _undrawn_until(enemy.destroyed)
	simulation.stepped.disconnect(attack)
	for gun: Weapon in simulation.get_player().get_weapons():
		gun.set_trigger(false)
	return hull.global_position


func _open(quality: StringName) -> void:
	Options.set_choice(&"quality", quality)
	await open_game(LEVEL)
	await square_up()
	game.get_node("%Hud").hide()
	game.get_node("%Space/FlightInput").set_physics_process(false)
	sparing = false


func _undrawn_until(moment: Signal) -> void:
	RenderingServer.render_loop_enabled = false
	await moment
	RenderingServer.render_loop_enabled = true


## Puts the part of this frame that lies round [param centre] into a cell of the sheet.
func _cut(centre: Vector2, size: Vector2i, cell: Vector2i, place: Vector2i) -> void:
	var frame := await super.photograph()
	var corner := Vector2i(get_viewport().canvas_transform * centre) - size / 2
	var part := frame.get_region(Rect2i(corner, size))
	part.resize(cell.x, cell.y)
	_sheet.blit_rect(part, Rect2i(Vector2i.ZERO, cell), place * cell)
