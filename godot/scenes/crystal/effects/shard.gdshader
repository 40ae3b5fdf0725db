// A splinter of coloured glass that turns over, and flashes when it faces the lamp.
shader_type canvas_item;
render_mode unshaded;

#include "res://scenes/effects/shaders/particle.gdshaderinc"

// Half turns in a particle's life.
uniform float flips = 3.0;

// How far `at` is to the inside of the edge from `from` to `to`.
float inside(vec2 at, vec2 from, vec2 to) {
	vec2 along = normalize(to - from);
	return along.x * (at.y - from.y) - along.y * (at.x - from.x);
}

void fragment() {
	float facing = cos((progress * flips + seed * 7.0) * PI);
	vec2 at = (UV * 2.0 - 1.0) / vec2(0.25 + 0.75 * abs(facing), 1.0);
	vec2 tip = vec2(seed - 0.5, -0.95);
	vec2 right = vec2(0.75, fract(seed * 7.0) * 0.7);
	vec2 left = vec2(-0.6, 0.9 - fract(seed * 13.0) * 0.5);
	float depth = min(inside(at, tip, right), min(inside(at, right, left), inside(at, left, tip)));
	float pixel = fwidth(at.y) + fwidth(at.x);
	float facet = step(0.0, inside(at, tip, vec2(0.1, 0.7)) * facing);
	float glint = pow(abs(facing), 12.0);
	vec3 colour = tint.rgb * (0.55 + 0.55 * facet) + (1.0 - smoothstep(0.0, pixel, depth)) * 0.3 + glint * facet * 0.6;
	COLOR = vec4(colour, smoothstep(-0.3 * pixel, 0.3 * pixel, depth) * tint.a);
}
