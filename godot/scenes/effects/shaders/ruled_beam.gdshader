// A beam with ruled edges, which are where it stops hurting, and a chain of rhombuses between them.
shader_type canvas_item;
render_mode blend_premul_alpha, unshaded;

#include "light.gdshaderinc"
#include "strip.gdshaderinc"

const float CHAIN_SPEED = 420.0;

uniform vec3 sheath_color : source_color = vec3(1.0, 0.05, 0.2);
uniform vec3 core_color : source_color = vec3(1.0, 0.84, 0.72);
uniform float half_width = 3.0;
uniform float heat : hint_range(0.0, 1.0) = 0.0;
// The length over which the far end dies away.
uniform float tip_fade = 60.0;

void fragment() {
	float tip = smoothstep(0.0, tip_fade, strip_size.x - at.x);
	float flare = 0.2 + 0.8 * min(at.x / (half_width * 2.5), 1.0);
	float width = half_width * flare;
	float across = abs(at.y);

	float link = abs(fract((at.x - NOW * CHAIN_SPEED) / (half_width * 5.0)) * 2.0 - 1.0);
	float inside = 1.0 - smoothstep(width - 0.7, width + 0.7, across);
	float facet = inside * (0.5 + 0.3 * step(across, link * width));
	float rules = bell(across - width, 1.2) * 0.6 + bell(across - link * width, 1.0) * 0.35;
	float glow = halo(across, strip_size.y * 0.5 * flare) * (0.7 + 0.3 * heat);

	vec3 color = sheath_color * (facet + glow) + core_color * (rules + bell(across, width * 0.3));
	// The dark bed keeps its edges plain over a star.
	float cover = 0.9 * (1.0 - smoothstep(width, strip_size.y * 0.5 * flare, across));
	COLOR = vec4(color, cover) * smoothstep(0.0, 6.0, at.x) * tip;
}
