// The dazzle of a sun seen head on. Only the title uses it: in flight it would hide ships.
shader_type canvas_item;
render_mode unshaded, blend_premul_alpha;

#include "res://assets/scenery/shaders/sheet.gdshaderinc"

uniform vec3 tint : source_color = vec3(1.0, 0.74, 0.42);

void fragment() {
	vec2 point = at / radius;
	float away = length(point);
	float fade = max(1.0 - away, 0.0);
	float rays = cloud(vec2(bearing(point) * 3.0, TIME * 0.005));
	float streak = halo(point.y, 0.016) * fade;
	vec3 light = tint * (fade * fade * (0.12 + rays * rays * 0.4) + streak * 0.6);
	COLOR = vec4(light + vec3(0.8, 0.85, 0.85) * halo(away, 0.2), 0.0);
}
