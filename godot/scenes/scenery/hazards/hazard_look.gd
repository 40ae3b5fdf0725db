class_name HazardLook
extends Node2D
## Shows a hazard's area, warning and strike by passing its state to the child sheets' shaders.

## No shader shows anything of a strike that began this many seconds ago.
const LONG_AGO: float = 2.0

## Hides the hazard between strikes.
@export var hidden_when_idle: bool = false
## Repeats the cue of its kind, as often as that allows, while the player is near.
@export var rumbles: bool = false
## How long a strike takes to die away.
@export var fade_seconds: float = 0.3
## Sheets that are left out when the hazard is a lane.
@export var disc_only: Array[ShaderSheet] = []
## Stands at the end of a lane.
@export var far_end: Node2D

## The radius of the star that it lies round, or 0. Set it before [method setup].
var core: float = 0.0

var _sheets: Array[ShaderSheet] = []
var _warning: float = 0.0
var _active: bool = false
var _strike: float = 0.0
var _strike_age: float = LONG_AGO


func _process(delta: float) -> void:
	_strike_age = minf(_strike_age + delta, LONG_AGO)
	if not _active:
		_strike = move_toward(_strike, 0.0, delta / fade_seconds)
	_refresh()
	set_process(_strike_age < LONG_AGO or (_strike > 0.0 and not _active))


## A length of 0 makes a disc; any other makes a lane along +X with `radius` as its half-width.
func setup(radius: float, length: float) -> void:
	_sheets.assign(get_children().filter(func(child: Node) -> bool: return child is ShaderSheet))
	var pattern: Vector2 = Vector2(randf(), randf())
	for sheet: ShaderSheet in _sheets:
		sheet.radius = radius
		sheet.length = length
		sheet.put(&"seed", pattern)
	if far_end != null:
		far_end.position.x = length
	_refresh()


## `warning` runs from 0 to 1 before a strike, and is 0 when the hazard is idle.
func set_state(warning: float, active: bool) -> void:
	if warning != _warning or active != _active:
		set_process(true)
	if active and not _active:
		_strike_age = 0.0
		_strike = 1.0
	_warning = 0.0 if active else warning
	_active = active


## Takes the player's ship while the hazard acts on it, and otherwise null.
func hold(_ship: Node2D) -> void:
	pass


func _refresh() -> void:
	var shown: bool = not hidden_when_idle or _warning > 0.0 or _strike > 0.0
	for sheet: ShaderSheet in _sheets:
		sheet.visible = shown and not (sheet.length > 0.0 and sheet in disc_only)
		sheet.put(&"warning", _warning)
		sheet.put(&"strike", _strike)
		sheet.put(&"strike_age", _strike_age)
