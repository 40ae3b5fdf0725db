// A bank of ice dust: thin, wind-drawn veils in which crystals glitter. The sky shows through.
shader_type canvas_item;
render_mode unshaded, blend_premul_alpha;

#include "res://assets/scenery/shaders/hazard.gdshaderinc"

uniform vec3 lit_colour : source_color = vec3(0.62, 0.74, 0.86);
uniform vec3 shade_colour : source_color = vec3(0.2, 0.22, 0.42);

// At most one crystal to a cell of `size` pixels, and only in `share` of the cells.
float glitter(vec2 point, float size, float share) {
	vec2 cell = floor(point / size);
	vec3 chance = fract(sin(vec3(dot(cell, vec2(12.99, 78.23))) + vec3(0.0, 1.7, 4.1)) * 4375.85);
	vec2 gap = point - (cell + 0.2 + chance.xy * 0.6) * size;
	float twinkle = 0.6 + 0.4 * sin(NOW * (0.7 + chance.x) + chance.y * 40.0);
	return halo(length(gap), 0.9 + chance.x * chance.x * 1.3) * twinkle * step(chance.z, share);
}

void fragment() {
	float away = length(at) / radius;
	vec2 wound = turned(at, heading(away * 1.9 - NOW * 0.02));
	float billow = cloud(wound / 1500.0 + seed);
	float veil = cloud(wound / vec2(2300.0, 700.0) + seed.yx + billow * 0.12 + vec2(NOW * 0.004, 0.0));
	float bank = falloff(0.45, 1.0, away + (0.5 - billow) * 0.45) * falloff(0.9, 1.04, away);
	float density = bank * (0.25 + smoothstep(0.3, 0.85, veil * 0.6 + billow * 0.45));
	float strands = halo(veil - 0.58, 0.07) * bank * billow;
	vec3 light = mix(shade_colour, lit_colour, density * 0.7) * density * 0.42 + lit_colour * strands * 0.16;
	vec2 adrift = turned(at, heading(-NOW * 0.025));
	light += lit_colour * (glitter(adrift, 11.0, density * 0.7) * 0.45 + glitter(adrift.yx, 29.0, bank));
	COLOR = vec4(high_contrast ? light * 0.6 : light, density * 0.3);
}
