class_name ActStrip
extends Control
## Lights the icon of each talent or perk that acts, and holds it while its status is on the ship.
##
## It has few places, and an icon keeps its own until it has faded. The more of them are lit, the
## longer each then rests, so that those which act seldom are seen too.

@export var places: int = 6
@export var icon_size: float = 40.0
@export var gap: float = 4.0
@export var lit_seconds: float = 2.0
@export var rise_seconds: float = 0.12
@export var fade_seconds: float = 0.6
## For each other icon that is lit.
@export var rest_seconds: float = 1.0

## Null for a free place.
var _lights: Array[Light] = []
var _resting_until: Dictionary[StringName, float] = {}
var _clock: float = 0.0

@onready var _simulation: Simulation = (owner as Hud).simulation


class Light:
	var giver: StringName
	var icon: Texture2D
	var since: float
	var until: float
	var stacks: int = 0


func _ready() -> void:
	_lights.resize(places)
	_simulation.fight.acted.connect(_on_acted)
	_simulation.system_entered.connect(_clear.unbind(1))
	_simulation.inventory.refitted.connect(_clear)


func _process(delta: float) -> void:
	_clock += delta
	for place: int in places:
		var light: Light = _lights[place]
		if light != null and (_clock > light.until - fade_seconds or _age(light) < 2.0):
			queue_redraw()
			if _clock >= light.until:
				_lights[place] = null


func _draw() -> void:
	for place: int in places:
		if _lights[place] != null:
			_draw_light(_lights[place], Vector2(place * (icon_size + gap), 0.0))


## Call it a few times a second.
func show_statuses() -> void:
	var stacks: Dictionary = _simulation.get_status_stacks()
	for giver: StringName in stacks:
		if _light_of(giver) == null:
			_light_up(giver)
	for light: Light in _lights:
		if light == null:
			continue
		var count: int = stacks.get(light.giver, 0)
		if count > 0:
			light.until = maxf(light.until, _clock + fade_seconds * 1.5)
		if count != light.stacks:
			light.stacks = count
			queue_redraw()


## The stacks beside each icon that is lit, by the id of its giver; 0 for one without a status.
func lit() -> Dictionary[StringName, int]:
	var all: Dictionary[StringName, int] = {}
	for light: Light in _lights:
		if light != null:
			all[light.giver] = light.stacks
	return all


func _on_acted(_ship: int, giver: StringName, _at: Vector2) -> void:
	if _clock >= _resting_until.get(giver, 0.0) and null in _lights:
		var rest: float = rest_seconds * (places - _lights.count(null))
		_resting_until[giver] = _clock + lit_seconds + rest
		_light_up(giver)


func _light_up(id: StringName) -> void:
	var giver: GiverView = _simulation.get_giver(id)
	var place: int = _lights.find(null)
	if giver == null or place < 0 or _light_of(giver.id) != null:
		return
	var light: Light = Light.new()
	light.giver = giver.id
	light.icon = _icon_of(giver)
	light.since = _clock
	light.until = _clock + lit_seconds
	_lights[place] = light
	show()


func _light_of(giver: StringName) -> Light:
	for light: Light in _lights:
		if light != null and light.giver == giver:
			return light
	return null


func _clear() -> void:
	_lights.fill(null)
	_resting_until.clear()
	hide()


## In rises.
func _age(light: Light) -> float:
	return (_clock - light.since) / rise_seconds


func _draw_light(light: Light, at: Vector2) -> void:
	var strength: float = minf(minf(_age(light), (light.until - _clock) / fade_seconds), 1.0)
	var tint: Color = Color(Color.WHITE, strength)
	draw_texture_rect(light.icon, Rect2(at, Vector2.ONE * icon_size), false, tint)
	if light.stacks > 1:
		var font: Font = get_theme_font(&"font", &"HudLabel")
		var foot: Vector2 = at + Vector2(0.0, icon_size)
		var text: String = str(light.stacks)
		var right: HorizontalAlignment = HORIZONTAL_ALIGNMENT_RIGHT
		draw_string_outline(font, foot, text, right, icon_size, 18, 8, Color(Color.BLACK, strength))
		draw_string(font, foot, text, right, icon_size, 18, tint)


static func _icon_of(giver: GiverView) -> Texture2D:
	match giver.kind:
		&"talent":
			return Icons.talent(giver.id)
		&"perk":
			return Icons.perk(giver.id)
	return Icons.manoeuvre(giver.id)
