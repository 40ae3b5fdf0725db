class_name JourneyMap
extends Control
## The whole journey as a river of suns, one for each system, through the colours of the regions.
## It is magnified round the ship, so that the next few systems can be told apart.

## The share of the width that goes to the systems round the ship.
const LENS_SHARE: float = 0.36
## Half of that share goes to those within so many systems.
const LENS_REACH: float = 6.0
const MARGIN: float = 12.0
const FONT_SIZE: int = 16
const LABELS_HEIGHT: float = 20.0
const LABEL_GAP: float = 8.0
## Suns that are further apart than this keep to the way; those that crowd spread out from it.
const ROOMY_GAP: float = 5.0

@export var glow: Texture2D
@export var disc: Texture2D

var _regions: Array[Milestone] = []
var _guardians: Array[Milestone] = []
var _here: int = 1
var _destination: int = 2
var _last: int = 2
var _taken: Array[Rect2] = []


func _draw() -> void:
	if _regions.is_empty():
		return
	for index: int in _regions.size():
		_draw_nebula(index)
	for index: int in _regions.size():
		_draw_suns(index)
	_draw_way()
	_taken.clear()
	_draw_guardians()
	_draw_ship()
	_draw_names()


func _get_tooltip(at: Vector2) -> String:
	for guardian: Milestone in _guardians:
		if place_of(guardian.level).distance_to(at) < MARGIN:
			return "%s · %s" % [guardian.title, tr("System %d") % guardian.level]
	for index: int in range(_regions.size() - 1, -1, -1):
		var region: Milestone = _regions[index]
		if place_of(region.level).x <= at.x:
			return "%s · %d–%d" % [region.title, region.level, _end_of(index) - 1]
	return ""


func show_journey(journey: GameJourney, here: int, destination: int) -> void:
	_last = maxi(journey.get_last_level(), destination)
	_regions = journey.get_regions().filter(_is_on_the_way)
	_guardians = journey.get_guardians().filter(_is_on_the_way)
	_here = here
	_destination = destination
	queue_redraw()


## Where a system lies on the way.
func place_of(level: float) -> Vector2:
	var index: int = _region_at(level)
	var inside: float = inverse_lerp(_regions[index].level, _end_of(index), level)
	var near: float = inverse_lerp(_lens(1.0), _lens(_last + 1.0), _lens(level))
	var share: float = lerpf((index + inside) / _regions.size(), near, LENS_SHARE)
	var x: float = lerpf(MARGIN, size.x - MARGIN, share)
	return Vector2(x, size.y / 2.0 + sin(x / 47.0) * _half_depth() * 0.3)


func _is_on_the_way(milestone: Milestone) -> bool:
	return milestone.level <= _last


func _lens(level: float) -> float:
	var away: float = (level - _here) / LENS_REACH
	return away / (1.0 + absf(away))


func _half_depth() -> float:
	return size.y / 2.0 - LABELS_HEIGHT


func _region_at(level: float) -> int:
	var index: int = _regions.size() - 1
	while index > 0 and _regions[index].level > level:
		index -= 1
	return index


## The first level after a region.
func _end_of(index: int) -> int:
	return _regions[index + 1].level if index + 1 < _regions.size() else _last + 1


func _draw_nebula(index: int) -> void:
	var look: RegionLook = RegionLook.of(_regions[index].id)
	var from: float = place_of(_regions[index].level).x
	var to: float = place_of(_end_of(index)).x
	var puffs: int = ceili((to - from) / 22.0)
	for puff: int in puffs:
		var at: Vector2 = Vector2(lerpf(from, to, (puff + 0.5) / puffs), size.y / 2.0)
		at.y += _scatter(index * 31 + puff) * _half_depth() * 0.4
		var gas: Color = look.accent_colour if puff % 2 else look.gas_colour
		gas.v = 0.85
		_stamp(glow, at, minf(size.y, 96.0), Color(gas, 0.75))
	if index > 0:
		var border: Color = Color(HudStyle.colour(&"muted"), 0.3)
		draw_line(Vector2(from, LABELS_HEIGHT), Vector2(from, size.y - 4.0), border)


## Those that are behind the ship are lit.
func _draw_suns(index: int) -> void:
	var colour: Color = RegionLook.of(_regions[index].id).star_hot_colour
	var next: Vector2 = place_of(_regions[index].level)
	for level: int in range(_regions[index].level, _end_of(index)):
		var at: Vector2 = next
		next = place_of(level + 1)
		var room: float = minf((next.x - at.x) / ROOMY_GAP, 1.0)
		at.y += _scatter(level) * _half_depth() * (1.0 - room)
		var width: float = lerpf(2.0 + absf(_scatter(-level)), 5.0, room * room)
		var light: float = lerpf(0.3, 1.0, sqrt(room)) * (1.0 if level <= _here else 0.65)
		_stamp(disc, at, width, Color(colour, light))


