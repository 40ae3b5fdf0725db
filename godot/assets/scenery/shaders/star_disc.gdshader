// A star's boiling surface. The middle stays a mid tone, because ships fly across it.
shader_type canvas_item;
render_mode unshaded, blend_premul_alpha;

#include "res://assets/scenery/shaders/sheet.gdshaderinc"

uniform sampler2D cells : repeat_enable, filter_linear;
uniform vec2 seed;
uniform vec3 hot_colour : source_color = vec3(1.0, 0.9, 0.6);
uniform vec3 body_colour : source_color = vec3(0.95, 0.5, 0.1);
uniform vec3 deep_colour : source_color = vec3(0.5, 0.1, 0.02);

void fragment() {
	vec2 point = at / radius;
	float away = length(point);
	float height = sqrt(max(1.0 - away * away, 0.0));
	vec2 surface = point / (1.0 + height * 0.85) + seed + vec2(NOW * 0.004, 0.0);

	float weather = cloud(surface * 0.42);
	float flow = cloud(surface * 0.9 + weather * 0.12 + vec2(0.0, NOW * 0.008));
	float granule = textureLod(cells, surface * 1.7 + flow * 0.06, 0.0).r;
	float spot = falloff(0.1, 0.24, weather + (flow - 0.5) * 0.2);
	float plage = halo(flow - 0.55, 0.07) * smoothstep(0.5, 0.8, weather);

	float limb = (1.0 - height) * (1.4 - height * 0.9);
	float heat = 0.3 + (0.42 - granule) * 0.3 + (flow - 0.5) * 0.3 + (weather - 0.5) * 0.3;
	heat += plage * 0.42 - spot * 0.3 + limb * 0.62;
	vec3 colour = mix(deep_colour * 0.45, deep_colour, smoothstep(-0.2, 0.15, heat));
	colour = mix(colour, body_colour, smoothstep(0.05, 0.62, heat));
	colour = mix(colour, hot_colour, smoothstep(0.5, 1.1, heat));
	// Darker gas is redder, or a dimmed middle would be brown.
	colour *= mix(vec3(1.0), mix(vec3(0.36), deep_colour / max(deep_colour.r, max(deep_colour.g, deep_colour.b)), 0.45), smoothstep(0.1, 0.7, height));
	COLOR = vec4(subdued(set_back(colour, 1.3)), 1.0) * clamp((1.0 - away) * radius * 0.5 + 0.5, 0.0, 1.0);
}
