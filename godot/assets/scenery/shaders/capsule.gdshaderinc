// A lane that is short enough for its round ends to be seen.
#define OWN_VERTEX
#include "res://assets/scenery/shaders/hazard.gdshaderinc"

void vertex() {
	VERTEX.x += abs(VERTEX.y) * sign(VERTEX.x - 1.0);
	at = VERTEX;
}

// Pixels beyond its border; negative inside.
float beyond() {
	return length(vec2(at.x - clamp(at.x, 0.0, lane_length), at.y)) - radius;
}

float border_stripes(float edge) {
	return stroke(repeated(at.x + edge, 11.25), 4.0) * stroke(edge + 7.0, 7.0) * stroke(repeated(at.x + edge, 90.0), 56.0);
}