func _draw_way() -> void:
	_draw_stretch(1, _here, Color(HudStyle.colour(&"accent"), 0.8), 1.0)
	_draw_stretch(_here, _last, Color(HudStyle.colour(&"text"), 0.22), 0.5)
	_draw_stretch(_here, _destination, HudStyle.colour(&"credits"), 1.5)


func _draw_stretch(from: int, to: int, colour: Color, width: float) -> void:
	var points: PackedVector2Array = []
	for level: int in range(from, to + 1):
		var at: Vector2 = place_of(level)
		if level in [from, to] or at.x - points[-1].x > 2.0:
			points.append(at)
	if points.size() > 1:
		draw_polyline(points, colour, SmoothLine.width(width), true)


func _draw_guardians() -> void:
	var next: Milestone = null
	for guardian: Milestone in _guardians:
		if guardian.level > _here and next == null:
			next = guardian
		else:
			var colour: StringName = &"bad" if guardian.level > _here else &"muted"
			_badge(&"boss", place_of(guardian.level), 13.0, colour)
	if next != null:
		_stamp(glow, place_of(next.level), 64.0, HudStyle.colour(&"hostile"))
		_badge(&"boss", place_of(next.level), 22.0, &"hostile")
	var at: Vector2 = place_of(_destination)
	var is_guarded: bool = next != null and next.level == _destination
	draw_circle(
		at,
		15.0 if is_guarded else 6.0,
		HudStyle.colour(&"credits"),
		false,
		SmoothLine.width(1.0),
		true
	)
	_write_above(_destination, &"credits")
	if next != null:
		_write_above(next.level, &"bad")


func _draw_ship() -> void:
	var at: Vector2 = place_of(_here) - Vector2(4.0, 0.0)
	_stamp(glow, at, 56.0, HudStyle.colour(&"accent"))
	_badge(&"player", at, 18.0, &"text")


## The destination's region is always named, and the others as far as there is room.
func _draw_names() -> void:
	var chosen: int = _region_at(_destination)
	for index: int in [chosen] + range(_regions.size()):
		var region: Milestone = _regions[index]
		var from: float = place_of(region.level).x
		var room: float = place_of(_end_of(index)).x - from - LABEL_GAP
		var is_named: bool = index == chosen or _width_of(region.title) < room
		var words: String = region.title if is_named else str(region.level)
		var corner: Vector2 = Vector2(from + LABEL_GAP / 2.0, size.y - LABELS_HEIGHT)
		_write(words, corner, &"text" if index == chosen else &"muted")


func _write_above(level: int, colour: StringName) -> void:
	_write(str(level), Vector2(place_of(level).x - _width_of(str(level)) / 2.0, 0.0), colour)


## Writes nothing where something else has been written.
func _write(words: String, corner: Vector2, colour: StringName) -> void:
	var box: Rect2 = Rect2(corner, Vector2(_width_of(words), LABELS_HEIGHT))
	box.position.x = clampf(box.position.x, 0.0, size.x - box.size.x)
	if _taken.any(box.grow_individual(LABEL_GAP / 2.0, 0.0, LABEL_GAP / 2.0, 0.0).intersects):
		return
	_taken.append(box)
	var foot: Vector2 = (box.position + Vector2(0.0, FONT_SIZE)).round()
	var font: Font = get_theme_default_font()
	draw_string(
		font, foot, words, HORIZONTAL_ALIGNMENT_LEFT, -1, FONT_SIZE, HudStyle.colour(colour)
	)


func _width_of(words: String) -> float:
	var font: Font = get_theme_default_font()
	return font.get_string_size(words, HORIZONTAL_ALIGNMENT_LEFT, -1, FONT_SIZE).x


func _badge(glyph: StringName, at: Vector2, width: float, colour: StringName) -> void:
	_stamp(Icons.glyph(glyph), at, width + 4.0, Color.BLACK)
	_stamp(Icons.glyph(glyph), at, width, HudStyle.colour(colour))


func _stamp(texture: Texture2D, at: Vector2, width: float, colour: Color) -> void:
	var extent: Vector2 = Vector2(width, width)
	draw_texture_rect(texture, Rect2(at - extent / 2.0, extent), false, colour)


## From -1 to 1, more often near 0, and always the same for one [param number].
static func _scatter(number: int) -> float:
	var bits: int = hash(number)
	return ((bits & 255) + (bits >> 8 & 255)) / 255.0 - 1.0
