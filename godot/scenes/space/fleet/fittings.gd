extends DressingPart
## The player's build on the hull: a fitting for each open family, which grows with its picks. The
## leading families also shed motes, one from each emitter, and the first colours the engines and
## a glow under the hull.

## A family sheds motes and colours the engines from this stage on.
const SHOWY_STAGE: int = 2

@export var emitters: Array[CPUParticles2D] = []
@export var glow: Sprite2D

var _fittings: Dictionary[StringName, Array] = {}
var _picks: Dictionary = {}


func _ready() -> void:
	if dressing.simulation != null:
		dressing.simulation.inventory.refitted.connect(_show_build)
		_show_build()


func pace() -> Pace:
	return Pace.CONDITION


func refresh() -> void:
	modulate.a = 1.0 - ship.get_cloak()


## Low shows the motes of one family only.
func apply_options() -> void:
	emitters[1].visible = not Graphics.is_low()


func _show_build() -> void:
	_picks = dressing.simulation.get_family_picks()
	for family: StringName in _picks:
		if not _fittings.has(family):
			_fittings[family] = FamilyLook.of(family).fit(dressing.hull)
	for family: StringName in _fittings:
		var stage: int = _stage_of(family)
		for sprite: Sprite2D in _fittings[family]:
			sprite.visible = stage > 0
			sprite.frame = maxi(stage - 1, 0)
	_show_leaders()


func _show_leaders() -> void:
	var leaders: Array = _picks.keys().filter(
		func(family: StringName) -> bool: return _stage_of(family) >= SHOWY_STAGE
	)
	leaders.sort_custom(func(a: StringName, b: StringName) -> bool: return _picks[a] > _picks[b])
	glow.visible = not leaders.is_empty()
	glow.self_modulate = FamilyLook.of(leaders[0]).colour if leaders else Color.TRANSPARENT
	dressing.hull.tint_flames(glow.self_modulate)
	for place: int in emitters.size():
		emitters[place].emitting = place < leaders.size()
		if place < leaders.size():
			var look: FamilyLook = FamilyLook.of(leaders[place])
			emitters[place].texture = look.symbol
			emitters[place].color = look.colour


func _stage_of(family: StringName) -> int:
	return FamilyLook.stage_at(_picks.get(family, 0))
