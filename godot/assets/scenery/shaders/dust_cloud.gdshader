// A bank of dust that rolls slowly over itself.
shader_type canvas_item;
render_mode unshaded, blend_premul_alpha;

#include "res://assets/scenery/shaders/hazard.gdshaderinc"

uniform vec3 lit_colour : source_color = vec3(0.56, 0.47, 0.36);
uniform vec3 shade_colour : source_color = vec3(0.1, 0.085, 0.085);

void fragment() {
	float churn = cloud(at / 1300.0 + seed.yx - TIME * 0.004);
	vec2 point = at / 950.0 + seed + churn * 0.04 + vec2(TIME * 0.005, 0.0);
	float billow = cloud(point);
	float relief = billow - cloud(point + vec2(0.008, 0.011));
	float density = falloff(0.72, 1.03, length(at) / radius + (0.5 - billow) * 0.3);
	density *= (0.55 + 0.35 * smoothstep(0.2, 0.8, billow * 0.6 + churn * 0.4)) * falloff(1.0, 1.08, length(at) / radius);
	COLOR = vec4(mix(shade_colour, lit_colour, clamp(0.15 + billow * 0.55 + relief * 1.4, 0.0, 1.0)), 1.0) * density;
}
