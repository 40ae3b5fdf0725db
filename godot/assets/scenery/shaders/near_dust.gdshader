// Motes close to the plane of flight, drawn out into streaks by speed.
// Vertex colour: red is depth, green is brightness, blue is drift.
shader_type canvas_item;
render_mode unshaded, blend_premul_alpha;

#include "res://assets/scenery/shaders/shapes.gdshaderinc"

uniform vec2 field;
uniform vec2 camera;
uniform vec2 streak;
uniform vec3 tint : source_color = vec3(1.0);

varying flat float strength;

void vertex() {
	float parallax = mix(0.4, 1.15, COLOR.r);
	float trail = length(streak) * parallax;
	float width = 1.3 + COLOR.r * COLOR.r * 1.3;
	vec2 along = trail > 0.01 ? normalize(streak) : vec2(1.0, 0.0);
	vec2 drift = heading(COLOR.b * TAU + NOW * 0.07) * 40.0;
	VERTEX = mod(VERTEX + drift - camera * parallax, field) - field * 0.5;
	VERTEX += turned(UV * vec2(width + trail * 0.5, width), along);
	strength = (0.1 + 0.2 * COLOR.g) * (high_contrast ? 0.5 : 1.0);
}

void fragment() {
	vec2 fade = 1.0 - abs(UV);
	COLOR = vec4(tint * strength * fade.x * fade.y * 1.4, 0.0);
}
