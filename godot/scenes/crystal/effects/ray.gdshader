// The Laser's beam: it flares at once, and then thins out and breaks into its colours.
shader_type canvas_item;
render_mode blend_add, unshaded;

#include "res://scenes/effects/shaders/light.gdshaderinc"
#include "res://scenes/effects/shaders/strip.gdshaderinc"

uniform vec3 color : source_color;
uniform float progress : hint_range(0.0, 1.0) = 0.0;

void fragment() {
	float left = 1.0 - progress;
	float rush = grain(vec2(at.x * 0.002 - progress * 2.5, at.y * 0.02));
	float width = strip_size.y * 0.13 * left * smoothstep(-0.02, 0.06, progress) + 0.5;
	float coil = sin(at.x * 0.06 - progress * 30.0) * (8.0 + 30.0 * progress);
	vec3 light = color * (halo(at.y, strip_size.y * 0.5) * left + bell(at.y, width) * (0.6 + rush));
	light += bell(at.y, width * 0.45) + vec3(0.4, 0.8, 1.0) * bell(at.y - coil, 1.5) + color * bell(at.y + coil, 1.5);
	float ends = smoothstep(0.0, 30.0, at.x) * smoothstep(0.0, 8.0, strip_size.x - at.x);
	COLOR = vec4(light, ends * (1.0 - smoothstep(0.6, 1.0, progress)) * mix(0.5, 1.0, flashes));
}
