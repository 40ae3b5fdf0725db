// A ward's way to its berth: chevrons that keep their places, with a light that runs along them.
shader_type canvas_item;
render_mode unshaded, blend_premul_alpha;

#include "res://assets/scenery/shaders/sheet.gdshaderinc"

uniform vec3 tint : source_color = vec3(0.37, 0.88, 0.63);

void fragment() {
	float left = lane_length - at.x;
	float chevron = stroke(repeated(left - abs(at.y) * 0.8, 110.0), 6.0) * falloff(radius - 2.0, radius, abs(at.y));
	float runner = fract(-left / 660.0 - NOW * 0.5);
	float ends = smoothstep(70.0, 150.0, at.x) * smoothstep(40.0, 120.0, left);
	COLOR = vec4(tint * chevron * (0.35 + 0.55 * runner * runner) * ends, 0.0);
}
