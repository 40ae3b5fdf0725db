// Barbed strands twisted between two spindles. At rest they are bare wire.
shader_type canvas_item;
render_mode unshaded, blend_premul_alpha;

#include "res://assets/scenery/shaders/capsule.gdshaderinc"

uniform vec3 tint : source_color = vec3(1.0, 0.25, 0.22);

void fragment() {
	float edge = beyond();
	float strung = step(0.0, at.x) * step(at.x, lane_length);
	float swing = radius * 0.62 * smoothstep(0.0, 70.0, min(at.x, lane_length - at.x));
	float twist = at.x / 34.0 - NOW * 1.6 * step(0.5, strike);
	float nearest = min(abs(abs(at.y) - abs(sin(twist)) * swing), abs(at.y));
	float barbs = stroke(abs(repeated(twist, PI)) * 34.0 - abs(at.y), 1.6) * falloff(7.0, 12.0, abs(at.y));
	float wire = max(stroke(nearest, 1.3), barbs) * strung;
	float pulse = halo(repeated(at.x - NOW * 240.0 + seed.x * 400.0, 400.0), 50.0);
	vec3 live = tint * (halo(nearest, 4.0) * (0.4 + pulse * 0.4) * strung + 0.06) * clamp(-edge, 0.0, 1.0);
	live += tint * stroke(edge, 1.2) * stroke(repeated(at.x, 22.5), 13.0) * 0.6 + mix(tint, vec3(1.0, 0.9, 0.75), 0.35 + pulse * 0.6) * wire * 0.8;
	COLOR = mix(vec4(vec3(0.2, 0.22, 0.28), 0.6) * wire, vec4(live, clamp(-edge, 0.0, 1.0) * 0.45), strike);
}
