class_name DamageMeter
extends RefCounted
## Damage a second, from one hit to the latest, so that a slow weapon's reading does not saw.

## Hits this soon after the first are left out, while a beam heats up.
const WARM_UP_SECONDS: float = 2.0

var _first_at: float = NAN
var _counting_from: float = NAN
var _latest_at: float = NAN
var _damage: float = 0.0


func add(damage: float, seconds: float) -> void:
	if is_nan(_first_at):
		_first_at = seconds
	if seconds > _counting_from:
		_damage += damage
		_latest_at = seconds
	elif seconds >= _first_at + WARM_UP_SECONDS:
		_counting_from = seconds


## NAN until it has counted a hit.
func reading() -> float:
	return _damage / (_latest_at - _counting_from)
