// A taut chain from a part to the host that it shields. Its diamonds run towards the host.
shader_type canvas_item;
render_mode blend_premul_alpha, unshaded;

#include "light.gdshaderinc"
#include "strip.gdshaderinc"

uniform vec3 color : source_color;

void fragment() {
	float diamond = abs(mod(at.x - NOW * 70.0, 26.0) - 13.0) * 0.7 + abs(at.y) - 6.5;
	float chain = bell(diamond, 1.7) + bell(at.y, 1.8) * step(0.0, diamond);
	float ends = smoothstep(0.0, 8.0, min(at.x, strip_size.x - at.x));
	COLOR = vec4(color * (chain + halo(at.y, 18.0) * 0.4), (1.0 - smoothstep(6.0, 14.0, abs(at.y))) * 0.75) * ends;
}
