// A status's picture round a ship, which moves without a script.
shader_type canvas_item;
render_mode unshaded;

#include "world.gdshaderinc"

uniform float spin = 0.0;
// How many times a second it jumps to a new bearing, as lightning does.
uniform float jumps = 0.0;
// The share by which it swells and shrinks.
uniform float throb = 0.0;

void vertex() {
	float turn = spin * NOW + (jumps > 0.0 ? strobe(NOW, jumps) * 2.4 : 0.0);
	VERTEX = mat2(vec2(cos(turn), sin(turn)), vec2(-sin(turn), cos(turn))) * VERTEX;
	VERTEX *= 1.0 + throb * sin(NOW * 9.0);
}
