// The rim of a round hazard. Stripes mean harm, arrows a pull, and dashes a hindrance.
shader_type canvas_item;
render_mode unshaded, blend_premul_alpha;

#include "res://assets/scenery/shaders/hazard.gdshaderinc"

uniform int pattern : hint_enum("Stripes", "Arrows", "Dashes") = 0;
uniform vec3 tint : source_color = vec3(1.0, 0.4, 0.15);
uniform float idle_strength : hint_range(0.0, 1.0) = 0.0;
uniform float full_strength : hint_range(0.0, 1.0) = 0.9;
// A dark band under the marks, for a rim that lies on something bright.
uniform float backing : hint_range(0.0, 1.0) = 0.0;

void fragment() {
	float edge = length(at) - radius;
	float along = UV.x * round(TAU * radius / 90.0) * 90.0 + NOW * 6.0;
	float mark;
	if (pattern == 0) {
		mark = stroke(repeated(along + edge, 11.25), 4.0) * stroke(edge + 7.0, 7.0) * stroke(repeated(along + edge, 90.0), 56.0);
	} else if (pattern == 1) {
		float across = abs(repeated(along, 90.0));
		mark = stroke(repeated(edge - across * 0.8 + NOW * 12.0, 10.0), 2.4) * stroke(across, 16.0) * falloff(5.0, 13.0, abs(edge + 13.0));
	} else {
		mark = stroke(repeated(along, 22.5), 11.0) * stroke(edge + 5.0, 2.0);
	}
	float ink = max(stroke(edge, 1.3) * 0.8, mark * 0.75);
	float glow = halo(edge, 10.0) * 0.14 * falloff(4.0, 10.0, edge);
	float band = backing * stroke(edge + 6.0, 15.0);
	COLOR = vec4(tint * (ink + glow) + tint * tint * band * 0.3, max(ink * 0.8, band)) * mix(idle_strength, full_strength, alarm());
}
