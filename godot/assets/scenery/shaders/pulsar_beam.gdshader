// A faint trace, a marked lane, then a beam of twisting strands.
shader_type canvas_item;
render_mode unshaded, blend_premul_alpha;

#include "res://assets/scenery/shaders/lane.gdshaderinc"

uniform vec3 tint : source_color = vec3(1.0, 0.24, 0.42);

void fragment() {
	float across = at.y / radius;
	float stream = cloud(vec2(at.x / 2600.0 - NOW * 0.8, across * 0.22));
	float twist = sin(at.x / 60.0 - NOW * 14.0) * (0.3 + stream * 0.6);
	float core = halo(across, 0.16 + stream * 0.16);
	float body = falloff(0.8, 1.15, abs(across));
	vec3 beam = tint * (body * (0.15 + stream * 0.6) + halo(abs(across) - abs(twist), 0.07) * 0.4);
	beam += vec3(0.9, 0.72, 0.6) * core * 0.85;
	float trace = halo(at.y, 3.0) * (0.14 + warning * 0.6) * (0.4 + stream);
	COLOR = vec4(beam * strike * glare() + tint * (lane_marks() + trace), body * strike * 0.45) * lane_ends();
}
