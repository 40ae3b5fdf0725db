// A plain restless field, for a hazard that has no look of its own. It fits a disc or a lane.
shader_type canvas_item;
render_mode unshaded, blend_premul_alpha;

#include "res://assets/scenery/shaders/lane.gdshaderinc"

uniform vec3 tint : source_color = vec3(1.0, 0.4, 0.15);

void fragment() {
	bool is_lane = lane_length > 0.0;
	float edge = (is_lane ? abs(at.y) : length(at)) - radius;
	float haze = cloud(at / 800.0 + cloud(at / 1100.0 + NOW * 0.02) * 0.2);
	float light = (haze * haze * 0.4 + halo(haze - 0.5, 0.03) * 0.15) * clamp(-edge / 12.0, 0.0, 1.0);
	light *= 0.15 + warning * 0.35 + strike * 0.85;
	if (is_lane) {
		light = (light + lane_marks()) * lane_ends();
	}
	COLOR = vec4(tint * light, light * 0.5);
}
