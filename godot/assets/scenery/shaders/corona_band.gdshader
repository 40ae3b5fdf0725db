// The band that feeds energy: a cool rim set with bolts, and ripples that run out to it.
shader_type canvas_item;
render_mode unshaded, blend_premul_alpha;

#include "res://assets/scenery/shaders/hazard.gdshaderinc"

uniform vec3 tint : source_color = vec3(0.4, 0.85, 1.0);
// As the HUD's energy bar.
uniform vec3 bolt_colour : source_color = vec3(1.0, 0.82, 0.25);
// The star's radius.
uniform float core = 260.0;
// 1 while the player is in it.
uniform float feeding : hint_range(0.0, 1.0) = 0.0;

// Two wedges, point to point, about 22 pixels tall.
float bolt(vec2 point) {
	point *= sign(point.x * 0.4 + point.y * 0.25 + 0.001);
	return clamp(min(min(point.y + 2.0, 5.6 - point.x - point.y * 0.8), point.x + point.y * 0.3 + 0.6) + 0.5, 0.0, 1.0);
}

void fragment() {
	float away = length(at);
	float edge = away - radius;
	float bolts = round(TAU * radius / 130.0);
	float along = repeated(UV.x * bolts + NOW * 0.04, 1.0) * TAU * away / bolts;
	float rim = stroke(edge, 1.4) * 0.8;
	float mark = bolt(vec2(along, edge + 19.0));
	float depth = low_quality ? smoothstep(-40.0, 0.0, edge) : smoothstep(core, radius, away);
	float ripples = halo(repeated(away - NOW * 26.0, 42.0), 2.5) * 0.14;
	float wash = depth * (0.07 + depth * depth * 0.13 + ripples) * clamp(-edge, 0.0, 1.0);
	COLOR = vec4(mix(tint * (rim + wash), bolt_colour, mark), max(rim + wash, mark)) * mix(0.55, 1.0, feeding);
}
