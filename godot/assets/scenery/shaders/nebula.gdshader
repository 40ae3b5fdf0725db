// Shows the baked nebula, dithered against banding. It fills the window, so it does nothing else.
shader_type canvas_item;
render_mode unshaded, blend_disabled;

#include "res://scenes/effects/shaders/world.gdshaderinc"

void fragment() {
	float dither = fract(dot(FRAGCOORD.xy, vec2(0.7549, 0.5698))) - 0.5;
	COLOR = vec4(subdued(COLOR.rgb * COLOR.rgb) + dither / 200.0, 1.0);
}
