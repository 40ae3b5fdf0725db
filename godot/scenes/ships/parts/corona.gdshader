// The pale streamers round the Eclipse, which reach further in each phase. HullLook drives fury
// and charge. They stay dim and cool, so that its shots stand out against them.
shader_type canvas_item;
render_mode unshaded, blend_premul_alpha;

#include "res://scenes/effects/shaders/world.gdshaderinc"

const vec3 PEARL = vec3(1.0, 0.86, 0.66);
const vec3 DUSK = vec3(0.5, 0.32, 0.85);
// Where the streamers begin, as a share of the picture's radius.
const float ROOT = 0.3;
// Halves its pixels on Low.
const float LOW_SIZE = 0.7;

uniform sampler2D noise_map : hint_default_black, filter_linear, repeat_enable;
uniform float fury : hint_range(0.0, 1.0) = 0.0;
uniform float charge : hint_range(0.0, 1.0) = 0.0;

varying vec2 at;
varying flat vec4 tint;

void vertex() {
	tint = COLOR;
	// In the world's bearing, so that the light does not swing with the hull.
	at = mat2(normalize(MODEL_MATRIX[0].xy), normalize(MODEL_MATRIX[1].xy)) * (UV * 2.0 - 1.0);
	VERTEX *= (0.85 + 0.3 * fury) * (low_quality ? LOW_SIZE : 1.0);
}

void fragment() {
	float radius = length(at);
	float turn = atan(at.y, at.x) / TAU;
	float broad = textureLod(noise_map, vec2(turn * 3.0, radius * 0.03 - NOW * 0.012), 0.0).r;
	float fine = textureLod(noise_map, vec2(turn * 5.0, radius * 0.06 - NOW * 0.03), 0.0).g;
	float height = max(radius - ROOT, 0.0) / (1.0 - ROOT);
	float rim = 1.0 - smoothstep(0.6, 1.0, radius);
	float reach = 0.1 + smoothstep(0.3, 0.7, broad * 0.6 + fine * 0.4) * 0.55;
	// It is dark within the cage, where the black sun's own fire shows.
	float light = exp(-height / reach) * rim * smoothstep(ROOT * 0.7, ROOT * 1.2, radius);
	float strength = 0.42 + 0.2 * fury + 0.15 * charge * flashes;
	// It also darkens the sky behind it.
	COLOR = vec4(mix(DUSK, PEARL, light) * light * strength * tint.rgb, rim * 0.75) * tint.a;
}
