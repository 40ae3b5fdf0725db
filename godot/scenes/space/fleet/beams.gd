extends DressingPart
## The beam of each [Weapon] of a ship. A beam's look is made when it fires, as most never do.

@export var looks: LookShelf
## A beam is in this group while it shines.
@export var shining_group: StringName = &"shining_beams"

var _beams: Dictionary[Weapon, BeamLook] = {}
var _looks_made: Dictionary[Weapon, StringName] = {}

@onready var _weapons: Array[Weapon] = ship.get_weapons()


func pace() -> Pace:
	return Pace.SIGNALS


func refresh() -> void:
	for weapon: Weapon in _weapons:
		if weapon.is_beaming():
			_shine(weapon)
		elif _beams.has(weapon) and _beams[weapon].visible:
			_beams[weapon].hide_beam()
			_beams[weapon].remove_from_group(shining_group)


func _shine(weapon: Weapon) -> void:
	if _looks_made.get(weapon) != weapon.get_look():
		if _beams.has(weapon):
			_beams[weapon].free()
		_looks_made[weapon] = weapon.get_look()
		_beams[weapon] = looks.make(weapon.get_look())
		add_child(_beams[weapon])
	var beam: BeamLook = _beams[weapon]
	var was_lit: bool = beam.visible
	var start: Vector2 = weapon.get_beam_start()
	var ray: Vector2 = weapon.get_beam_end() - start
	beam.global_transform = Transform2D(ray.angle(), start)
	if not ship.is_hostile():
		beam.modulate.a = OwnEffects.core_strength()
	beam.show_beam(
		ray.length(), weapon.get_beam_half_width(), weapon.get_heat(), weapon.is_beam_hitting()
	)
	if not was_lit:
		beam.add_to_group(shining_group)
		beam.reset_physics_interpolation()
