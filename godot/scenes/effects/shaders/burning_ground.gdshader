// Hostile fire that covers a shot's reach, on a disc of radius 1. Its flames are laid out in the
// world, so that fires which touch run together.
// INSTANCE_CUSTOM is (age in seconds, opacity, random, reach in pixels).
shader_type canvas_item;
render_mode blend_premul_alpha, unshaded;

#include "light.gdshaderinc"

const vec3 SOOT = vec3(0.13, 0.015, 0.0);
const vec3 RED = vec3(0.82, 0.16, 0.02);
const vec3 YELLOW = vec3(1.0, 0.72, 0.22);
const vec3 EDGE = vec3(1.0, 0.82, 0.45);
// How far the flames lick beyond the reach, in pixels.
const float OVERHANG = 9.0;
// For a bolt with no field that has borrowed the look.
const float LEAST_REACH = 24.0;
const float OPENING_SECONDS = 0.2;

// How white its middle burns. A fire on the ground has none.
uniform float core : hint_range(0.0, 1.0) = 0.0;

varying vec2 at;
varying vec2 ground;
varying flat vec2 fire;

void vertex() {
	float opened = smoothstep(0.0, OPENING_SECONDS, INSTANCE_CUSTOM.x);
	float reach = max(INSTANCE_CUSTOM.w, LEAST_REACH) * (0.4 + 0.6 * opened);
	VERTEX *= reach + OVERHANG;
	at = VERTEX;
	ground = (MODEL_MATRIX * vec4(VERTEX, 0.0, 1.0)).xy;
	fire = vec2(reach, INSTANCE_CUSTOM.y * opened);
}

void fragment() {
	float billow = grain(ground * 0.0022 + vec2(0.03, 0.09) * NOW);
	float lick = grain(ground * 0.0042 + billow * 0.22 - vec2(0.12, -0.2) * NOW);
	float from_middle = length(at) / fire.x;
	float depth = fire.x - length(at) + (lick - 0.5) * OVERHANG * 2.0;
	// On the ground it stays mostly red, so that the shots which cross it are brighter.
	float heat = 0.14 + smoothstep(0.3, 0.8, lick) * 0.58 + bell(depth - 4.0, 9.0) * billow * 0.4;
	heat += core * (0.4 + 1.0 * bell(from_middle, 0.55));
	vec3 colour = mix(SOOT, RED, smoothstep(0.05, 0.5, heat));
	colour = mix(colour, YELLOW, smoothstep(0.45, 1.1, heat)) + max(heat - 1.1, 0.0);
	if (high_contrast) {
		colour += YELLOW * bell(length(at) - fire.x + 2.0, 1.5);
	}
	float cover = smoothstep(-5.0, 5.0, depth) * min(0.22 + heat * 0.68, 1.0) * fire.y;
	// Its edge is a bright line in soot, which shows over a star and in grey.
	float line = bell(depth - 1.0, 1.6) * fire.y;
	float soot = bell(depth + 1.0, 4.0) * 0.7 * fire.y;
	COLOR = mix(vec4(colour * cover, max(cover, soot)), vec4(EDGE, 1.0), line * 0.8);
}
