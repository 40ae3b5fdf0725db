// A sight that closes on the point of impact, then the fireball.
shader_type canvas_item;
render_mode unshaded, blend_premul_alpha;

#include "res://assets/scenery/shaders/hazard.gdshaderinc"

uniform vec3 tint : source_color = vec3(1.0, 0.4, 0.15);

const float BLAST_SECONDS = 0.7;

void fragment() {
	float away = length(at);
	float inside = clamp(radius - away, 0.0, 1.0);
	float axis = min(abs(at.x), abs(at.y));
	float closing = radius * mix(1.0, 0.12, warning);
	float sight = stroke(away - closing, 2.0) * smoothstep(7.0, 9.0, axis) + stroke(axis, 2.0) * stroke(away - closing, 22.0);
	sight += stroke(away, 6.0) + inside * (0.04 + 0.14 * warning * smoothstep(closing - 1.0, closing, away));
	vec3 light = tint * sight * smoothstep(0.0, 0.12, warning);

	float age = min(strike_age / BLAST_SECONDS, 1.0);
	float left = 1.0 - age;
	float front = 1.0 - left * left * left * left * 0.7;
	float flames = cloud(at / radius * 0.26 / front + seed);
	float shards = cloud(vec2(bearing(at) * 4.0, away / radius * 0.06 - age * 0.1));
	float heat = falloff(0.3, 1.05, away / (radius * front) + (0.5 - shards) * 0.4) * (0.35 + flames * 1.2) * left * 1.25;
	light += (fire(heat) + fire(0.85) * halo(away - radius * front, 5.0) * left * left) * glare();
	COLOR = vec4(light, min(heat, 1.0) * 0.6) * falloff(1.08, 1.2, away / radius);
}
