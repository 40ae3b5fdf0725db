// A wall of energy centred on +X: a hard outer edge, backed by a band of honeycomb.
shader_type canvas_item;
render_mode blend_add, unshaded;

#include "light.gdshaderinc"

uniform vec3 color : source_color;
uniform float radius = 60.0;
uniform float half_arc = 1.22;
uniform float raised : hint_range(0.0, 1.0) = 1.0;

varying vec2 at;

void vertex() {
	at = VERTEX;
}

void fragment() {
	float gap = length(at) - radius;
	float along = abs(atan(at.y, at.x)) * radius;
	float to_end = half_arc * raised * radius - along;
	float depth = 7.0 + 15.0 * smoothstep(0.0, radius * 0.7, to_end);
	float band = smoothstep(-depth, 0.0, gap) * step(gap, 0.0);
	float flow = grain(vec2(along * 0.005 - NOW * 0.5, gap * 0.008));
	float cells = 1.0 - smoothstep(0.02, 0.14, honeycomb(vec2(along, gap) / 9.0));

	float wall = band * (0.25 + cells * flow * 1.4) + bell(gap, 2.8) + halo(gap, 16.0) * 0.6;
	float post = length(vec2(to_end, gap));
	vec3 light = (color * wall + bell(gap, 1.2) * (0.4 + flow)) * smoothstep(-2.0, 4.0, to_end);
	light += color * halo(post, 15.0) + bell(post, 2.4);
	COLOR = vec4(light, raised);
}
