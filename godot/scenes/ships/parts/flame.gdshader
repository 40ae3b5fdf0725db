// A flickering plume in the node's own colour with a white core. The picture holds the plume in
// its red channel and the core in its green one.
shader_type canvas_item;
render_mode unshaded, blend_add;

#include "res://scenes/effects/shaders/world.gdshaderinc"

varying flat vec4 tint;

void vertex() {
	float offset = MODEL_MATRIX[3].x * 0.13 + MODEL_MATRIX[3].y * 0.29;
	VERTEX.x *= 1.0 + 0.07 * sin(NOW * 47.0 + offset) + 0.05 * sin(NOW * 29.0 + offset * 2.0);
	tint = COLOR;
}

void fragment() {
	vec2 heat = texture(TEXTURE, UV).rg;
	COLOR = vec4(tint.rgb * heat.r * 1.15 + heat.g * 0.8, tint.a);
}
