// Filaments of current that crawl over a shell of heat, on a quad two units across.
shader_type canvas_item;
render_mode blend_add, unshaded;

#include "light.gdshaderinc"

uniform vec3 color : source_color;
uniform vec3 filament_color : source_color;

varying vec2 at;

void vertex() {
	at = VERTEX;
}

void fragment() {
	float reach = length(at);
	float jump = strobe(NOW, 14.0) * 0.173;
	float path = 0.38 + 0.5 * grain(at / max(reach, 0.01) * 0.22 + at * 0.08 + fract(jump));
	float lit = smoothstep(0.3, 0.55, grain(at * 0.16 - fract(jump * 1.7)));
	float flames = grain(vec2(atan(at.y, at.x) / PI, reach * 0.25 - NOW * 0.8));

	vec3 light = color * (bell(reach - 0.58, 0.22) * flames * 0.75 + halo(reach - path, 0.2) * lit);
	light += filament_color * bell(reach - path, 0.022) * lit;
	COLOR = vec4(light, COLOR.a * (1.0 - smoothstep(0.85, 1.0, reach)));
}
