// The markings that every lane hazard shares.
#include "res://assets/scenery/shaders/hazard.gdshaderinc"

float lane_ends() {
	return smoothstep(0.0, 60.0, at.x) * falloff(lane_length - 40.0, lane_length, at.x);
}

// Striped borders, with a wash that closes on the middle and arrows that run outward.
float lane_marks() {
	float edge = abs(at.y) - radius;
	float inside = clamp(-edge, 0.0, 1.0);
	float stripes = stroke(repeated(at.x + edge, 11.25), 4.0) * stroke(edge + 7.0, 7.0) * stroke(repeated(at.x + edge, 90.0), 56.0);
	float arrows = stroke(repeated(at.x + abs(at.y) - NOW * 260.0, 220.0), 5.0) * falloff(0.2, 0.6, abs(at.y) / radius);
	float wash = 0.05 + 0.1 * clamp(warning * radius + edge, 0.0, 1.0);
	return (stroke(edge, 1.4) * 0.8 + (stripes * 0.6 + (arrows * 0.4 + wash) * inside) * (1.0 - strike)) * alarm();
}
