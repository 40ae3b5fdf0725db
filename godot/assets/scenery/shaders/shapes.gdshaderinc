// Small drawing helpers. Distances are in pixels.
#include "res://scenes/effects/shaders/world.gdshaderinc"

float falloff(float from, float to, float value) {
	return 1.0 - smoothstep(from, to, value);
}

float stroke(float offset, float width) {
	return clamp(width * 0.5 + 0.5 - abs(offset), 0.0, 1.0);
}

float halo(float offset, float width) {
	float spread = 1.0 + offset * offset / (width * width);
	return 1.0 / (spread * spread);
}

// The distance to the nearest multiple of `period`.
float repeated(float value, float period) {
	return (fract(value / period + 0.5) - 0.5) * period;
}

vec2 heading(float angle) {
	return vec2(cos(angle), sin(angle));
}

vec2 turned(vec2 point, vec2 by) {
	return vec2(point.x * by.x - point.y * by.y, point.x * by.y + point.y * by.x);
}

// The share of a full turn, clockwise from straight up.
float bearing(vec2 point) {
	return 0.5 - atan(point.x, point.y) / TAU;
}

// Black through red and orange to pale yellow as `heat` runs from 0 to 1.
vec3 fire(float heat) {
	return clamp(vec3(heat * (2.0 - min(heat, 1.0)), heat * (0.18 + heat * 0.72), heat * (0.05 + heat * heat * heat * 0.5)), 0.0, 1.0);
}
