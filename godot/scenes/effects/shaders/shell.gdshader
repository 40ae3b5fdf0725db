// The closed shell round a ship that cannot be hurt, on a disc of radius 1: large plates that
// bulge like a dome, inside a double rim.
shader_type canvas_item;
render_mode blend_premul_alpha, unshaded;

#include "light.gdshaderinc"

uniform vec3 color : source_color;
uniform float radius = 100.0;

// The rim's place on the disc, which leaves room for its glow.
const float RIM = 0.88;

varying vec2 at;
varying flat float opacity;

void vertex() {
	// The plates keep their bearing while the ship turns.
	at = mat2(normalize(MODEL_MATRIX[0].xy), normalize(MODEL_MATRIX[1].xy)) * VERTEX / RIM;
	opacity = COLOR.a;
}

void fragment() {
	float away = length(at);
	float gap = (away - 1.0) * radius;
	float inside = step(gap, 0.0);
	float bulge = away * away;
	float seams = 1.0 - smoothstep(0.01, 0.06, honeycomb(at * (1.0 + bulge * 0.45) * radius / 34.0));
	float sweep = 0.6 + 0.4 * sin(at.x * 2.5 + at.y * 1.5 - NOW * 2.5);
	float plates = (seams * sweep * (0.18 + bulge * 0.6) + bulge * bulge * 0.22) * inside;
	float rim = bell(gap, 1.8) + bell(gap + 6.0, 0.9) * 0.6 + halo(gap, radius * 0.13) * 0.5;
	COLOR = vec4(color * (plates + rim) + bell(gap, 1.0) * 0.4, inside * (0.15 + bulge * 0.35)) * opacity;
}
