// The node's colour, thickening from the edge of `calm` outwards. Distances are in pixels.
shader_type canvas_item;
render_mode unshaded;

// Its middle, and half its size.
uniform vec4 calm;
uniform float depth = 112.0;

varying vec2 at;
varying flat vec4 tint;

void vertex() {
	at = VERTEX;
	tint = COLOR;
}

void fragment() {
	vec2 beyond = max(abs(at - calm.xy) - calm.zw, 0.0) / depth;
	COLOR = vec4(tint.rgb, tint.a * min(dot(beyond, beyond), 1.0));
}
