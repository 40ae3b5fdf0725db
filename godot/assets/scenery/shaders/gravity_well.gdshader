// A black core with a ring of bent light. Dust and contour rings fall toward it.
shader_type canvas_item;
render_mode unshaded, blend_premul_alpha;

#include "res://assets/scenery/shaders/hazard.gdshaderinc"

uniform vec3 dust_colour : source_color = vec3(0.42, 0.42, 0.62);
uniform vec3 core_colour : source_color = vec3(1.0, 0.62, 0.3);

const float CORE = 0.1;

void fragment() {
	float away = max(length(at) / radius, 0.001);
	float around = bearing(at);
	float depth = sqrt(away);
	float infall = cloud(vec2(around * 2.0 - 0.5 / depth, depth * 0.3 + NOW * 0.04) + seed);
	float orbit = cloud(vec2(around + NOW * 0.16, depth * 2.4));
	float inside = falloff(0.85, 1.0, away);

	float contour = stroke(repeated(depth + NOW * 0.035, 0.1) * 2.0 * depth * radius, 1.0);
	vec3 light = dust_colour * (contour * 0.3 * infall + smoothstep(0.42, 0.95, infall) * (1.1 - away) * 0.7) * inside;
	float disc = halo(away - CORE, 0.15) * (0.25 + orbit * 1.1) * (0.85 + 0.3 * at.x / (away * radius));
	light += core_colour * disc + vec3(0.3, 0.4, 0.4) * disc * disc * disc;
	light += vec3(1.0, 0.9, 0.8) * halo((away - CORE) * radius, 3.0);
	float outside_core = clamp((away - CORE) * radius + 1.0, 0.0, 1.0);
	COLOR = vec4(light * outside_core, falloff(CORE, 1.05, away) * 0.9 + 0.1 * (1.0 - outside_core));
}
