// A marked lane, then a jet of fire that races out along it.
shader_type canvas_item;
render_mode unshaded, blend_premul_alpha;

#include "res://assets/scenery/shaders/lane.gdshaderinc"

uniform vec3 tint : source_color = vec3(1.0, 0.4, 0.15);

void fragment() {
	float roll = cloud(vec2(at.x / 1500.0 - NOW * 0.5, at.y / 700.0) + seed);
	float licks = cloud(vec2(at.x / 1300.0 - NOW * 0.9, at.y / 330.0 + roll * 0.22));
	float across = abs(at.y) / radius;
	float body = falloff(0.6, 1.08, across + (0.5 - roll) * 0.45) * falloff(1.0, 1.1, across);
	float front = falloff(-400.0, 0.0, at.x - strike_age * 16000.0);
	float heat = body * (0.04 + licks * licks * 0.55 + roll * 0.2 + halo(across, 0.7) * 0.34) * front * strike;
	COLOR = vec4(fire(heat) * 0.92 * glare() + tint * lane_marks(), min(heat * 1.2, 0.8)) * lane_ends();
}
