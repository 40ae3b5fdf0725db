// A ribbon of exhaust on a Line2D whose points are in world space, head first.
shader_type canvas_item;
render_mode blend_add, unshaded, skip_vertex_transform;

#include "light.gdshaderinc"

uniform vec3 color : source_color;
uniform vec3 tail_color : source_color;

void fragment() {
	float left = 1.0 - UV.x;
	float across = UV.y * 2.0 - 1.0;
	float streaks = grain(vec2(UV.x * 0.5 - NOW * 1.4, UV.y * 0.6));
	float sheath = halo(across, 1.0) * (0.5 + 1.6 * streaks);
	float edges = bell(abs(across) - 0.55, 0.06) * streaks * 0.7;
	vec3 light = mix(tail_color, color, left) * (sheath + edges) + bell(across, 0.14) * left * left;
	COLOR = vec4(light, COLOR.a * left * smoothstep(0.0, 0.04, UV.x));
}
