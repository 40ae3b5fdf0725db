// What the effect shaders share: one tile of baked noise, and soft falloffs.
#include "res://scenes/effects/shaders/world.gdshaderinc"

uniform sampler2D noise : repeat_enable, filter_linear;

float grain(vec2 at) {
	return texture(noise, at).r;
}

// 1 at a gap of zero, a third at `width`, and next to nothing at twice that.
float bell(float gap, float width) {
	float share = gap / width;
	return exp(-share * share);
}

// A sharp peak with a long skirt, which ends exactly at `reach`.
float halo(float gap, float reach) {
	float nearness = max(1.0 - abs(gap) / reach, 0.0);
	return nearness * nearness * nearness;
}

// The distance to the nearest wall of a honeycomb whose cells are one unit across.
float honeycomb(vec2 at) {
	const vec2 PERIOD = vec2(1.0, 1.732);
	vec2 even = mod(at, PERIOD) - PERIOD * 0.5;
	vec2 odd = mod(at + PERIOD * 0.5, PERIOD) - PERIOD * 0.5;
	vec2 cell = abs(dot(even, even) < dot(odd, odd) ? even : odd);
	return 0.5 - max(cell.x, dot(cell, PERIOD * 0.5));
}
