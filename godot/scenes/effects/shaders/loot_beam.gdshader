// A shaft of light that rises from the bottom of its sprite, tinted by the node.
shader_type canvas_item;
render_mode blend_add, unshaded;

#include "light.gdshaderinc"

varying flat vec4 tint;

void vertex() {
	tint = COLOR;
}

void fragment() {
	float across = UV.x * 2.0 - 1.0;
	float rays = grain(vec2(UV.x * 0.7, UV.y * 0.1 + NOW * 0.12));
	float shaft = halo(across, 1.0) * (0.3 + 1.7 * rays) + bell(across, 0.06) * 0.6;
	float fade = pow(UV.y, 1.5) * (1.0 - smoothstep(0.94, 1.0, UV.y));
	COLOR = vec4(tint.rgb * shaft * fade, tint.a);
}
