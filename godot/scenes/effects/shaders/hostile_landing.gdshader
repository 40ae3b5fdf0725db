// Where a hostile lob will burst, on a disc of radius 1: a toothed ring at the blast's reach, which
// fills from the middle as the lob comes down.
// INSTANCE_CUSTOM is (age in seconds, opacity, random, reach in pixels).
shader_type canvas_item;
render_mode blend_premul_alpha, unshaded;

#include "light.gdshaderinc"

const vec3 RED = vec3(1.0, 0.16, 0.06);
const vec3 HOT = vec3(1.0, 0.82, 0.55);
// In pixels.
const float OVERHANG = 7.0;
const float TOOTH_LENGTH = 11.0;
const float TEETH = 8.0;
// A mark's opacity rises from this to 1 over the lob's flight.
const float FIRST_OPACITY = 0.35;

// The share of its radius that the mesh leaves out.
uniform float hollow = 0.0;

varying vec2 at;
varying flat vec3 mark;

void vertex() {
	float progress = (INSTANCE_CUSTOM.y - FIRST_OPACITY) / (1.0 - FIRST_OPACITY);
	mark = vec3(INSTANCE_CUSTOM.w, progress, smoothstep(0.0, 0.08, INSTANCE_CUSTOM.x));
	VERTEX *= mark.x + OVERHANG;
	at = VERTEX;
}

void fragment() {
	float from_middle = length(at);
	float depth = mark.x - from_middle;
	float within = smoothstep(-1.0, 1.0, depth);
	float aside = abs(fract(atan(at.y, at.x) / TAU * TEETH) - 0.5) * TAU / TEETH * from_middle;
	float teeth = smoothstep(0.0, 1.5, TOOTH_LENGTH - depth - aside * 1.8) * within;
	float rim = max(bell(depth, 1.7), teeth);
	float behind = mark.x * mark.y - from_middle;
	float filling = step(0.0, behind) * (0.1 + 0.25 * bell(behind, 12.0)) + 0.4 * bell(behind, 1.2);
	vec3 light = mix(RED, HOT, 0.7 + 0.3 * mark.y) * rim + RED * (0.05 + filling) * within;
	float shown = hollow > 0.0 ? smoothstep(hollow, mix(hollow, 1.0, 0.5), from_middle / mark.x) : 1.0;
	COLOR = vec4(light, max(max(rim, bell(depth, 4.0) * 0.9), within * 0.4)) * mark.z * shown;
}
