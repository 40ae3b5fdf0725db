extends Sparring
## Strips of frames, for what one picture cannot show: a row for each weapon, and for each rank
## of kill.

const GUNS: LookShelf = preload("res://scenes/space/shelves/guns.tres")
const LEVEL := 15
const LONGEST_WAIT_FRAMES := 600
## Each row has two frames after a shot and two after a hit.
const WEAPON_CELL := Vector2i(480, 120)
const KILL_CELL := Vector2i(240, 240)
## The frames between two pictures of a kill.
const KILL_STEPS := [1, 1, 2, 2, 3, 5, 7, 10]
## The kind and rank, the width of the part that is pictured, and the frames before the first.
const KILLS := [
	[&"drone", Ship.NORMAL, 240, 0],
	[&"strafer", Ship.NORMAL, 240, 0],
	[&"turret", Ship.NORMAL, 240, 0],
	[&"strafer", Ship.ELITE, 320, 0],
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
	var weapons := Array(Trials.weapons(simulation)).filter(func(id): return GUNS.has_look(id))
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
		await skip(2.5)
		game.get_node("%Space/Camera").lean = (
			(enemy.position - simulation.get_player().position) / 2.0
		)
		await skip(0.5)
		var at := await _finish_off()
		await frames(kills[row][3])
		for column: int in KILL_STEPS.size():
			await frames(KILL_STEPS[column] - 1)
			await _cut(at, Vector2i.ONE * kills[row][2], KILL_CELL, Vector2i(column, row))
			await frames()


## Has the player deal the last blow, and says where the enemy was.
func _finish_off() -> Vector2:
	var places := []
	enemy.destroyed.connect(func(): places.append(enemy.position))
	var attack := Shipyard.attack.bind(simulation)
	simulation.stepped.connect(attack)
	var wear := enemy.get_shield() + enemy.get_hull() * 0.9
	enemy.take_damage(Scenario.OVERKILL if enemy.rank == Ship.BOSS else wear)
	await _undrawn_until(enemy.destroyed)
	simulation.stepped.disconnect(attack)
	for gun: Weapon in simulation.get_player().get_weapons():
		gun.set_trigger(false)
	return places[0]


func _open(quality: StringName) -> void:
	Options.set_choice(&"quality", quality)
	Options.set_flag(&"damage_numbers", false)
	await open_game(LEVEL)
	await square_up()
	game.get_node("%Hud").offset = Vector2.DOWN * 10_000.0
	game.get_node("%Space/FlightInput").set_physics_process(false)
	game.get_node("%Space/Camera").lead_share = 0.0
	sparing = false


func _undrawn_until(moment: Signal) -> void:
	RenderingServer.render_loop_enabled = false
	var came := []
	moment.connect(func(..._rest): came.append(true), CONNECT_ONE_SHOT)
	for _frame: int in LONGEST_WAIT_FRAMES:
		await get_tree().process_frame
		if came:
			break
	assert_false(came.is_empty(), str(moment))
	RenderingServer.render_loop_enabled = true


## Puts the part of this frame that lies round [param centre] into a cell of the sheet.
func _cut(centre: Vector2, size: Vector2i, cell: Vector2i, place: Vector2i) -> void:
	var frame := await super.photograph()
	var corner := Vector2i(get_viewport().canvas_transform * centre) - size / 2
	corner = corner.clamp(Vector2i.ZERO, frame.get_size() - size)
	var part := frame.get_region(Rect2i(corner, size))
	part.resize(cell.x, cell.y)
	_sheet.blit_rect(part, Rect2i(Vector2i.ZERO, cell), place * cell)
