// A Hive's wall. Asleep it is a dotted scent trail; awake, a living hedge of sinew and thorns.
shader_type canvas_item;
render_mode unshaded, blend_premul_alpha;

#include "res://assets/scenery/shaders/sheet.gdshaderinc"

uniform float openness : hint_range(0.0, 1.0) = 0.0;
uniform float strength : hint_range(0.0, 1.0) = 1.0;
uniform float depth = 84.0;
uniform vec3 flesh : source_color = vec3(0.3, 0.15, 0.27);
uniform vec3 nerve : source_color = vec3(0.9, 0.32, 0.62);

const float THORN_SPACING = 38.0;

// A cord that weaves along the wall, shaded as a tube. Its alpha is its cover.
vec4 sinew(float edge, float turn, float offset, float waves, float width) {
	float weave = sin(turn * waves + offset + NOW * 0.5) * width * 0.9;
	float across = (edge - offset - weave) / (width * (1.0 + 0.25 * sin(turn * waves * 3.0 + offset)));
	float bulge = sqrt(max(1.0 - across * across, 0.0));
	float cover = 1.0 - smoothstep(0.82, 1.0, abs(across));
	return vec4(flesh * (0.15 + bulge * bulge * (0.95 - 0.45 * across)) * cover, cover);
}

vec4 over(vec4 top, vec4 bottom) {
	return top + bottom * (1.0 - top.a);
}

void fragment() {
	float edge = length(at) - radius;
	float turn = UV.x * TAU;
	float thorns = round(TAU * radius / THORN_SPACING);
	float along = repeated(UV.x * thorns * THORN_SPACING, THORN_SPACING);
	float waves = round(thorns / 7.0);
	float pulse = 0.65 + 0.35 * sin(turn * 5.0 - NOW * 2.4);

	// It grows in from outside.
	float grown = edge - (1.0 - openness) * depth;
	float haze = smoothstep(0.0, 14.0, grown) * falloff(0.45 * depth, depth, edge);
	vec4 hedge = vec4(flesh * 0.3 * cloud(at * 0.004), 0.8) * haze;
	hedge = over(sinew(grown, turn, 50.0, waves + 3.0, 8.0) * 0.7, hedge);
	hedge = over(sinew(grown, turn, 31.0, waves - 2.0, 10.0), hedge);
	float spike = (grown + 12.0) * 0.22 - abs(along + grown * grown * 0.012);
	float thorn = smoothstep(0.0, 1.2, spike) * step(grown, 16.0);
	hedge = over(vec4(vec3(0.72, 0.68, 0.56) * (0.4 + 0.16 * spike), 1.0) * thorn, hedge);
	hedge = over(sinew(grown, turn, 14.0, waves + 1.0, 7.0), hedge);
	hedge.rgb += nerve * pulse * (halo(grown - 2.0, 9.0) * 0.3 + halo(length(vec2(along, grown - 14.0)), 4.0) * 0.9);

	vec3 trail = nerve * (halo(length(vec2(along * 0.4, edge)), 3.0) * 0.55 + halo(edge, 9.0) * 0.06) * pulse;
	COLOR = hedge * openness + vec4(trail * (1.0 - openness) * strength, 0.0);
}
