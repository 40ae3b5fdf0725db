// The dazzle of a sun seen head on. Only the title uses it: in flight it would hide ships.
shader_type canvas_item;
render_mode unshaded, blend_premul_alpha;

#include "res://assets/scenery/shaders/sheet.gdshaderinc"

uniform vec3 tint : source_color = vec3(1.0, 0.62, 0.28);

void fragment() {
	vec2 point = at / radius;
	float away = length(point);
	float fade = max(1.0 - away, 0.0);
	float rays = cloud(vec2(bearing(point) * 3.0, NOW * 0.005));
	float streak = halo(point.y, 0.016) * fade;
	vec3 light = tint * (fade * fade * (0.12 + rays * rays * 0.4) + streak * 0.6);
	light += vec3(0.3, 0.4, 0.5) * falloff(0.06, 0.125, away);
	COLOR = vec4(light + vec3(1.0, 0.8, 0.6) * halo(away, 0.2) * 1.35 * fade, 0.0);
}
