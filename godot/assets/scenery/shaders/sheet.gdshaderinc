// What every shader on a ShaderSheet starts from.
#include "res://assets/scenery/shaders/shapes.gdshaderinc"

uniform float radius = 100.0;
uniform float lane_length = 0.0;
uniform sampler2D clouds : repeat_enable, filter_linear;

varying vec2 at;

#ifndef OWN_VERTEX
void vertex() {
	at = VERTEX;
}
#endif

float cloud(vec2 point) {
	return textureLod(clouds, point, 0.0).r;
}
