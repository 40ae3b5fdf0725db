// Stars that wrap round a field larger than the window.
// Vertex colour: red is magnitude, green is temperature, blue is depth.
shader_type canvas_item;
render_mode unshaded, blend_premul_alpha;

#include "res://assets/scenery/shaders/shapes.gdshaderinc"

uniform vec2 field;
uniform vec2 camera;
uniform vec3 tint : source_color = vec3(1.0);

varying vec2 at;
varying flat vec3 light;
varying flat vec3 shape;

void vertex() {
	float magnitude = COLOR.r;
	float spikes = smoothstep(0.42, 0.9, magnitude);
	float reach = 2.0 + magnitude * 5.0 + spikes * 18.0;
	float parallax = 0.08 + 0.07 * COLOR.b + 0.08 * magnitude;
	at = UV * reach;
	VERTEX = mod(VERTEX - camera * parallax, field) - field * 0.5 + at;

	vec3 hue = mix(vec3(1.0, 0.72, 0.5), vec3(0.62, 0.78, 1.0), smoothstep(0.1, 0.6, COLOR.g));
	float twinkle = 0.88 + 0.12 * sin(NOW * (0.8 + COLOR.b * 2.0) + COLOR.g * 90.0);
	light = subdued(mix(hue, tint, 0.25)) * (0.17 + 0.3 * COLOR.b + 0.7 * sqrt(magnitude)) * twinkle;
	shape = vec3(1.15 + magnitude * 1.5, reach, spikes);
}

void fragment() {
	float away = length(at);
	float fade = max(1.0 - away / shape.y, 0.0);
	float flare = stroke(min(abs(at.x), abs(at.y)), 0.8) * 0.4 + 0.14;
	COLOR = vec4(light * (halo(away, shape.x) * min(fade * 3.0, 1.0) + flare * fade * fade * shape.z), 0.0);
}
