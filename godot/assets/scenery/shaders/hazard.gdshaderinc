// The state that HazardLook gives to every hazard shader.
#include "res://assets/scenery/shaders/sheet.gdshaderinc"

// Runs from 0 to 1 before a strike.
uniform float warning : hint_range(0.0, 1.0) = 0.0;
// 1 while the hazard acts, easing to 0 afterwards.
uniform float strike : hint_range(0.0, 1.0) = 1.0;
// Seconds since the last strike began.
uniform float strike_age = 10.0;
uniform vec2 seed;

// How clearly to mark the area: it appears with the warning and throbs ever faster.
float alarm() {
	return max(smoothstep(0.0, 0.12, warning) * (0.78 + 0.22 * flashes * cos(warning * warning * 32.0)), strike);
}

// How bright a strike may be. It stays plain to see with flashes off, because it hurts.
float glare() {
	return mix(0.45, 1.0, flashes);
}
