class_name DamageTrail
extends Node2D
## The smoke, and later the sparks, that a damaged hull leaves behind.

## Shares of the hull lost.
const SMOKE_FROM: float = 0.45
const SPARKS_FROM: float = 0.7
## The hull radius that the scene's emitters are sized for.
const DRAWN_RADIUS: float = 20.0
## A hull of this radius or more gets twice the particles. A shader is warmed up for each count.
const LARGE_RADIUS: float = 45.0
const LEAN_SHARE: float = 0.35

@export var smoke: CPUParticles2D
@export var sparks: CPUParticles2D


## Sizes the emitters for a hull. Call it once.
func fit(radius: float, lean: bool) -> void:
	var growth: float = sqrt(radius / DRAWN_RADIUS)
	smoke.scale_amount_min *= growth
	smoke.scale_amount_max *= growth
	var share: float = (2.0 if radius >= LARGE_RADIUS else 1.0) * (LEAN_SHARE if lean else 1.0)
	for emitter: CPUParticles2D in [smoke, sparks]:
		emitter.emission_sphere_radius = radius * 0.8
		emitter.amount = ceili(emitter.amount * share)


func show_damage(share_lost: float) -> void:
	smoke.emitting = share_lost >= SMOKE_FROM
	smoke.self_modulate.a = clampf(share_lost + 0.2, 0.0, 1.0)
	sparks.emitting = share_lost >= SPARKS_FROM
