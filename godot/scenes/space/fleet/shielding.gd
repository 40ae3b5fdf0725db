extends DressingPart
## The shell round a ship that cannot be hurt, and the link from a part that makes it so.

## As in shell.gdshader.
const RIM: float = 0.88
const LINK_WIDTH: float = 36.0
## Its width, in the part's radii.
const HALO_SIZE: float = 7.0
const CLOSING_SECONDS: float = 0.2

@export var shell: MeshInstance2D
@export var link: LightStrip
## Behind a part that shields.
@export var halo: Sprite2D

var _closing: Tween


func _ready() -> void:
	link.visible = ship.is_shielding()
	halo.visible = link.visible
	halo.scale = Vector2.ONE * ship.get_radius() * HALO_SIZE / halo.texture.get_size()
	set_physics_process(link.visible)


# After the simulation's tick, as both ends move.
func _physics_process(_delta: float) -> void:
	var host: Ship = ship.get_host()
	if host == null or not dressing.visible:
		return
	var way: Vector2 = to_local(host.global_position)
	link.rotation = way.angle()
	link.position = way.normalized() * ship.get_radius() * 0.5
	link.stretch(way.length() - link.position.length(), LINK_WIDTH)


func pace() -> Pace:
	return Pace.CONDITION


func refresh() -> void:
	modulate.a = 1.0 - ship.get_cloak()
	if ship.is_shielded() == shell.visible:
		return
	shell.visible = ship.is_shielded()
	if _closing != null:
		_closing.kill()
	if shell.visible:
		shell.scale = Vector2.ONE * ship.get_guard_radius() / RIM
		(shell.material as ShaderMaterial).set_shader_parameter(&"radius", ship.get_guard_radius())
		_closing = create_tween()
		_closing.tween_property(shell, ^"modulate:a", 1.0, CLOSING_SECONDS).from(0.0)
