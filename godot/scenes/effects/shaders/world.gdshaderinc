// The world's clock and the player's display options, which WorldClock and Graphics set.

// Negative where no game is running, as on the title screen and in the editor.
global uniform float world_time;
global uniform float flashes;
// OwnEffects.strength.
global uniform float own_effects;
global uniform bool high_contrast;
global uniform bool low_quality;

// Use it in place of TIME, which runs on during a pause.
#define NOW (world_time < 0.0 ? TIME : world_time)

// The colour of a part of the backdrop, which high contrast darkens and dulls.
vec3 subdued(vec3 colour) {
	return high_contrast ? mix(colour, vec3(dot(colour, vec3(0.3, 0.5, 0.2))), 0.55) * 0.42 : colour;
}

// Sets scenery back behind a fight: it is dimmed, and its bright tones level off below `ceiling`.
vec3 set_back(vec3 colour, float ceiling) {
	vec3 dimmed = colour * min(ceiling * 1.3, 1.0);
	float peak = max(dimmed.r, max(dimmed.g, dimmed.b)) / ceiling;
	return dimmed * inversesqrt(1.0 + peak * peak);
}

// A clock for something that jumps `rate` times a second. With flashes off it jumps twice a second.
float strobe(float now, float rate) {
	return floor(now * mix(2.0, rate, flashes));
}
