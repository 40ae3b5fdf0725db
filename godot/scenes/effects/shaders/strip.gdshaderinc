// For shaders on a LightStrip: `at` is in pixels, with the strip's start at the origin.

uniform vec2 strip_size = vec2(400.0, 40.0);

varying vec2 at;

void vertex() {
	at = VERTEX * strip_size;
}
