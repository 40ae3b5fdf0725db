class_name BurstLayer
extends CPUParticles2D
## One emitter of a [Burst]. Its amount is the amount at Ultra quality.

## The share of the particles that each quality keeps.
const QUALITY_SHARES: Array[float] = [0.35, 0.65, 1.0]

## Seconds from the start of the burst.
@export var delay: float = 0.0
## Below this quality the layer is left out.
@export_enum("Low", "Medium", "Ultra") var least_quality: int = 0

## The share of its light that the layer loses when the player turns flashes off.
@export_range(0.0, 1.0) var glare: float = 0.0

var _wanted: bool = true

@onready var _full_amount: int = amount
@onready var _full_alpha: float = color.a


func _ready() -> void:
	# A spent emitter would still cost a draw call until the whole burst is over.
	finished.connect(rest)


func set_quality(quality: int) -> void:
	_wanted = quality >= least_quality
	amount = ceili(_full_amount * QUALITY_SHARES[quality])


func set_flashes(share: float) -> void:
	color.a = _full_alpha * (1.0 - glare * (1.0 - share))


func start() -> void:
	if _wanted:
		show()
		restart()
	else:
		rest()


func rest() -> void:
	hide()
	# An emitter stops its own processing only if it is visible when it runs out.
	set_process_internal(false)


## Seconds from the start of the burst until the last particle dies.
func end_time() -> float:
	return delay + lifetime * (2.0 - explosiveness)
