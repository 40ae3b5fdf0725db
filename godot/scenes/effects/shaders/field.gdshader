// A picture of a shot's reach, on a disc of radius 1.
// INSTANCE_CUSTOM is (age in seconds, opacity, random, reach in pixels).
shader_type canvas_item;
render_mode unshaded;

#include "world.gdshaderinc"
#include "side.gdshaderinc"

// The picture goes on a little beyond the reach.
const float OVERHANG = 1.04;
// For a bolt with no field that has borrowed the look.
const float LEAST_REACH = 24.0;
const float OPENING_SECONDS = 0.18;

uniform float spin = 0.0;
// How many times a second it jumps to a new bearing, as lightning does.
uniform float jumps = 0.0;
// The share of its radius that the mesh leaves out.
uniform float hollow = 0.0;

varying vec2 at;
varying flat float opacity;
varying flat float reach;

void vertex() {
	float age = INSTANCE_CUSTOM.x;
	float turn = INSTANCE_CUSTOM.z * TAU + spin * age + (jumps > 0.0 ? strobe(age, jumps) * 2.4 : 0.0);
	float opened = smoothstep(0.0, OPENING_SECONDS, age);
	at = mat2(vec2(cos(turn), -sin(turn)), vec2(sin(turn), cos(turn))) * VERTEX;
	opacity = INSTANCE_CUSTOM.y * opened * presence();
	reach = max(INSTANCE_CUSTOM.w, LEAST_REACH) * (0.6 + 0.4 * opened);
	VERTEX *= reach * OVERHANG;
}

void fragment() {
	COLOR = texture(TEXTURE, at * 0.5 + 0.5);
	if (!is_own) {
		// A bright rim on a dark band, at the very reach.
		float gap = abs(length(at) * OVERHANG - 1.0) * reach;
		COLOR = mix(COLOR, vec4(0.0, 0.0, 0.0, 0.8), 1.0 - smoothstep(3.0, 5.0, gap));
		COLOR = mix(COLOR, vec4(1.0, 0.8, 0.75, 1.0), 1.0 - smoothstep(0.6, 1.6, gap));
	}
	COLOR.a *= opacity * (hollow > 0.0 ? smoothstep(hollow, mix(hollow, 1.0, 0.5), length(at)) : 1.0);
}
