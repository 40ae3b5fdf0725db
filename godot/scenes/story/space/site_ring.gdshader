// The bounds of a story's site: a surveyor's dashed ring, a hazard's stripes, or a stasis lattice.
shader_type canvas_item;
render_mode unshaded, blend_premul_alpha;

#include "res://assets/scenery/shaders/sheet.gdshaderinc"

// 0 is a plain site, 1 a hazard zone and 2 a stasis field.
uniform int style = 0;
uniform float strength : hint_range(0.0, 1.0) = 1.0;
uniform vec3 gold : source_color = vec3(1.0, 0.83, 0.37);
uniform vec3 amber : source_color = vec3(1.0, 0.45, 0.15);
uniform vec3 violet : source_color = vec3(0.62, 0.6, 1.0);
// How far inward the veil reaches, in pixels.
uniform float depth = 110.0;

// The distance to the nearest edge of a honeycomb.
float honeycomb(vec2 point, float size) {
	vec2 tile = vec2(1.0, 1.732) * size;
	vec2 a = abs(mod(point, tile) - tile * 0.5);
	vec2 b = abs(mod(point + tile * 0.5, tile) - tile * 0.5);
	vec2 nearest = dot(a, a) < dot(b, b) ? a : b;
	return size * 0.5 - max(nearest.x, dot(nearest, vec2(0.5, 0.866)));
}

void fragment() {
	float edge = length(at) - radius;
	float around = bearing(at);
	float dashes = max(round(TAU * radius / 176.0), 2.0) * 4.0;
	float pitch = TAU * radius / dashes;
	float along = (around + NOW * 6.0 / (TAU * radius)) * dashes * pitch;
	float veil = smoothstep(-depth, 0.0, edge) * step(edge, 0.0);
	vec3 light;
	if (style == 1) {
		float stripe = smoothstep(-1.0, 1.0, abs(repeated(along + edge, pitch)) - pitch * 0.25);
		float fumes = cloud(at / 700.0 + vec2(NOW * 0.01, 0.0));
		light = amber * (stroke(edge, 2.0) * 0.8 + stroke(edge + 11.0, 12.0) * stripe * 0.42);
		light += amber * (halo(edge, 12.0) * 0.14 + veil * veil * fumes * 0.42);
	} else if (style == 2) {
		float shimmer = 0.6 + 0.4 * sin(NOW * 1.3 + edge * 0.05 + cloud(at / 500.0) * 9.0);
		light = violet * (stroke(edge, 1.6) * 0.8 + halo(edge, 10.0) * 0.22);
		light += violet * veil * veil * (stroke(honeycomb(at, min(depth * 0.4, 38.0)), 1.4) * 0.6 * shimmer + 0.1);
	} else {
		float dash = stroke(repeated(along, pitch), pitch * 0.55);
		float tick = stroke(repeated(along, pitch * 4.0), 2.0) * stroke(edge + 8.0, 16.0);
		float ping = fract(NOW * 0.35);
		float wave = halo(edge + depth * (1.0 - ping), 4.0) * ping * (1.0 - ping) * step(0.9, strength);
		light = gold * (stroke(edge, 1.6) * dash * 0.7 + tick * 0.6 + halo(edge, 10.0) * 0.1 + wave * 0.5);
	}
	COLOR = vec4(light * strength, 0.0);
}
