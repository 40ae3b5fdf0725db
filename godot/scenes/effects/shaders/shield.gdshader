// A honeycombed sphere of radius 1, all but unseen until a hit sends a wave over it.
shader_type canvas_item;
render_mode blend_add, unshaded;

#include "light.gdshaderinc"

uniform vec3 color : source_color;
uniform float charge : hint_range(0.0, 1.0) = 1.0;
// Each is a direction in the world, and the time at which its wave set out.
uniform vec3 ripples[3];
uniform float ripple_seconds = 0.45;

varying vec2 at;
varying vec2 at_unturned;

void vertex() {
	at = VERTEX;
	at_unturned = mat2(normalize(MODEL_MATRIX[0].xy), normalize(MODEL_MATRIX[1].xy)) * VERTEX;
}

void fragment() {
	float reach = length(at);
	float inside = 1.0 - smoothstep(0.98, 1.02, reach);
	float rim = pow(min(reach, 1.0), 7.0) * inside + halo(reach - 1.0, 0.18) * 0.6;
	float cells = (1.0 - smoothstep(0.0, 0.1, honeycomb(at * (2.4 + 1.5 * pow(reach, 3.0))))) * inside;

	float wave = 0.0;
	float impact = 0.0;
	for (int i = 0; i < 3; i++) {
		float progress = min(abs(NOW - ripples[i].z) / ripple_seconds, 1.0);
		float left = 1.0 - progress;
		float gap = distance(at_unturned, ripples[i].xy);
		wave += bell(gap - progress * 1.9, 0.38) * left;
		impact += bell(gap, 0.7) * left * left;
	}

	// Rapid hits would add up to a glare that hides the ship.
	wave = min(wave, 0.75);
	impact = min(impact, 1.0);

	float rest = rim * charge * (0.05 + 0.16 * grain(at * 0.15 + NOW * 0.05));
	float struck = wave * (cells * 0.7 + rim * 0.8 + inside * 0.1) + impact * rim;
	COLOR = vec4(color * (rest + struck) + impact * rim * rim * 0.35, 1.0);
}
