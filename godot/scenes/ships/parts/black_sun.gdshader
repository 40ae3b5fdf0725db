// A black disc in a corona of fire that streams outwards. HullLook drives fury and charge.
shader_type canvas_item;
render_mode unshaded, blend_premul_alpha;

#include "res://scenes/effects/shaders/world.gdshaderinc"

// The disc's radius as a share of the picture's.
const float HORIZON = 0.4;

uniform sampler2D noise_map : hint_default_black, filter_linear, repeat_enable;
uniform float fury : hint_range(0.0, 1.0) = 0.0;
uniform float charge : hint_range(0.0, 1.0) = 0.0;

varying flat vec4 tint;

void vertex() {
	tint = COLOR;
}

void fragment() {
	vec2 from_centre = UV * 2.0 - 1.0;
	float radius = length(from_centre);
	float turn = atan(from_centre.y, from_centre.x) / TAU;
	float rays = texture(noise_map, vec2(turn * 2.0 + radius * 0.15, radius * 0.2 - NOW * 0.07)).r;
	float swirl = texture(noise_map, vec2(turn - NOW * 0.04, radius * 0.7 + turn)).g;

	float height = abs(radius - HORIZON) / (1.0 - HORIZON);
	float reach = (0.06 + rays * swirl * 0.9) * (0.7 + fury * 0.5 + charge * 0.6);
	float outside = smoothstep(HORIZON - 0.012, HORIZON, radius);
	float corona = exp(-height / reach) * (1.0 - smoothstep(0.65, 1.0, radius)) * outside;
	float limb = exp(-height * 16.0) * swirl * 0.35 * (1.0 - outside);
	float heat = corona + limb;
	vec3 fire = vec3(heat * 2.0, heat * heat * 1.35, heat * heat * heat * heat + limb * 0.3);
	COLOR = vec4(fire * tint.rgb, 1.0 - outside) * tint.a;
}
