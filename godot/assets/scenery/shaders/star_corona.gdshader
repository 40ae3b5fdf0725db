// Flames, looping prominences and long rays that stream off a star.
shader_type canvas_item;
render_mode unshaded, blend_premul_alpha;

#include "res://assets/scenery/shaders/sheet.gdshaderinc"

uniform vec2 seed;
uniform float reach = 1.0;
uniform vec3 hot_colour : source_color = vec3(1.0, 0.9, 0.6);
uniform vec3 body_colour : source_color = vec3(0.95, 0.5, 0.1);
uniform vec3 deep_colour : source_color = vec3(0.5, 0.1, 0.02);

void fragment() {
	float height = max(length(at) / radius - 1.0, 0.0);
	float rays = cloud(vec2(UV.x * 2.0, height * 0.035 - NOW * 0.006) + seed);
	float flames = cloud(vec2(UV.x * 5.0 + rays * height * 0.3, height * 0.55 - NOW * 0.022) + seed);
	float fade = max(1.0 - height / reach, 0.0);

	float tongues = falloff(0.0, 0.03 + flames * flames * 0.36, height);
	float loops = halo(flames - 0.62, 0.05) * falloff(0.0, max(rays - 0.4, 0.01) * 0.75, height);
	vec3 light = mix(deep_colour, body_colour, fade * fade) * fade * fade * (0.3 + rays * 0.55) * (0.7 + 0.3 * fade);
	light += body_colour * (tongues * 0.42 + loops * 0.5);
	light += hot_colour * (halo(height, 0.05) * 0.4 + tongues * tongues * 0.14 + loops * 0.15);
	COLOR = vec4(subdued(set_back(light, 1.1)), fade * fade * 0.45);
}
