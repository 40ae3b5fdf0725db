extends DressingPart
## The player's build on the hull: a fitting for each open family, which grows with its picks. The
## leading families also shed motes, one from each child, and the first colours the engines.

## A family sheds motes and colours the engines from this stage on.
const SHOWY_STAGE: int = 2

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
	for motes: Node2D in get_children():
		motes.visible = motes.get_index() == 0 or not Graphics.is_low()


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
	dressing.hull.tint_flames(FamilyLook.of(leaders[0]).colour if leaders else Color.TRANSPARENT)
	for motes: CPUParticles2D in get_children():
		motes.emitting = motes.get_index() < leaders.size()
		if motes.emitting:
			var look: FamilyLook = FamilyLook.of(leaders[motes.get_index()])
			motes.texture = look.symbol
			motes.color = look.colour


func _stage_of(family: StringName) -> int:
	return FamilyLook.stage_at(_picks.get(family, 0))
