// A burning stone that falls onto the sheet's origin as the warning runs out.
shader_type canvas_item;
render_mode unshaded, blend_premul_alpha;

#include "res://assets/scenery/shaders/shapes.gdshaderinc"

uniform float radius = 130.0;
uniform float warning : hint_range(0.0, 1.0) = 0.0;
uniform sampler2D clouds : repeat_enable, filter_linear;

const vec2 APPROACH = vec2(0.6, -0.8);

varying vec2 at;

void vertex() {
	float altitude = 1.0 - warning * warning;
	at = VERTEX * vec2(1.0, 0.35) + vec2(radius * 0.7, 0.0);
	VERTEX = turned(at * (0.75 + altitude * 0.6) + vec2(altitude * radius * 3.2, 0.0), APPROACH);
}

void fragment() {
	float flames = textureLod(clouds, vec2(at.x * 0.0012 - NOW * 0.6, at.y * 0.008), 0.0).r;
	float lumps = textureLod(clouds, turned(at, heading(NOW * 2.0)) * 0.006, 0.0).r;
	float tail = clamp(at.x / (radius * 1.6), 0.0, 1.0);
	float plume = falloff(0.0, 27.0 - tail * 14.0, length(vec2(min(at.x, 0.0), at.y)));
	float heat = plume * (1.0 - tail) * (0.45 + flames * 1.1);
	float stone = clamp(7.0 + lumps * 8.0 - length(at), 0.0, 1.0);
	vec3 crust = vec3(0.2, 0.12, 0.1) * (0.4 + lumps) + fire(clamp(-at.x / 12.0 + lumps * 0.4, 0.0, 1.0));
	COLOR = vec4(mix(fire(heat), crust, stone), max(stone, heat * 0.5)) * smoothstep(0.1, 0.4, warning);
}
