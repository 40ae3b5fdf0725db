// The nebula on Low: only the band across its middle, since filling the whole window would cost a
// weak machine more than the rest of the world. Bare space is black on Low, so it is not blended.
shader_type canvas_item;
render_mode unshaded, blend_disabled;

#include "res://scenes/effects/shaders/world.gdshaderinc"

void fragment() {
	COLOR = vec4(subdued(COLOR.rgb * COLOR.rgb), 1.0);
}
