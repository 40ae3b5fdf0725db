// The nebula on Low: only the band across its middle, which thins out raggedly into bare space.
// Filling the whole window would cost a weak machine more than the rest of the world.
// Bare space is black on Low, so the band need not be blended with it.
shader_type canvas_item;
render_mode unshaded, blend_disabled;

#include "res://assets/scenery/shaders/shapes.gdshaderinc"

uniform sampler2D sky : filter_nearest, repeat_disable;
// Turns the band's own pixels into those of the whole nebula.
uniform vec2 slant = vec2(1.0, 0.0);
uniform vec2 middle;
uniform vec2 sky_size = vec2(4096.0, 2048.0);

varying vec2 sky_uv;

void vertex() {
	sky_uv = turned(VERTEX - middle, slant) / sky_size + 0.5;
}

void fragment() {
	// Mirrored at its edges, which the largest windows reach.
	vec3 gas = textureLod(sky, 1.0 - abs(1.0 - abs(sky_uv)), 0.0).rgb;
	float across = abs(UV.y * 2.0 - 1.0);
	// Dense gas reaches further out than thin gas does.
	float density = max(gas.r, max(gas.g, gas.b));
	float share = smoothstep(0.0, 0.75, (1.0 - across) * (0.3 + density * 1.7));
	COLOR = vec4(subdued(gas * gas) * share, 1.0);
}
