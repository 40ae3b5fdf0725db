// A jet of fire with ragged edges, in a sheath of soot.
shader_type canvas_item;
render_mode blend_premul_alpha, unshaded;

#include "light.gdshaderinc"
#include "strip.gdshaderinc"

const vec3 RED = vec3(0.9, 0.13, 0.02);
const vec3 YELLOW = vec3(1.0, 0.68, 0.18);

uniform float half_width = 3.0;
// The length over which the far end dies away.
uniform float tip_fade = 60.0;

void fragment() {
	float rush = grain(vec2(at.x * 0.003 - NOW * 2.4, at.y * 0.014));
	float ends = smoothstep(0.0, half_width, at.x) * smoothstep(0.0, tip_fade, strip_size.x - at.x);
	float width = half_width * (0.4 + 0.6 * smoothstep(0.0, half_width * 4.0, at.x));
	float heat = 1.0 - abs(at.y) / (width * (0.5 + rush * 1.7));
	vec3 light = RED * smoothstep(-0.1, 0.15, heat);
	light = mix(light, YELLOW, smoothstep(0.2, 0.7, heat)) + smoothstep(0.7, 1.0, heat) * rush;
	float sheath = 1.0 - smoothstep(width, strip_size.y * 0.5, abs(at.y));
	COLOR = vec4(light + RED * sheath * 0.14, sheath * 0.7) * ends;
}
