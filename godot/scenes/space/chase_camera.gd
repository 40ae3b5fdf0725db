class_name ChaseCamera
extends Camera2D
## Follows the player's ship, and looks a little way toward where it aims. It shifts and draws back
## to keep its [member subjects] in view too.
##
## It moves once a frame, between the ship's last two ticks, just as the ship is drawn.

## The share of the way from the middle of the window to the cursor that the view leans.
@export var lead_share: float = 0.2
## In world units.
@export var longest_lead: float = 150.0
@export var autopilot_lead: float = 70.0
@export var stick_lead: float = 100.0
## How quickly the lead catches up, as a rate a second.
@export var lead_response: float = 5.0
## How quickly the view catches up with the ship. The slack lets a dash be felt.
@export var follow_response: float = 14.0

@export_group("Subjects")
## The room that the ship keeps round itself, in world units. It is doubled among several.
@export var elbow_room: float = 95.0
## The room round a subject, in world units. The view lags, and a subject that was let right up to a
## panel would slip behind it.
@export var subject_room: float = 55.0
## In place of [member lead_response], while there are subjects.
@export var framing_response: float = 8.0
## As a share of the usual zoom.
@export var least_zoom: float = 0.5
## Rates a second. It comes back in slowly, or it would breathe as the ships circle each other.
@export var drawing_back_response: float = 4.0
@export var closing_in_response: float = 0.3
@export var release_response: float = 1.2

@export_group("Shake")
## In world units, at full strength.
@export var widest_shake: float = 22.0
@export var shake_seconds: float = 0.7
@export var shake_noise: Noise
@export var widest_kick: float = 14.0
## How quickly the view comes back from a kick, as a rate a second.
@export var kick_response: float = 13.0

## The part of the world that is on screen.
var view: Rect2 = Rect2()
var velocity: Vector2 = Vector2.ZERO
## Added to the lead, by whatever has a reason to turn the view.
var lean: Vector2 = Vector2.ZERO
## Circles of x, y and radius, of which the last matters most.
var subjects: PackedVector3Array = []
## What the zoom is with no subjects.
var usual_zoom: float = 1.0

var _framing: Framing = Framing.new()
var _zoom_share: float = 1.0
var _ship: Ship
var _last_tick_at: Vector2 = Vector2.ZERO
var _anchor: Vector2 = Vector2.ZERO
var _lead: Vector2 = Vector2.ZERO
var _shake: float = 0.0
var _kick: Vector2 = Vector2.ZERO
var _shake_share: float = 1.0
var _world_zoom: float = 1.0
var _clock: float = 0.0

@onready var _simulation: Simulation = (owner as Space).simulation


func _ready() -> void:
	Options.changed.connect(_read_options)
	(owner as Space).glanced.connect(_measure_room)
	_read_options()
	_framing.measure(get_viewport_rect().size, [])


func _physics_process(_delta: float) -> void:
	if is_instance_valid(_ship):
		_last_tick_at = _ship.position


# Runs during a pause too, when the window or the options may change.
func _process(delta: float) -> void:
	if is_instance_valid(_ship) and not get_tree().paused:
		_chase(delta)
		_tremble(delta)
	_frame()


## Cuts straight to [param ship].
func follow(ship: Ship) -> void:
	_ship = ship
	_last_tick_at = ship.position
	_anchor = ship.position
	_lead = Vector2.ZERO
	_zoom_share = 1.0
	_shake = 0.0
	_kick = Vector2.ZERO
	velocity = Vector2.ZERO
	offset = Vector2.ZERO
	_frame()


## [param strength] runs from 0 to 1. Shakes do not add up, so a busy fight stays readable.
func shake(strength: float) -> void:
	_shake = maxf(_shake, minf(strength, 1.0))


## A shake that weakens with its distance from the view, to nothing a screen away.
func shake_from(at: Vector2, strength: float) -> void:
	shake(strength * (1.0 - smoothstep(0.25, 1.0, at.distance_to(position) / view.size.x)))


## Knocks the view along [param way], in world units, from where it settles back.
func kick(way: Vector2) -> void:
	_kick = (_kick + way).limit_length(widest_kick)


func _chase(delta: float) -> void:
	var between: float = Engine.get_physics_interpolation_fraction()
	var gap: Vector2 = _last_tick_at.lerp(_ship.position, between) - _anchor
	_anchor += gap * (1.0 - exp(-follow_response * delta))
	var lead: Vector2 = _wanted_lead() + lean
	if subjects.is_empty():
		_zoom_share = lerpf(_zoom_share, 1.0, 1.0 - exp(-release_response * delta))
	else:
		lead = _take_in_subjects(lead, delta)
	var response: float = lead_response if subjects.is_empty() else framing_response
	_lead = _lead.lerp(lead, 1.0 - exp(-response * delta))
	velocity = _ship.get_velocity() if _ship.visible else Vector2.ZERO


## Eases the zoom, and returns the nearest lead to [param lead] that shows them and the ship.
func _take_in_subjects(lead: Vector2, delta: float) -> Vector2:
	var circles: PackedVector3Array = []
	for subject: Vector3 in subjects:
		circles.append(subject + Vector3(0.0, 0.0, subject_room))
	circles.append(Vector3(_anchor.x, _anchor.y, elbow_room * mini(subjects.size(), 2)))
	# Of several, one that cannot be shown anyway must not press the ship to the window's edge.
	while circles.size() > 2 and _framing.zoom_for(circles) < usual_zoom * least_zoom:
		circles.remove_at(0)
	var share: float = clampf(_framing.zoom_for(circles) / usual_zoom, least_zoom, 1.0)
	var response: float = drawing_back_response if share < _zoom_share else closing_in_response
	_zoom_share = lerpf(_zoom_share, share, 1.0 - exp(-response * delta))
	return _framing.centre_for(circles, usual_zoom * _zoom_share, _anchor + lead) - _anchor


func _measure_room() -> void:
	if not subjects.is_empty():
		_framing.measure(get_viewport_rect().size, HudPanels.rects(get_tree()))


func _wanted_lead() -> Vector2:
	if not _ship.visible:
		return Vector2.ZERO
	if _simulation.autopilot:
		return _ship.get_aim() * autopilot_lead
	if Options.device.aims_by_stick:
		return _ship.get_aim() * stick_lead
	var cursor: Vector2 = get_viewport().get_mouse_position() - get_viewport_rect().get_center()
	return (cursor / zoom * lead_share).limit_length(longest_lead)


func _tremble(delta: float) -> void:
	_clock += delta
	_shake = move_toward(_shake, 0.0, delta / shake_seconds)
	var sway: Vector2 = Vector2(shake_noise.get_noise_1d(_clock), shake_noise.get_noise_1d(-_clock))
	offset = (sway * _shake * _shake * widest_shake + _kick) * _shake_share
	_kick *= exp(-kick_response * delta)


func _frame() -> void:
	# The window's scale is the interface's, and the world shares only the density with it.
	usual_zoom = _world_zoom * Options.window.density / get_window().content_scale_factor
	zoom = Vector2.ONE * usual_zoom * _zoom_share
	position = _anchor + _lead
	var size: Vector2 = get_viewport_rect().size / zoom
	view = Rect2(position - size / 2.0, size)
	force_update_scroll()


func _read_options() -> void:
	_world_zoom = Options.settings.get_number(&"world_zoom")
	_shake_share = Options.settings.get_number(&"shake")
